"""Handwritten digits as pen strokes, in the forms that MNIST's American writers seldom use too."""

from random import Random

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw

# A point is two digits, across and down. The pen curves through the points of a run. At a comma it
# turns sharply, and at a bar it lifts.
FORMS = {
    1: ["50 54 49", "50 59", "23 42 60,60 55 59", "06 33 60,60 65 69", "22 50,50 59|29 59 89",
        "32 50,50 49,49 19,19 89", "15 50,50 59", "41 50,50 59"],
    2: ["12 30 60 72 55 19,19 49 89", "12 40 72 66 38 19 07 26 48 79 98", "11 50 71 45 09,09 48 99",
        "23 11 40 71 64 27 19,19 38 69 88", "10 70,70 19,19 89", "21 50 72 56 28 18 27 58 89"],
    3: ["11 40 71 63 34,34 75 87 59 18", "10 80,80 34,34 74 87 59 18", "20 60 71 44,44 76 68 39 19",
        "12 30 60 72 44,44 74 87 69 39 17", "11 50 62 34 55 76 58 19"],
    4: ["20 13 05,05 45 95|70 65 69", "60 33 06,06 46 96|60 65 69", "50 23 06,06 46 96|63 66 69",
        "10 13 25 55 74,70 75 79", "69 65 60,60 06,06 96", "40 14 16 46 96|64 59",
        "30 15,15 85|62 69", "50 13 25 55 73,73 49", "40 14 36 65 73,73 66 49"],
    5: ["20 22 14,14 53 85 78 49 18|20 50 90", "80 50 20,20 24,24 54 76 68 39 18",
        "80 40 22 34 66 68 39 18", "30 24,24 64 86 59 19|31 60 90", "20 14,14 55 67 49 18|20 80"],
    6: ["70 41 14 17 39 68 76 54 25 17", "60 33 16 28 59 87 65 36 28", "81 50 22 16 39 78 76 45 16",
        "50 24 17 49 77 65 46 39", "40 13 17 49 88 85 55 37"],
    7: ["10 40 80,80 54 39", "10 40 80,80 54 39|25 55 85", "12 10,10 80,80 64 49",
        "11 40 80,80 65 59", "01 20 51 80,80 55 39|15 94", "13 10,10 70,70 75 69|45 95",
        "10 70,70 49|24 84", "11 30 70,70 54 29|14 94", "20 70,70 65 59|35 95"],
    8: ["71 40 11 23 55 77 59 28 26 54 71", "44 22 40 72 44 17 39 68 76 44",
        "80 40 21 44 67 49 17 44 81", "40 22 44 72 40|44 17 49 87 44",
        "61 30 12 45 68 39 17 45 70"],
    9: ["71 40 12 24 54 71,71 75 69", "71 40 12 24 54 81,81 85 68 39 18", "70 30 12 34 71,71 55 39",
        "81 50 21 13 35 64 81,81 86 79", "72 50 22 24 54 72,72 76 59 29",
        "60 21 13 44 61,61 64 79", "71 50 31 33 53 71,71 85 68 09", "71 50 32 43 72,72 86 69 08",
        "70 40 32 53 71,71 88,88 08", "71 40 22 34 63 71,71 75 58 19"],
}  # fmt: skip

SIDE = 96
Points = NDArray[np.float64]


def curve(points: Points) -> Points:
    """A Catmull-Rom spline."""
    padded = np.vstack([points[0], points, points[-1]])
    a, b, c, d = (padded[at : len(points) - 1 + at, None] for at in range(4))
    t = np.linspace(0, 1, 7)[:, None]
    bends = (c - a) * t + (2 * a - 5 * b + 4 * c - d) * t**2 + (3 * (b - c) + d - a) * t**3
    return np.asarray(b + bends / 2).reshape(-1, 2)


def written(digit: int, random: Random) -> Image.Image:
    mask = Image.new("L", (SIDE, SIDE))
    draw = ImageDraw.Draw(mask)
    shake, width = random.uniform(0.15, 0.55), random.choice([3, 3, 4, 4, 5, 6, 7, 8])
    scale = np.array([random.uniform(3.5, 7), 7])
    waist = np.array([random.gauss(0, 0.6), random.gauss(0, 0.7)])
    for stroke in random.choice(FORMS[digit]).split("|"):
        shaken = {
            name: [int(it) + random.gauss(0, shake) for it in name]
            for name in stroke.replace(",", " ").split()
        }
        for run in stroke.split(","):
            points = curve(np.array([shaken[name] for name in run.split()]))
            points += waist * np.sin(points[:, 1:] * np.pi / 9)
            line = (points - 4.5) * scale + SIDE / 2
            draw.line(line.ravel().tolist(), random.randint(190, 255), width, joint="curve")
    return mask
