//! Where a player has gone wrong.

use serde::{Deserialize, Serialize};

use super::ambiguity::possible_digits;
use crate::engine::solvers::Solver;
use crate::engine::{Candidate, CellSet, Game, Grid};

/// A player's digits and candidates, held against the solutions of the clues.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Review {
    /// Digits that are in no solution.
    pub wrong_digits: CellSet,
    /// Cells that have no candidate left from any solution.
    pub wrong_candidates: CellSet,
    /// If there are neither: cells whose marks each fit some solution, but none together.
    pub clash: CellSet,
    /// The digits on which all solutions agree.
    pub certain: Grid,
}

impl Review {
    /// Empty exactly when some solution fits the digits and candidates.
    pub fn mistakes(&self) -> CellSet {
        self.wrong_digits | self.wrong_candidates | self.clash
    }
}

/// `None` if the clues have no solution. `fits` says whether a solution fits a game.
pub fn review(solver: &dyn Solver, fits: fn(&Game) -> bool, game: &Game) -> Option<Review> {
    let possible = possible_digits(solver, &game.puzzle)?;
    let game = game.tidied();
    let mut left = possible;
    game.struck.iter().for_each(|it| left[it.cell].remove(it.digit));
    let is_wrong = |it: &Candidate| !possible[it.cell].contains(it.digit);
    let mut review = Review {
        wrong_digits: game.digits.digits().filter(is_wrong).map(|it| it.cell).collect(),
        wrong_candidates: CellSet::ALL.iter().filter(|&cell| left[cell].is_empty()).collect(),
        clash: CellSet::EMPTY,
        certain: possible.singles(),
    };
    if review.mistakes().is_empty() && !fits(&game) {
        review.clash = CellSet::ALL.iter().fold(CellSet::ALL, |clash, cell| {
            let fewer = clash - CellSet::of(cell);
            if fits(&game.marked_only_in(fewer)) { clash } else { fewer }
        });
    }
    Some(review)
}
