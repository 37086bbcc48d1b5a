"""Paints a cell's notes and its cage's sum, and records where each small digit went."""

from pathlib import Path
from random import Random
from typing import NamedTuple

from canvas import Canvas, Colour, Point
from glyphs import rasterised, typeset

FEWEST_PIXELS = 5.5
"""No app draws a digit that is less high."""
CORNERS = [(-1, -1), (1, -1), (-1, 1), (1, 1), (0, -1), (0, 1), (-1, 0), (1, 0), (0, 0)]


class SmallDigit(NamedTuple):
    digit: int
    centre: Point
    height: float


class SmallPrint:
    def __init__(self, canvas: Canvas, random: Random, font: Path, is_paper: bool) -> None:
        self.canvas, self.random, self.font = canvas, random, font
        self.between = random.uniform
        self.is_hinted = not is_paper and not canvas.slant and random.random() < 0.55
        self.is_smooth = random.random() < 0.8
        self.stretch = 1 if self.is_hinted else self.between(0.85, 1.15)
        self.digits: list[SmallDigit] = []

    def legible(self, height: float) -> float:
        return max(height, FEWEST_PIXELS / self.canvas.cell)

    def width(self, height: float) -> float:
        zero = typeset(self.font, "0")
        return height * self.stretch * min(zero.width / zero.height, 1)

    def put(self, digit: int, centre: Point, height: float, ink: Colour) -> None:
        if self.is_hinted:
            pixels = round(height * self.canvas.cell)
            mask = rasterised(self.font, str(digit), pixels, self.is_smooth or pixels < 7)
            centre = self.canvas.paste(mask, centre, ink)
        else:
            glyph = typeset(self.font, str(digit))
            centre = self.canvas.stamp(glyph, centre, height, ink, self.stretch)
        self.digits.append(SmallDigit(digit, centre, height))

    def places(self, digits: list[int], height: float, has_sum: bool) -> list[Point]:
        """Lays notes out as on a keypad, in the corners, or in one or more lines."""
        layout, lowered = self.random.random(), 0.08 if has_sum else 0
        pitch = self.between(max(0.22, height * 1.08), 0.35) - lowered
        down = max(pitch, height * 1.08)
        if layout < 0.45:
            way = self.random.choice([1, 1, 1, -1])
            thirds = [((it - 1) % 3 - 1, ((it - 1) // 3 - 1) * way) for it in digits]
            return [(x * pitch, y * down + 1.5 * lowered) for x, y in thirds]
        if layout < 0.58:
            return [(x * pitch, y * down + 1.5 * lowered) for x, y in CORNERS[: len(digits)]]
        step = self.width(height) * self.random.choice([1.08, 1.15, 1.25, self.between(1.1, 2.2)])
        in_line = max(2, min(int(0.92 / step), self.random.choice([3, 4, 5, 9, 9, 9])))
        lines = [digits[at : at + in_line] for at in range(0, len(digits), in_line)]
        spacing = height * self.between(1.15, 1.5)
        top = -(len(lines) - 1) / 2 * spacing + lowered
        if not has_sum and self.random.random() < 0.35:
            top = min(top, -self.between(0.36, 0.44) + height / 2)
        left = -self.between(0.36, 0.45) + step / 2 if self.random.random() < 0.35 else None
        return [
            (
                (-(len(line) - 1) / 2 * step if left is None else left) + at * step,
                top + row * spacing,
            )
            for row, line in enumerate(lines)
            for at in range(len(line))
        ]

    def write_sum(self, ink: Colour, tag: Colour | None) -> None:
        """Writes it at the top left or, rarely, in another corner. A tag hides any lines."""
        total = self.random.choice([self.random.randint(1, 23), self.random.randint(1, 45)])
        figures = [int(it) for it in str(total)]
        height = self.legible(0.11 + 0.19 * self.random.random() ** 1.7)
        step = self.width(height) * self.between(1, 1.35)
        left, top = -0.5 + self.between(0.02, 0.2), -0.5 + self.between(0.02, 0.2)
        if self.random.random() < 0.06:
            left, top = -left - step * len(figures), self.random.choice([top, -top - height])
        if tag:
            room = self.between(0, 0.04)
            far = (left + step * len(figures) + room, top + height + room)
            self.canvas.patch((left - room, top - room), far, tag)
        for at, figure in enumerate(figures):
            self.put(figure, (left + (at + 0.5) * step, top + height / 2), height, ink)
