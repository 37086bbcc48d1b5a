//! Reads a Sudoku from a picture's pixels, and says which cells are unsure.
//!
//! `search` and `finding` locate the grid, and `network` says what each cell holds. `roles` tells
//! the clues from the player's digits, and `doubts` settles unclear cells by the rules of Sudoku.
//! docs/pictures.md explains the method.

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

/// The command and the page refuse a picture with more pixels than this, before they decode it.
pub const MOST_PIXELS: u64 = 70_000_000;
/// A picture is scaled down to at most this many pixels on a side. More detail reads no better.
const USEFUL_SIDE: u32 = 2048;

/// A grid's corners, clockwise from the top left. Each is given as fractions of the picture's width
/// and height.
pub type Corners = [[f32; 2]; 4];

/// The digits that were read from a picture.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ScannedGrid {
    pub clues: Grid,
    /// The player's digits as they look, even where they are wrong.
    pub digits: Grid,
    /// The cells that a person should compare with the picture.
    pub unsure: CellSet,
}

/// A grid that was read, and where it lies in the picture.
#[cfg_attr(not(feature = "scanner"), expect(dead_code))]
pub struct Found {
    pub scanned: ScannedGrid,
    pub corners: Corners,
    /// A picture of the grid alone, as if seen from straight ahead.
    pub straightened: RgbImage,
}

/// The reason why a picture gave no puzzle.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Refusal {
    NoGrid,
    /// There is no grid within the corners that were given.
    NoGridThere,
    Empty,
    CutOff,
    /// The grid has this many cells on a side.
    OtherSize(u8),
    TooManyCells,
}

/// Returns the width and height to which a picture should be scaled for `scan`.
pub fn useful_size(size: [u32; 2]) -> [u32; 2] {
    let factor = size[0].max(size[1]).div_ceil(USEFUL_SIDE).max(1);
    size.map(|side| side.div_ceil(factor))
}

/// Reads the grid at about these corners or, without any, the most prominent grid. The solver helps
/// to settle unclear digits.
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
        Some(corners) => {
            search::within(&picture, corners.map(|corner| Vec2::from(corner) * picture.size))
        }
        None => search::anywhere(&picture),
    }?;
    Ok(Found {
        scanned: cells.read(solver),
        corners: cells
            .mesh
            .border()
            .map(|corner| (corner / picture.size).clamp(Vec2::ZERO, Vec2::ONE).into()),
        straightened: cells.picture.for_showing(),
    })
}
