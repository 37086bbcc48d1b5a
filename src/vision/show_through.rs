//! Drops the digits that are only print showing through from the back of the page.
//!
//! The network knows most of them by their being mirrored, and calls their cells blank. But a 1 or
//! an 8 looks the same in a mirror. Such a digit is known by being as faint as the ink in the blank
//! cells, and not plainly pencil.

use super::contents::GridContents;
use super::prediction::Prediction;
use super::statistics::quantile;
use crate::engine::{Cell, CellSet};

/// What shows through is at most this many times as strong as the stronger marks in blank cells.
const SPREAD: f32 = 1.7;
/// It is also at most this share as strong as the print on the front.
const OF_PRINT: f32 = 0.42;
/// The strength of print, for a killer that has no printed digit to go by.
const USUAL_PRINT: f32 = 0.7;

/// Returns the cells that may as well hold faint pencil. Those stay as they look.
pub fn remove(contents: &mut GridContents, is_killer: bool) -> CellSet {
    let strength = |cell: Cell| {
        let style = contents.styles[cell.index()];
        (style.background - style.ink).element_sum() / style.background.element_sum().max(1.0)
    };
    let blanks = contents
        .those(|prediction| prediction.likeliest().is_none() && prediction.chance_of_notes() < 0.5);
    let digits = contents.those(|prediction| prediction.likeliest().is_some());
    let pencil =
        contents.those(|prediction| prediction.handwritten > 6.0 && prediction.certainty() > 0.95);
    let print =
        quantile(digits.iter().map(strength), 0.8).max(if is_killer { USUAL_PRINT } else { 0.0 });
    let strongest = (SPREAD * quantile(blanks.iter().map(strength), 0.85)).min(OF_PRINT * print);
    let faint: CellSet = (digits - pencil)
        .iter()
        .filter(|&cell| (0.0..strongest).contains(&strength(cell)))
        .collect();

    // Beside pencil that is just as faint, nothing can be told by its strength.
    if pencil.iter().filter(|&cell| strength(cell) < strongest).count() >= 2 {
        let faintest = quantile(pencil.iter().map(strength), 0.2);
        return faint | blanks.iter().filter(|&cell| strength(cell) > faintest).collect();
    }
    for cell in faint {
        contents.predictions[cell.index()] = Prediction::blank();
    }
    CellSet::EMPTY
}
