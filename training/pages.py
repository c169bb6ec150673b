"""A whole printed page, a pen that writes on it, and a camera or a scanner that takes it."""

from dataclasses import dataclass
from pathlib import Path
from typing import Self

import cv2
import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

from cells import Colour, Picture


@dataclass
class Pen:
    """Lengths are in cells."""

    colour: Colour
    pressure: float
    height: float
    scatter: float
    width: float = 0.03


@dataclass
class Page:
    # Blue, green and red, from 0 to 1.
    picture: Picture
    # Of the grid, in pixels.
    corner: Picture
    cell: float
    side: int

    @classmethod
    def printed(cls, path: Path, side: int) -> Self:
        picture = np.asarray(cv2.imread(str(path)), np.float32) / 255
        dark = (picture[..., 1] < 0.4).astype(np.uint8)
        shapes = cv2.findContours(dark, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)[0]
        left, top, width, _ = cv2.boundingRect(max(shapes, key=cv2.contourArea))
        return cls(picture, np.array([left + 2.0, top + 2.0]), (width - 4) / side, side)

    def middle(self, cell: int) -> Picture:
        return np.array([cell % self.side + 0.5, cell // self.side + 0.5])

    def soak(self, ink: Picture, left: int, top: int, pen: Pen) -> None:
        area = self.picture[top : top + len(ink), left : left + ink.shape[1]]
        taken = (1 - np.array(pen.colour[::-1], np.float32)) * np.float32(pen.pressure)
        area *= 1 - ink[: len(area), : area.shape[1], None] * taken

    def write(self, digit: Picture, at: Picture, pen: Pen, rng: Generator) -> None:
        """`digit` has light ink on black."""
        size, (height, width) = int(2 * self.cell), digit.shape
        scale = pen.height * rng.uniform(0.9, 1.1) * self.cell / max(height, 0.9 * width)
        placing = cv2.getRotationMatrix2D((width / 2, height / 2), rng.normal(0, 4), scale)
        placing[:, 2] += size / 2 - np.array([width, height]) / 2
        ink = cv2.warpAffine(digit, placing, (size, size)) * np.float32(rng.uniform(0.85, 1))
        left, top = self.corner + (at + rng.normal(0, pen.scatter, 2)) * self.cell - size / 2
        hidden = max(0, -int(left))
        self.soak(ink[:, hidden:], int(left) + hidden, int(top), pen)

    def draw(self, points: Picture, pen: Pen, rng: Generator) -> None:
        pixels = self.corner + (points + rng.normal(0, 0.01, points.shape)) * self.cell
        left, top = np.maximum(pixels.min(0) - 9, 0).astype(int)
        width, height = np.maximum(pixels.max(0) + 9 - (left, top), 1).astype(int)
        ink, line = np.zeros((height, width), np.uint8), (pixels - (left, top)).astype(np.int32)
        cv2.polylines(ink, [line], False, (255,), max(1, int(pen.width * self.cell)), cv2.LINE_AA)
        self.soak(ink / np.float32(255), left, top, pen)


def side_by_side(pages: list[Picture]) -> Picture:
    gap = np.full((len(pages[0]), 30, 3), 0.35, np.float32)
    return np.hstack([it for page in pages for it in (gap, page)][1:])


def photo(page: Picture, is_scan: bool, has_shadow: bool, rng: Generator) -> NDArray[np.uint8]:
    height, width = page.shape[:2]
    corners = np.array([[0, 0], [width, 0], [width, height], [0, height]], np.float32)
    moved = corners + 70 + rng.uniform(-1, 1, (4, 2)) * (4 if is_scan else 60)
    view = cv2.getPerspectiveTransform(corners, moved.astype(np.float32))
    size = (width + 140, height + 140)
    table = (1, 1, 1) if is_scan else (0.25, 0.35, 0.45)
    taken = np.asarray(cv2.warpPerspective(page, view, size, borderValue=table))
    if not is_scan:
        down, across = np.ogrid[-1 : 1 : size[1] * 1j, -1 : 1 : size[0] * 1j]
        slope = (across * rng.normal() + down * rng.normal()).astype(np.float32)
        light = 0.88 + 0.03 * slope
        if has_shadow:
            edge = np.clip(slope * rng.uniform(5, 40) + rng.uniform(-1, 1), 0, 1)
            light *= 1 - edge * np.float32(rng.uniform(0.25, 0.5))
        taken = taken * (light[..., None] * np.array([rng.uniform(0.85, 1), 0.97, 1], np.float32))
        blurred: Picture = np.asarray(cv2.GaussianBlur(taken, (0, 0), rng.uniform(0.5, 1.2)))
        taken = blurred + rng.standard_normal(taken.shape[:2], np.float32)[..., None] * np.float32(
            0.012
        )
    turns = 0 if is_scan else int(rng.choice([0, 0, 1, 3]))
    return np.ascontiguousarray(np.rot90(np.clip(taken * 255, 0, 255).astype(np.uint8), turns))


def in_black_and_white(page: Picture, rng: Generator) -> NDArray[np.uint8]:
    grey = page[..., 1] + rng.standard_normal(page.shape[:2], np.float32) * np.float32(0.03)
    return np.asarray((grey > rng.uniform(0.72, 0.85)) * np.uint8(255))
