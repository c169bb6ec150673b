"""What the network sees and says. src/read/paper/cells.rs and digits.rs must agree with it."""

from dataclasses import dataclass
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

# The classes are BLANK, the digits 1 to 9, and these.
BLANK, NOTES, LONE_NOTE, SPOILT = 0, 10, 11, 12
CLASSES = 13
# A label alone: candidates, however many.
ANY_NOTES = 13
# Another: nothing is to be learnt from this cell.
LEFT_OUT = -1

CELL, MARGIN = 32, 4
PATCH = CELL + 2 * MARGIN
# Sheets are drawn and flattened at this size, with half a cell round the grid.
SHEET_CELL = 64

Picture = NDArray[np.floating[Any]]


@dataclass
class Sheet:
    """A flat grid, from 0 for black to 1 for white, and what each cell holds."""

    picture: Picture
    labels: NDArray[np.int64]
    # The most blur, in pixels, that would leave it readable.
    bearable_blur: float = 1.5
    # Of its faintest writing, which noise must not drown.
    contrast: float = 1


def patches(picture: Picture, side: int) -> Picture:
    """Each cell with its margin: 0 is the paper there, and about 1 the grid's darkest ink."""
    size = (side + 1) * CELL
    small = np.asarray(cv2.resize(picture, (size, size), interpolation=cv2.INTER_AREA))
    start = CELL // 2 - MARGIN
    windows = np.lib.stride_tricks.sliding_window_view(small[start:, start:], (PATCH, PATCH))
    grey = windows[::CELL, ::CELL].reshape(side * side, PATCH * PATCH)
    paper = np.partition(grey, PATCH * PATCH * 85 // 100, axis=1)[:, PATCH * PATCH * 85 // 100]
    ink = (paper[:, None] - grey) / np.maximum(paper[:, None], 0.04)
    darkest = np.partition(ink.ravel(), ink.size * 98 // 100)[ink.size * 98 // 100]
    ink = np.clip(ink / max(darkest, 0.1), -1, 2)
    # The root brings faint pencil nearer to print.
    return np.asarray(ink / np.sqrt(np.abs(ink) + 0.1), np.float32).reshape(-1, PATCH, PATCH)
