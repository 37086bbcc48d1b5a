//! The solvers, and the contract that they share.

mod backtracking;
mod fast;
mod history;
mod variant;

use serde::{Deserialize, Serialize};

use super::{Grid, Trace};
pub use backtracking::BacktrackingSolver;
pub use fast::FastSolver;
pub use history::HistorySolver;
pub use variant::VariantSolver;

pub trait Solver {
    /// Counts solutions up to `limit`, which is at least 1, and writes the first ones to `keep`. A
    /// puzzle with duplicates has no solution.
    fn search(&self, puzzle: &Grid, limit: u64, keep: &mut [Grid]) -> Search;
}

/// A solver whose moves a person can follow.
pub trait TracedSolver {
    /// Does the same as [`Solver::search`], and records every move in `trace`.
    fn trace(&self, puzzle: &Grid, limit: u64, keep: &mut [Grid], trace: &mut Trace) -> Search;
}

impl<T: TracedSolver> Solver for T {
    fn search(&self, puzzle: &Grid, limit: u64, keep: &mut [Grid]) -> Search {
        self.trace(puzzle, limit, keep, &mut Trace::keeping(0))
    }
}

/// The result of a search.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Search {
    pub solutions: u64,
    /// Whether the budget ran out, in which case there may be more solutions.
    pub gave_up: bool,
    pub effort: Effort,
}

/// The work that a search took.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Effort {
    /// The number of digits placed. The fast solver does not count them.
    pub placements: u64,
    /// The number of placements made while another alternative was left.
    pub guesses: u64,
    /// The number of dead ends.
    pub backtracks: u64,
}

impl Search {
    /// Counts a solution. Returns where to write it, if it is kept.
    fn add_solution<'a>(&mut self, keep: &'a mut [Grid]) -> Option<&'a mut Grid> {
        self.solutions += 1;
        keep.get_mut(usize::try_from(self.solutions - 1).ok()?)
    }
}
