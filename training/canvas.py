"""One cell with parts of its neighbours. Lengths are in cells, from the middle of that cell."""

from PIL import Image, ImageDraw, ImageFilter

SIDE = 96
CELL = 52
Colour = tuple[int, int, int]
Point = tuple[float, float]


def mixed(one: Colour, other: Colour, share: float) -> Colour:
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(one, other, strict=True))
    return red, green, blue


def pixels(*places: float) -> list[int]:
    return [round(SIDE / 2 + place * CELL) for place in places]


class Canvas:
    def __init__(self, colour: Colour) -> None:
        self.image = Image.new("RGB", (SIDE, SIDE), colour)
        self.draw = ImageDraw.Draw(self.image)

    def tile(self, centre: Point, reach: float, rounding: float, colour: Colour) -> None:
        x, y = centre
        box = pixels(x - reach, y - reach, x + reach, y + reach)
        self.draw.rounded_rectangle(box, round(rounding * CELL), colour)

    def ring(self, reach: float, rounding: float, width: int, colour: Colour) -> None:
        box = pixels(-reach, -reach, reach, reach)
        self.draw.rounded_rectangle(box, round(rounding * CELL), None, colour, width)

    def line(self, start: Point, end: Point, width: float, colour: Colour) -> None:
        self.draw.line(pixels(*start, *end), colour, max(1, round(width * CELL)))

    def stamp(
        self,
        glyph: Image.Image,
        centre: Point,
        height: float,
        colour: Colour,
        stretch: float = 1,
        blur: float = 0,
    ) -> None:
        width = min(height * stretch * glyph.width / glyph.height, 1.2 * height, 0.9)
        size = (max(1, round(width * CELL)), max(1, round(height * CELL)))
        mask = glyph.resize(size, Image.Resampling.BILINEAR)
        if blur:
            mask = mask.crop((-6, -6, mask.width + 6, mask.height + 6))
            mask = mask.filter(ImageFilter.GaussianBlur(blur))
        x, y = pixels(*centre)
        self.image.paste(colour, (x - mask.width // 2, y - mask.height // 2), mask)
