"""Made-up puzzles, printed and then filled in. Their digits keep no rule, so none can be learnt."""

from dataclasses import replace

import cv2
import numpy as np
from numpy.random import Generator

import marks
from camera import smooth_noise, warped
from cells import BLANK, LONE_NOTE, NOTES, SHEET_CELL, SPOILT, Picture, Sheet
from glyphs import Glyphs
from marks import CANVAS, Style

SIDE = 6
PIXELS = (SIDE + 1) * SHEET_CELL


def canvas_at(layer: Picture, row: int, column: int) -> Picture:
    top, left = ((n + 1) * SHEET_CELL - CANVAS // 2 for n in (row, column))
    return layer[top : top + CANVAS, left : left + CANVAS]


def line_at(index: float) -> int:
    return round((index + 0.5) * SHEET_CELL)


def ruling(rng: Generator) -> Picture:
    layer = np.zeros((PIXELS, PIXELS), np.float32)
    thin, thick, darkness = rng.integers(1, 4), rng.integers(2, 9), rng.uniform(0.1, 1.2)
    for view in (layer, layer.T):
        box = rng.integers(2, 4)
        for index in range(SIDE + 1):
            width, ink = (thick, 1) if index % box == 0 else (thin, min(darkness, 1))
            start = line_at(index) - (width + rng.integers(2)) // 2
            line = view[start : start + width, line_at(0) : line_at(SIDE)]
            np.maximum(line, ink, out=line)
    if rng.random() < 0.15:
        grey, pen = rng.uniform(0.15, 0.45), int(rng.integers(1, 4))
        for start in rng.integers(-SIDE, SIDE, 2):
            diagonal = np.zeros_like(layer)
            ends = (line_at(start), line_at(0)), (line_at(start + SIDE), line_at(SIDE))
            cv2.line(diagonal, ends[0], ends[1], (grey,), pen)
            layer = np.maximum(layer, diagonal[:, :: rng.choice([-1, 1])])
    if rng.random() < 0.07:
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

    inset, dash = int(rng.integers(4, 8)), rng.integers(2, 6)
    dashes = np.add.outer(np.arange(PIXELS), np.arange(PIXELS)) // dash % 2
    outline = (inner(inset) - inner(inset + int(rng.integers(1, 3)))) * dashes * (areas > 0)
    np.maximum(layer, outline * rng.uniform(0.5, 1), out=layer)
    height, corner = rng.uniform(0.13, 0.23), rng.uniform(-0.45, -0.38)
    for first in np.unique(cages, return_index=True)[1]:
        canvas, total = canvas_at(layer, *divmod(int(first), SIDE)), str(rng.integers(1, 26))
        start, tall = round(CANVAS / 2 - 0.44 * SHEET_CELL), round((height + 0.07) * SHEET_CELL)
        canvas[start : start + tall, start : start + round(tall * 0.7 * len(total))] = 0
        for place, figure in enumerate(total):
            at = (corner + height * (0.45 + 0.85 * place), corner + height * 0.55)
            marks.stamp(canvas, font.hand.pick(int(figure), rng), font, height, at, rng)


def printer(glyphs: Glyphs, rng: Generator) -> Style:
    is_small = rng.random() < 0.12
    height = rng.uniform(0.2, 0.36) if is_small else rng.uniform(0.36, 0.8)
    across, down = rng.normal(0, 0.025 if is_small else 0.045, 2)
    font = glyphs.fonts[rng.integers(len(glyphs.fonts))]
    return Style(font, rng.uniform(-3, 3), height, rng.uniform(0.8, 1.2), 0, 0, (across, down))


def writer(glyphs: Glyphs, rng: Generator) -> Style:
    across, down = rng.normal(0, 0.05, 2)
    # Some write on the line, as in an exercise book.
    down += rng.uniform(0.1, 0.25) if rng.random() < 0.08 else 0
    return Style(
        hand=glyphs.hands[rng.choice(len(glyphs.hands), p=glyphs.shares)],
        pen=float(np.clip(rng.lognormal(0.75, 0.4), 1, 5.5)),
        height=rng.triangular(0.27, 0.6, 0.92),
        width=rng.uniform(0.8, 1.2),
        slant=rng.normal(0, 0.1),
        unsteadiness=rng.uniform(0.5, 1.3),
        offset=(across, down),
    )


def made_up(glyphs: Glyphs, rng: Generator) -> Sheet:
    printed, font = ruling(rng), printer(glyphs, rng)
    if rng.random() < 0.12:
        add_cages(printed, font, rng)
    written, ghosts, shading = (np.zeros_like(printed) for _ in range(3))
    style, labels = writer(glyphs, rng), np.zeros((SIDE, SIDE), np.int64)
    givens, shades = rng.uniform(0, 0.3), rng.random() < 0.2
    has_ghosts, rubs_out = rng.random(2) < (0.25, 0.3)
    for row, column in np.ndindex(SIDE, SIDE):
        number = int(rng.integers(1, 10))
        if rng.random() < givens:
            labels[row, column] = number
            marks.digit(canvas_at(printed, row, column), number, font, rng)
        else:
            kinds = (number, BLANK, NOTES, LONE_NOTE, SPOILT)
            label = labels[row, column] = kinds[rng.choice(5, p=(0.74, 0.12, 0.045, 0.02, 0.075))]
            marks.handwrite(canvas_at(written, row, column), label, style, glyphs.not_digits, rng)
        if (has_ghosts or rubs_out) and rng.random() < 0.3:
            ghost = replace(style, pen=style.pen + 1) if rubs_out else font
            marks.digit(canvas_at(ghosts, row, column), int(rng.integers(1, 10)), ghost, rng)
        if shades and rng.random() < 0.4:
            shading[line_at(row) : line_at(row + 1), line_at(column) : line_at(column + 1)] = 1

    lead = rng.uniform(0.18, 0.5) if rng.random() < 0.35 else rng.uniform(0.5, 1)
    lead = max(lead, 0.5 / (style.pen + 0.4))
    pressure = 1 + rng.uniform(0.05, 0.22) * smooth_noise(PIXELS, rng.uniform(3, 20), rng)
    written = warped(written, 22, rng.uniform(0.3, 1.5), rng) * np.clip(lead * pressure, 0.12, 0.95)
    # The other side of the page shows through backwards.
    ghosts = np.asarray(cv2.GaussianBlur(ghosts if rubs_out else ghosts[:, ::-1], (0, 0), 1.3))
    ghosts *= rng.uniform(0.03, 0.27) * lead if rubs_out else rng.uniform(0.02, 0.14)
    if rng.random() < 0.06:
        # A scanner that knows only black and white breaks pencil into specks.
        specks = rng.uniform(0.05, 0.25) * smooth_noise(PIXELS, 1.5, rng)
        ink = np.maximum(printed, written / lead) * (1 + specks) > rng.uniform(0.25, 0.5)
        return Sheet((~ink).astype(np.float32), labels, 0.5)
    picture = (1 - printed * rng.uniform(0.6, 0.97)) * (1 - written) * (1 - ghosts)
    picture *= 1 - shading * rng.uniform(0.05, 0.35)
    blur = 5.5 * min(font.height, style.height * (0.4 + 0.6 * lead))
    return Sheet(picture.astype(np.float32), labels, min(blur, 3), lead * min(style.pen / 2.5, 1))
