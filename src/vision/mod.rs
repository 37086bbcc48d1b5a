//! From a picture's pixels to a reading of its 81 cells, with its doubts. docs/pictures.md tells how.

mod cells;
mod doubts;
mod finding;
mod mesh;
mod network;
mod pyramid;
mod roles;
mod search;
mod straightened;
mod style;
mod style_group;

use glam::Vec2;
use image::RgbImage;

use crate::engine::solvers::Solver;
use crate::engine::{CellSet, Grid};
use pyramid::Pyramid;

/// The shells refuse a larger picture before they decode it.
pub const MOST_PIXELS: u64 = 70_000_000;
/// In pixels. More detail than this reads no better.
const USEFUL_SIDE: u32 = 2048;

/// Clockwise from the top left, each as parts of the picture's width and height.
pub type Corners = [[f32; 2]; 4];

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ScannedGrid {
    pub clues: Grid,
    /// The player's, just as they look.
    pub digits: Grid,
    /// The cells that a person should compare with the picture.
    pub unsure: CellSet,
}

#[cfg_attr(not(feature = "scanner"), expect(dead_code))]
pub struct Found {
    pub scanned: ScannedGrid,
    pub corners: Corners,
    /// The grid from edge to edge.
    pub straightened: RgbImage,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Refusal {
    NoGrid,
    /// Within the corners that were given.
    NoGridThere,
    Empty,
    CutOff,
    /// With its cells a side.
    OtherSize(u8),
    TooManyCells,
}

/// The width and height to which a picture should be scaled for `scan`.
pub fn useful_size(size: [u32; 2]) -> [u32; 2] {
    let factor = size[0].max(size[1]).div_ceil(USEFUL_SIDE).max(1);
    size.map(|side| side.div_ceil(factor))
}

/// Reads the grid at about these corners or, without any, the most prominent one.
pub fn scan(
    picture: RgbImage,
    corners: Option<Corners>,
    solver: &dyn Solver,
) -> Result<Found, Refusal> {
    if picture.width().min(picture.height()) < 9 {
        return Err(Refusal::NoGrid);
    }
    let picture = Pyramid::new(picture);
    let cells = match corners {
        Some(corners) => search::within(&picture, corners.map(|it| Vec2::from(it) * picture.size)),
        None => search::anywhere(&picture),
    }?;
    Ok(Found {
        scanned: cells.read(solver),
        corners: cells
            .mesh
            .border()
            .map(|it| (it / picture.size).clamp(Vec2::ZERO, Vec2::ONE).into()),
        straightened: cells.picture.for_showing(),
    })
}
