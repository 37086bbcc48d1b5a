//! What is said while some cells that were read from a picture are still unsure.

use super::capitalised;
use super::card::{Card, Offer, Overlay};
use crate::engine::CellSet;

/// Returns the warning that goes with every verdict, solution and hint, or `None` if no cell is
/// unsure.
pub fn caveat(unsure: CellSet) -> Option<String> {
    match unsure.only() {
        Some(cell) => Some(format!("{} may be misread.", capitalised(&cell.to_string()))),
        None if unsure.is_empty() => None,
        None => Some("The ? cells may be misread.".into()),
    }
}

/// Returns the card that is shown instead of reporting a mistake, since the picture may have been
/// misread.
pub fn does_not_fit() -> Card {
    let card = Card::new("Something does not fit", "Check the picture first.", Overlay::default());
    Card { offer: Some(Offer::Compare), ..card }
}
