//! Draws pictures of puzzles, so that the picture reader's tests need no corpus.

use std::io::Cursor;

use ab_glyph::{Font, FontRef, point};
use image::imageops::{FilterType, blur, flip_horizontal, resize};
use image::{DynamicImage, ImageFormat, Pixel, Rgb, RgbImage};
use imageproc::drawing::draw_filled_rect_mut;
use imageproc::geometric_transformations::{Border, Interpolation, Projection, warp};
use imageproc::rect::Rect;
use serde_json::Value;

use super::command::sudoku;

const CELL: u32 = 60;
const MARGIN: u32 = 2 * CELL;

#[derive(Clone, Copy)]
pub struct Theme {
    pub background: [u8; 3],
    pub lines: [u8; 3],
    pub clues: [u8; 3],
    pub mine: [u8; 3],
    /// The font's size, as a fraction of a cell.
    pub digit_size: f32,
    pub has_border: bool,
    pub has_cell_lines: bool,
}

pub const PAPER: Theme = Theme {
    background: [235, 230, 220],
    lines: [30; 3],
    clues: [20; 3],
    mine: [30, 80, 210],
    digit_size: 0.75,
    has_border: true,
    has_cell_lines: true,
};
pub const DARK: Theme = Theme {
    background: [25, 28, 35],
    lines: [120; 3],
    clues: [240; 3],
    mine: [240, 170, 60],
    ..PAPER
};

/// Where an app puts a cell's notes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Layout {
    Phone,
    Calculator,
    Corners,
    List,
}

pub struct Drawing {
    pub pixels: RgbImage,
    pub theme: Theme,
    /// The number of cells on a side.
    pub side: usize,
}

impl Drawing {
    /// Draws an empty grid with `side` cells on a side, in boxes with `box_side` cells on a side.
    pub fn grid(theme: Theme, side: u32, box_side: u32) -> Self {
        let length = side * CELL;
        let size = length + 2 * MARGIN;
        let mut pixels = RgbImage::from_pixel(size, size, Rgb(theme.background));
        for line in 0..=side {
            let width = match line % box_side {
                _ if line % side == 0 && !theme.has_border => continue,
                0 => 4,
                _ if theme.has_cell_lines => 1,
                _ => continue,
            };
            let (at, from) = ((MARGIN + line * CELL - width / 2) as i32, MARGIN as i32);
            let row = Rect::at(from, at).of_size(length, width);
            for bar in [row, Rect::at(at, from).of_size(width, length)] {
                draw_filled_rect_mut(&mut pixels, bar, Rgb(theme.lines));
            }
        }
        Self { pixels, theme, side: side as usize }
    }

    pub fn puzzle(theme: Theme, clues: &str) -> Self {
        Self::grid(theme, 9, 3).with_digits(clues, theme.clues)
    }

    pub fn with_mine(self, digits: &str) -> Self {
        let ink = self.theme.mine;
        self.with_digits(digits, ink)
    }

    pub fn with_digits(mut self, digits: &str, ink: [u8; 3]) -> Self {
        for (cell, digit) in digits.char_indices().filter(|&(_, digit)| digit != '.') {
            self.write(digit, cell, [0.5; 2], self.theme.digit_size, ink);
        }
        self
    }

    /// Draws each cell's notes.
    pub fn with_notes(mut self, notes: &[String], layout: Layout) -> Self {
        for (cell, digits) in notes.iter().enumerate() {
            for (nth, digit) in digits.char_indices() {
                let key = digit as usize - '1' as usize;
                let [x, y] = match layout {
                    Layout::Phone => [key % 3, key / 3],
                    Layout::Calculator => [key % 3, 2 - key / 3],
                    Layout::Corners => {
                        [[0, 0], [2, 0], [0, 2], [2, 2], [1, 0], [1, 2], [0, 1]][nth]
                    }
                    Layout::List => [1, 1],
                }
                .map(|third| 0.2 + 0.3 * third as f32);
                let along = 0.14 * (nth as f32 - (digits.len() - 1) as f32 / 2.0);
                let x = if layout == Layout::List { x + along } else { x };
                self.write(digit, cell, [x, y], 0.26, self.theme.mine);
            }
        }
        self
    }

    /// Draws the digits of the page's other side, faint and mirrored.
    pub fn with_show_through(mut self, digits: &str) -> Self {
        let back = Self::grid(self.theme, 9, 3).with_digits(digits, self.theme.clues).pixels;
        for (pixel, ghost) in
            self.pixels.pixels_mut().zip(blur(&flip_horizontal(&back), 1.0).pixels())
        {
            let light = 0.82 + 0.18 * f32::from(ghost[0]) / f32::from(self.theme.background[0]);
            pixel.apply(|channel| (f32::from(channel) * light) as u8);
        }
        self
    }

    /// Fills a rectangle, whose corners are given in cells from a cell's top left corner.
    pub fn fill(&mut self, cell: usize, from: [f32; 2], to: [f32; 2], colour: [u8; 3]) {
        let corner = self.corner(cell);
        let [[left, top], [right, bottom]] = [from, to].map(|place| {
            [0, 1].map(|axis| corner[axis] as i32 + (place[axis] * CELL as f32).round() as i32)
        });
        let area =
            Rect::at(left, top).of_size((right - left).max(1) as u32, (bottom - top).max(1) as u32);
        draw_filled_rect_mut(&mut self.pixels, area, Rgb(colour));
    }

    fn corner(&self, cell: usize) -> [u32; 2] {
        [cell % self.side, cell / self.side].map(|line| MARGIN + line as u32 * CELL)
    }

    pub fn with_block(mut self, cell: usize, colour: [u8; 3]) -> Self {
        self.fill(cell, [0.02; 2], [1.0; 2], colour);
        self
    }

    /// Draws a digit in a cell. `place` and `size` are fractions of the cell's side.
    pub fn write(&mut self, digit: char, cell: usize, place: [f32; 2], size: f32, ink: [u8; 3]) {
        let font = FontRef::try_from_slice(dejavu::serif::regular()).unwrap();
        let glyph = font.glyph_id(digit).with_scale(size * CELL as f32);
        let outline = font.outline_glyph(glyph).unwrap();
        let extent = outline.px_bounds().max - outline.px_bounds().min;
        let middle = point(place[0] * CELL as f32, place[1] * CELL as f32);
        let [left, top] = self.corner(cell);
        let left = left + (middle.x - extent.x / 2.0) as u32;
        let top = top + (middle.y - extent.y / 2.0) as u32;
        outline.draw(|x, y, cover| {
            let mixed =
                |under, over| (f32::from(under) * (1.0 - cover) + f32::from(over) * cover) as u8;
            self.pixels[(left + x, top + y)].apply2(&Rgb(ink), mixed);
        });
    }

    /// Doubles the drawing's size, as if the camera were near enough to show a killer's sums.
    pub fn enlarged(mut self) -> Self {
        let side = 2 * self.pixels.width();
        self.pixels = resize(&self.pixels, side, side, FilterType::CatmullRom);
        self
    }

    /// Returns the drawing as a camera would see it: tilted, blurred, grainy, and with a shadow
    /// across it.
    pub fn photographed(self) -> RgbImage {
        let side = self.pixels.width() as f32;
        let square = [(0.0, 0.0), (1.0, 0.0), (1.0, 1.0), (0.0, 1.0)];
        let seen = [(0.16, 0.02), (0.98, 0.15), (0.95, 1.05), (-0.06, 0.86)];
        let [square, seen] =
            [square, seen].map(|corners| corners.map(|(x, y)| (x * side, y * side)));
        let view = Projection::from_control_points(square, seen).unwrap();
        let table = Border::Constant(Rgb([90, 60, 40]));
        let mut photo = blur(&warp(&self.pixels, view, Interpolation::Bilinear, table), 1.2);
        let mut random = fastrand::Rng::with_seed(1);
        for (x, y, pixel) in photo.enumerate_pixels_mut() {
            let light = 0.75 + 0.2 * (((x + y) as f32 - side) / 60.0).tanh() + 0.04 * random.f32();
            pixel.apply(|channel| (f32::from(channel) * light) as u8);
        }
        photo
    }
}

/// Returns what `sudoku scan --json` says of a picture.
pub fn scanned(picture: RgbImage) -> Value {
    let run = sudoku(&["scan", "--json", "-"], file(picture, ImageFormat::Png));
    serde_json::from_str(&run.out).unwrap_or_else(|_| panic!("{}", run.errors))
}

pub fn file(picture: impl Into<DynamicImage>, format: ImageFormat) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    picture.into().write_to(&mut bytes, format).unwrap();
    bytes.into_inner()
}
