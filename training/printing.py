"""What a printer puts on the page: lines, cages and clues, drawn as the worksheets' are and not."""

import cv2
import numpy as np
from numpy.random import Generator

import marks
from cells import SHEET_CELL, Colour, Picture, Sheet
from glyphs import Glyphs
from marks import CANVAS, Style

SIDE = 6
PIXELS = (SIDE + 1) * SHEET_CELL
# The worksheets' own, from src/report/print/grid.rs.
CLUE_COLOURS = np.array(
    [[208] * 3, [208] * 3, [160, 226, 168], [238, 200, 248], [165, 214, 250], [250, 205, 145]]
)
# An X and a V, each as one line.
LETTERS = [[[-1, -1], [1, 1], [0, 0], [1, -1], [-1, 1]], [[-1, -1], [0, 1], [1, -1]]]


def canvas_at(layer: Picture, row: int, column: int) -> Picture:
    top, left = ((n + 1) * SHEET_CELL - CANVAS // 2 for n in (row, column))
    return layer[top : top + CANVAS, left : left + CANVAS]


def line_at(index: float) -> int:
    return round((index + 0.5) * SHEET_CELL)


def area_of(layer: Picture, row: int, column: int) -> Picture:
    return layer[line_at(row) : line_at(row + 1), line_at(column) : line_at(column + 1)]


def printer(glyphs: Glyphs, rng: Generator, small: float = 0.08) -> Style:
    """`small` is the chance of small type."""
    is_small = rng.random() < small
    height = rng.uniform(0.18, 0.36) if is_small else rng.uniform(0.36, 0.85)
    across, down = rng.normal(0, 0.02 if is_small else 0.045, 2)
    font = glyphs.fonts[rng.integers(len(glyphs.fonts))]
    return Style(font, rng.uniform(-3, 3), height, rng.uniform(0.8, 1.2), 0, 0, (across, down))


def ruling(rng: Generator) -> Picture:
    layer = np.zeros((PIXELS, PIXELS), np.float32)
    thin, thick = rng.choice([1, 1, 2, 3]), rng.choice([2, 3, 3, 4, 5, 6, 8])
    darkness = rng.uniform(0.1, 1.2)
    for view in (layer, layer.T):
        box = rng.integers(2, 4)
        for index in range(SIDE + 1):
            width, ink = (thick, 1) if index % box == 0 else (thin, min(darkness, 1))
            start = line_at(index) - (width + rng.integers(2)) // 2
            line = view[start : start + width, line_at(0) : line_at(SIDE)]
            np.maximum(line, ink, out=line)
    if rng.random() < 0.1:
        grey, pen = rng.uniform(0.15, 0.45), int(rng.integers(1, 4))
        for start in rng.integers(-SIDE, SIDE, 2):
            diagonal = np.zeros_like(layer)
            ends = (line_at(start), line_at(0)), (line_at(start + SIDE), line_at(SIDE))
            cv2.line(diagonal, ends[0], ends[1], (grey,), pen)
            layer = np.maximum(layer, diagonal[:, :: rng.choice([-1, 1])])
    if rng.random() < 0.05:
        # Squared or lined paper.
        pitch, grey = rng.choice([21, 32, int(rng.integers(30, 64))]), rng.uniform(0.08, 0.3)
        for view in (layer, layer.T)[: rng.integers(1, 3)]:
            for first in range(rng.integers(1, 3)):
                np.maximum(view[first::pitch], grey, out=view[first::pitch])
    return layer


def add_cages(layer: Picture, font: Style, rng: Generator) -> None:
    cages = np.arange(SIDE * SIDE).reshape(SIDE, SIDE)
    for row, column in np.ndindex(SIDE, SIDE):
        if rng.random() < 0.65:
            up = int(rng.integers(2))
            cages[row, column] = cages[max(row - up, 0), max(column - 1 + up, 0)]
    areas = np.pad(np.kron(cages + 1, np.ones((SHEET_CELL,) * 2)), SHEET_CELL // 2).astype(np.uint8)

    def inner(inset: int) -> Picture:
        kernel = np.ones((2 * inset + 1,) * 2, np.uint8)
        return np.asarray(cv2.erode(areas, kernel) == cv2.dilate(areas, kernel), np.float32)

    inset, dash, width, height, corner = 6, 4, 1, 0.175, -0.425
    if rng.random() < 0.45:
        inset, dash, width = (int(it) for it in rng.integers((4, 2, 1), (8, 6, 3)))
        height, corner = rng.uniform(0.13, 0.23), rng.uniform(-0.45, -0.38)
    dashes = np.add.outer(np.arange(PIXELS), np.arange(PIXELS)) // dash % 2
    outline = (inner(inset) - inner(inset + width)) * dashes * (areas > 0)
    np.maximum(layer, outline * rng.uniform(0.5, 1), out=layer)
    for first in np.unique(cages, return_index=True)[1]:
        canvas, total = canvas_at(layer, *divmod(int(first), SIDE)), str(rng.integers(1, 26))
        start, tall = round(CANVAS / 2 - 0.44 * SHEET_CELL), round((height + 0.07) * SHEET_CELL)
        canvas[start : start + tall, start : start + round(tall * 0.7 * len(total))] = 0
        for place, figure in enumerate(total):
            at = (corner + height * (0.45 + 0.85 * place), corner + height * 0.55)
            marks.stamp(canvas, font.hand.pick(int(figure), rng), font, height, at, rng)


def walk(rng: Generator) -> list[tuple[int, int]]:
    """The middles of some cells, each beside the last."""
    cells = np.cumsum(
        [rng.integers(SIDE, size=2), *rng.integers(-1, 2, (rng.integers(2, 6), 2))], 0
    )
    return [(line_at(x + 0.5), line_at(y + 0.5)) for x, y in np.clip(cells, 0, SIDE - 1)]


def add_clues(sheet: Sheet, rng: Generator) -> None:
    """Lines, thermometers, arrows, shapes and chevrons, which lie under the digits."""
    for _ in range(rng.integers(1, 4)):
        layer, kind = np.zeros(sheet.grey.shape, np.uint8), rng.integers(5)
        width, radius = int(rng.integers(7, 22)), int(rng.integers(19, 28))
        thin = int(rng.integers(2, 4))
        for points in (walk(rng) for _ in range(rng.integers(1, 4))):
            line, (x, y) = [np.array(points, np.int32)], points[-1]
            if kind < 2:
                cv2.polylines(layer, line, False, (255,), width, cv2.LINE_AA)
                cv2.circle(layer, points[0], radius * int(kind), (255,), -1, cv2.LINE_AA)
            elif kind == 2:
                cv2.polylines(layer, line, False, (255,), thin, cv2.LINE_AA)
                cv2.arrowedLine(
                    layer, points[-2], (x, y), (255,), thin, cv2.LINE_AA, tipLength=0.22
                )
                cv2.circle(layer, points[0], radius, (0,), -1)
                cv2.circle(layer, points[0], radius, (255,), thin, cv2.LINE_AA)
            elif kind == 3:
                cv2.circle(layer, points[0], radius, (255,), -1, cv2.LINE_AA)
                layer[y - radius : y + radius, x - radius : x + radius] = 255
            else:
                chevron = np.array([[-5, 23], [0, 23 + rng.choice([-4, 4])], [5, 23]])
                for way in (chevron, -chevron, chevron[:, ::-1], -chevron[:, ::-1]):
                    cv2.polylines(layer, [(way + (x, y)).astype(np.int32)], False, (255,), 2)
        red, green, blue = (150, 150, 150) if kind in (2, 4) else rng.choice(CLUE_COLOURS)
        colour: Colour = (red / 255, green / 255, blue / 255)
        sheet.paint(layer * np.float32(rng.uniform(0.7, 1) / 255), colour)


def add_clues_on_lines(layer: Picture, font: Style, rng: Generator) -> None:
    """Dots and letters between two cells, or numbers in a ring between four."""
    kind = rng.integers(3)
    for _ in range(rng.integers(4, 14)):
        row, column = (int(it) for it in rng.integers(SIDE - 1, size=2))
        across, down = (0.5, 0.5) if kind == 2 else rng.permutation([0, 0.5])
        canvas = canvas_at(layer, row, column)
        x, y = (round(CANVAS / 2 + it * SHEET_CELL) for it in (across, down))
        radius = 17 if kind == 2 else int(rng.integers(6, 10))
        cv2.circle(canvas, (x, y), radius, (int(kind == 0 and rng.integers(2)),), -1)
        if kind == 1:
            letter = np.array(LETTERS[rng.integers(2)])
            marks.trace(canvas, letter * (0.07, 0.1) + (across, down), 2.5)
        else:
            cv2.circle(canvas, (x, y), radius, (1,), 1)
        for place in range(rng.integers(1, 5) if kind == 2 else 0):
            at = (0.41 + 0.18 * (place % 2), 0.41 + 0.18 * (place // 2))
            marks.stamp(canvas, font.hand.pick(int(rng.integers(1, 10)), rng), font, 0.14, at, rng)
