//! Ranks how much a grid looks like a real puzzle. The reader asks only where a text can be read in
//! more than one way.

use crate::engine::solvers::{Search, Solver, VariantSolver};
use crate::engine::{Grid, Puzzle, Rules};

/// The ranks, from worst to best. Rows that are out of place, or come from two puzzles, nearly
/// always rank lower than the puzzle that was meant.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Soundness {
    RepeatsADigit,
    NoSolution,
    SeveralSolutions,
    OneSolution,
}

impl Soundness {
    pub fn of(grid: &Grid, solver: &dyn Solver) -> Self {
        if Rules::classic().has_conflict(grid) {
            return Self::RepeatsADigit;
        }
        match solver.search(grid, 2, &mut []).solutions {
            0 => Self::NoSolution,
            1 => Self::OneSolution,
            _ => Self::SeveralSolutions,
        }
    }
}

pub fn has_a_solution(grid: &Grid, solver: &dyn Solver) -> bool {
    Soundness::of(grid, solver) >= Soundness::SeveralSolutions
}

pub fn has_one_solution(grid: &Grid, solver: &dyn Solver) -> bool {
    Soundness::of(grid, solver) == Soundness::OneSolution
}

fn search(puzzle: &Puzzle) -> Search {
    VariantSolver::new(puzzle.rules()).search(puzzle.clues(), 2, &mut [])
}

pub fn has_one_solution_under_its_rules(puzzle: &Puzzle) -> bool {
    matches!(search(puzzle), Search { solutions: 1, gave_up: false, .. })
}

pub fn has_several_solutions(puzzle: &Puzzle) -> bool {
    search(puzzle).solutions > 1
}
