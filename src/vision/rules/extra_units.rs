//! Reads marked diagonals and windows. Either may be tinted, a diagonal may be a line, and a window
//! may be outlined.
//!
//! A mark must show nearly all the way round its shape, so a highlighted row or box is none.

use glam::{Vec2, Vec3};

use super::edges::Edge;
use super::guess::Guess;
use crate::engine::{Cell, CellSet, Rule, Rules};
use crate::vision::judge::PROPER;
use crate::vision::mesh::place_of;
use crate::vision::statistics::{median, median_colour, quantile, share};
use crate::vision::straightened::{CELL, Straightened};

/// A mark that shows at this share of its places is as likely there as not.
const HALF_SHOWN: f32 = 0.6;
/// The highest score of one mark. Two clear diagonals together stay below `PROPER`, so diagonals
/// that are only decoration lose to rules that have one solution.
const CLEAR: f32 = 0.45 * PROPER;
/// The least difference in colour that counts as a tint or a line.
const FAINTEST: f32 = 4.0;

/// Lists the likely sets of further rules, among them the empty one.
pub fn guesses(picture: &Straightened, edges: &[Edge], size: usize) -> Vec<Guess<Vec<Rule>>> {
    let [down, up, windows] =
        [Rule::DiagonalDown, Rule::DiagonalUp, Rule::Windows].map(|rule| cells_of(size, rule));
    let odds = |shown: f32| (20.0 * (shown - HALF_SHOWN)).min(CLEAR);
    let diagonal = |cells, other, slope| {
        odds(tinted(edges, cells, other).max(ruled(picture, size, cells, slope)))
    };
    let (down_odds, up_odds) = (diagonal(down, up, 1.0), diagonal(up, down, -1.0));
    let window_odds = odds(tinted(edges, windows, down | up).max(outlined(edges, windows)));

    let diagonals = [
        (None, 0.0),
        (Some(Rule::Diagonals), down_odds + up_odds),
        (Some(Rule::DiagonalDown), down_odds - 1.0),
        (Some(Rule::DiagonalUp), up_odds - 1.0),
    ];
    let mut guesses = Vec::new();
    for (diagonal, diagonal_score) in diagonals {
        for (window, window_score) in [(None, 0.0), (Some(Rule::Windows), 2.0 * window_odds)] {
            let value = diagonal.clone().into_iter().chain(window).collect();
            if diagonal_score.min(window_score) > -PROPER {
                guesses.push(Guess {
                    value,
                    score: diagonal_score + window_score,
                    unsure: CellSet::EMPTY,
                });
            }
        }
    }
    guesses
}

/// The cells of the units that a rule adds. There are none if a grid of this size cannot have it.
pub fn cells_of(size: usize, rule: Rule) -> CellSet {
    let Ok(rules) = Rules::plain(size).and_then(|rules| rules.with_extras(vec![rule])) else {
        return CellSet::EMPTY;
    };
    rules.units()[3 * size..].iter().flat_map(|&unit| rules.cells_of(unit)).collect()
}

/// Returns the share of a shape's outline at which the colour changes in one and the same way. The
/// cells in `ignored` may have a tint of their own.
fn tinted(edges: &[Edge], shape: CellSet, ignored: CellSet) -> f32 {
    // An app may shade its clues in place of the tint, so the blank cells are also taken alone.
    let between_blanks: Vec<Edge> =
        edges.iter().filter(|edge| edge.is_between_blanks).copied().collect();
    tinted_among(edges, shape, ignored).max(tinted_among(&between_blanks, shape, ignored))
}

fn tinted_among(edges: &[Edge], shape: CellSet, ignored: CellSet) -> f32 {
    let is_counted = |edge: &&Edge| {
        edge.bounds(shape) && !edge.cells.iter().any(|&cell| (ignored - shape).contains(cell))
    };
    let inward =
        |edge: &Edge| if shape.contains(edge.cells[1]) { edge.change } else { -edge.change };
    let changes: Vec<Vec3> = edges.iter().filter(is_counted).map(inward).collect();
    let tint = median_colour(&changes);
    let noise =
        median(edges.iter().filter(|edge| !edge.bounds(shape)).map(|edge| edge.change.length()));
    if 2 * changes.len() < shape.len().max(12) || tint.length() < FAINTEST.max(1.5 * noise) {
        return 0.0;
    }
    share(changes, |change| change.dot(tint) > 0.35 * tint.length_squared())
}

/// Returns the share of a shape's outline that has a heavier line than most edges, or a cage's line
/// where few have one.
fn outlined(edges: &[Edge], shape: CellSet) -> f32 {
    let others = || edges.iter().filter(|edge| !edge.bounds(shape));
    let thin = median(others().map(|edge| edge.weight));
    let has_cages = share(others(), |edge| edge.cage_line > 0.5) > 0.15;
    let outline = edges.iter().filter(|edge| edge.bounds(shape));
    let heavy =
        share(outline, |edge| edge.weight > 1.6 * thin + 0.1 || edge.cage_line > 0.5 && !has_cages);
    // A jigsaw's walls may lie along much of the outline by chance.
    heavy * heavy
}

/// Returns the share of the corners of a diagonal's cells through which a line runs.
fn ruled(picture: &Straightened, size: usize, diagonal: CellSet, slope: f32) -> f32 {
    let ridges = |cells: CellSet| {
        cells.iter().flat_map(move |cell| {
            [-1.0, 1.0].map(|end| ridge(picture, cell, end * Vec2::new(1.0, slope)))
        })
    };
    let others = CellSet::rectangle(Cell::FIRST, size, size) - diagonal;
    let noise = quantile(ridges(others), 0.6);
    share(ridges(diagonal), |contrast| contrast > FAINTEST.max(2.0 * noise))
}

/// Measures the contrast of a line from a cell's middle toward a corner, beyond its digit.
fn ridge(picture: &Straightened, cell: Cell, toward: Vec2) -> f32 {
    let pixel = 1.0 / CELL as f32;
    let stripe = |shift: f32| {
        let place =
            |step: u8| 0.5 + toward * (f32::from(step) + 0.5) * pixel + Vec2::X * shift * pixel;
        let colours = (11..21).map(|step| picture.colour(place_of(cell) + place(step)));
        let colours: Vec<Vec3> = colours.collect();
        // A dashed line shows in only some of these, and a note in only a few.
        [0.3, 0.7]
            .map(|rank| quantile(colours.iter().map(|colour| colour.element_sum() / 3.0), rank))
    };
    let contrast = |shift: f32| {
        let [[dark_left, light_left], [dark, light], [dark_right, light_right]] =
            [-4.0, 0.0, 4.0].map(|by| stripe(shift + by));
        (light_left.min(light_right) - dark)
            .min(dark_left.max(dark_right) - dark)
            .max((light - dark_left.max(dark_right)).min(light - light_left.min(light_right)))
    };
    [-1.0, 0.0, 1.0].map(contrast).into_iter().fold(0.0, f32::max)
}
