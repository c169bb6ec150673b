"""Made-up screenshots of Sudoku apps, with selected cells, colours, candidates and a cursor."""

import colorsys
from dataclasses import replace

import cv2
import numpy as np
from numpy.random import Generator

import marks
from cells import LONE_NOTE, NOTES, PRINT, Colour, Picture, Sheet
from glyphs import Glyphs
from marks import Style
from printing import SIDE, area_of, canvas_at, printer, ruling


def any_colour(darkest: float, lightest: float, rng: Generator) -> Colour:
    """Its grey is between those two."""
    hue = np.array(colorsys.hsv_to_rgb(rng.random(), 1, 1))
    grey, own = rng.uniform(darkest, lightest), float(hue @ (0.299, 0.587, 0.114))
    strength = min(grey / own, (1 - grey) / (1 - own)) * rng.choice([0, 0.5, 1, 1])
    red, green, blue = grey + (hue - own) * strength
    return red, green, blue


def candidates(canvas: Picture, count: int, font: Style, rng: Generator) -> None:
    """Each in its own place. A lone 5 would be just a small digit."""
    height = min(rng.uniform(0.15, 0.25), font.height * 0.6)
    for number in rng.choice([1, 2, 3, 4, 6, 7, 8, 9] + [5] * (count > 1), count, replace=False):
        at = (((number - 1) % 3 - 1) * 0.3, ((number - 1) // 3 - 1) * 0.3)
        marks.stamp(canvas, font.hand.pick(int(number), rng), font, height, at, rng)


def made_up(glyphs: Glyphs, rng: Generator) -> Sheet:
    sheet, fonts = Sheet.blank(SIDE), [printer(glyphs, rng, small=0.3) for _ in range(2)]
    pale, dark, frames, on_dark, *digits = (sheet.layer() for _ in range(6))
    for row, column in np.ndindex(SIDE, SIDE):
        ground, which, kind = rng.random(), int(rng.integers(2)), rng.random()
        if ground < 0.45:
            area_of(dark if ground < 0.2 else pale, row, column)[:] = 1
        if rng.random() < 0.1:
            width = int(rng.integers(1, 8))
            area_of(frames, row, column)[:] = 1
            area_of(frames, row, column)[width:-width, width:-width] = 0
        canvas, font = (
            canvas_at(on_dark if ground < 0.2 else digits[which], row, column),
            fonts[which],
        )
        if kind < 0.62:
            sheet.labels[row, column], sheet.inks[row, column] = rng.integers(1, 10), PRINT
            marks.digit(canvas, int(sheet.labels[row, column]), font, rng)
        elif kind < 0.8:
            count = int(rng.choice([1, 1, 2, 2, 3, 4, 5, 7, 9]))
            sheet.labels[row, column] = LONE_NOTE if count == 1 else NOTES
            candidates(canvas, count, font, rng)
        if kind < 0.62 and rng.random() < 0.07:
            # The cursor of a text box.
            x, reach = font.offset[0] + font.height * 0.47, font.height * rng.uniform(0.7, 0.95)
            marks.trace(canvas, np.array([[x, -reach], [x, reach]]), 1)

    sheet.paint(sheet.layer() + 1, any_colour(rng.choice([0.65, 0.97]), 1, rng))
    sheet.paint(pale, any_colour(0.62, 0.95, rng))
    if rng.random() < 0.3:
        # A selected cell may glow from its edges or its middle.
        middles = np.asarray(cv2.erode(pale * (ruling(rng) == 0), np.ones((25, 25))), np.float32)
        glow = np.asarray(cv2.GaussianBlur(middles, (0, 0), rng.uniform(3, 9)), np.float32)
        sheet.paint(glow, any_colour(0.62, 1, rng))
    shade = rng.uniform(0.08, 0.5)
    sheet.paint(dark, any_colour(shade, shade, rng))
    sheet.paint(ruling(rng), any_colour(0, 0.55, rng))
    sheet.paint(frames, any_colour(0.2, 0.7, rng))
    for layer, lightest in zip(digits, (0.25, 0.48), strict=True):
        sheet.paint(layer, any_colour(0, lightest, rng))
    look = rng.random()
    if look < 0.25:
        outline = np.asarray(cv2.dilate(on_dark, np.ones((3, 3))), np.float32)
        sheet.paint(outline * np.float32(rng.uniform(0.3, 1)), (1, 1, 1))
    is_dark = look < 0.15 or (look > 0.8 and shade > 0.3)
    darkest, lightest = (0, 0.05) if is_dark else (shade + 0.25, 1)
    sheet.paint(on_dark, any_colour(darkest, lightest, rng))
    blur = 4 * min(font.height for font in fonts)
    return replace(sheet, bearable_blur=min(blur, 2), contrast=0.3)
