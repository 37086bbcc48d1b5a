//! Finds a killer's cages, and the number in each.
//!
//! Cages may be drawn by inner lines, by colours, or by lines on the edges, with their sums in any
//! corner. Each way is tried, and the one that leaves most cells in a cage with a possible sum is kept.

use glam::Vec2;

use super::edges::{self, Edge, Signal};
use super::numbers::Number;
use super::regions;
use crate::engine::{Boxes, Cage, Cell, CellSet, DigitSet};
use crate::vision::details::Details;
use crate::vision::mesh::Mesh;
use crate::vision::pyramid::Pyramid;
use crate::vision::statistics::{median, share};

const CORNERS: [Vec2; 4] = [Vec2::ZERO, Vec2::X, Vec2::Y, Vec2::ONE];
/// Between these values an edge is a wall only if there is a number on both sides.
const UNCLEAR: [f32; 2] = [0.2, 0.68];
/// Inner lines mean cages, and a killer may have only a few. Colours and thick lines have other
/// uses too, so they must put most cells in a cage.
const FEWEST_CAGES: usize = 3;
const LEAST_COVER: f32 = 0.75;
/// Small sums are magnified to this height, in cells, if that takes a zoom within these limits.
const CLEAR_HEIGHT: f32 = 0.24;
const LEAST_ZOOM: f32 = 1.3;
const MOST_ZOOM: f32 = 1.8;

/// A cage as it looks in the picture.
#[derive(Clone)]
pub struct SeenCage {
    pub cells: CellSet,
    /// The cell that has the sum, and the sum's figures.
    pub number: Option<(Cell, Number)>,
    /// Whether the numbers decided its outline against the look of a line.
    pub is_unsure: bool,
}

impl SeenCage {
    /// Lists the sums that its cells can make in a grid of this size.
    pub fn possible_sums(&self, size: usize) -> Vec<u16> {
        let sets = Cage { cells: self.cells, sum: None }
            .combinations(DigitSet::from_bits((1 << size) - 1));
        let mut sums: Vec<u16> = sets.map(DigitSet::sum).collect();
        sums.sort_unstable();
        sums.dedup();
        sums
    }

    fn has_possible_sum(&self, size: usize) -> bool {
        self.number
            .as_ref()
            .is_some_and(|(_, number)| self.possible_sums(size).contains(&number.likeliest()))
    }
}

/// Returns every part that the cages' walls cut the grid into, or nothing if it is no killer.
pub fn seen(edges: &[Edge], details: &[Details; 81], size: usize) -> Vec<SeenCage> {
    let cells = CellSet::rectangle(Cell::FIRST, size, size);
    if details.iter().filter(|details| details.found().next().is_some()).count() < FEWEST_CAGES {
        return Vec::new();
    }
    let boxes = Boxes::usual(size).map_or(Vec::new(), |boxes| regions::cells_of(size, &boxes));
    let mut signals =
        vec![(edges::by_cage_lines(edges), 0.0), (edges::by_colour(edges), LEAST_COVER)];
    signals.extend(edges::BY_LINES.map(|measure| (measure(edges), LEAST_COVER)));
    signals.extend(
        edges::BY_LINES.map(|measure| (edges::beside_boxes(edges, &boxes, measure), LEAST_COVER)),
    );
    let (mut best, mut best_score) = (Vec::new(), f32::MIN);
    for (signal, least_cover) in &signals {
        for corner in CORNERS {
            let cages = cut(cells, signal, &numbers(cells, signal, details, corner));
            let good: Vec<&SeenCage> =
                cages.iter().filter(|cage| cage.has_possible_sum(size)).collect();
            let cover =
                good.iter().map(|cage| cage.cells.len()).sum::<usize>() as f32 / cells.len() as f32;
            let is_killer = good.iter().filter(|cage| cage.cells.len() > 1).count() >= FEWEST_CAGES
                && good.len() as f32 > 0.6 * cages.len() as f32
                && cover >= *least_cover;
            // Even a signal that shows no walls can be cut into one part for each number. Such parts
            // are mostly unsure, so unsure cages lower the score.
            let score = cover - share(&cages, |cage| cage.is_unsure);
            if is_killer && score > best_score {
                (best, best_score) = (cages, score);
            }
        }
    }
    best
}

/// Reads the sums again from the picture itself, if they are too small to show well in a patch.
pub fn look_closer(cages: &mut [SeenCage], picture: &Pyramid, mesh: &Mesh) {
    let numbers = cages.iter().filter_map(|cage| cage.number.as_ref());
    let zoom = CLEAR_HEIGHT / median(numbers.map(|(_, number)| number.outer.height));
    if zoom > LEAST_ZOOM {
        for (cell, number) in cages.iter_mut().filter_map(|cage| cage.number.as_mut()) {
            number.add_closer_look(&Details::magnified(
                picture,
                mesh,
                *cell,
                number.corner,
                zoom.min(MOST_ZOOM),
            ));
        }
    }
}

/// Finds the numbers that may be sums. A note can stand in a corner too, so each must be about as
/// high, and as far from the corner, as those in the cages' first cells mostly are.
fn numbers(
    cells: CellSet,
    signal: &Signal,
    details: &[Details; 81],
    corner: Vec2,
) -> Vec<(Cell, Number)> {
    let at = |cell: Cell| Some((cell, Number::at(&details[cell.index()], corner)?));
    let parts = edges::parts(cells, signal, |_, value| value < 0.5);
    let firsts: Vec<(Cell, Number)> =
        parts.iter().filter_map(|part| part.iter().find_map(at)).collect();
    let height = median(firsts.iter().map(|(_, number)| number.outer.height));
    let y = median(firsts.iter().map(|(_, number)| number.outer.middle.y));
    let is_alike = |(_, Number { outer, .. }): &(Cell, Number)| {
        (outer.height / height - 1.0).abs() < 0.3 && (outer.middle.y - y).abs() < 0.1
    };
    cells.iter().filter_map(at).filter(is_alike).collect()
}

fn cut(cells: CellSet, signal: &Signal, numbers: &[(Cell, Number)]) -> Vec<SeenCage> {
    let number_in = |part: CellSet| numbers.iter().find(|(cell, _)| part.contains(*cell));
    let parts = edges::parts(cells, signal, |parts, value| {
        value < UNCLEAR[0]
            || value < UNCLEAR[1] && parts.iter().any(|&part| number_in(part).is_none())
    });
    let cage = |cells: CellSet| {
        let own = || {
            signal.iter().filter(|(edge, _)| edge.cells.iter().any(|&cell| cells.contains(cell)))
        };
        let is_unsure = own().any(|(edge, value)| edge.bounds(cells) != (*value >= 0.5));
        SeenCage { cells, number: number_in(cells).cloned(), is_unsure }
    };
    parts.into_iter().map(cage).collect()
}
