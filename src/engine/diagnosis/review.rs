//! Finds where a player has gone wrong, by comparing their game with the puzzle's solutions.

use serde::{Deserialize, Serialize};

use super::BUDGET;
use super::ambiguity::possible_digits;
use super::oracle::{Budget, Oracle, SolverWithin};
use crate::engine::{Candidate, CellSet, Game, Grid};

/// The result of comparing a player's digits and candidates with the solutions of the clues.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Review {
    /// Digits that are in no solution.
    pub wrong_digits: CellSet,
    /// Cells in which the player has struck out every digit that a solution has there.
    pub wrong_candidates: CellSet,
    /// Cells in which the player's digits and struck candidates each fit some solution, though no
    /// solution fits them all. They are sought only if no digit or candidate is wrong by itself.
    pub clash: CellSet,
    /// The digits on which all solutions agree.
    pub certain: Grid,
}

impl Review {
    /// Returns every cell with a mistake. The set is empty exactly when some solution fits the
    /// game.
    pub fn mistakes(&self) -> CellSet {
        self.wrong_digits | self.wrong_candidates | self.clash
    }
}

/// Reviews a game, or returns `None` if its clues have no solution. The function `fits` says
/// whether some solution fits a game.
pub fn review(solver_within: SolverWithin, fits: fn(&Game) -> bool, game: &Game) -> Option<Review> {
    // The first search must be able to find the hardest killer's solution.
    let budget = Budget::for_solutions(&game.rules, BUDGET).with_whole_searches();
    let oracle = Oracle::new(solver_within, &game.rules, &budget);
    let possible = possible_digits(&oracle, &game.rules, &game.puzzle)?;
    let game = game.tidied();
    let mut left = possible;
    for struck in &game.struck {
        left[struck.cell].remove(struck.digit);
    }
    let is_wrong = |entry: &Candidate| !possible[entry.cell].contains(entry.digit);
    let mut review = Review {
        wrong_digits: game.digits.digits().filter(is_wrong).map(|entry| entry.cell).collect(),
        wrong_candidates: game.rules.cells().iter().filter(|&cell| left[cell].is_empty()).collect(),
        clash: CellSet::EMPTY,
        certain: possible.singles().resized(game.puzzle),
    };
    if review.mistakes().is_empty() && !fits(&game) {
        let marks = game.digits.digits().chain(game.struck.iter().copied());
        let marked: CellSet = marks.map(|mark| mark.cell).collect();
        review.clash = marked.iter().fold(marked, |clash, cell| {
            let fewer = clash - CellSet::of(cell);
            if fits(&game.marked_only_in(fewer)) { clash } else { fewer }
        });
    }
    Some(review)
}
