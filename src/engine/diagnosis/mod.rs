//! What is wrong with a puzzle, and what would mend it.

mod ambiguity;
mod contradiction;
mod fixes;
mod oracle;
mod review;
mod slips;

use serde::{Deserialize, Serialize};

use super::solvers::Solver;
use super::{Cell, CellSet, Duplicate, Grid};
use crate::engine::Rules;
pub use ambiguity::Ambiguity;
#[cfg(feature = "cli")]
pub use ambiguity::possible_digits;
pub use contradiction::{Contradiction, Forced, Reason};
pub use fixes::Fix;
use oracle::Oracle;
pub use review::{Review, review};
pub use slips::Slip;

/// The oracle answers no more questions once its searches have had this many guesses, dead ends and
/// solutions in all. No grid in the benchmarks needs this many.
const BUDGET: u64 = 500_000;

/// What is wrong with a puzzle, and the edits that would mend it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Diagnosis {
    /// The puzzle that was diagnosed.
    pub puzzle: Grid,
    /// Digits that stand twice in a unit.
    pub duplicates: Vec<Duplicate>,
    /// Why the puzzle has no solution, if it has none.
    pub contradiction: Option<Contradiction>,
    /// How the solutions differ, if there are several.
    pub ambiguity: Option<Ambiguity>,
    /// The clues that could each be left out, if the puzzle has exactly one solution. The set is
    /// empty for a minimal puzzle.
    pub redundant: Option<CellSet>,
    /// The edits that would leave exactly one solution, with the likeliest first.
    pub fixes: Vec<Fix>,
    /// Whether the search budget ran out. If so, everything here is still true, but lists may be
    /// incomplete and sets may not be minimal.
    pub cut_short: bool,
}

pub fn diagnose(solver: &dyn Solver, puzzle: &Grid) -> Diagnosis {
    diagnose_within(solver, puzzle, BUDGET)
}

fn diagnose_within(solver: &dyn Solver, puzzle: &Grid, budget: u64) -> Diagnosis {
    let oracle = &Oracle::new(solver, budget);
    let solutions = solver.search(puzzle, 2, &mut []).solutions;
    let duplicates = Rules::classic().duplicates(puzzle);
    let is_spare = |&cell: &Cell| oracle.is_unique(&puzzle.with(cell, None));
    let redundant =
        (solutions == 1).then(|| puzzle.filled_cells().iter().filter(is_spare).collect());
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
