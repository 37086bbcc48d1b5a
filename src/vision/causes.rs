//! Finds out why a grid gives no puzzle.

use image::imageops::flip_horizontal;

use super::Refusal;
use super::cells::{Cells, MOST_STRANGE};
use super::mesh::place_of;
use super::prediction::Prediction;
use super::pyramid::Pyramid;
use super::rules::edges;
use super::statistics::median;
use super::style::Style;
use crate::engine::{Cell, CellSet};

/// A cell is hidden if its middle is less than this far inside the picture, in cells.
const LEAST_ROOM: f32 = 0.3;
/// In a picture that is sharp enough to read, the thin lines are narrower than this, in pixels of
/// the straightened grid.
const BLURRED: f32 = 6.0;
/// This many digits show whether a picture is mirrored.
const MIRROR_SAMPLE: usize = 16;

/// The cells of which too little is in the picture to be sure what they hold.
pub fn cut_off(picture: &Pyramid, cells: &Cells) -> CellSet {
    let room = |cell: Cell| {
        -picture.overhang(cells.mesh.point(place_of(cell) + 0.5)) / cells.mesh.cell_side()
    };
    cells.all().iter().filter(|&cell| room(cell) < LEAST_ROOM).collect()
}

/// Whether the marks in the cells look more like digits in a mirror.
pub fn is_mirrored(cells: &Cells) -> bool {
    let marked = cells.those(|prediction| {
        prediction.likeliest().is_some() || prediction.chance_of_no_cell() > 0.5
    });
    let sample = || marked.iter().step_by(marked.len() / MIRROR_SAMPLE + 1);
    let flipped =
        sample().map(|cell| Prediction::new(&flip_horizontal(&cells.picture.patch(cell))));
    let straight = sample().map(|cell| cells.predictions[cell.index()]);
    let clarity = |prediction: Prediction| prediction.certainty().powi(4);
    flipped.map(clarity).sum::<f32>() > 1.2 * straight.map(clarity).sum::<f32>() + 2.0
}

/// Names the cause for a grid in which too few digits were read.
pub fn of_unread(cells: &Cells) -> Refusal {
    let styles = cells.styles(|_, _| false);
    let inked = cells.all().iter().filter(|cell| Style::has_ink(&styles[cell.index()])).count();
    let edges = edges::measured(cells, &styles);
    if is_mirrored(cells) {
        Refusal::Mirrored
    } else if median(edges.iter().map(|edge| edge.width)) > BLURRED {
        Refusal::Blurred
    } else if cells.strangeness() > MOST_STRANGE
        || inked > cells.with_digits().len() + cells.all().len() / 5
    {
        Refusal::NotDigits
    } else {
        Refusal::TooFewDigits(cells.with_digits().len())
    }
}
