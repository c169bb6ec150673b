"""Made-up puzzles, printed and then filled in. Their digits keep no rule, so none can be learnt."""

from dataclasses import replace

import cv2
import numpy as np
from numpy.random import Generator

import marks
import printing
import screens
from camera import bend, in_black_and_white, photographed, smooth_noise, warped
from cells import (
    BLANK,
    BLUE,
    GREEN,
    GREY,
    LEFT_OUT,
    LONE_NOTE,
    NOTES,
    PRINT,
    RED,
    SHEET_CELL,
    SPOILT,
    Colour,
    Picture,
    Sheet,
)
from glyphs import Glyphs
from marks import Style
from printing import PIXELS, SIDE, area_of, canvas_at

BLACK = (0, 0, 0)
# The darkest and the lightest of each ink.
INK_COLOURS = {
    GREY: ((0, 0, 0), (0.04, 0.04, 0.07)),
    BLUE: ((0, 0.05, 0.4), (0.22, 0.3, 0.85)),
    RED: ((0.65, 0.02, 0.02), (1, 0.25, 0.35)),
    GREEN: ((0, 0.4, 0.1), (0.2, 0.68, 0.4)),
}
HIGHLIGHTERS = [(1, 1, 0.2), (1, 0.55, 0.8), (0.5, 1, 0.45), (1, 0.7, 0.25), (0.5, 0.85, 1)]


def colour_of(ink: int, rng: Generator) -> Colour:
    red, green, blue = rng.uniform(*INK_COLOURS[ink])
    return red, green, blue


def writer(glyphs: Glyphs, rng: Generator, spills: bool = False) -> Style:
    across, down = rng.normal(0, 0.05, 2)
    # Some write on the line, as in an exercise book.
    down += rng.uniform(0.1, 0.25) if rng.random() < 0.08 else 0
    return Style(
        hand=glyphs.hands[rng.choice(len(glyphs.hands), p=glyphs.shares)],
        pen=float(np.clip(rng.lognormal(0.75, 0.4), 1, 5.5)),
        height=rng.uniform(0.65, 1.2) if spills else rng.triangular(0.32, 0.62, 0.92),
        width=rng.uniform(0.72, 1.05 if spills else 1.25),
        slant=rng.normal(0, 0.12),
        unsteadiness=rng.uniform(0.5, 1.4),
        offset=(across, down),
        scatter=rng.uniform(0.06, 0.17) if spills else rng.uniform(0.03, 0.09),
    )


def second_hand(
    sheet: Sheet, written: Picture, style: Style, ink: int, glyphs: Glyphs, rng: Generator
) -> Picture:
    """A teacher's ticks and rings leave a cell as it was. A digit or a cross of hers does not."""
    layer, own = sheet.layer(), writer(glyphs, rng)
    own = replace(own, pen=rng.uniform(1.5, 5.5))
    for _ in range(rng.integers(4)):
        marks.flourish(layer, rng.uniform(0.5, SIDE + 0.5, 2), own.pen, rng)
    busy = rng.uniform(0.05, 0.45)
    for row, column in np.ndindex(SIDE, SIDE):
        canvas, label, kind = canvas_at(layer, row, column), sheet.labels[row, column], rng.random()
        number = int(rng.integers(1, 10))
        if rng.random() > busy or not BLANK <= label <= 9:
            continue
        if kind < 0.35:
            marks.ring(canvas, rng.normal(0, 0.06, 2), rng.uniform(0.36, 0.68), own.pen, rng)
        elif kind < 0.6:
            marks.tick(canvas, rng.uniform(-0.35, 0.35, 2), rng.uniform(0.3, 1.1), own.pen, rng)
        elif label == BLANK or (kind < 0.7 and sheet.inks[row, column] != PRINT):
            canvas_at(written, row, column)[marks.OWN_CELL] = 0
            marks.digit(canvas, number, own, rng)
            sheet.labels[row, column], sheet.inks[row, column] = number, ink
        else:
            marks.correct(canvas, int(label), style, own, rng)
            sheet.labels[row, column], sheet.inks[row, column] = SPOILT, LEFT_OUT
    return layer


def add_doodles(layer: Picture, pen: float, rng: Generator) -> None:
    """They are round the grid, and stray a little way in."""
    for _ in range(rng.integers(3, 12)):
        middle = np.array([rng.uniform(-0.2, 0.3), rng.uniform(0, SIDE + 1)])
        middle = rng.permutation(middle if rng.random() < 0.5 else SIDE + 1 - middle)
        points = middle + np.clip(rng.normal(0, 0.3, (rng.integers(4, 14), 2)), -0.45, 0.45)
        marks.trace(layer, marks.curve(points) - PIXELS / SHEET_CELL / 2, pen)


def rubbed_out_candidates(sheet: Sheet, style: Style, rng: Generator) -> Picture:
    """What a rubber leaves of them is patchy, and far fainter than a correction would be."""
    layer = sheet.layer()
    for row, column in np.ndindex(SIDE, SIDE):
        if sheet.inks[row, column] != PRINT and rng.random() < 0.7:
            marks.notes(canvas_at(layer, row, column), style, int(rng.integers(1, 5)), 0.4, rng)
    smudge = cv2.GaussianBlur(layer, (0, 0), 4) * np.float32(rng.uniform(0, 1.2))
    left = np.clip(0.75 + 0.3 * smooth_noise(PIXELS, rng.uniform(3, 20), rng), 0.1, 1)
    return np.asarray((cv2.GaussianBlur(layer, (0, 0), rng.uniform(0.5, 1.3)) + smudge) * left)


def on_paper(glyphs: Glyphs, rng: Generator) -> Sheet:
    sheet, printed, font = Sheet.blank(SIDE), printing.ruling(rng), printing.printer(glyphs, rng)
    has_cages, has_clues, has_clues_on_lines, shades = rng.random(4) < (0.17, 0.09, 0.04, 0.08)
    if has_cages:
        printing.add_cages(printed, font, rng)
    if has_clues:
        printing.add_clues(sheet, rng)
    if has_clues_on_lines:
        printing.add_clues_on_lines(printed, font, rng)
    style = writer(glyphs, rng, spills=rng.random() < 0.24)
    ink = int(rng.choice([GREY, BLUE, RED, GREEN], p=(0.7, 0.24, 0.04, 0.02)))
    written, ghosts, shading = (sheet.layer() for _ in range(3))
    givens, has_dots = rng.uniform(0, 0.05 if has_cages else 0.3), rng.random() < 0.2
    shows_through, rubs_out = rng.random(2) < (0.15, 0.25)
    for row, column in np.ndindex(SIDE, SIDE):
        label, canvas = int(rng.integers(1, 10)), canvas_at(written, row, column)
        if rng.random() < givens:
            marks.digit(canvas_at(printed, row, column), label, font, rng)
            sheet.inks[row, column] = PRINT
        else:
            kinds = (label, BLANK, NOTES, LONE_NOTE, SPOILT)
            label = kinds[rng.choice(5, p=(0.76, 0.07, 0.022, 0.013, 0.135))]
            if label == SPOILT:
                sheet.meant[row, column] = marks.spoil(canvas, style, glyphs.not_digits, rng)
            else:
                marks.handwrite(canvas, label, style, rng)
            sheet.inks[row, column] = ink if 1 <= label <= 9 else LEFT_OUT
        if has_dots and rng.random() < 0.4:
            marks.dot(canvas, style.pen, rng)
        if (shows_through or rubs_out) and rng.random() < 0.3:
            ghost = replace(style, pen=style.pen + 1) if rubs_out else font
            marks.digit(canvas_at(ghosts, row, column), int(rng.integers(1, 10)), ghost, rng)
            # A lone digit that was rubbed out is told from faint pencil by the rest of the sheet.
            label = LEFT_OUT if rubs_out and label == BLANK else label
        if shades and rng.random() < 0.4:
            area_of(shading, row, column)[:] = 1
        sheet.labels[row, column] = label
    if rng.random() < 0.1:
        add_doodles(written, style.pen, rng)

    lead = rng.uniform(0.5, 1)
    if ink == GREY and rng.random() < 0.5:
        # Small, thin and faint all at once could be read by nobody.
        least = 0.22 / (style.pen + 0.6) / min(style.height, 0.7)
        lead = max(float(np.exp(rng.uniform(np.log(0.1), np.log(0.5)))), least)
    sheet.paint(shading * np.float32(rng.uniform(0.05, 0.35)), screens.any_colour(0, 0.5, rng))
    if rng.random() < 0.04:
        band = sheet.layer()
        for _ in range(4):
            start, end = printing.walk(rng)[:2]
            cv2.line(band, start, end, (0.8,), int(rng.integers(14, 44)))
        sheet.paint(band, HIGHLIGHTERS[rng.integers(len(HIGHLIGHTERS))])
    has_a_second_hand = rng.random() < 0.2
    if has_a_second_hand:
        other = (
            GREEN if ink == RED else int(rng.choice([RED] * 7 + [GREEN, BLUE + 2 * (ink == BLUE)]))
        )
        cover = second_hand(sheet, written, style, other, glyphs, rng)
        sheet.paint(cover * np.float32(rng.uniform(0.6, 1)), colour_of(other, rng))

    # The other side of the page shows through backwards.
    ghosts = np.asarray(cv2.GaussianBlur(ghosts if rubs_out else ghosts[:, ::-1], (0, 0), 1.3))
    ghosts *= min(lead * rng.uniform(0.03, 0.3), 1 if rubs_out else 0.14)
    sheet.paint(ghosts, BLACK)
    if rng.random() < 0.25:
        strength = np.float32(lead * rng.uniform(0.15, 0.5))
        sheet.paint(rubbed_out_candidates(sheet, style, rng) * strength, colour_of(ink, rng))
    pressure = 1 + rng.uniform(0.05, 0.25) * smooth_noise(PIXELS, rng.uniform(1.5, 20), rng)
    pressure *= np.exp(rng.uniform(0.05, 0.25) * smooth_noise(PIXELS, 70, rng))
    written = warped(written, bend(PIXELS, 22, rng.uniform(0.3, 2.2) * min(style.height, 0.8), rng))
    sheet.paint(written * np.clip(lead * pressure, 0.05, 0.95), colour_of(ink, rng))
    sheet.paint(printed * np.float32(rng.uniform(0.6, 0.97)), BLACK)
    if has_cages and rng.random() < 0.3:
        # The cut may follow a cage's dashes in place of the line beside them.
        by = bend(PIXELS, SHEET_CELL, 2.5, rng)
        sheet = replace(sheet, grey=warped(sheet.grey, by), colour=warped(sheet.colour, by))
    if not (shades or has_clues or has_a_second_hand) and lead > 0.3 and rng.random() < 0.16:
        return in_black_and_white(sheet, lead * (1 if ink == GREY else 0.7), rng)
    blur = 5.5 * min(font.height, style.height * (0.35 + 0.6 * lead))
    contrast = lead * min(style.pen / 2.5, 1)
    return replace(sheet, bearable_blur=min(blur, 2.5), contrast=contrast)


def made_up(glyphs: Glyphs, rng: Generator, harshness: float = 1) -> Sheet:
    if rng.random() < 0.07:
        return photographed(screens.made_up(glyphs, rng), rng, harshness, flat=0.65)
    return photographed(on_paper(glyphs, rng), rng, harshness)
