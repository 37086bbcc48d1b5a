//! Measures how a cell and its digit look, apart from which digit it is.

use glam::{Vec2, Vec3};

use super::mesh::place_of;
use super::statistics::share;
use super::straightened::{CELL, Straightened};
use crate::engine::Cell;

/// This many pixels are ignored at each edge of a cell. They cover the lines and some room for
/// error.
const INSET: u32 = 6;
const INNER: usize = (CELL - 2 * INSET) as usize;
/// Two colours that are less than this distance apart count as the same.
pub const SLIGHT: f32 = 15.0;

#[derive(Clone, Copy, Debug, Default)]
pub struct Style {
    pub background: Vec3,
    pub ink: Vec3,
    /// The width of a stroke, in pixels.
    pub weight: f32,
    /// The digit's height, in pixels.
    pub height: f32,
    /// How far a typical pixel's colour is from the background.
    pub grain: f32,
}

impl Style {
    /// Measures a cell. The places at which `is_ignored` holds count as background.
    pub fn new(picture: &Straightened, cell: Cell, is_ignored: impl Fn(Vec2) -> bool) -> Self {
        let mut pixels: Vec<Vec3> =
            inner_places().map(|place| picture.colour(place_of(cell) + place)).collect();
        let half = pixels.len() / 2;
        let background = Vec3::from(
            [0, 1, 2]
                .map(|channel| lowest(&pixels, half + 1, |pixel| pixel[channel])[half][channel]),
        );
        for (pixel, _) in
            pixels.iter_mut().zip(inner_places()).filter(|&(_, place)| is_ignored(place))
        {
            *pixel = background;
        }
        wipe_lines(&mut pixels, background);
        let faintness = |pixel: &Vec3| -pixel.distance_squared(background);
        // The ten strongest pixels may be specks.
        let strongest = &lowest(&lowest(&pixels, 50, faintness), 40, |pixel| -faintness(pixel));
        let ink = strongest.iter().sum::<Vec3>() / strongest.len() as f32;
        let contrast = ink - background;
        let share =
            |pixel: &Vec3| (*pixel - background).dot(contrast) / contrast.length_squared().max(1.0);
        // This is how much ink covers each pixel. The faintest cover is only the paper's grain, and
        // is dropped.
        let cover: Vec<f32> =
            pixels.iter().map(|pixel| (1.3 * share(pixel) - 0.2).clamp(0.0, 1.0)).collect();
        let slope = |at: usize| (cover[at + 1] - cover[at]).hypot(cover[at + INNER] - cover[at]);
        let outline: f32 = (0..cover.len() - INNER).map(slope).sum();
        let rows = cover.chunks(INNER).map(|row| row.iter().copied().fold(0.0, f32::max));
        let third = pixels.len() / 3;
        Self {
            background,
            ink,
            weight: 2.0 * cover.iter().sum::<f32>().max(1.0) / outline.max(1.0),
            height: rows.sum::<f32>().max(1.0),
            grain: lowest(&pixels, third + 1, |pixel| -faintness(pixel))[third]
                .distance(background),
        }
    }

    pub fn contrast(&self) -> f32 {
        self.ink.distance(self.background)
    }

    pub fn has_ink(&self) -> bool {
        self.contrast() > SLIGHT
    }
}

/// Paints out a thick frame or a highlight's outline, which fills the outer rows or columns of pixels.
fn wipe_lines(pixels: &mut [Vec3], background: Vec3) {
    let outer = || (0..INNER / 6).flat_map(|depth| [depth, INNER - 1 - depth]);
    let rows = outer().map(|row| (row * INNER..).step_by(1).take(INNER));
    let columns = outer().map(|column| (column..).step_by(INNER).take(INNER));
    let is_line = |line: &_| {
        share(Clone::clone(line), |at: usize| pixels[at].distance(background) > 2.0 * SLIGHT) > 0.85
    };
    for at in rows.chain(columns).filter(is_line).flatten().collect::<Vec<usize>>() {
        pixels[at] = background;
    }
}

/// Lists the middles of a cell's inner pixels by row, in cells from its corner.
pub fn inner_places() -> impl Iterator<Item = Vec2> {
    let inner = || (INSET..CELL - INSET).map(|pixel| (pixel as f32 + 0.5) / CELL as f32);
    inner().flat_map(move |y| inner().map(move |x| Vec2::new(x, y)))
}

/// Returns so many pixels with the lowest keys. The last has the highest key of them.
fn lowest(pixels: &[Vec3], count: usize, key: impl Fn(&Vec3) -> f32) -> Vec<Vec3> {
    let mut pixels = pixels.to_vec();
    pixels.select_nth_unstable_by_key(count - 1, |pixel| key(pixel) as i32);
    pixels.truncate(count);
    pixels
}
