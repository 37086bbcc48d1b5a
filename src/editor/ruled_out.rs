//! Keeps what hints have ruled out, for as long as their reasoning holds.
//!
//! A hint reasons from the clues and from the player's digits and strikes. Adding to those takes
//! nothing away from its reasons. Changing a clue or a rule does, and so does taking back a digit or a strike
//! that was there at the time.

use super::board::Board;
use super::contents::Contents;
use crate::engine::{Candidate, DigitSet};

pub fn add(board: &mut Board, eliminations: &[Candidate]) {
    for removed in eliminations {
        board.at(removed.cell).ruled_out.insert(removed.digit);
    }
    for contents in &mut board.cells {
        if contents.own_digit().is_some() || board.fills_candidates {
            contents.relied_on = kept_out(contents);
        }
    }
}

/// Forgets all that hints have ruled out, if an edit has taken away something that they relied on.
pub fn review(board: &mut Board, before: &Board) {
    let is_intact = |contents: &Contents| (contents.relied_on - kept_out(contents)).is_empty();
    if board.puzzle() != before.puzzle() || !board.cells.iter().all(is_intact) {
        forget(board);
    }
}

pub fn forget(board: &mut Board) {
    for contents in &mut board.cells {
        contents.ruled_out = DigitSet::EMPTY;
        contents.relied_on = DigitSet::EMPTY;
    }
}

/// Whether `after` is `before` with more ruled out by a hint, and no other change.
pub fn is_only_change(before: &Board, after: &Board) -> bool {
    let [mut bare_before, mut bare_after] = [before.clone(), after.clone()];
    forget(&mut bare_before);
    forget(&mut bare_after);
    before != after && bare_before == bare_after
}

/// The digits that the player's own digit or strikes keep out of a cell.
fn kept_out(contents: &Contents) -> DigitSet {
    contents.own_digit().map_or(contents.struck, |digit| DigitSet::ALL - DigitSet::of(digit))
}
