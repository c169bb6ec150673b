"""Ways to write each digit, as pen strokes, for the forms that the scanned sets lack."""

import cv2
import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray
from scipy.interpolate import CubicSpline

# A point is two figures: across and down, in a box 6 wide and 9 high. A stroke is a smooth curve
# through its points, and a comma starts the next stroke.
FORMS: dict[int, list[str]] = {
    1: [
        "30 39",
        "30 39",
        "12 30, 30 39",
        "12 30, 30 39, 19 59",
        "03 22 30, 30 39, 09 69",
        "05 23 40, 40 49",
        "07 24 40, 40 45 59",
        "21 30, 30 39, 29 49",
        "04 23 40, 40 39",
        "09 25 40, 40 55 69",
        "06 23 40, 40 49, 09 69",
        "13 31 50, 50 29",
        "22 40, 40 29",
    ],
    2: [
        "12 30 52 35 09, 09 69",
        "02 20 51 44 28 09 07 27 49 68",
        "11 30 51 44 17 09, 09 38 69",
        "00 30 51, 51 09, 09 69",
        "13 11 30 52 46 19 07 26 59",
    ],
    3: [
        "11 30 52 24, 24 55 58 29 08",
        "00 50, 50 24, 24 55 58 29 08",
        "10 40 42 14, 14 45 57 39 09",
        "02 20 41 33 24, 24 44 66 49 18",
        "11 50, 50 14, 14 55, 55 48 19",
        "21 40 42 25, 25 45 57 39 19",
    ],
    4: [
        "40 06, 06 66, 40 49",
        "10 05, 05 65, 41 49",
        "30 06, 06 66, 44 49",
        "00 03 15 55, 50 59",
        "20 04 16 65, 43 39",
        "00 04 25 43 50, 50 49",
        "30 05, 05 54, 54 39",
        "20 04 15 54, 53 49",
        "40 05, 05 65, 40 39",
        "30 03 05 35 64, 43 39",
    ],
    5: [
        "10 50, 10 04, 04 33 56 39 08",
        "10 60, 10 14, 14 44 57 29 08",
        "60 20 12 24 55 48 19",
        "21 60, 20 13, 13 45 48 19 07",
        "10 50, 10 15, 15 45 57 49 09",
        "10 60, 30 23, 23 45 48 19 08",
    ],
    6: [
        "40 13 07 29 57 45 25 07",
        "51 30 12 06 29 58 55 24 06",
        "20 04 18 49 66 45 27 29",
        "40 23 06 19 48 46 16",
    ],
    7: [
        "00 60, 60 29",
        "00 60, 60 29, 15 65",
        "02 00, 00 60, 60 35 29",
        "01 20 31 50, 50 39, 25 65",
        "01 50, 50 49",
        "02 10, 10 50, 50 39, 15 65",
    ],
    8: [
        "51 30 11 23 56 48 29 07 25 43 51",
        "30 12 34 52 30, 34 06 29 58 55 34",
        "40 10 13 46 39 18 25 60",
        "34 12 30 52 34 17 39 57 34",
        "50 20 12 35 48 29 17 34 62",
        "41 20 02 34 57 39 07 24 43",
        "40 21 33 47 29 17 33 52",
        "50 20 03 34, 34 06 19 49 56 34 51",
        "51 30 12 34 56 48 19 07 24 44",
        "50 30 22 35 38 19 07 35 63",
    ],
    9: [
        "51 30 02 24 52, 51 59",
        "51 30 02 24 52, 51 55 48 29 08",
        "51 20 03 24 51, 51 29",
        "40 11 13 34 51, 51 56 39 18",
        "53 24 02 30 52 55 38 19",
        "50 20 02 14 42 50, 50 48 59",
        "50 20 02 13 42, 41 45 38 09",
        "40 10 02 24 43, 42 56 49 19 07",
        "50 20 02 24 43, 43 56 39 08",
        "40 11 03 24 42, 42 55 48 19",
    ],
}
PIXELS_A_UNIT = 7
CANVAS = 112


def written(digit: int, rng: Generator) -> NDArray[np.bool_]:
    """The line that a pen would follow, by an unsteady hand."""
    wander = rng.normal(0, rng.uniform(0.12, 0.38), (7, 10, 2))
    canvas = np.zeros((CANVAS, CANVAS), np.uint8)
    for stroke in str(rng.choice(FORMS[digit])).split(","):
        knots = np.array([[int(point[0]), int(point[1])] for point in stroke.split()])
        points = knots + wander[knots[:, 0], knots[:, 1]] + rng.normal(0, 0.12, knots.shape)
        along = np.cumsum(np.r_[0, np.linalg.norm(np.diff(points, axis=0), axis=1) ** 0.5])
        overshoot = rng.uniform(-0.03, 0.06, 2) * min(along[-1], 5)
        steps = np.linspace(-overshoot[0], along[-1] + overshoot[1], 40)
        curve = CubicSpline(along, points, bc_type="natural")(steps)
        cv2.polylines(canvas, [((curve + (5, 3.5)) * PIXELS_A_UNIT).astype(np.int32)], False, 1)
    return canvas > 0
