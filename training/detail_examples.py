"""The training set of the network that finds small digits and cage lines in a cell."""

from pathlib import Path
from random import Random
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageFilter

import camera
from glyphs import Glyphs
from labels import BLANK, DETAIL_CELL, DETAIL_PATCH, HAND, NO_DIGIT, NOTES, PRINT, SPOTS, Label
from painter import DIGITS, Painter

PAINTED = 200_000
STRIDE = DETAIL_PATCH / SPOTS
PLACES = (np.mgrid[:SPOTS, :SPOTS][::-1] + 0.5) * STRIDE
"""Each spot's distance across and down from the patch's corner, in pixels."""


class Examples(NamedTuple):
    pixels: NDArray[np.uint8]
    digits: NDArray[np.uint8]
    """For each spot, the small digit that lies over it."""
    measures: NDArray[np.float16]
    """The way from the spot to that digit's middle, its height, and whether a cage's line runs
    across or down there."""


def painted(glyphs: Glyphs, random: Random) -> tuple[Painter, Image.Image]:
    is_paper = random.random() < 0.28
    is_scaled = is_paper or random.random() < 0.3
    painter = Painter(
        glyphs, random, is_paper, random.randint(56, 96) if is_scaled else random.randint(32, 88)
    )
    painter.is_caged = random.random() < (0.8 if is_paper else 0.42)
    painter.has_sum = painter.is_caged and random.random() < 0.75
    painter.height = random.uniform(0.22, 0.82)
    writing = HAND if is_paper and random.random() < 0.6 else PRINT
    labels = [Label(NOTES), Label(random.choice(DIGITS), writing), Label(BLANK)]
    image = painter.paint(random.choices(labels, [77, 18, 5])[0])
    if not is_paper and random.random() < 0.15:
        image = camera.fringed(image)
    if is_scaled:
        # The smallest digits must stay large enough for a person to read.
        heights = [it.height * painter.canvas.cell for it in painter.small.digits]
        side = round(
            image.width * random.uniform(min(1, max(0.5, 6.5 / min(heights, default=99))), 1)
        )
        if is_paper:
            image = image.filter(ImageFilter.GaussianBlur(1.1 * random.random() ** 2))
        image = image.resize((side, side), Image.Resampling.LANCZOS)
    if is_paper:
        return painter, camera.exposed(image, random)
    return painter, camera.compressed(image, random) if random.random() < 0.25 else image


def add_example(examples: Examples, at: int, glyphs: Glyphs, random: Random) -> None:
    painter, image = painted(glyphs, random)
    # A cell's corners are never found exactly.
    scale = np.array([DETAIL_CELL * random.gauss(1, 0.02) for _ in "xy"])
    middle = np.array([DETAIL_PATCH / 2 + random.gauss(0, 1.2) for _ in "xy"])
    step = painter.canvas.cell * image.width / painter.canvas.side / scale
    left, top = image.width / 2 - middle * step
    affine = (step[0], 0, left, 0, step[1], top)
    size = (DETAIL_PATCH, DETAIL_PATCH)
    patch = image.transform(size, Image.Transform.AFFINE, affine, Image.Resampling.BILINEAR)
    examples.pixels[at] = np.asarray(patch)

    nearest = np.full((SPOTS, SPOTS), np.inf)
    for digit, centre, height in painter.small.digits:
        way = (middle + scale * centre)[:, None, None] - PLACES
        distance, pixels = np.hypot(*way), height * DETAIL_CELL
        is_over = (distance < max(0.85 * STRIDE, 0.3 * pixels)) & (distance < nearest)
        nearest[is_over] = distance[is_over]
        examples.digits[at][is_over] = digit
        examples.measures[at, :2][:, is_over] = way[:, is_over] / STRIDE
        examples.measures[at, 2][is_over] = pixels / STRIDE
    in_cells = (PLACES - middle[:, None, None]) / scale[:, None, None]
    for axis, place, start, end in painter.cage_lines:
        is_beside = (start < in_cells[axis]) & (in_cells[axis] < end)
        is_near = abs(in_cells[1 - axis] - place) < 0.7 * STRIDE / DETAIL_CELL
        examples.measures[at, 3 + axis][is_beside & is_near] = 1


def examples(data: Path, seed: int) -> Examples:
    random, glyphs = Random(seed), Glyphs(data)
    made = Examples(
        np.zeros((PAINTED, DETAIL_PATCH, DETAIL_PATCH, 3), np.uint8),
        np.full((PAINTED, SPOTS, SPOTS), NO_DIGIT, np.uint8),
        np.zeros((PAINTED, 5, SPOTS, SPOTS), np.float16),
    )
    for at in range(PAINTED):
        add_example(made, at, glyphs, random)
    return made
