"""What becomes of a cell on its way to the network: a lens, a sensor, JPEG and a rough cut."""

from io import BytesIO
from random import Random

import numpy as np
from PIL import Image, ImageFilter

from labels import STORED, STORED_IN_CELLS

SHARP = 2 * STORED
NOISE = np.random.default_rng(0).standard_normal((512, 512, 3), dtype=np.float32)


def cut(image: Image.Image, cell: float, random: Random) -> Image.Image:
    """The cell is in the middle, and that many pixels wide. Its corners are never found exactly."""
    scale = cell * STORED_IN_CELLS / SHARP
    turn = random.gauss(0, 0.03)
    a, e = (scale * random.gauss(1, 0.045) for _ in range(2))
    b, d = (scale * random.gauss(it, 0.02) for it in (turn, -turn))
    c, f = (image.width / 2 - SHARP / 2 * it for it in (a + b, d + e))
    affine = (a, b, c, d, e, f)
    return image.transform((SHARP,) * 2, Image.Transform.AFFINE, affine, Image.Resampling.BILINEAR)


def photographed(image: Image.Image, random: Random, worst_blur: float) -> Image.Image:
    blur = worst_blur * random.random() ** 2
    image = image.filter(ImageFilter.GaussianBlur([blur * random.uniform(0.5, 1) for _ in "xy"]))
    side = random.choice([22, 28, 36, 36, 48, 60] if worst_blur > 3 else [30, 36, 48, 60])
    return exposed(image.resize((side, side), Image.Resampling.BILINEAR), random)


def exposed(image: Image.Image, random: Random) -> Image.Image:
    """Uneven light, haze, noise, sharpening and JPEG, on a square image."""
    pixels, side = np.asarray(image, np.float32), image.width
    ramp = np.linspace(-1, 1, side, dtype=np.float32)
    slope = random.gauss(0, 1) * ramp + random.gauss(0, 1) * ramp[:, None]
    light = 1 + 0.04 * slope
    if random.random() < 0.12:
        edge = np.tanh((slope + random.gauss(0, 0.5)) * random.uniform(1, 8))
        light *= 1 - random.uniform(0.05, 0.25) * (1 + edge)
    exposure = 1.05 - 0.75 * random.random() ** 1.5
    tint = np.array([exposure * random.uniform(0.85, 1.05) for _ in "rgb"], np.float32)
    haze = random.uniform(0, 0.55) * random.random()
    values = (pixels * (1 - haze) + 230 * haze) * light[..., None] * tint
    x, y = (random.randrange(len(NOISE) - side) for _ in "xy")
    noise = NOISE[y : y + side, x : x + side]
    values += (noise[..., :1] + noise / 2) * exposure * random.uniform(0, 2.4) ** 2
    image = Image.fromarray(values.clip(0, 255).astype(np.uint8))
    if random.random() < 0.25:
        image = image.filter(ImageFilter.UnsharpMask(1.5, random.randint(50, 200), 0))
    return compressed(image, random)


def captured(image: Image.Image, random: Random) -> Image.Image:
    side = random.choice([24, 30, 36, 48, 72, 72])
    image = image.resize((side, side), Image.Resampling.LANCZOS)
    return compressed(image, random) if random.random() < 0.5 else image


def fringed(image: Image.Image) -> Image.Image:
    """Many screens draw text with its red and its blue a third of a pixel to either side."""
    channels = [
        channel.transform(
            image.size, Image.Transform.AFFINE, (1, 0, shift, 0, 1, 0), Image.Resampling.BILINEAR
        )
        for channel, shift in zip(image.split(), (-1 / 3, 0, 1 / 3), strict=True)
    ]
    return Image.merge("RGB", channels)


def compressed(image: Image.Image, random: Random) -> Image.Image:
    file = BytesIO()
    image.save(file, "JPEG", quality=random.randint(35, 95))
    return Image.open(file)
