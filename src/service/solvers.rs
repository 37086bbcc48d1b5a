//! The one place that chooses which solver does which job.

use serde::{Deserialize, Serialize};

use crate::engine::explain::Report;
use crate::engine::solvers::{
    BacktrackingSolver, FastSolver, HistorySolver, Search, Solver, TracedSolver, VariantSolver,
};
use crate::engine::{Game, Grid, Rules};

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

/// How long a search under a variant's rules may go on. A classic puzzle's is always short.
#[doc(hidden)]
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Patience {
    /// The search ends before the next key, and settles nearly every printed puzzle.
    Keystroke,
    /// The search may take seconds, which is enough for the hardest killer that is known.
    Listing,
    /// The search has the solver's whole budget.
    Full,
}

impl Patience {
    fn guesses(self) -> u64 {
        match self {
            Self::Keystroke => 2_000,
            Self::Listing => 200_000,
            Self::Full => VariantSolver::BUDGET,
        }
    }
}

/// The solver for the verdicts, counts and diagnoses of classic puzzles, and for new ones.
pub(super) const BULK: &dyn Solver = &FastSolver;

/// The solver for those jobs under any rules.
pub(super) fn bulk(rules: &Rules) -> Box<dyn Solver + '_> {
    bulk_within(rules, VariantSolver::BUDGET)
}

/// The same solver with a smaller budget. A search under classic rules never gives up.
pub(super) fn bulk_within(rules: &Rules, guesses: u64) -> Box<dyn Solver + '_> {
    if rules.is_classic() {
        Box::new(FastSolver)
    } else {
        Box::new(VariantSolver::with_budget(rules, guesses.min(VariantSolver::BUDGET)))
    }
}

/// Does a job with that solver for someone who is waiting. A long search reports its guesses.
pub(super) fn with_reporting_solver<T>(
    rules: &Rules,
    patience: Patience,
    report: Report,
    job: impl FnOnce(&dyn Solver) -> T,
) -> T {
    let guesses = patience.guesses();
    let on_progress = |done| report(done as usize, guesses as usize);
    if rules.is_classic() {
        job(&FastSolver)
    } else {
        job(&VariantSolver::with_budget(rules, guesses).reporting(&on_progress))
    }
}

/// The solver for the picture reader, which tries many readings and so cannot wait long for one.
#[cfg(feature = "vision")]
pub(crate) fn solver_for_pictures(rules: &Rules) -> Box<dyn Solver + '_> {
    bulk_within(rules, Patience::Keystroke.guesses())
}

/// The solver for the text reader, which counts solutions to choose between the grids that an input
/// could mean.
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
    if game.rules.is_classic() { FastSolver::fits(game) } else { VariantSolver::fits(game) }
}

/// The solver for a classic solution whose search the user may go on to replay.
pub(super) fn watched() -> impl Solver {
    HistorySolver(Rules::classic())
}

/// This is enough for most puzzles, and is spent in a fraction of a second.
const BACKTRACKING_BUDGET: u64 = 20_000_000;

impl SolverKind {
    pub(super) fn solver(self, rules: &Rules) -> Box<dyn Solver + '_> {
        match self {
            Self::History => Box::new(HistorySolver(rules)),
            Self::Backtracking => {
                Box::new(BacktrackingSolver { rules, budget: BACKTRACKING_BUDGET })
            }
            Self::Fast => bulk(rules),
        }
    }

    pub(super) fn traced_solver(self, rules: &Rules) -> Option<Box<dyn TracedSolver + '_>> {
        match self {
            Self::History => Some(Box::new(HistorySolver(rules))),
            Self::Backtracking => {
                Some(Box::new(BacktrackingSolver { rules, budget: BACKTRACKING_BUDGET }))
            }
            Self::Fast => None,
        }
    }
}
