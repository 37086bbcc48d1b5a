//! What is said while some cells that were read from a picture are still unsure.

use super::card::{Card, Offer, Overlay};
use crate::engine::{Cell, CellSet};

/// Returns the warning that goes with every verdict, solution and hint, or `None` if no cell is
/// unsure.
pub fn caveat(unsure: CellSet) -> Option<String> {
    let cells: Vec<Cell> = unsure.iter().collect();
    Some(match cells[..] {
        [] => return None,
        [cell] => format!("The cell at {cell} may be misread."),
        [first, second] => format!("The cells at {first} and {second} may be misread."),
        [first, ..] => {
            format!("{} cells marked ? may be misread, the first at {first}.", cells.len())
        }
    })
}

/// Returns the card that is shown instead of reporting a mistake, since the picture may have been
/// misread.
pub fn does_not_fit() -> Card {
    let card = Card::new("Something does not fit", "Check the picture first.", Overlay::default());
    Card { offer: Some(Offer::Compare), ..card }
}
