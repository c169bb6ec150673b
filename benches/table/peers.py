"""What one would write in our place: `python3 peers.py orjson|duckdb FILE`.

Each counts the right answers, and knows beforehand just where in a field the cells stand.
"""

import sys
from itertools import islice
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from numpy.typing import NDArray

BATCH = 20_000


def as_cells(fields: list[Any]) -> "NDArray[Any]":
    import numpy as np

    if isinstance(fields[0], list):
        cells = (cell or 0 for grid in fields for row in grid for cell in row)
        return np.frombuffer(bytes(cells), np.uint8).reshape(-1, 9, 9)
    # A reply ends with its grid, which has a space or a line end after each cell.
    text = "".join(field if len(field) == 81 else field[-162::2] for field in fields)
    return np.frombuffer(text.encode(), np.uint8).reshape(-1, 9, 9) - ord("0")


def with_orjson(path: str) -> int:
    import numpy as np
    import orjson

    right = 0
    with open(path, "rb") as lines:
        while records := [orjson.loads(line) for line in islice(lines, BATCH)]:
            puzzles = as_cells([record["puzzle"] for record in records])
            answers = as_cells([record["answer"] for record in records])
            bits = np.uint16(1) << answers
            blocks = bits.reshape(-1, 3, 3, 3, 3).swapaxes(2, 3).reshape(-1, 9, 9)
            is_right = ((puzzles == 0) | (puzzles == answers)).all(axis=(1, 2))
            for units in (bits, bits.swapaxes(1, 2), blocks):
                is_right &= (np.bitwise_or.reduce(units, axis=2) == 0x3FE).all(axis=1)
            right += int(is_right.sum())
    return right


def with_duckdb(path: str) -> object:
    import duckdb

    kind = duckdb.execute("SELECT typeof(answer) FROM read_ndjson(?) LIMIT 1", [path]).fetchone()
    if kind == ("VARCHAR",):
        digits = "if(strlen(answer) = 81, answer, translate(right(answer, 162), e' \\n', ''))"
        fields, cell = f"puzzle AS p, {digits} AS a", "(ascii({}[{}]) - 48)"
    else:
        fields, cell = "flatten(puzzle) AS p, flatten(answer) AS a", "coalesce({}[{}], 0)"
    cells = ", ".join(f"{cell.format(of, at + 1)} AS {of}{at}" for of in "pa" for at in range(81))
    units = [[9 * one + other for other in range(9)] for one in range(9)]
    units += [[9 * other + one for other in range(9)] for one in range(9)]
    units += [[at for at in range(81) if at // 27 * 3 + at % 9 // 3 == one] for one in range(9)]
    tests = ["(" + " | ".join(f"(1 << a{at})" for at in unit) + ") = 1022" for unit in units]
    tests += [f"p{at} IN (0, a{at})" for at in range(81)]
    records = f"SELECT {cells} FROM (SELECT {fields} FROM read_ndjson(?))"
    query = f"SELECT count(*) FROM ({records}) WHERE {' AND '.join(tests)}"
    return duckdb.execute(query, [path]).fetchone()


if __name__ == "__main__":
    print({"orjson": with_orjson, "duckdb": with_duckdb}[sys.argv[1]](sys.argv[2]))
