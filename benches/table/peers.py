"""What one would write in our place: `python3 peers.py orjson|duckdb FILE`.

The first counts the right answers. The second only takes the two fields out, on every core.
"""

import sys
from itertools import islice
from typing import Any

BATCH = 20_000


def as_cells(fields: list[Any]) -> Any:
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

    query = "SELECT sum(len(puzzle) + len(answer)) FROM read_ndjson(?)"
    return duckdb.execute(query, [path]).fetchone()


if __name__ == "__main__":
    print({"orjson": with_orjson, "duckdb": with_duckdb}[sys.argv[1]](sys.argv[2]))
