"""What a pen, a pencil or a printer leaves in one cell."""

from dataclasses import dataclass, replace

import cv2
import numpy as np
from numpy.random import Generator
from scipy.interpolate import CubicSpline

from cells import ANY_DIGIT, BLANK, LONE_NOTE, NOTES, SHEET_CELL, Picture
from glyphs import DEEPEST, HEIGHT, SIZE, STEPS_A_PIXEL, Form, Glyph, Hand

# A cell's canvas reaches half a cell into its neighbours.
CANVAS = SHEET_CELL * 2
OWN_CELL = (slice(CANVAS // 4, 3 * CANVAS // 4),) * 2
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
    # How far from that a digit usually lands.
    scatter: float = 0


def stamp(
    canvas: Picture, glyph: Glyph, style: Style, height: float, at: Spot, rng: Generator
) -> None:
    scale = height * SHEET_CELL / HEIGHT
    turn, shear, stretch = rng.normal(0, style.unsteadiness, 3) * (0.09, 0.09, 0.11)
    shape = np.array([[style.width * np.exp(stretch), -style.slant - shear - turn], [turn, 1]])
    shape *= scale
    middle = CANVAS / 2 + np.array(at) * SHEET_CELL
    left, top = np.clip(middle - 0.62 * SIZE * scale - 3, 0, CANVAS - 1).astype(int)
    right, bottom = np.clip(middle + 0.62 * SIZE * scale + 4, 1, CANVAS).astype(int)
    area = canvas[top:bottom, left:right]
    placing = np.c_[shape, middle - (left, top) - shape.sum(axis=1) * SIZE / 2]
    if style.hand.form == Form.SCAN:
        ink = cv2.warpAffine(glyph, placing, area.shape[::-1]) * np.float32(style.pen / 2 / 255)
        np.maximum(area, np.minimum(ink * np.float32(max(1, 2 / style.pen)), 1), out=area)
        return
    placed = cv2.warpAffine(glyph, placing, area.shape[::-1], borderValue=(255,))
    distance = (placed.astype(np.float32) / STEPS_A_PIXEL - DEEPEST) * np.float32(scale)
    reach = min(style.pen, 8 * height) / 2 if style.hand.form == Form.LINE else style.pen / 8
    # A light face must not be thinned away.
    reach = max(reach, float(distance.min()) + 0.4)
    np.maximum(area, np.clip(np.float32(reach + 0.7) - distance, 0, 1), out=area)


def with_a_gap(glyph: Glyph, form: Form, rng: Generator) -> Glyph:
    """A hurried pen skips, and leaves a loop open."""
    is_scan = form == Form.SCAN
    inked = np.argwhere(glyph == glyph.max() if is_scan else glyph <= glyph.min() + 3)
    (y, x), gapped = inked[rng.integers(len(inked))], glyph.copy()
    cv2.circle(gapped, (int(x), int(y)), int(rng.integers(3, 8)), (0 if is_scan else 255,), -1)
    return gapped


def digit(canvas: Picture, number: int, style: Style, rng: Generator, twice: bool = False) -> None:
    """With `twice`, the pen goes over it again."""
    height = min(max(style.height * np.exp(rng.normal(0, 0.1 * style.unsteadiness)), 0.18), 1.35)
    # A small digit far from the middle would be a candidate.
    room = min(0.33, max(0.0, height - 0.17) * 0.85) if style.unsteadiness else 1
    across, down = np.clip(style.offset + rng.standard_t(5, 2) * style.scatter, -room, room)
    glyph = style.hand.pick(number, rng)
    if style.hand.form != Form.SOLID and rng.random() < 0.12:
        glyph = with_a_gap(glyph, style.hand.form, rng)
    for _ in range(1 + twice):
        steady = replace(style, unsteadiness=0.45) if twice else style
        stamp(canvas, glyph, steady, height, (across, down), rng)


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
    """The points are in cells, from the middle of the canvas."""
    layer = np.zeros(canvas.shape, np.uint8)
    pixels = (len(canvas) / 2 + points * SHEET_CELL).astype(np.int32)
    cv2.polylines(layer, [pixels], False, (255,), max(1, round(pen - 0.8)), cv2.LINE_AA)
    np.maximum(canvas, layer / np.float32(255), out=canvas)


def curve(points: Picture) -> Picture:
    steps = np.linspace(0, len(points) - 1, 8 * len(points))
    return np.asarray(CubicSpline(np.arange(len(points)), points)(steps))


def dot(canvas: Picture, pen: float, rng: Generator) -> None:
    trace(canvas, rng.uniform(-0.45, 0.45, 2) + rng.normal(0, 0.025, (2, 2)), pen)


def ring(canvas: Picture, middle: Picture, radius: float, pen: float, rng: Generator) -> None:
    turns = np.linspace(0, rng.uniform(5.8, 7.6), 48) + rng.uniform(0, 6)
    radii = radius * np.linspace(1, rng.uniform(0.9, 1.2), 48)[:, None] * rng.uniform(0.88, 1.12, 2)
    trace(canvas, middle + np.c_[np.cos(turns), np.sin(turns)] * radii, pen)


def tick(canvas: Picture, middle: Picture, size: float, pen: float, rng: Generator) -> None:
    points = np.array([[-0.4, 0.05], [-0.15, 0.4], [0.12, -0.05], [0.5, -0.5]])
    points += rng.normal(0, (0.05, 0.05), (4, 2)) * [[1], [1], [0.4], [1]]
    trace(canvas, middle + np.r_[points[:1], curve(points[1:])] * size, pen)


def flourish(layer: Picture, middle: Picture, pen: float, rng: Generator) -> None:
    """A tick, a ring or a line across several cells. `middle` is from the layer's corner."""
    middle, kind = middle - len(layer) / SHEET_CELL / 2, rng.random()
    if kind < 0.5:
        tick(layer, middle, rng.uniform(1.4, 6), pen, rng)
    elif kind < 0.8:
        ring(layer, middle, rng.uniform(0.9, 2.5), pen, rng)
    else:
        way = rng.normal(0, 1, 2)
        way *= rng.uniform(1.5, 3) / np.hypot(*way)
        trace(layer, curve(middle + np.outer([-1, 0, 1], way) + rng.normal(0, 0.1, (3, 2))), pen)


def beside(canvas: Picture, number: int, height: float, style: Style, rng: Generator) -> int:
    """Gives another digit than this one, which is so high, and squeezes it in next to it."""
    other, small = (
        (number + int(rng.integers(8))) % 9 + 1,
        rng.uniform(0.22, min(0.5, height + 0.1)),
    )
    across = rng.choice([-1, 1, 1]) * rng.uniform(0.22, 0.44 - small / 4)
    down = rng.choice([-1, -1, 1]) * rng.uniform(0.3, 1) * (0.48 - small / 2)
    stamp(canvas, style.hand.pick(other, rng), style, small, (across, down), rng)
    return other


def correct(canvas: Picture, number: int, pupil: Style, style: Style, rng: Generator) -> None:
    """What a second pen does to a digit that it takes for wrong."""
    kind = rng.random()
    if kind < 0.5:
        strike(canvas, np.array(pupil.offset), pupil.height, number, style.pen, rng)
    if 0.25 < kind < 0.8:
        beside(canvas, number, pupil.height, style, rng)
    elif kind >= 0.8:
        digit(canvas, (number + int(rng.integers(8))) % 9 + 1, style, rng)


def strike(
    canvas: Picture, middle: Picture, height: float, number: int, pen: float, rng: Generator
) -> None:
    reach, kind = min(height, 0.8) * rng.uniform(0.5, 0.75), rng.integers(6)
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
        trace(canvas, middle + (line + wobble) * reach, pen)


def cross_out(canvas: Picture, number: int, style: Style, rng: Generator) -> int:
    """Gives the digit that is written in its place."""
    has_another = rng.random() < 0.45
    height = min(style.height, 0.6) if has_another else style.height
    middle = rng.normal(0, 0.04, 2) + (
        rng.choice([-1, 1]) * rng.uniform(0.01, 0.16) if has_another else 0,
        0,
    )
    stamp(canvas, style.hand.pick(number, rng), style, height, (middle[0], middle[1]), rng)
    strike(canvas, middle, height, number, style.pen, rng)
    if not has_another:
        return ANY_DIGIT
    other, small = int(rng.integers(1, 10)), rng.uniform(0.25, 0.55)
    at = (-np.sign(middle[0]) * rng.uniform(0.24, 0.38), rng.uniform(-1, 1) * (0.5 - small / 2))
    stamp(canvas, style.hand.pick(other, rng), style, small, at, rng)
    return other


def spoil(canvas: Picture, style: Style, not_digits: list[Glyph], rng: Generator) -> int:
    """Gives the digit that is meant."""
    first, second = (int(number) + 1 for number in rng.choice(9, 2, replace=False))
    kind = rng.random()
    if kind < 0.07:
        # Young children write digits backwards, and a 2 or a 5 is then nearly the other.
        number = int(rng.choice([2, 3, 4, 5, 6, 7, 9]))
        glyph = style.hand.pick(number, rng)[:, ::-1].copy()
        stamp(canvas, glyph, style, style.height, style.offset, rng)
        return number
    if kind < 0.42:
        return cross_out(canvas, first, style, rng)
    if kind < 0.7:
        # This may be a candidate left beside the answer, but it may be a correction.
        height = min(max(style.height, 0.42), 0.8)
        at = (rng.normal(-0.03, 0.06), rng.normal(0.03, 0.05))
        stamp(canvas, style.hand.pick(first, rng), style, height, at, rng)
        return beside(canvas, first, height * 0.6, style, rng)
    if kind < 0.89:
        # A 1 under another digit often leaves just that digit.
        for number in rng.choice(8, 2, replace=False) + 2:
            digit(canvas, number, style, rng)
        return number
    if kind < 0.92:
        for number, across in ((first, -0.22), (second, 0.22)):
            height = rng.uniform(0.58, 0.75)
            stamp(canvas, style.hand.pick(number, rng), style, height, (across, 0), rng)
        return first if rng.random() < 0.5 else second
    lined = Style(Hand(Form.LINE), style.pen, style.height, 1, style.slant, 1, (0, 0))
    stamp(canvas, not_digits[rng.integers(len(not_digits))], lined, style.height, (0, 0), rng)
    return ANY_DIGIT


def handwrite(canvas: Picture, label: int, style: Style, rng: Generator) -> None:
    if label == BLANK:
        if rng.random() < 0.08:
            dot(canvas, style.pen, rng)
    elif label in (NOTES, LONE_NOTE):
        count = 1 if label == LONE_NOTE else int(rng.choice([2, 2, 2, 3, 3, 4, 5, 6]))
        notes(canvas, style, count, 0.5, rng)
    else:
        extra = rng.random()
        digit(canvas, label, style, rng, twice=extra > 0.97)
        if extra < 0.03 and 0.48 < style.height < 0.9:
            notes(canvas, style, int(rng.integers(2, 4)), 0.26, rng)
        elif 0.03 < extra < 0.04 and style.height < 0.65:
            ring(canvas, np.zeros(2), rng.uniform(0.42, 0.52), style.pen, rng)
