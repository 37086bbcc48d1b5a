"""The shapes of digits and letters, as masks cropped to their ink."""

from functools import cache
from pathlib import Path
from random import Random

import numpy as np
from PIL import Image, ImageDraw, ImageFont

import strokes

Family = list[Path]


def cropped(mask: Image.Image) -> Image.Image:
    return mask.crop(mask.getbbox())


@cache
def typeset(font: Path, text: str) -> Image.Image:
    mask = Image.new("L", (120, 120))
    ImageDraw.Draw(mask).text((60, 60), text, 255, ImageFont.truetype(font, 64), anchor="mm")
    return cropped(mask)


@cache
def rasterised(font: Path, text: str, height: int, is_smooth: bool) -> Image.Image:
    """As a screen draws it at about this many pixels, hinted and perhaps without grey edges."""
    size = max(6, round(64 * height / typeset(font, "8").height))
    mask = Image.new("L", (3 * size, 3 * size))
    draw = ImageDraw.Draw(mask)
    draw.fontmode = "L" if is_smooth else "1"
    draw.text((size, size // 2), text, 255, ImageFont.truetype(font, size))
    return cropped(mask)


def families(folder: Path) -> list[Family]:
    return [sorted(package.rglob("*.[ot]tf")) for package in sorted(folder.iterdir())]


class Glyphs:
    def __init__(self, data: Path) -> None:
        self.print_fonts, self.hand_fonts = families(data / "print"), families(data / "hand")
        # Newspapers favour the kin of Helvetica and Times, and apps favour Roboto.
        common = ("texgyre", "liberation", "roboto-unhinted")
        self.print_fonts += 4 * [
            family for family in self.print_fonts if any(it in str(family[0]) for it in common)
        ]
        images = np.fromfile(data / "mnist/train-images-idx3-ubyte", np.uint8, offset=16)
        labels = np.fromfile(data / "mnist/train-labels-idx1-ubyte", np.uint8, offset=8)
        self.mnist = [images.reshape(-1, 28, 28)[labels == digit] for digit in range(10)]
        random = Random(0)
        # For where the very digit does not matter. Writing is the slowest part of painting.
        self.scribbles = [self.handwritten(1 + at % 9, random) for at in range(3000)]

    def font(self, random: Random) -> Path:
        family = random.choice(self.print_fonts)
        upright = [it for it in family if "ital" not in it.name.lower()]
        return random.choice(upright if upright and random.random() < 0.8 else family)

    def handwritten(self, digit: int, random: Random) -> Image.Image:
        source = random.random()
        if source < 0.42:
            mask = strokes.written(digit, random)
        elif source < 0.95:
            mask = self.thinned_mnist(digit, random)
        else:
            mask = typeset(random.choice(random.choice(self.hand_fonts)), str(digit))
        slant, tilt = random.gauss(0.05, 0.14), random.gauss(0, 0.07)
        x, y = mask.width / 2, mask.height / 2
        shear = (1, slant, x - 56 - 56 * slant, tilt, 1, y - 56 - 56 * tilt)
        return cropped(
            mask.transform((112, 112), Image.Transform.AFFINE, shear, Image.Resampling.BILINEAR)
        )

    def thinned_mnist(self, digit: int, random: Random) -> Image.Image:
        """Its strokes are a marker's. Keeping only their ridges makes them a pen's."""
        sample = self.mnist[digit][random.randrange(len(self.mnist[digit]))]
        small = Image.fromarray(sample).resize((14, 14), Image.Resampling.BILINEAR)
        sharp, soft = (
            np.asarray(it.resize((72, 72), Image.Resampling.BICUBIC), np.float32)
            for it in (Image.fromarray(sample), small)
        )
        ink = crest = (sharp + 2 * soft) / 3
        for axis in (0, 1):
            crest = np.max([np.roll(crest, by, axis) for by in (-3, -1, 0, 1, 3)], axis=0)
        level = random.uniform(0.35, 0.78)
        thin = np.clip((ink / (crest + 1) - level) * 8, 0, 1) * np.clip(ink / 25 - 1.5, 0, 1)
        return Image.fromarray((thin * 255).astype(np.uint8))
