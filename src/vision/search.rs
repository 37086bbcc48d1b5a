//! Tries the places where a grid may be, the likeliest first, until one holds a puzzle.
//!
//! Each place is a *mesh*: the corners of its cells in the picture. Places are looked for at
//! several *levels*, which are the picture at different sizes.

use glam::Vec2;

use super::Refusal;
use super::cells::Cells;
use super::finding::{self, UnreadableGrid};
use super::mesh::{Mesh, Quad, area};
use super::pyramid::{Level, Pyramid};

/// Fewer digits under a mesh are more likely a coincidence than a puzzle.
const FEWEST_DIGITS: usize = 8;
/// At most this many grids, and this many bare outlines, are tried at one level, so that a picture
/// without a puzzle is refused quickly.
const MOST_CANDIDATES: usize = 5;
/// The sizes at which a grid is looked for, in order. Each picks the largest level whose longer
/// side has at most this many pixels.
const SEARCHED_SIDES: [f32; 3] = [1024.0, 512.0, 2048.0];

fn is_puzzle(cells: &Cells) -> bool {
    cells.digit_count() >= FEWEST_DIGITS
}

/// Finds the most prominent puzzle. Grids with lines between their cells are tried before bare
/// outlines.
pub fn anywhere(picture: &Pyramid) -> Result<Cells, Refusal> {
    let (mut unreadable, mut outlines) = (Vec::new(), Vec::new());
    for level in searched_levels(picture) {
        let possible = finding::possible_grids(picture, level);
        unreadable.extend(possible.unreadable);
        let known = outlines.len();
        for outline in possible.outlines {
            let is_new = outlines.iter().all(|other: &Mesh| other.cells_from(&outline) > 0.15);
            if is_new && outlines.len() < known + MOST_CANDIDATES {
                outlines.push(outline);
            }
        }
        let meshes = possible.grids.into_iter().take(MOST_CANDIDATES);
        for cells in meshes.filter_map(|mesh| Cells::screened(picture, mesh)) {
            if is_puzzle(&cells) {
                return Ok(cells);
            }
            unreadable
                .push(UnreadableGrid { refusal: Refusal::Empty, border: cells.mesh.border() });
        }
    }
    let sharpened = outlines.into_iter().map(|rough| finding::sharpened(picture, rough));
    let puzzles = sharpened.filter_map(|mesh| Cells::screened(picture, mesh)).filter(is_puzzle);
    let found = puzzles.max_by(|a, b| a.clarity().total_cmp(&b.clarity()));
    let largest = unreadable.into_iter().max_by(|a, b| area(a.border).total_cmp(&area(b.border)));
    found.ok_or(largest.map_or(Refusal::NoGrid, |grid| grid.refusal))
}

fn searched_levels(picture: &Pyramid) -> Vec<&Level> {
    let mut levels: Vec<&Level> = Vec::new();
    for level in SEARCHED_SIDES.map(|side| picture.level(picture.size.max_element(), side)) {
        if levels.iter().all(|other| other.scale != level.scale) {
            levels.push(level);
        }
    }
    levels
}

/// Reads the grid within corners that the user has marked. They may be rough, and in any order.
pub fn within(picture: &Pyramid, mut corners: Quad) -> Result<Cells, Refusal> {
    let middle = corners.iter().sum::<Vec2>() / 4.0;
    corners.sort_by(|a, b| (*a - middle).to_angle().total_cmp(&(*b - middle).to_angle()));
    let mesh = finding::sharpened(picture, Mesh::within(corners));
    Some(Cells::new(picture, mesh)).filter(is_puzzle).ok_or(Refusal::NoGridThere)
}
