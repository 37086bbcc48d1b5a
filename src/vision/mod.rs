//! Reads a position from a picture's pixels, and says what may be misread.
//!
//! `search` and `finding` locate the grid. Two networks look at each cell: `prediction` says which
//! digit it holds, and `details` finds its small digits and cage lines. `reading` puts the position
//! together from `rules`, `roles`, `clues` and `notes`. docs/pictures.md explains the method.

mod causes;
mod cells;
mod clues;
mod contents;
mod details;
mod failures;
mod finding;
mod judge;
mod mesh;
mod network;
mod notes;
mod prediction;
mod pyramid;
mod reading;
mod roles;
mod rules;
mod search;
mod show_through;
mod sizes;
mod smoothing;
mod statistics;
mod straightened;
mod style;
mod style_group;

use glam::Vec2;
use image::RgbImage;

use judge::SolverFor;
use pyramid::Pyramid;
pub use reading::Reading;
use search::Search;

/// The command and the page refuse a picture with more pixels than this, before they decode it.
pub const MOST_PIXELS: u64 = 70_000_000;
/// A picture is scaled down to at most this many pixels on a side. More detail reads no better.
const USEFUL_SIDE: u32 = 2048;

/// A grid's corners, clockwise from the top left. Each is given as fractions of the picture's width
/// and height.
pub type Corners = [[f32; 2]; 4];

/// A grid that was read, and where it lies in the picture.
#[cfg_attr(not(feature = "scanner"), expect(dead_code))]
pub struct Found {
    pub reading: Reading,
    pub corners: Corners,
    /// A picture of the grid alone, as if seen from straight ahead.
    pub straightened: RgbImage,
}

/// The reason why a picture gave no puzzle.
#[derive(Clone, Debug, PartialEq)]
pub enum Refusal {
    NoGrid,
    /// These grids are about equally prominent. They are in reading order.
    SeveralGrids(Vec<Corners>),
    TooFewDigits(usize),
    /// The cells hold letters, blocks or other marks.
    NotDigits,
    Blurred,
    Mirrored,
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

/// Reads the grid at about these corners or, without any, the most prominent grid. The solvers help
/// to settle what is unclear.
pub fn scan(
    picture: RgbImage,
    corners: Option<Corners>,
    solver_for: SolverFor,
) -> Result<Found, Refusal> {
    if picture.width().min(picture.height()) < 9 {
        return Err(Refusal::NoGrid);
    }
    let picture = Pyramid::new(picture);
    let search = Search { picture: &picture, solver_for };
    let (cells, reading) = match corners {
        Some(corners) => search.within(corners.map(|corner| Vec2::from(corner) * picture.size)),
        None => search.anywhere(),
    }?;
    Ok(Found {
        reading,
        corners: picture.fractions(cells.mesh.border()),
        straightened: cells.picture.for_showing(),
    })
}
