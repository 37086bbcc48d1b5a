//! Redraws a grid as if it were seen from straight ahead, and cuts it into *patches*: one small
//! square image for each cell.

use glam::{UVec2, Vec2};
use image::imageops::crop_imm;
use image::{Rgb, RgbImage};
use imageproc::geometric_transformations::{Border, Interpolation, warp_into_with};

use super::mesh::Mesh;
use super::pyramid::Pyramid;
use crate::engine::Cell;

/// A cell's side, in pixels.
const CELL: u32 = 54;
/// How many pixels a patch reaches beyond its cell on each side. The redrawn grid has the same
/// margin, so that the cells at its edge get whole patches.
const MARGIN: u32 = 5;
pub const PATCH: u32 = CELL + 2 * MARGIN;

pub struct Straightened(RgbImage);

impl Straightened {
    pub fn new(picture: &Pyramid, mesh: &Mesh) -> Self {
        let level = picture.level(mesh.cell_side(), 1.6 * CELL as f32);
        let source = |x, y| {
            let place = (Vec2::new(x, y) + 0.5 - MARGIN as f32) / CELL as f32;
            level.pixel_at(mesh.point(place)).into()
        };
        let mut image = RgbImage::new(9 * CELL + 2 * MARGIN, 9 * CELL + 2 * MARGIN);
        let border = Border::Constant(Rgb([0; 3]));
        warp_into_with(&level.colour, source, Interpolation::Bilinear, border, &mut image);
        Self(image)
    }

    /// Returns the grid for a person to look at: without its margin, and brightened if it is dim.
    pub fn for_showing(&self) -> RgbImage {
        let mut grid = crop_imm(&self.0, MARGIN, MARGIN, 9 * CELL, 9 * CELL).to_image();
        let brightest = grid.iter().fold(u8::MAX / 2, |most, &value| most.max(value));
        for value in grid.iter_mut() {
            *value = (u16::from(*value) * 255 / u16::from(brightest)) as u8;
        }
        grid
    }

    /// Returns the pixels of a cell with its margin.
    pub fn patch(&self, cell: Cell) -> RgbImage {
        let UVec2 { x, y } = UVec2::new(cell.column() as u32, cell.row() as u32) * CELL;
        crop_imm(&self.0, x, y, PATCH, PATCH).to_image()
    }
}
