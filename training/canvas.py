"""One cell with parts of its neighbours. Lengths are in cells, from the middle of that cell."""

from PIL import Image, ImageDraw, ImageFilter

CELL = 52
"""A cell's usual side in pixels."""
SIDE_IN_CELLS = 96 / CELL
Colour = tuple[int, int, int]
Point = tuple[float, float]


def mixed(one: Colour, other: Colour, share: float) -> Colour:
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(one, other, strict=True))
    return red, green, blue


class Canvas:
    def __init__(self, colour: Colour, cell: int) -> None:
        self.cell, self.side = cell, 2 * round(cell * SIDE_IN_CELLS / 2)
        self.slant = 0.0
        """How far the top of every stamped glyph leans to the right, as a share of its height."""
        self.image = Image.new("RGB", (self.side, self.side), colour)
        self.draw = ImageDraw.Draw(self.image)

    def pixels(self, *places: float) -> list[int]:
        return [round(self.side / 2 + place * self.cell) for place in places]

    def tile(self, centre: Point, reach: float, rounding: float, colour: Colour) -> None:
        x, y = centre
        box = self.pixels(x - reach, y - reach, x + reach, y + reach)
        self.draw.rounded_rectangle(box, round(rounding * self.cell), colour)

    def patch(self, corner: Point, opposite: Point, colour: Colour) -> None:
        self.draw.rectangle(self.pixels(*corner, *opposite), colour)

    def ring(self, reach: float, rounding: float, width: int, colour: Colour) -> None:
        box = self.pixels(-reach, -reach, reach, reach)
        self.draw.rounded_rectangle(box, round(rounding * self.cell), None, colour, width)

    def line(self, start: Point, end: Point, width: float, colour: Colour) -> None:
        self.draw.line(self.pixels(*start, *end), colour, max(1, round(width * self.cell)))

    def stamp(
        self,
        glyph: Image.Image,
        centre: Point,
        height: float,
        colour: Colour,
        stretch: float = 1,
        blur: float = 0,
    ) -> Point:
        if self.slant:
            lean = round(self.slant * glyph.height)
            shear = (1, self.slant, -lean, 0, 1, 0)
            glyph = glyph.transform(
                (glyph.width + lean, glyph.height), Image.Transform.AFFINE, shear
            )
            glyph = glyph.crop(glyph.getbbox())
        width = min(height * stretch * glyph.width / glyph.height, 1.2 * height, 0.9)
        size = (max(1, round(width * self.cell)), max(1, round(height * self.cell)))
        mask = glyph.resize(size, Image.Resampling.BILINEAR)
        if blur:
            mask = mask.crop((-6, -6, mask.width + 6, mask.height + 6))
            mask = mask.filter(ImageFilter.GaussianBlur(blur))
        return self.paste(mask, centre, colour)

    def paste(self, mask: Image.Image, centre: Point, colour: Colour) -> Point:
        """Returns where the mask's middle has come to lie, since it moves by whole pixels."""
        x, y = self.pixels(*centre)
        left, top = x - mask.width // 2, y - mask.height // 2
        self.image.paste(colour, (left, top), mask)
        return (
            (left + (mask.width - self.side) / 2) / self.cell,
            (top + (mask.height - self.side) / 2) / self.cell,
        )
