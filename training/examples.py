"""The training set: painted cells, and the photographed ones of the corpus's `cells/` sheets."""

from collections.abc import Iterator
from pathlib import Path
from random import Random

import numpy as np
from numpy.typing import NDArray
from PIL import Image

import camera
from canvas import CELL
from glyphs import Glyphs
from labels import BLANK, HAND, NOTES, STORED, Label
from painter import DIGITS, Painter, random_label

PAINTED = 200_000
USES_OF_A_PHOTO = 5
TILE = 64
Example = tuple[Image.Image, Label]


def painted(glyphs: Glyphs, random: Random) -> Example:
    label, is_paper = random_label(random)
    image = camera.cut(Painter(glyphs, random, is_paper).paint(label), CELL, random)
    if not is_paper and random.random() < 0.85:
        return camera.captured(image, random), label
    # Blur that print survives would wipe out a pencil line.
    is_fine = label.writing == HAND or label.kind == NOTES or not is_paper
    return camera.photographed(image, random, 2 if is_fine else 4.2), label


def photos(sheets: Path, random: Random) -> Iterator[Example]:
    names = {"blank": BLANK, "notes": NOTES} | {str(digit): digit for digit in DIGITS}
    for name, kind in names.items():
        sheet = np.asarray(Image.open(sheets / f"{name}.jpg"))
        tiles = sheet.reshape(-1, TILE, sheet.shape[1] // TILE, TILE, 3).swapaxes(1, 2)
        for tile in tiles.reshape(-1, TILE, TILE, 3):
            padded = Image.fromarray(np.pad(tile, [(24, 24), (24, 24), (0, 0)], "symmetric"))
            yield camera.cut(padded, TILE, random), Label(kind)
            for _ in range(USES_OF_A_PHOTO - 1):
                yield camera.photographed(camera.cut(padded, TILE, random), random, 1), Label(kind)


def examples(data: Path, sheets: Path, seed: int) -> tuple[NDArray[np.uint8], NDArray[np.int64]]:
    random, glyphs = Random(seed), Glyphs(data)
    pixels, labels = bytearray(), []
    for source in (painted(glyphs, random) for _ in range(PAINTED)), photos(sheets, random):
        for image, label in source:
            pixels += image.resize((STORED, STORED), Image.Resampling.BILINEAR).tobytes()
            labels.append(label)
    return np.frombuffer(pixels, np.uint8).reshape(-1, STORED, STORED, 3), np.array(labels)
