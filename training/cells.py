"""What the network sees and says. src/read/paper/network.rs and digits.rs must agree with it."""

import functools
import os
import subprocess
import tempfile
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Self

import cv2
import numpy as np
from numpy.typing import NDArray

PROJECT = Path(__file__).resolve().parent.parent

# The classes are BLANK, the digits 1 to 9, and these.
BLANK, NOTES, LONE_NOTE, SPOILT = 0, 10, 11, 12
CLASSES = 13
# A label alone: candidates, however many.
ANY_NOTES = 13
# Another: nothing is to be learnt from this cell. It also stands for an ink that is not known.
LEFT_OUT = -1
# What a spoilt cell was meant as, if not one digit in particular.
ANY_DIGIT = 0
# What a digit may be written in.
PRINT, GREY, BLUE, RED, GREEN = range(5)
INKS = 5

CELL, PATCH, CHANNELS = 32, 48, 4
# The value that stands for 1 in a patch of bytes.
ONE = 64
# Sheets are drawn and flattened at this size, with half a cell round the grid.
SHEET_CELL = 64

Picture = NDArray[np.floating[Any]]
# Red, green and blue, from 0 to 1.
Colour = tuple[float, float, float]
# From those to grey, and to how much bluer and redder than grey they are.
TO_PLANES = np.array(
    [[0.299, 0.587, 0.114], [-0.169, -0.331, 0.5], [0.5, -0.419, -0.081]], np.float32
)


def resized(picture: Picture, size: int) -> Picture:
    return np.asarray(cv2.resize(picture, (size, size), interpolation=cv2.INTER_AREA))


@dataclass
class Sheet:
    """A flat grid, and what each cell holds."""

    # From 0 for black to 1 for white.
    grey: Picture
    # How blue and how red, at half that size.
    colour: Picture
    labels: NDArray[np.int64]
    inks: NDArray[np.int64]
    # The digit that each spoilt cell was meant as.
    meant: NDArray[np.int64]
    # The most blur, in pixels, that would leave it readable.
    bearable_blur: float = 1.5
    # Of its faintest writing, which noise must not drown.
    contrast: float = 1

    @classmethod
    def blank(cls, side: int) -> Self:
        size = (side + 1) * SHEET_CELL
        return cls(
            np.ones((size, size), np.float32),
            np.zeros((size // 2, size // 2, 2), np.float32),
            np.full((side, side), BLANK),
            np.full((side, side), LEFT_OUT),
            np.full((side, side), ANY_DIGIT),
        )

    def layer(self) -> Picture:
        return np.zeros_like(self.grey)

    def paint(self, cover: Picture, colour: Colour) -> None:
        planes = TO_PLANES @ np.array(colour, np.float32)
        self.grey += cover * (planes[0] - self.grey)
        if planes[1:].round(3).any() or self.colour.any():
            small = resized(cover, len(self.colour))
            for plane, value in zip(self.colour.transpose(2, 0, 1), planes[1:], strict=True):
                plane += small * (value - plane)


@functools.cache
def cutter_folder() -> tempfile.TemporaryDirectory[str]:
    folder = tempfile.TemporaryDirectory()
    source = PROJECT / "training/cut.rs"
    subprocess.run(["rustc", "--edition=2024", "-O", source, "--out-dir", folder.name], check=True)
    return folder


@functools.cache
def cutter(_for_process: int) -> subprocess.Popen[bytes]:
    program = Path(cutter_folder().name, "cut")
    return subprocess.Popen([program], stdin=subprocess.PIPE, stdout=subprocess.PIPE)


def patches(sheet: Sheet) -> NDArray[np.int8]:
    """Each cell by row, column and channel, as the program cuts it."""
    side, process = len(sheet.labels), cutter(os.getpid())
    assert process.stdin and process.stdout
    grey = resized(sheet.grey, (side + 1) * CELL)
    planes = np.stack([grey * 255, *(sheet.colour.transpose(2, 0, 1) * 255 + 128)])
    process.stdin.write(bytes([side]) + np.clip(planes + 0.5, 0, 255).astype(np.uint8).tobytes())
    process.stdin.flush()
    cut = process.stdout.read(side * side * PATCH * PATCH * CHANNELS)
    return np.frombuffer(cut, np.int8).reshape(-1, PATCH, PATCH, CHANNELS)
