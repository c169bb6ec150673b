"""What a pen, a pencil or a printer leaves in one cell."""

from dataclasses import dataclass

import cv2
import numpy as np
from numpy.random import Generator

from cells import BLANK, LONE_NOTE, NOTES, SHEET_CELL, SPOILT, Picture
from glyphs import DEEPEST, HEIGHT, SIZE, STEPS_A_PIXEL, Glyph, Hand

# A cell's canvas reaches a quarter of a cell into its neighbours.
CANVAS = SHEET_CELL * 3 // 2
Spot = tuple[float, float]


@dataclass
class Style:
    """One writer's or printer's habits. Heights and spots are in cells, from the cell's middle."""

    hand: Hand
    pen: float
    height: float
    width: float
    slant: float
    unsteadiness: float
    offset: Spot


def stamp(
    canvas: Picture, glyph: Glyph, style: Style, height: float, at: Spot, rng: Generator
) -> None:
    scale = height * SHEET_CELL / HEIGHT
    turn, shear, stretch = rng.normal(0, style.unsteadiness, 3) * (0.09, 0.09, 0.11)
    shape = np.array([[style.width * np.exp(stretch), -style.slant - shear - turn], [turn, 1]])
    shape *= scale
    shift = CANVAS / 2 + np.array(at) * SHEET_CELL - shape.sum(axis=1) * SIZE / 2
    placed = cv2.warpAffine(glyph, np.c_[shape, shift], (CANVAS, CANVAS), borderValue=(255,))
    distance = (placed.astype(np.float32) / STEPS_A_PIXEL - DEEPEST) * np.float32(scale)
    reach = min(style.pen, 8 * height) / 2 if style.hand.is_line else style.pen / 8
    # A light face must not be thinned away.
    reach = max(reach, float(distance.min()) + 0.4)
    np.maximum(canvas, np.clip(np.float32(reach + 0.7) - distance, 0, 1), out=canvas)


def digit(canvas: Picture, number: int, style: Style, rng: Generator) -> None:
    height = float(np.clip(style.height * np.exp(rng.normal(0, 0.1 * style.unsteadiness)), 0.2, 1))
    # A small digit far from the middle would be a candidate.
    room = min(0.3, max(0.0, height - 0.17) * 0.85) if style.unsteadiness else 1
    across, down = np.clip(
        style.offset + rng.standard_t(4, 2) * 0.055 * style.unsteadiness, -room, room
    )
    stamp(canvas, style.hand.pick(number, rng), style, height, (across, down), rng)


def notes(canvas: Picture, style: Style, count: int, tallest: float, rng: Generator) -> None:
    numbers = np.sort(rng.choice(9, count, replace=False)) + 1
    height, layout = rng.uniform(0.16, tallest), rng.random()
    if count == 1 or layout < 0.3:
        height = min(height, 0.33 if count == 1 else 0.3)
        edge = 0.43 - height / 2
        corners = [(-1, -1), (1, -1), (-1, 1), (1, 1), (0, -1), (0, 1), (-1, 0), (1, 0)]
        order = rng.permutation(8) if rng.random() < 0.4 else np.arange(8)
        spots = [(corners[n][0] * (edge + 0.03), corners[n][1] * edge) for n in order[:count]]
    else:
        in_a_row = min(count, int(rng.integers(3, 5)))
        pitch = min(height * rng.uniform(0.6, 0.9), 0.88 / in_a_row)
        height = min(height, pitch * 1.7)
        slack = 0.45 - pitch * in_a_row / 2
        left = rng.uniform(-slack, slack) - pitch * (in_a_row - 1) / 2
        is_high = layout < 0.75 or count > in_a_row or tallest < 0.3
        top = height / 2 - rng.uniform(0.36, 0.46) if is_high else rng.uniform(-0.15, 0.25)
        spots = [
            (left + n % in_a_row * pitch, top + n // in_a_row * height * 1.15) for n in range(count)
        ]
    for number, (across, down) in zip(numbers, spots, strict=True):
        at = (across + rng.normal(0, 0.015), down + rng.normal(0, 0.015))
        stamp(canvas, style.hand.pick(int(number), rng), style, height, at, rng)


def trace(canvas: Picture, points: Picture, pen: float) -> None:
    layer = np.zeros(canvas.shape, np.uint8)
    pixels = (CANVAS / 2 + points * SHEET_CELL).astype(np.int32)
    cv2.polylines(layer, [pixels], False, (255,), max(1, round(pen - 0.8)), cv2.LINE_AA)
    np.maximum(canvas, layer / np.float32(255), out=canvas)


def cross_out(canvas: Picture, number: int, style: Style, rng: Generator) -> None:
    has_another = rng.random() < 0.45
    height = min(style.height, 0.6) if has_another else style.height
    middle = rng.normal(0, 0.04, 2) + (
        rng.choice([-1, 1]) * rng.uniform(0.01, 0.16) if has_another else 0,
        0,
    )
    stamp(canvas, style.hand.pick(number, rng), style, height, (middle[0], middle[1]), rng)
    reach, kind = height * rng.uniform(0.5, 0.75), rng.integers(6)
    if kind == 0:
        lines = [np.array([[-1, -1], [1, 1]]), np.array([[1, -1], [-1, 1]])]
    elif kind == 1:
        lean = rng.choice([-1, -1, 1])
        lines = [
            np.array([[-1, -lean], [1, lean]]) + (0.3 * n, 0) for n in range(rng.integers(1, 4))
        ]
    elif kind == 2:
        # One bar makes a continental 7.
        bars = rng.integers(2 if number == 7 else 1, 4)
        lines = [
            np.array([[-1.2, 0], [1.2, 0]]) + (0, 0.4 * (n - bars / 2 + 0.5)) for n in range(bars)
        ]
    elif kind == 3:
        turns = np.linspace(0, rng.uniform(12, 40), 90)
        radius = rng.uniform(0.3, 0.9, 1) + 0.25 * np.sin(turns * rng.uniform(0.2, 0.7))
        lines = [np.c_[np.cos(turns) * radius * 0.8, np.sin(turns) * radius]]
    else:
        count = rng.integers(5, 30)
        zigzag = np.c_[(-1.0) ** np.arange(count) * 0.75, np.linspace(-0.8, 0.8, count)]
        angle = rng.uniform(0, np.pi)
        lines = [zigzag @ [[np.cos(angle), np.sin(angle)], [-np.sin(angle), np.cos(angle)]]]
    for line in lines:
        wobble = rng.normal(0, 0.04 if kind == 3 else 0.13, line.shape)
        trace(canvas, middle + (line + wobble) * reach, style.pen)
    if has_another:
        small = rng.uniform(0.25, 0.55)
        at = (-np.sign(middle[0]) * rng.uniform(0.24, 0.38), rng.uniform(-1, 1) * (0.5 - small / 2))
        stamp(canvas, style.hand.pick(int(rng.integers(1, 10)), rng), style, small, at, rng)


def spoil(canvas: Picture, style: Style, not_digits: list[Glyph], rng: Generator) -> None:
    first, second = (int(number) + 1 for number in rng.choice(9, 2, replace=False))
    kind = rng.random()
    if kind < 0.68:
        cross_out(canvas, first, style, rng)
    elif kind < 0.74:
        # Most often this is a candidate left beside the answer, but it may be a correction.
        digit(canvas, first, style, rng)
        notes(canvas, style, 1, 0.5, rng)
    elif kind < 0.86:
        # A 1 under another digit often leaves just that digit.
        for number in rng.choice(8, 2, replace=False) + 2:
            digit(canvas, int(number), style, rng)
    elif kind < 0.9:
        for number, across in ((first, -0.22), (second, 0.22)):
            stamp(
                canvas,
                style.hand.pick(number, rng),
                style,
                rng.uniform(0.58, 0.75),
                (across, 0),
                rng,
            )
    else:
        lined = Style(Hand(True), style.pen, style.height, 1, style.slant, 1, (0, 0))
        stamp(canvas, not_digits[rng.integers(len(not_digits))], lined, style.height, (0, 0), rng)


def handwrite(
    canvas: Picture, label: int, style: Style, not_digits: list[Glyph], rng: Generator
) -> None:
    if label == BLANK:
        if rng.random() < 0.08:
            trace(canvas, rng.uniform(-0.45, 0.45, 2) + rng.normal(0, 0.025, (2, 2)), style.pen)
    elif label in (NOTES, LONE_NOTE):
        count = 1 if label == LONE_NOTE else int(rng.choice([2, 2, 2, 3, 3, 4, 5, 6]))
        notes(canvas, style, count, 0.5, rng)
    elif label == SPOILT:
        spoil(canvas, style, not_digits, rng)
    else:
        digit(canvas, label, style, rng)
        extra = rng.random()
        if extra < 0.07 and style.height > 0.48:
            count = int(rng.integers(1, 4))
            notes(canvas, style, count, 0.33 if count == 1 else 0.26, rng)
        elif extra > 0.992 and style.height < 0.6:
            turns = np.linspace(0, 6.6, 24) + rng.uniform(0, 6)
            trace(
                canvas, np.c_[np.cos(turns), np.sin(turns)] * rng.uniform(0.4, 0.48, 2), style.pen
            )
