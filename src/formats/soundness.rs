//! Ranks how much a grid looks like a real puzzle. The reader asks only where a text can be read in
//! more than one way.

use crate::engine::solvers::Solver;
use crate::engine::{Grid, Rules};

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
