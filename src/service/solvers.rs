//! The one place that chooses which solver does which job.

use serde::{Deserialize, Serialize};

use crate::engine::solvers::{
    BacktrackingSolver, FastSolver, HistorySolver, Search, Solver, TracedSolver,
};
use crate::engine::{Game, Grid};

/// The three solvers. They give the same verdicts, but may find different first solutions.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[non_exhaustive]
pub enum SolverKind {
    /// Nine candidate boards and a history stack, with moves that a person can follow
    History,
    /// Tries 1 to 9 in each cell, and gives up after 20 million placements
    Backtracking,
    /// The nine boards as vectors, with no record of its moves
    #[default]
    Fast,
}

/// The solver for verdicts, counts, diagnoses and new puzzles.
pub(super) const BULK: &dyn Solver = &FastSolver;

/// The solver for the text reader and the picture reader, which count solutions to choose between
/// the grids that an input could mean.
#[cfg(any(feature = "cli", feature = "js", feature = "web"))]
pub(crate) const SOLVER_FOR_READERS: &dyn Solver = &FastSolver;

/// Searches many puzzles at once, and writes the first solution of each to `firsts` unless that is
/// empty.
pub(super) fn search_each(puzzles: &[Grid], limit: u64, firsts: &mut [Grid]) -> Vec<Search> {
    FastSolver::search_each(puzzles, limit, firsts)
}

/// Whether some solution has the game's digits, and none of its struck candidates.
#[doc(hidden)]
pub fn fits(game: &Game) -> bool {
    FastSolver::fits(game)
}

/// The solver for a solution whose search the user may go on to replay.
pub(super) const WATCHED: SolverKind = SolverKind::History;

/// The budget is enough for most puzzles, and is spent in a fraction of a second.
const BACKTRACKING: BacktrackingSolver = BacktrackingSolver { budget: 20_000_000 };

impl SolverKind {
    pub(super) fn solver(self) -> &'static dyn Solver {
        match self {
            Self::History => &HistorySolver,
            Self::Backtracking => &BACKTRACKING,
            Self::Fast => &FastSolver,
        }
    }

    pub(super) fn traced_solver(self) -> Option<&'static dyn TracedSolver> {
        match self {
            Self::History => Some(&HistorySolver),
            Self::Backtracking => Some(&BACKTRACKING),
            Self::Fast => None,
        }
    }
}
