//! Measures how a cell and its digit look, apart from which digit it is.

use glam::Vec3;
use image::RgbImage;

use super::straightened::PATCH;

/// This many pixels are ignored at each edge of a patch. They cover the margin, the lines and some
/// room for error.
const INSET: u32 = 11;
const INNER: usize = (PATCH - 2 * INSET) as usize;

#[derive(Clone, Copy, Debug)]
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
    pub fn new(patch: &RgbImage) -> Self {
        let inner = || INSET..PATCH - INSET;
        let pixel = |x, y| Vec3::from(patch.get_pixel(x, y).0.map(f32::from));
        let pixels: Vec<Vec3> = inner().flat_map(|y| inner().map(move |x| pixel(x, y))).collect();
        let background = Vec3::from(
            [0, 1, 2]
                .map(|channel| ranked(&pixels, |pixel| pixel[channel])[pixels.len() / 2][channel]),
        );
        let strongest = &ranked(&pixels, |pixel| -pixel.distance_squared(background))[10..50];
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
        Self {
            background,
            ink,
            weight: 2.0 * cover.iter().sum::<f32>().max(1.0) / outline.max(1.0),
            height: rows.sum::<f32>().max(1.0),
            grain: ranked(&pixels, |pixel| pixel.distance_squared(background))[pixels.len() / 3]
                .distance(background),
        }
    }
}

fn ranked(pixels: &[Vec3], key: impl Fn(&Vec3) -> f32) -> Vec<Vec3> {
    let mut pixels = pixels.to_vec();
    pixels.sort_unstable_by_key(|pixel| key(pixel) as i32);
    pixels
}
