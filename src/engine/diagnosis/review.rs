//! Where a player has gone wrong.

use serde::{Deserialize, Serialize};

use super::ambiguity::possible_digits;
use crate::engine::solvers::Solver;
use crate::engine::{Cell, CellSet, Grid, Marks};

/// A player's digits and notes, held against every solution of the clues.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Review {
    /// Digits that are in no solution.
    pub wrong_digits: CellSet,
    /// Cells whose notes hold no digit of any solution.
    pub wrong_notes: CellSet,
    /// The digits on which all solutions agree.
    pub certain: Grid,
}

impl Review {
    pub fn has_mistakes(&self) -> bool {
        !(self.wrong_digits | self.wrong_notes).is_empty()
    }
}

/// `None` if the clues have no solution.
pub fn review(solver: &dyn Solver, puzzle: &Grid, marks: &Marks) -> Option<Review> {
    let possible = possible_digits(solver, puzzle)?;
    let marks = marks.clone().beside(puzzle);
    let (digits, notes) = (marks.digits, marks.shown(puzzle));
    let misses =
        |&cell: &Cell| !notes[cell].is_empty() && (notes[cell] & possible[cell]).is_empty();
    Some(Review {
        wrong_digits: digits
            .digits()
            .filter(|it| !possible[it.cell].contains(it.digit))
            .map(|it| it.cell)
            .collect(),
        wrong_notes: Cell::all().filter(misses).collect(),
        certain: possible.singles(),
    })
}
