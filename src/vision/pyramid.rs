//! Keeps a picture at several sizes, called levels, so that each job can look at the size that
//! suits it.

use glam::Vec2;
use image::imageops::{grayscale, interpolate_bilinear, thumbnail};
use image::{GrayImage, ImageBuffer, Pixel, RgbImage};

/// The picture is halved until its longer side has fewer pixels than this.
const SMALLEST: u32 = 128;

/// A picture at every level. Points are measured in the pixels of the largest level, from its top
/// left corner.
pub struct Pyramid {
    pub size: Vec2,
    /// The levels, from the largest to the smallest.
    pub levels: Vec<Level>,
}

pub struct Level {
    pub colour: RgbImage,
    pub grey: GrayImage,
    /// This level's size divided by that of the largest level.
    pub scale: Vec2,
}

fn size_of<P: Pixel>(image: &ImageBuffer<P, Vec<P::Subpixel>>) -> Vec2 {
    Vec2::new(image.width() as f32, image.height() as f32)
}

impl Pyramid {
    pub fn new(picture: RgbImage) -> Self {
        let size = size_of(&picture);
        let halved = |image: &RgbImage| {
            let (width, height) = image.dimensions();
            (width.max(height) >= SMALLEST && width.min(height) >= 4)
                .then(|| thumbnail(image, width / 2, height / 2))
        };
        let level = |colour: RgbImage| Level {
            grey: grayscale(&colour),
            scale: size_of(&colour) / size,
            colour,
        };
        Self { size, levels: std::iter::successors(Some(picture), halved).map(level).collect() }
    }

    /// Returns the largest level at which `length` shrinks to at most `pixels`, or else the
    /// smallest level. `length` is measured at the picture's full size.
    pub fn level(&self, length: f32, pixels: f32) -> &Level {
        let fitting = self.levels.iter().position(|level| length * level.scale.x <= pixels);
        &self.levels[fitting.unwrap_or(self.levels.len() - 1)]
    }

    /// Returns a quad's corners as fractions of the picture's width and height.
    pub fn fractions(&self, quad: [Vec2; 4]) -> [[f32; 2]; 4] {
        quad.map(|corner| (corner / self.size).clamp(Vec2::ZERO, Vec2::ONE).into())
    }

    /// Returns how far a point is outside the picture. The result is negative for a point inside.
    pub fn overhang(&self, point: Vec2) -> f32 {
        (-point).max(point - self.size).max_element()
    }
}

impl Level {
    /// Returns a point's coordinates in this level's pixels. A point outside the picture gets the
    /// nearest edge.
    pub fn pixel_at(&self, point: Vec2) -> Vec2 {
        (point * self.scale - 0.5).min(size_of(&self.grey) - 1.001).max(Vec2::ZERO)
    }

    pub fn brightness(&self, point: Vec2) -> f32 {
        let Vec2 { x, y } = self.pixel_at(point);
        interpolate_bilinear(&self.grey, x, y).map_or(0.0, |pixel| pixel[0].into())
    }
}
