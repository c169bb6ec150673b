"""What a phone or a scanner, and then an imperfect cut, do to a sheet."""

from dataclasses import replace

import cv2
import numpy as np
from numpy.random import Generator

from cells import SHEET_CELL, Picture, Sheet, resized

# How far each pixel moves across and down.
Bend = tuple[Picture, Picture]


def smooth_noise(pixels: int, wavelength: float, rng: Generator) -> Picture:
    knots = rng.standard_normal((int(pixels / wavelength) + 2,) * 2, np.float32)
    return np.asarray(cv2.resize(knots, (pixels, pixels), interpolation=cv2.INTER_CUBIC))


def bend(pixels: int, wavelength: float, reach: float, rng: Generator) -> Bend:
    across, down = (smooth_noise(pixels, wavelength, rng) * np.float32(reach) for _ in range(2))
    return across, down


def warped(picture: Picture, by: Bend) -> Picture:
    step = len(by[0]) // len(picture)
    across, down = (it[::step, ::step] / np.float32(step) for it in by)
    plain = np.arange(len(picture), dtype=np.float32)
    moved = cv2.remap(
        picture, across + plain, down + plain[:, None], cv2.INTER_LINEAR, None, cv2.BORDER_REPLICATE
    )
    return np.asarray(moved)


def light_on(sheet: Sheet, rng: Generator) -> Picture:
    pixels = len(sheet.grey)
    light = 0.85 + 0.05 * smooth_noise(pixels, 150, rng)
    if rng.random() < 0.28:
        shadow = np.clip(smooth_noise(pixels, rng.uniform(90, 250), rng) * rng.uniform(2, 25), 0, 1)
        light *= 1 - shadow * np.float32(rng.uniform(0.1, min(0.6, 0.3 + sheet.contrast)))
    roughest = min(0.035 if rng.random() < 0.15 else 0.012, sheet.contrast / 16)
    grain = smooth_noise(pixels, rng.uniform(2, 12), rng) * np.float32(rng.uniform(0, roughest))
    return np.asarray(light * (1 + grain) * rng.uniform(0.55, 1.1), np.float32)


def smear(blur: float, rng: Generator) -> Picture:
    """A kernel that blurs more one way than the other, as a shaking hand does."""
    long, short = (cv2.getGaussianKernel(9, it) for it in (blur, blur * rng.uniform(0.4, 1)))
    turn = cv2.getRotationMatrix2D((4, 4), rng.uniform(0, 180), 1)
    kernel = np.asarray(cv2.warpAffine(np.outer(long, short), turn, (9, 9)))
    return np.asarray(kernel / kernel.sum())


def through_a_lens(grey: Picture, sheet: Sheet, harshness: float, rng: Generator) -> Picture:
    blur = min(rng.exponential(0.8) * harshness, sheet.bearable_blur) + 0.3
    size = round(len(grey) * rng.triangular(26, SHEET_CELL, SHEET_CELL) / SHEET_CELL)
    small: Picture = np.asarray(cv2.resize(cv2.filter2D(grey, -1, smear(blur, rng)), (size, size)))
    noise = min(rng.exponential(0.008), 0.025, sheet.contrast / 9) * harshness
    small += rng.standard_normal(small.shape, np.float32) * np.float32(noise)
    if rng.random() < 0.3:
        small += (small - cv2.GaussianBlur(small, (0, 0), 1.5)) * rng.uniform(0.3, 1.5)
    quality = int(rng.integers(35 if sheet.contrast > 0.15 else 65, 96))
    stored = np.clip(small * 255, 0, 255).astype(np.uint8)
    saved = cv2.imencode(".jpg", stored, [cv2.IMWRITE_JPEG_QUALITY, quality])[1]
    opened = np.asarray(cv2.imdecode(saved, cv2.IMREAD_GRAYSCALE))
    return np.asarray(cv2.resize(opened, grey.shape), np.float32) / 255


def smudged(colour: Picture, grey: Picture, rng: Generator) -> Picture:
    """Cameras keep colour coarsely, tint all of the light, and put fringes on dark edges."""
    small = resized(grey, len(colour))
    colour = colour * np.float32(rng.uniform(0.55, 1.1))
    colour += small[..., None] * rng.normal(0, 0.025, 2).astype(np.float32)
    if rng.random() < 0.3:
        edges = np.roll(small, 1, int(rng.integers(2))) - small
        colour += edges[..., None] * rng.normal(0, 0.05, 2).astype(np.float32)
    colour = np.asarray(cv2.GaussianBlur(colour, (0, 0), rng.uniform(0.3, 1.4)))
    wavelength, strength = rng.uniform(2, 9), np.float32(rng.exponential(0.003))
    blotches = np.dstack([smooth_noise(len(colour), wavelength, rng) for _ in range(2)])
    return np.asarray(colour + blotches * strength)


def photographed(sheet: Sheet, rng: Generator, harshness: float = 1, flat: float = 0.2) -> Sheet:
    """A photo of a photo wants less than the full harshness. `flat` is the chance of a scanner."""
    by = bend(len(sheet.grey), 110, rng.uniform(0.3, 2.6), rng)
    grey, colour = warped(sheet.grey, by), warped(sheet.colour, by)
    if rng.random() < flat:
        grey = grey / max(float(np.percentile(grey[::8, ::8], 95)), 0.5)
        black, white = rng.uniform(0, 0.3), rng.uniform(1 - min(0.07, sheet.contrast / 4), 1)
        grey = np.clip((grey - black) / (white - black), 0, 1).astype(np.float32)
        return replace(sheet, grey=grey, colour=colour)
    light = light_on(sheet, rng)
    haze = np.float32(rng.uniform(0, min(0.5, sheet.contrast)) if rng.random() < 0.25 else 0)
    grey = through_a_lens((grey * (1 - haze) + haze) * light, sheet, harshness, rng)
    if rng.random() < (0.12 if colour.any() else 0.5):
        return replace(sheet, grey=grey, colour=np.zeros_like(colour))
    colour = smudged(colour * light[::2, ::2, None] * (1 - haze), grey, rng)
    return replace(sheet, grey=grey, colour=colour)


def in_black_and_white(sheet: Sheet, lead: float, rng: Generator) -> Sheet:
    """Such a scanner breaks pencil into specks."""
    dark = 1 - np.asarray(cv2.GaussianBlur(sheet.grey, (0, 0), rng.uniform(0.3, 0.9)))
    specks = rng.uniform(0.03, 0.28) * smooth_noise(len(dark), rng.uniform(1, 2), rng)
    ink = dark * (1 + specks) > lead * rng.uniform(0.15, 0.5)
    ink |= rng.random(ink.shape, np.float32) < rng.exponential(0.001)
    grey, colour = (~ink).astype(np.float32), np.zeros_like(sheet.colour)
    return replace(sheet, grey=grey, colour=colour, bearable_blur=0.5, contrast=1)
