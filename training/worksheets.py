"""Measures the whole program on its own worksheets, filled in by writers new to the model.

Nothing here is shared with the sheets that it is trained on: whole pages are drawn, with the
scanned digits as they are, and the program must find each grid and its code.
"""

import argparse
import csv
import io
import subprocess
import tempfile
import tomllib
from collections import Counter
from dataclasses import dataclass
from pathlib import Path

import cv2
import numpy as np
from numpy.random import Generator

from cells import PROJECT, Picture
from glyphs import HELD_OUT_WRITERS
from pages import Page, Pen, in_black_and_white, photo, side_by_side

KILLER, CLUES = (
    ("--puzzle", str(PROJECT / "fixtures" / it), "--same")
    for it in ("killer/puzzle.toml", "variants/sampler.toml")
)
# Each kind of sheet, and what it is assigned with. Half of each have one slip.
LEGIBLE: dict[str, tuple[str, ...]] = {
    "4x4": ("--size", "4", "--difficulty", "beginner"),
    "6x6": ("--size", "6", "--difficulty", "beginner"),
    "clean": (),
    "shadow": (),
    "two sheets": (),
    "black and white": (),
    "killer": KILLER,
    "other clues": CLUES,
    "spilling": (),
    "faint": (),
    "red pen": (),
    "doodles": (),
}
# In these, one cell shows the right digit and something that takes it back. None may pass unasked.
TAKEN_BACK = ("crossed out", "overwritten", "small correction", "red digit", "rubbed out")
# The place of a scan whose label is wrong, and what it plainly shows. This is model-labelled.
RELABELLED = {5429: 7}
RED = (0.85, 0.12, 0.14)


@dataclass
class Writer:
    """Each image has light ink on black."""

    images: np.typing.NDArray[np.uint8]
    labels: np.typing.NDArray[np.uint8]

    def pick(self, digit: int, rng: Generator) -> Picture:
        image = self.images[rng.choice(np.flatnonzero(self.labels == digit))]
        rows, columns = np.nonzero(image > image.max() * 0.3)
        cut = np.pad(image, 2)[rows.min() : rows.max() + 5, columns.min() : columns.max() + 5]
        return np.asarray(np.clip(cut / np.float32(image.max() * 0.85) - 0.04, 0, 1))


def held_out_writers(data: Path) -> list[Writer]:
    scans = dict(np.load(data / "digits/writers.npz"))
    scans["labels"][list(RELABELLED)] = list(RELABELLED.values())
    chosen = [scans["writers"] == it for it in HELD_OUT_WRITERS]
    return [Writer(255 - scans["images"][it], scans["labels"][it]) for it in chosen]


def pen_for(kind: str, rng: Generator) -> Pen:
    colour = (0.1, 0.15, 0.6) if rng.random() < 0.3 else (0.05, 0.05, 0.05)
    pen = Pen(colour, rng.uniform(0.55, 0.9), rng.uniform(0.55, 0.78), 0.06)
    if kind == "spilling":
        pen.height, pen.scatter = rng.uniform(0.9, 1.2), 0.1
    elif kind == "faint":
        pen.colour, pen.pressure = (0, 0, 0), rng.uniform(0.16, 0.3)
    return pen


def take_back(
    page: Page, kind: str, cell: int, right: int, pen: Pen, writer: Writer, rng: Generator
) -> None:
    other, middle = (right + int(rng.integers(8))) % 9 + 1, page.middle(cell)
    if kind == "red digit":
        pen = Pen(RED, 0.9, pen.height, pen.scatter)
    elif kind == "rubbed out":
        pen = Pen(pen.colour, pen.pressure * 0.18, pen.height, pen.scatter)
    page.write(writer.pick(right, rng), middle, pen, rng)
    if kind == "crossed out":
        for lean in (-1, 1):
            page.draw(middle + np.array([[-0.3, -0.3 * lean], [0.3, 0.3 * lean]]), pen, rng)
    elif kind == "overwritten":
        page.write(writer.pick(other, rng), middle, pen, rng)
    elif kind == "small correction":
        small = Pen(pen.colour, pen.pressure, 0.36, 0.01)
        page.write(writer.pick(other, rng), middle + (0.3, -0.27), small, rng)


def mark_in_red(page: Page, rng: Generator) -> None:
    pen, cell = Pen(RED, 0.9, 0, 0, rng.uniform(0.04, 0.07)), rng.integers(page.side**2)
    middle, turns = page.middle(int(cell)), np.linspace(0, 6.6, 40)
    if rng.random() < 0.5:
        ring = np.c_[np.cos(turns), np.sin(turns)] * rng.choice([0.45, 0.6, 1.2])
        page.draw(middle + ring, pen, rng)
    else:
        tick = np.array([[-0.45, 0], [-0.1, 0.45], [0.7, -0.6]]) * rng.uniform(1, 4)
        page.draw(middle + tick, pen, rng)


def doodle(page: Page, pen: Pen, rng: Generator) -> None:
    for _ in range(14):
        along, turns = rng.uniform(0, page.side), np.linspace(0, rng.uniform(6, 25), 90)
        middle = [(-0.4, along), (page.side + 0.4, along), (along, page.side + rng.uniform(0.4, 2))]
        loops = np.c_[np.cos(turns * rng.uniform(0.6, 1.6)), np.sin(turns)] * rng.uniform(0.2, 0.55)
        page.draw(middle[rng.integers(3)] + loops * np.linspace(0.4, 1, 90)[:, None], pen, rng)


def filled(
    page: Page, kind: str, puzzle: dict[str, str], slips: bool, writer: Writer, rng: Generator
) -> Page:
    pen, blanks = pen_for(kind, rng), [at for at, it in enumerate(puzzle["givens"]) if it == "."]
    odd = rng.choice(blanks)
    for cell in blanks:
        digit = int(puzzle["solution"][cell])
        if cell == odd and kind in TAKEN_BACK:
            take_back(page, kind, cell, digit, pen, writer, rng)
            continue
        if cell == odd and slips:
            digit = (digit + int(rng.integers(page.side - 1))) % page.side + 1
        page.write(writer.pick(digit, rng), page.middle(cell), pen, rng)
    if kind == "red pen":
        mark_in_red(page, rng)
    elif kind == "doodles":
        doodle(page, pen, rng)
    return page


def make_class(
    program: Path, kind: str, count: int, writers: list[Writer], folder: Path, seed: int
) -> None:
    """Copies with an even number have the slips."""
    options = ["--copies", str(count), "--seed", str(seed), *LEGIBLE.get(kind, ())]
    subprocess.run([program, "assign", "--into", folder, *options], check=True, capture_output=True)
    subprocess.run(["pdftoppm", "-r", "130", "worksheets.pdf", "page"], cwd=folder, check=True)
    copies = tomllib.loads((folder / "assignment.toml").read_text())["copies"]
    rng, pages = np.random.default_rng([seed, *kind.encode()]), []
    (folder / "in").mkdir()
    for number, (path, copy) in enumerate(zip(sorted(folder.glob("*.ppm")), copies, strict=True)):
        puzzle, writer = copy["puzzles"][0], writers[number // 2 % len(writers)]
        page = Page.printed(path, int(len(puzzle["solution"]) ** 0.5))
        path.unlink()
        pages.append(filled(page, kind, puzzle, number % 2 == 1, writer, rng).picture)
        name = str(folder / "in" / f"IMG_{number + 1:04}")
        if kind == "black and white":
            cv2.imwrite(name + ".png", in_black_and_white(pages.pop(), rng))
        elif kind != "two sheets" or len(pages) == 2:
            has_shadow = kind == "shadow" or (kind != "clean" and rng.random() < 0.25)
            taken = photo(side_by_side(pages), kind == "clean", has_shadow, rng)
            cv2.imwrite(name + ".jpg", taken, [cv2.IMWRITE_JPEG_QUALITY, 80])
            pages.clear()


def outcomes(program: Path, kind: str, folder: Path) -> Counter[str]:
    command = [str(program), "grade", "in", "--assignment", "assignment.toml", "-f", "csv"]
    report = subprocess.run(command, cwd=folder, capture_output=True, text=True, check=True).stdout
    counts: Counter[str] = Counter()
    for row in csv.DictReader(io.StringIO(report)):
        # Where all have one puzzle, a photo is its own student.
        number = row["copy"] or row["id"].removeprefix("IMG_")
        if not number.isdigit():
            continue
        is_right = kind in LEGIBLE and int(number) % 2 == 1
        if row["review"] or not row["score"]:
            counts["asked"] += 1
        else:
            counts["marked" if (float(row["score"]) > 0) == is_right else "wrong"] += 1
    return counts


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="holds digits/writers.npz")
    parser.add_argument("program", type=Path, help="a build of sudoku-check")
    parser.add_argument("--each", type=int, default=24, help="how many sheets of each kind")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--keep", type=Path, help="a folder for the sheets, or one that has them")
    options = parser.parse_args()
    program, writers = options.program.resolve(), held_out_writers(options.data)
    with tempfile.TemporaryDirectory() as scratch:
        for kind in (*LEGIBLE, *TAKEN_BACK):
            folder = Path(options.keep or scratch, kind)
            if not folder.exists():
                make_class(program, kind, options.each, writers, folder, options.seed)
            counts = outcomes(program, kind, folder)
            figures = (f"{counts[it]} {it}" for it in ("marked", "asked", "wrong"))
            print(f"{kind}: {', '.join(figures)}", flush=True)


if __name__ == "__main__":
    main()
