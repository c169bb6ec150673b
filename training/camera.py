"""What a phone or a scanner, and then an imperfect cut, do to a sheet."""

import cv2
import numpy as np
from numpy.random import Generator

from cells import SHEET_CELL, Picture, Sheet


def smooth_noise(pixels: int, wavelength: float, rng: Generator) -> Picture:
    knots = rng.standard_normal((int(pixels / wavelength) + 2,) * 2, np.float32)
    return np.asarray(cv2.resize(knots, (pixels, pixels), interpolation=cv2.INTER_CUBIC))


def warped(picture: Picture, wavelength: float, reach: float, rng: Generator) -> Picture:
    pixels = len(picture)
    plain = np.arange(pixels, dtype=np.float32)
    across, down = (smooth_noise(pixels, wavelength, rng) * np.float32(reach) for _ in range(2))
    moved = cv2.remap(
        picture, across + plain, down + plain[:, None], cv2.INTER_LINEAR, None, cv2.BORDER_REPLICATE
    )
    return np.asarray(moved)


def lit(picture: Picture, contrast: float, rng: Generator) -> Picture:
    pixels = len(picture)
    light = 0.85 + 0.05 * smooth_noise(pixels, 150, rng)
    if rng.random() < 0.22:
        shadow = np.clip(smooth_noise(pixels, rng.uniform(90, 250), rng) * rng.uniform(2, 25), 0, 1)
        light *= 1 - shadow * np.float32(rng.uniform(0.1, min(0.55, 0.2 + contrast)))
    grain = smooth_noise(pixels, rng.uniform(2, 12), rng) * np.float32(
        rng.uniform(0, min(0.012, contrast / 30))
    )
    haze = np.float32(rng.uniform(0, min(0.5, contrast)) if rng.random() < 0.3 else 0)
    return np.asarray((picture * (1 - haze) + haze) * (light + grain), np.float32)


def scanned(picture: Picture, rng: Generator) -> Picture:
    picture = picture / np.percentile(picture[::4, ::4], 90)
    black, white = rng.uniform(0, 0.45), rng.uniform(0.93, 1)
    return np.clip((picture - black) / (white - black), 0, 1).astype(np.float32)


def smear(blur: float, rng: Generator) -> Picture:
    """A kernel that blurs more one way than the other, as a shaking hand does."""
    long, short = (cv2.getGaussianKernel(15, it) for it in (blur, blur * rng.uniform(0.4, 1)))
    turn = cv2.getRotationMatrix2D((7, 7), rng.uniform(0, 180), 1)
    kernel = np.asarray(cv2.warpAffine(np.outer(long, short), turn, (15, 15)))
    return np.asarray(kernel / kernel.sum())


def photographed(sheet: Sheet, rng: Generator, harshness: float = 1) -> Picture:
    """A sheet that is a photo already wants less than the full harshness."""
    pixels = len(sheet.picture)
    picture = warped(sheet.picture, 110, rng.uniform(0.3, 2.6), rng)
    if rng.random() < 0.12:
        return scanned(picture, rng)
    picture = lit(picture, sheet.contrast, rng)
    blur = min(rng.exponential(0.9) * harshness, sheet.bearable_blur) + 0.3
    picture = np.asarray(cv2.filter2D(picture, -1, smear(blur, rng)))
    size = round(pixels * rng.triangular(26, SHEET_CELL, SHEET_CELL) / SHEET_CELL)
    small = cv2.resize(picture, (size, size), interpolation=cv2.INTER_AREA)
    small = (
        small
        + rng.standard_normal(small.shape, np.float32)
        * min(rng.exponential(0.007), 0.02, sheet.contrast / 20)
        * harshness
    )
    if rng.random() < 0.3:
        small += (small - cv2.GaussianBlur(small, (0, 0), 1.5)) * rng.uniform(0.3, 1.5)
    grey = np.clip(small * 255 * rng.uniform(0.5, 1.1), 0, 255).astype(np.uint8)
    saved = cv2.imencode(".jpg", grey, [cv2.IMWRITE_JPEG_QUALITY, int(rng.integers(35, 96))])[1]
    opened = np.asarray(cv2.imdecode(saved, cv2.IMREAD_GRAYSCALE))
    return np.asarray(cv2.resize(opened, (pixels, pixels)), np.float32) / 255
