"""Paints the lines of a killer's cages in and around a cell."""

from random import Random
from typing import NamedTuple

from canvas import Canvas, Colour


class Stretch(NamedTuple):
    """A straight piece of line. It runs along `axis`, and lies at `place` on the other."""

    axis: int
    place: float
    start: float
    end: float


def paint(canvas: Canvas, random: Random, ink: Colour) -> list[Stretch]:
    """Walls some of the cell's sides, from within and from without, and returns the stretches."""
    inset, width = random.uniform(0.05, 0.16), random.uniform(0.008, 0.035)
    dash = random.choice([random.uniform(0.015, 0.05), random.uniform(0.04, 0.14)])
    gap = 0 if random.random() < 0.22 else dash * random.uniform(0.4, 1.3)
    if gap and random.random() < 0.3:
        # A dotted line is as wide as its dashes are long, and beside a grid line looks like print.
        inset, width = random.uniform(0.035, 0.11), random.uniform(0.02, 0.05)
        dash, gap = 0.7 * width, width * random.uniform(0.7, 1.6)
    if gap == 0 and random.random() < 0.3:
        inset, width = random.uniform(0.045, 0.07), random.uniform(0.04, 0.07)
    is_walled = {(axis, way): random.random() < 0.62 for axis in (0, 1) for way in (-1, 1)}
    stretches = []
    for (axis, way), has_wall in is_walled.items():
        if has_wall:
            start, end = (it * (0.5 - inset if is_walled[1 - axis, it] else 0.9) for it in (-1, 1))
            stretches.append(Stretch(axis, way * (0.5 - inset), start, end))
            start, end = (it * random.choice([0.5 - inset, 0.9]) for it in (-1, 1))
            stretches.append(Stretch(axis, way * (0.5 + inset), start, end))
            continue
        # A cage that bends has an inner corner on an open side.
        for side in (-1, 1):
            if not is_walled[1 - axis, side] and random.random() < 0.4:
                start, end = sorted([way * (0.5 - inset), way * 0.9])
                stretches.append(Stretch(1 - axis, side * (0.5 - inset), start, end))
    for axis, place, start, end in stretches:
        along = start - random.uniform(0, gap)
        while along < end:
            dash_end = min(end, along + dash) if gap else end
            ends = [(it, place) if axis == 0 else (place, it) for it in (along, dash_end)]
            canvas.line(ends[0], ends[1], width, ink)
            along = dash_end + max(gap, 2 / canvas.cell)
    return stretches
