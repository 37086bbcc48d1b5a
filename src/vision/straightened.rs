//! Redraws a grid as if it were seen from straight ahead, and cuts it into *patches*: one small
//! square image for each cell.

use glam::{UVec2, Vec2, Vec3};
use image::imageops::{crop_imm, thumbnail};
use image::{Rgb, RgbImage};
use imageproc::geometric_transformations::{Border, Interpolation, warp_into_with};

use super::mesh::Mesh;
use super::pyramid::Pyramid;
use crate::engine::Cell;

/// A cell's side, in pixels.
pub const CELL: u32 = 54;
/// How many pixels a patch reaches beyond its cell on each side. The redrawn grid has the same
/// margin, so that the cells at its edge get whole patches.
pub const MARGIN: u32 = 5;
pub const PATCH: u32 = CELL + 2 * MARGIN;
/// Drawing a cell from more pixels than this on a side would skip some, and with them thin lines.
const LARGEST_SOURCE: f32 = 1.6 * CELL as f32;

pub struct Straightened(RgbImage);

impl Straightened {
    pub fn new(picture: &Pyramid, mesh: &Mesh) -> Self {
        Self::drawn(picture, mesh, 1)
    }

    /// Takes longer, but never draws from a level whose cells are smaller than a patch's, which
    /// would blur the smallest print.
    pub fn sharp(picture: &Pyramid, mesh: &Mesh) -> Self {
        if mesh.cell_side() <= LARGEST_SOURCE {
            return Self::new(picture, mesh);
        }
        let Self(double) = Self::drawn(picture, mesh, 2);
        Self(thumbnail(&double, double.width() / 2, double.height() / 2))
    }

    fn drawn(picture: &Pyramid, mesh: &Mesh, zoom: u32) -> Self {
        let level = picture.level(mesh.cell_side(), zoom as f32 * LARGEST_SOURCE);
        let source = |x, y| {
            let place = ((Vec2::new(x, y) + 0.5) / zoom as f32 - MARGIN as f32) / CELL as f32;
            level.pixel_at(mesh.point(place)).into()
        };
        let side = zoom * (mesh.size as u32 * CELL + 2 * MARGIN);
        let mut image = RgbImage::new(side, side);
        let border = Border::Constant(Rgb([0; 3]));
        warp_into_with(&level.colour, source, Interpolation::Bilinear, border, &mut image);
        Self(image)
    }

    /// Returns the grid for a person to look at: without its margin, and brightened if it is dim.
    pub fn for_showing(&self) -> RgbImage {
        let side = self.0.width() - 2 * MARGIN;
        let mut grid = crop_imm(&self.0, MARGIN, MARGIN, side, side).to_image();
        let brightest = grid.iter().fold(u8::MAX / 2, |most, &value| most.max(value));
        for value in grid.iter_mut() {
            *value = (u16::from(*value) * 255 / u16::from(brightest)) as u8;
        }
        grid
    }

    /// Returns the colour at a place, which is measured in cells.
    pub fn colour(&self, place: Vec2) -> Vec3 {
        let pixel =
            (place * CELL as f32 + MARGIN as f32).as_uvec2().min(UVec2::splat(self.0.width() - 1));
        Vec3::from(self.0.get_pixel(pixel.x, pixel.y).0.map(f32::from))
    }

    /// Returns the pixels of a cell with its margin.
    pub fn patch(&self, cell: Cell) -> RgbImage {
        let UVec2 { x, y } = UVec2::new(cell.column() as u32, cell.row() as u32) * CELL;
        crop_imm(&self.0, x, y, PATCH, PATCH).to_image()
    }
}
