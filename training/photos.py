"""The training split of the labelled photos, flattened by the program's own grid finder."""

import csv
import subprocess
import tempfile
import zlib
from dataclasses import dataclass
from pathlib import Path

import cv2
import numpy as np
import torch

from cells import ANY_NOTES, BLANK, CLASSES, LEFT_OUT, SHEET_CELL, Sheet, patches
from network import TURNS, Network, turned

PROJECT = Path(__file__).resolve().parent.parent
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
            if (path := Path(folder, f"{number}.png")).exists():
                picture = np.asarray(cv2.imread(str(path), cv2.IMREAD_GRAYSCALE), np.float32) / 255
                labels = np.array([LABELS[cell] for cell in row["cells"]]).reshape(9, 9)
                is_held_out = zlib.crc32(row["cells"].encode()) % 5 == 0
                photos.append(Photo(row["file"], Sheet(picture, labels), is_held_out))
    return photos


def upright(photos: list[Photo], network: Network) -> list[Photo]:
    """Turns each as its labels say, and leaves out any that no turn makes agree with them."""
    kept = []
    for photo in photos:
        labels = torch.from_numpy(photo.sheet.labels.ravel())
        has_digit = (labels != BLANK) & (labels != ANY_NOTES)
        pictures = [
            np.ascontiguousarray(turned(torch.from_numpy(photo.sheet.picture), turn).numpy())
            for turn in range(TURNS)
        ]
        agreement = []
        for picture in pictures:
            read = network(torch.from_numpy(patches(picture, 9))[has_digit])[:, :10].argmax(1)
            agreement.append(float((read == labels[has_digit]).float().mean()))
            if agreement[-1] > 0.8:
                break
        if max(agreement) > 0.6:
            sheet = Sheet(pictures[int(np.argmax(agreement))], photo.sheet.labels)
            kept.append(Photo(photo.name, without_missed_digits(sheet, network), photo.is_held_out))
    return kept


def without_missed_digits(sheet: Sheet, network: Network) -> Sheet:
    """Some labels have a blank where a digit is plainly written in pen."""
    cut = torch.from_numpy(patches(sheet.picture, 9))
    is_digit = network(cut)[:, :CLASSES].softmax(1)[:, 1:10].sum(1) > 0.9
    is_dark = cut[:, 12:28, 12:28].amax((1, 2)) > 0.6
    is_missed = (is_digit & is_dark).numpy().reshape(9, 9) & (sheet.labels == BLANK)
    return Sheet(sheet.picture, np.where(is_missed, LEFT_OUT, sheet.labels))
