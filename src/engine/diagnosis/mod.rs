//! What is wrong with a puzzle, and what would mend it.

mod ambiguity;
mod contradiction;
mod fixes;
mod oracle;
mod slips;

use serde::{Deserialize, Serialize};

use super::solvers::Solver;
use super::{Cell, CellSet, Duplicate, Grid, Progress, Validation};
pub use ambiguity::{Ambiguity, COUNT_LIMIT};
pub use contradiction::{Contradiction, Reason};
pub use fixes::Fix;
use oracle::Oracle;
pub use slips::Slip;

/// In positions searched. No grid in the benchmarks needs this many.
const BUDGET: u64 = 500_000;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Diagnosis {
    pub(crate) puzzle: Grid,
    pub(crate) duplicates: Vec<Duplicate>,
    /// When there is no solution.
    pub(crate) contradiction: Option<Contradiction>,
    /// When there are several.
    pub(crate) ambiguity: Option<Ambiguity>,
    /// When there is one: the clues that could each be left out. None means that it is minimal.
    pub(crate) redundant: Option<CellSet>,
    /// Likeliest first.
    pub(crate) fixes: Vec<Fix>,
    /// The budget ran out. What is here is true, but lists may be incomplete and sets not minimal.
    pub(crate) cut_short: bool,
}

pub fn diagnose(solver: &dyn Solver, puzzle: &Grid) -> Diagnosis {
    diagnose_within(solver, puzzle, BUDGET)
}

fn diagnose_within(solver: &dyn Solver, puzzle: &Grid, budget: u64) -> Diagnosis {
    let oracle = &Oracle::new(solver, budget);
    let solutions = solver.search(puzzle, 2, &mut []).solutions;
    let duplicates = Validation::of(puzzle).duplicates;
    let is_spare = |&cell: &Cell| oracle.is_unique(&puzzle.with(cell, None));
    let redundant = (solutions == 1).then(|| puzzle.filled().iter().filter(is_spare).collect());
    let contradiction = (solutions == 0).then(|| Contradiction::of(oracle, puzzle, &duplicates));
    let fixes = if solutions == 1 { Vec::new() } else { fixes::ranked(oracle, puzzle) };
    let ambiguity = (solutions > 1).then(|| Ambiguity::of(oracle, puzzle, &fixes));
    Diagnosis {
        puzzle: *puzzle,
        duplicates,
        contradiction,
        ambiguity,
        redundant,
        fixes,
        cut_short: oracle.ran_out(),
    }
}

/// A player's digits and notes, held against every solution of the clues.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Review {
    /// Digits that are in no solution.
    pub(crate) wrong_digits: CellSet,
    /// Cells whose notes hold no digit of any solution.
    pub(crate) wrong_notes: CellSet,
    /// The digits on which all solutions agree.
    pub(crate) certain: Grid,
}

/// `None` if the clues have no solution.
pub fn review(solver: &dyn Solver, puzzle: &Grid, progress: &Progress) -> Option<Review> {
    let possible = ambiguity::possible_digits(solver, puzzle)?;
    let Progress { digits, notes } = progress.clone().beside(puzzle);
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::solvers::FastSolver;
    use crate::engine::testing::grid;

    #[test]
    fn a_spent_budget_is_reported_and_what_was_found_is_still_true() {
        let puzzle = grid(
            "....45.....1.9..2..7...14.67..3..28.1...5...7.36..4..15.24...3..6..7.5.....52....",
        );
        let (whole, short) =
            (diagnose(&FastSolver, &puzzle), diagnose_within(&FastSolver, &puzzle, 20));
        assert!(!whole.cut_short && short.cut_short);
        assert!(short.fixes.len() < whole.fixes.len());
        let clash = short.contradiction.unwrap().clash;
        assert_eq!(FastSolver.search(&puzzle.only(clash), 1, &mut []).solutions, 0);
    }
}
