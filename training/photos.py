"""The training split of the labelled photos, flattened by the program's own grid finder."""

import csv
import subprocess
import tempfile
import zlib
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
import torch

from cells import (
    ANY_NOTES,
    BLANK,
    CLASSES,
    LEFT_OUT,
    PROJECT,
    SHEET_CELL,
    Picture,
    Sheet,
    patches,
    resized,
)
from network import TURNS, Network, turned
from pool import as_input

LABELS = {".": BLANK, "n": ANY_NOTES} | {str(digit): digit for digit in range(1, 10)}


@dataclass
class Photo:
    name: str
    sheet: Sheet
    is_held_out: bool


def training_rows(data: Path) -> list[dict[str, str]]:
    with open(data / "labels.tsv", newline="") as file:
        return [row for row in csv.DictReader(file, delimiter="\t") if row["split"] == "train"]


def flattened(data: Path) -> list[Photo]:
    """They may be any way up. Photos of one page are held out together."""
    rows, photos = training_rows(data), []
    with tempfile.TemporaryDirectory() as folder:
        command = ["cargo", "run", "-q", "--release", "--example", "flatten", "--", str(SHEET_CELL)]
        files = [str((data / row["file"]).resolve()) for row in rows]
        subprocess.run([*command, folder, *files], cwd=PROJECT, check=True)
        for number, row in enumerate(rows):
            if (path := Path(folder, str(number))).exists():
                is_held_out = zlib.crc32(row["cells"].encode()) % 5 == 0
                photos.append(Photo(row["file"], sheet_of(path, row["cells"]), is_held_out))
    return photos


def sheet_of(path: Path, cells: str) -> Sheet:
    size = 10 * SHEET_CELL
    planes = np.fromfile(path, np.uint8).reshape(3, size, size).astype(np.float32)
    colour = resized(np.dstack(list(planes[1:] - 128)) / 255, size // 2)
    labels = np.array([LABELS[cell] for cell in cells]).reshape(9, 9)
    return replace(Sheet.blank(9), grey=planes[0] / 255, colour=colour, labels=labels)


def in_turn(sheet: Sheet, turn: int) -> Sheet:
    def plane(picture: Picture) -> Picture:
        return np.ascontiguousarray(turned(torch.from_numpy(picture), turn).numpy())

    colour = np.dstack([plane(sheet.colour[..., it]) for it in range(2)])
    return replace(sheet, grey=plane(sheet.grey), colour=colour)


def upright(photos: list[Photo], network: Network) -> list[Photo]:
    """Turns each as its labels say, and leaves out any that no turn makes agree with them."""
    kept = []
    for photo in photos:
        labels = torch.from_numpy(photo.sheet.labels.ravel())
        has_digit = (labels != BLANK) & (labels != ANY_NOTES)
        cut, agreement = as_input(torch.tensor(patches(photo.sheet))), []
        for turn in range(TURNS):
            # Turning a picture also moves its cells.
            order = turned(torch.arange(81).reshape(9, 9), turn).ravel()
            read = network(turned(cut[order[has_digit]], turn))[:, :10].argmax(1)
            agreement.append(float((read == labels[has_digit]).float().mean()))
            if agreement[-1] > 0.8:
                break
        if max(agreement) > 0.6:
            sheet = in_turn(photo.sheet, int(np.argmax(agreement)))
            kept.append(replace(photo, sheet=without_missed_digits(sheet, network)))
    return kept


def without_missed_digits(sheet: Sheet, network: Network) -> Sheet:
    """Some labels have a blank where a digit is plainly written in pen."""
    cut = as_input(torch.tensor(patches(sheet)))
    is_digit = network(cut)[:, :CLASSES].softmax(1)[:, 1:10].sum(1) > 0.9
    is_dark = cut[:, 0, 16:32, 16:32].amax((1, 2)) > 0.6
    is_missed = (is_digit & is_dark).numpy().reshape(9, 9) & (sheet.labels == BLANK)
    return replace(sheet, labels=np.where(is_missed, LEFT_OUT, sheet.labels))
