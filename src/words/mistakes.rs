//! Puts a player's mistakes into words, as *cards*: each is a title, some text and what to
//! highlight on the board. They say where to look again, and never what is right.

use serde::{Deserialize, Serialize};

use super::card::{Card, Highlight, Offer, Overlay};
use super::{capitalised, count, doubts, list, short_list};
use crate::engine::diagnosis::Review;
use crate::engine::{Cell, CellSet, Game, Unit};

/// The reasons why a digit that does not fit may not be the player's fault.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Excuses {
    /// The cells that may have been misread from a picture.
    pub unsure: CellSet,
    /// The cells that the player or a hint filled before the clues last changed.
    pub older_than_clues: CellSet,
}

impl Excuses {
    /// Whether the player alone is to blame for these wrong digits.
    pub fn leave_blame_for(self, wrong_digits: CellSet) -> bool {
        self.unsure.is_empty() && (wrong_digits & self.older_than_clues).is_empty()
    }
}

/// Says that something is wrong, but not where. If there is an excuse, it gives that instead, and
/// may mark the digits that do not fit.
pub fn what(review: &Review, excuses: Excuses) -> Card {
    if let Some(card) = excused(review, excuses) {
        return card;
    }
    let text = match review.wrong_digits.len() {
        0 if review.clash.is_empty() => "You have struck out a candidate that is right.".into(),
        0 => "No one solution has all that you have put in.".into(),
        wrong => format!("You have {}.", count(wrong, "wrong digit")),
    };
    Card { offer: Some(Offer::GoBack), ..Card::new("There is a mistake", text, Overlay::default()) }
}

/// Says where the mistakes are.
pub fn where_it_is(game: &Game, review: &Review, excuses: Excuses) -> Card {
    if let Some(card) = excused(review, excuses) {
        return card;
    }
    // A strike is a mistake when the struck digit is the right one. Pointing at a cell with just
    // one strike would therefore give its digit away, so its box is named instead.
    let has_one_strike =
        |&cell: &Cell| game.struck.iter().filter(|struck| struck.cell == cell).count() == 1;
    let telling: CellSet = review.mistakes().iter().filter(has_one_strike).collect();
    let cells = review.mistakes() - telling;
    let mut boxes: Vec<Unit> =
        telling.iter().filter_map(|cell| game.rules.units_of(cell).nth(2)).collect();
    boxes.sort_unstable();
    boxes.dedup();

    let places = places(cells, &boxes);
    let text = match review.clash.len() {
        0 => format!("Look again at {places}."),
        2 => format!("Look again at {places}: they cannot both be right."),
        _ => format!("Look again at {places}: they cannot all be right."),
    };
    let title = match review.wrong_digits.len() {
        0 => "There is a mistake".into(),
        wrong => capitalised(&count(wrong, "wrong digit")),
    };
    let area = boxes.iter().flat_map(|&unit| game.rules.cells_of(unit)).collect();
    let overlay = Overlay {
        hides_solution: true,
        ..Overlay::highlighting([(Highlight::Area, area), (Highlight::Fault, cells)])
    };
    Card { offer: Some(Offer::GoBack), ..Card::new(title, text, overlay) }
}

/// Says how a game stands: it has mistakes, has none so far, or is finished.
pub fn verdict(game: &Game, review: &Review, excuses: Excuses) -> Card {
    if !review.mistakes().is_empty() {
        return where_it_is(game, review, excuses);
    }
    let (title, text) = match game.grid().blank_cells().len() {
        0 => ("Well done!", "Every cell is filled, and all are right.".into()),
        left => ("No mistakes so far", format!("{} to go.", count(left, "cell"))),
    };
    Card::new(title, text, Overlay::default())
}

/// Returns a card that blames nobody, or `None` if the player is to blame.
fn excused(review: &Review, excuses: Excuses) -> Option<Card> {
    if excuses.leave_blame_for(review.wrong_digits) {
        return None;
    }
    if !excuses.unsure.is_empty() {
        return Some(doubts::does_not_fit());
    }
    let text = match review.wrong_digits.len() {
        1 => "The marked digit does not fit them.".into(),
        several => format!("The {several} marked digits do not fit them."),
    };
    let overlay = Overlay {
        hides_solution: true,
        ..Overlay::highlighting([(Highlight::Fault, review.wrong_digits)])
    };
    Some(Card { offer: Some(Offer::TakeOut), ..Card::new("The clues have changed", text, overlay) })
}

fn places(cells: CellSet, boxes: &[Unit]) -> String {
    let named_cells = cells.only().map_or(short_list(cells), |cell| cell.to_string());
    let named_boxes = format!("the candidates in {}", list(boxes, "and"));
    match (cells.is_empty(), boxes.is_empty()) {
        (_, true) => named_cells,
        (true, false) => named_boxes,
        (false, false) => format!("{named_cells} and at {named_boxes}"),
    }
}
