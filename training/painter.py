"""Paints a cell as some paper or app might show it."""

from random import Random

from PIL import Image, ImageOps

import cage_lines
from canvas import CELL, Canvas, Colour, Point, mixed
from glyphs import Glyphs, typeset
from labels import BLANK, HAND, NO_CELL, NOTES, PRINT, Label
from small_print import SmallDigit, SmallPrint

WHITE, BLACK = (255, 255, 255), (0, 0, 0)
MIDDLE = (0.0, 0.0)
NEIGHBOURS = [(-1.0, 0.0), (1.0, 0.0), (0.0, -1.0), (0.0, 1.0)]
DIGITS = range(1, 10)
TALLEST_SMALL_DIGIT = 0.4


class Painter:
    def __init__(self, glyphs: Glyphs, random: Random, is_paper: bool, cell: int = CELL) -> None:
        self.glyphs, self.random, self.is_paper = glyphs, random, is_paper
        self.between = random.uniform
        self.font = glyphs.font(random)
        self.height = self.between(0.42, 0.82) if is_paper else self.between(0.31, 0.82)
        is_dark = not is_paper and self.chance(0.4)
        self.page = self.tinted(BLACK if is_dark else WHITE, 0.3)
        shade = self.tinted(self.page, 0.45 if is_paper else 1)
        self.ground = shade if self.chance(0.25) else self.page
        self.ink = self.ink_on(self.ground)
        self.pen = mixed(self.ground, self.tinted(BLACK, 0.45), self.between(0.42, 1))
        self.canvas = Canvas(self.page, cell)
        self.canvas.slant = self.between(0.1, 0.3) if self.chance(0.07) else 0
        font = self.font if self.chance(0.6) else glyphs.font(random)
        self.small = SmallPrint(self.canvas, random, font, is_paper)
        self.cage_lines: list[cage_lines.Stretch] = []
        self.is_caged = self.chance(0.13)
        self.has_sum = self.is_caged and self.chance(0.5)

    def chance(self, probability: float) -> bool:
        return self.random.random() < probability

    def near(self, point: Point, spread: float) -> Point:
        return self.random.gauss(point[0], spread), self.random.gauss(point[1], spread)

    def tinted(self, colour: Colour, most: float) -> Colour:
        red, green, blue = self.random.randbytes(3)
        tint = (red, red, red) if self.chance(0.3) else (red, green, blue)
        return mixed(colour, tint, self.between(0, most))

    def ink_on(self, ground: Colour) -> Colour:
        while True:
            extreme = BLACK if self.is_paper or self.chance(sum(ground) / 765) else WHITE
            ink = self.tinted(extreme, 1 if self.chance(0.5) else 0.2)
            if sum(abs(a - b) for a, b in zip(ink, ground, strict=True)) > 150:
                return ink

    def paint(self, label: Label) -> Image.Image:
        if label.kind == NO_CELL:
            self.random.choice([self.text, self.other_grid, self.other_grid, self.letter])()
            return self.canvas.image
        self.backgrounds()
        self.rules()
        self.blemishes()
        self.variant_marks(has_sum=self.has_sum and label.kind != BLANK)
        for centre in NEIGHBOURS:
            if self.chance(0.35):
                if label.writing == HAND:
                    self.write(self.scribble(), centre)
                else:
                    self.print(self.random.choice(DIGITS), centre)
        if label.kind == NOTES and self.has_sum and self.chance(0.6):
            # A sum counts as notes, so this cell needs no others.
            pass
        elif label.kind == NOTES:
            self.jottings() if self.is_paper and self.chance(0.85) else self.printed_notes()
        elif label.writing == HAND:
            if self.chance(0.15):
                self.corner_jottings(0.26)
            self.write(self.glyphs.handwritten(label.kind, self.random), MIDDLE)
        elif label.writing == PRINT:
            self.print(label.kind, MIDDLE)
        if self.chance(0.03):
            self.line_drawn_across()
        return self.canvas.image

    def backgrounds(self) -> None:
        is_tiled = self.chance(0.05 if self.is_paper else 0.3)
        reach = self.between(0.4, 0.49) if is_tiled else 0.5
        rounding = self.random.choice([0, 0.08, 0.2, reach]) if is_tiled else 0
        shades = [self.page, self.ground, self.tinted(self.page, 0.4)]
        for x in (-1, 0, 1):
            for y in (-1, 0, 1):
                shade = self.random.choice(shades) if self.chance(0.2) else self.page
                self.canvas.tile((x, y), reach, rounding, shade)
        self.canvas.tile(MIDDLE, reach, rounding, self.ground)
        if self.chance(0.06):
            reach = self.between(0.42, 0.5)
            width, colour = self.random.randint(1, 4), self.tinted(self.ink, 1)
            self.canvas.ring(reach, self.random.choice([0, 0.1, reach]), width, colour)

    def rules(self) -> None:
        colour = self.ink_on(self.page)
        faint = mixed(self.page, colour, self.between(0.1 if self.is_paper else 0, 1))
        thin, thick = self.between(0.01, 0.05), self.between(0.03, 0.15)
        reach = self.between(0.2, 0.4) if self.chance(0.05) else 1
        for side in (-0.5, 0.5):
            for start, end in [((side, -reach), (side, reach)), ((-reach, side), (reach, side))]:
                width, shade = (thick, colour) if self.chance(0.3) else (thin, faint)
                if self.chance(0.012):
                    width, shade = self.between(0.15, 0.42), colour
                self.canvas.line(start, end, width, shade)

    def variant_marks(self, has_sum: bool) -> None:
        """The lines of diagonals and of cages, and a cage's sum."""
        if self.chance(0.05):
            ink = mixed(self.ground, self.ink_on(self.ground), self.between(0.25, 1))
            for slope in self.random.choice([[1], [-1], [1], [-1], [1, -1]]):
                self.canvas.line((-1, -slope), (1, slope), self.between(0.01, 0.05), ink)
        if self.is_caged and self.chance(0.88):
            ink = mixed(self.ground, self.ink_on(self.ground), self.between(0.35, 1))
            self.cage_lines = cage_lines.paint(self.canvas, self.random, ink)
        if has_sum:
            tag = self.tinted(self.ink, 0.5) if self.chance(0.08) else self.ground
            self.small.write_sum(
                self.ink_on(tag), tag if tag != self.ground or self.chance(0.8) else None
            )

    def blemishes(self) -> None:
        """Print that shows through, rubbed-out pencil, folds and specks."""
        if not self.is_paper:
            return
        ghost = mixed(self.ground, BLACK, self.between(0.02, 0.11))
        if self.chance(0.4):
            text = self.random.choice(2 * "123456789" + "aeRSg")
            glyph = ImageOps.mirror(typeset(self.font, text))
            centre, height = (
                self.near(MIDDLE, self.random.choice([0.06, 0.25])),
                self.between(0.3, 0.9),
            )
            shade = mixed(self.ground, BLACK, self.between(0.02, 0.12 if text in "18" else 0.22))
            self.canvas.stamp(glyph, centre, height, shade, blur=self.between(0.2, 1.8))
        if self.chance(0.12):
            glyph = self.scribble()
            self.canvas.stamp(glyph, self.near(MIDDLE, 0.12), self.between(0.3, 0.7), ghost, blur=1)
        if self.chance(0.1):
            (x, y), shade = self.near(MIDDLE, 0.3), mixed(ghost, BLACK, self.between(0, 0.2))
            start, end = ((x, -1.0), (y, 1.0)) if self.chance(0.5) else ((-1.0, x), (1.0, y))
            self.canvas.line(start, end, self.between(0.02, 0.08), shade)
        if self.chance(0.1):
            self.canvas.tile(self.near(MIDDLE, 0.3), self.between(0.01, 0.04), 0.02, self.pen)

    def line_drawn_across(self) -> None:
        """People draw on a picture to point something out, and apps draw chains."""
        (x, y), (across, down) = self.near(MIDDLE, 0.25), self.near(MIDDLE, 1)
        reach = 2 / max(abs(across), abs(down))
        ends = [(x + way * across, y + way * down) for way in (-reach, reach)]
        self.canvas.line(
            ends[0], ends[1], self.between(0.02, 0.07), self.tinted(self.ink_on(self.ground), 1)
        )

    def scribble(self) -> Image.Image:
        return self.random.choice(self.glyphs.scribbles)

    def write(self, glyph: Image.Image, centre: Point) -> None:
        height, stretch = self.between(0.44, 0.92), self.between(0.75, 1.25)
        centre = self.near(centre, 0.06)
        self.canvas.stamp(glyph, centre, height, self.pen, stretch)
        if self.chance(0.06):
            self.canvas.stamp(glyph, self.near(centre, 0.025), height, self.pen, stretch)

    def print(self, digit: int, centre: Point) -> None:
        glyph, centre = typeset(self.font, str(digit)), self.near(centre, 0.03)
        stretch = self.between(0.85, 1.15)
        if not self.is_paper and self.chance(0.05):
            halo = self.ink_on(self.ink)
            for x, y in NEIGHBOURS:
                beside = (centre[0] + x / 40, centre[1] + y / 40)
                self.canvas.stamp(glyph, beside, self.height, halo, stretch)
        centre = self.canvas.stamp(glyph, centre, self.height, self.ink, stretch)
        if self.height < TALLEST_SMALL_DIGIT:
            self.small.digits.append(SmallDigit(digit, centre, self.height))

    def printed_notes(self) -> None:
        digits = sorted(
            self.random.sample(DIGITS, self.random.choice([1, 1, 2, 2, 3, 3, 4, 5, 6, 9]))
        )
        tallest = 0.2 if self.has_sum else 0.26 if len(digits) == 1 else 0.31
        height = self.small.legible(self.between(0.11, tallest))
        ink = mixed(self.ground, self.ink, self.random.choice([1, self.between(0.45, 1)]))
        for digit, centre in zip(
            digits, self.small.places(digits, height, self.has_sum), strict=True
        ):
            own_ink = self.ink_on(self.ground) if self.chance(0.05) else ink
            # Apps pick out a note on a disc or a square of another colour.
            if not self.is_paper and self.chance(0.03):
                spot = self.tinted(self.ground, 1)
                self.canvas.tile(centre, 0.62 * height, self.random.choice([0, height]), spot)
                own_ink = self.ink_on(spot)
            self.small.put(digit, centre, height, own_ink)

    def jottings(self) -> None:
        if self.chance(0.5):
            return self.corner_jottings(0.36)
        count = self.random.choice([2, 2, 2, 3, 3, 4])
        pitch = self.between(0.6, 0.85) / count
        height = min(0.55, pitch * self.between(1, 1.7))
        y = self.between(-1, 1) * (0.45 - height / 2)
        for at in range(count):
            centre = self.near(((at - (count - 1) / 2) * pitch, y), 0.02)
            self.canvas.stamp(self.scribble(), centre, height, self.pen)

    def corner_jottings(self, tallest: float) -> None:
        height = self.between(0.16, tallest)
        places = [(x * 0.29, y * 0.28) for x in (-1, 0, 1) for y in (-1, 1)]
        for place in self.random.sample(places, self.random.choice([1, 1, 2, 2, 3, 4])):
            self.canvas.stamp(self.scribble(), self.near(place, 0.03), height, self.pen)

    def text(self) -> None:
        height = self.between(0.15, 0.6)
        start = self.near((-1, -1), 0.2)
        for row in range(int(1.5 / height) + 1):
            for column in range(int(2.4 / height) + 1):
                glyph = typeset(self.font, self.random.choice("acdehimnorstuwyAEMT"))
                centre = (start[0] + column * height * 0.85, start[1] + row * height * 1.5)
                self.canvas.stamp(glyph, centre, height, self.ink)

    def letter(self) -> None:
        self.rules()
        if self.is_paper and self.chance(0.4):
            return self.canvas.tile(MIDDLE, 0.5, 0, self.tinted(BLACK, 0.15))
        glyph = typeset(self.font, self.random.choice("ACDEFHKMNPRUVWXY"))
        self.canvas.stamp(glyph, MIDDLE, self.height, self.ink)

    def other_grid(self) -> None:
        """Out of step with this cell, so that a line runs through it."""
        pitch = self.random.choice([1 / 3, 0.56, 0.7, 1, 1.5, 2.25, 3])
        x, y = self.between(-0.22, 0.22), self.between(-0.5, 0.5) * pitch
        x, y = (x, y) if self.chance(0.5) else (y, x)
        width = self.between(0.02, 0.1)
        for across in range(-2, 3):
            self.canvas.line((x + across * pitch, -1), (x + across * pitch, 1), width, self.ink)
            self.canvas.line((-1, y + across * pitch), (1, y + across * pitch), width, self.ink)
            for down in range(-2, 3):
                if self.chance(0.4):
                    glyph = typeset(self.font, str(self.random.choice(DIGITS)))
                    centre = (x + (across + 0.5) * pitch, y + (down + 0.5) * pitch)
                    self.canvas.stamp(glyph, centre, self.height * pitch, self.ink)


def random_label(random: Random) -> tuple[Label, bool]:
    """With whether it is on paper."""
    digit = random.choice(DIGITS)
    labels = [Label(digit, PRINT), Label(digit, HAND), Label(BLANK), Label(NOTES), Label(NO_CELL)]
    [label] = random.choices(labels, [35, 32, 13, 14, 6])
    return label, label.writing == HAND or random.random() < 0.58
