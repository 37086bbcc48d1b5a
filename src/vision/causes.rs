//! Finds out why a grid gives no puzzle.

use image::imageops::{flip_horizontal, flip_vertical};

use super::Refusal;
use super::cells::{Cells, MOST_STRANGE};
use super::contents::GridContents;
use super::mesh::place_of;
use super::prediction::Prediction;
use super::pyramid::Pyramid;
use super::rules::edges;
use super::statistics::{median, share};
use crate::engine::{Cell, CellSet};

/// A cell's middle must be this far inside the picture, in cells, to show its digit, or all its notes.
pub const ROOM_FOR_A_DIGIT: f32 = 0.3;
pub const ROOM_FOR_NOTES: f32 = 0.42;
/// In a picture that is sharp enough to read, the thin lines are narrower than this, in pixels of
/// the straightened grid.
const BLURRED: f32 = 6.0;
/// This many digits show whether a picture is mirrored.
const MIRROR_SAMPLE: usize = 16;

/// The cells whose middles are less than this far inside the picture.
pub fn cut_off(picture: &Pyramid, cells: &Cells, least_room: f32) -> CellSet {
    let room = |cell: Cell| {
        -picture.overhang(cells.mesh.point(place_of(cell) + 0.5)) / cells.mesh.cell_side()
    };
    cells.all().iter().filter(|&cell| room(cell) < least_room).collect()
}

/// Whether the marks in the cells look more like digits in a mirror.
pub fn is_mirrored(cells: &Cells) -> bool {
    let marked = cells.those(|prediction| {
        prediction.likeliest().is_some() || prediction.chance_of_no_cell() > 0.5
    });
    let sample = || marked.iter().step_by(marked.len() / MIRROR_SAMPLE + 1);
    let clarity = |prediction: Prediction| prediction.certainty().powi(4);
    let straight: f32 = sample().map(|cell| clarity(cells.predictions[cell.index()])).sum();
    // A mirrored grid may have been turned upside down, since a 3 then looks right.
    [flip_horizontal, flip_vertical].into_iter().any(|flip| {
        let flipped =
            sample().map(|cell| clarity(Prediction::new(&flip(&cells.picture.patch(cell)))));
        flipped.sum::<f32>() > 1.2 * straight + 2.0
    })
}

/// Refuses cells whose digits are too few for a puzzle, or are not a puzzle's.
pub fn check_digits(grid: &Cells, contents: &GridContents, is_killer: bool) -> Result<(), Refusal> {
    let size = grid.mesh.size as usize;
    let clear = contents.those(|prediction| prediction.chance_of_turns(0) > 0.5);
    let mut glyphs = contents.glyphs();
    glyphs.retain(|glyph| clear.contains(glyph.cell));
    // One box full of notes looks like a grid in which each digit has its place on a keypad.
    let on_keypads = share(&glyphs, |glyph| glyph.cell.column() % 3 == glyph.digit.index() % 3);
    // Digits that are too high for a small grid show that it is only a part of a larger one.
    if glyphs.iter().filter(|glyph| glyph.digit.index() >= size).count() > 1 {
        Err(Refusal::CutOff)
    } else if glyphs.len() < size - 1 && !is_killer {
        Err(of_unread(grid))
    } else if size == 9 && !is_killer && on_keypads > 0.9 {
        Err(Refusal::NoGrid)
    } else {
        Ok(())
    }
}

/// Names the cause for a grid in which too few digits were read.
pub fn of_unread(cells: &Cells) -> Refusal {
    let styles = cells.styles(|_, _| false);
    let inked = cells.inked().len();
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
