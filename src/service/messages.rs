//! What the service is asked, and what it answers.

use serde::{Deserialize, Serialize};

use super::{Collection, Explanation, Rated, SolvedAll};
use crate::engine::diagnosis::{Diagnosis, Review};
use crate::engine::explain::Level;
use crate::engine::solvers::Effort;
use crate::engine::{Duplicate, Grid, Progress, Trace};
use crate::words::card::Deck;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Request {
    /// Find a solution, and whether there is a second.
    Solve { puzzle: Grid, solver: SolverKind },
    /// Count solutions, stopping at `limit`.
    Count { puzzle: Grid, limit: u64 },
    /// Record the search for the first solution.
    Replay { puzzle: Grid, solver: SolverKind },
    /// Find the puzzles in a file or a pasted text.
    #[doc(hidden)]
    Read {
        #[serde(with = "serde_bytes")]
        bytes: Vec<u8>,
    },
    /// Solve the puzzle that starts each line.
    #[doc(hidden)]
    SolveAll { entries: String },
    /// Hold a player's digits and notes against the puzzle's solutions.
    #[doc(hidden)]
    Review { puzzle: Grid, progress: Box<Progress> },
    /// Put something into words and pictures.
    #[doc(hidden)]
    Show(Topic),
    /// Find what is wrong with a puzzle, and the edits that would mend it.
    Diagnose { puzzle: Grid },
    /// Solve step by step, as a person would.
    Explain { puzzle: Grid },
    /// Estimate the Sudoku Explainer rating.
    Rate { puzzle: Grid },
    /// Make a puzzle. The same level and seed give the same one.
    Generate { level: Level, seed: u64 },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Topic {
    Diagnosis(Grid),
    Steps(Grid),
    Hint(Grid, Box<Progress>),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Response {
    Solved(Solved),
    Counted(Counted),
    Replay(Replay),
    #[doc(hidden)]
    Read(Collection),
    #[doc(hidden)]
    SolvedAll(SolvedAll),
    #[doc(hidden)]
    Review(Option<Review>),
    #[doc(hidden)]
    Deck(Deck),
    Generated {
        puzzle: Grid,
    },
    Error(ServiceError),
    // The page only ever sees the rest as cards. They stay last, so that leaving their code
    // out of the site does not renumber the others.
    #[cfg_attr(feature = "web", serde(skip))]
    Diagnosis(Box<Diagnosis>),
    #[cfg_attr(feature = "web", serde(skip))]
    Explanation(Explanation),
    #[cfg_attr(feature = "web", serde(skip))]
    Rated(Rated),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[non_exhaustive]
pub enum SolverKind {
    History,
    Backtracking,
    Fast,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Verdict {
    /// A digit stands twice in a unit.
    Conflict,
    /// No duplicate, and no solution either.
    None,
    Unique,
    Multiple,
    /// The solver's budget ran out first.
    GaveUp,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Solved {
    pub puzzle: Grid,
    pub verdict: Verdict,
    /// The first solution found.
    pub solution: Option<Grid>,
    pub duplicates: Vec<Duplicate>,
    pub effort: Effort,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Counted {
    pub puzzle: Grid,
    pub count: u64,
    /// The count stopped at the limit, so there may be more.
    pub at_limit: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Replay {
    pub solved: bool,
    pub gave_up: bool,
    /// Of the whole search, even where the trace is cut short.
    pub effort: Effort,
    pub(crate) trace: Trace,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum ServiceError {
    ZeroLimit,
    /// The chosen solver keeps no record of its moves.
    NoReplay,
    /// The worker could not decode the request.
    UnreadableRequest,
    /// The input holds no puzzle that can be read, for this reason.
    Unreadable(String),
}

impl Solved {
    /// The verdict, then the solution or else the puzzle.
    pub(crate) fn write_line(&self, out: &mut Vec<u8>) {
        let grid = self.solution.filter(|_| self.verdict != Verdict::GaveUp).unwrap_or(self.puzzle);
        for part in [self.verdict.keyword().as_bytes(), b" ", &grid.to_ascii(), b"\n"] {
            out.extend_from_slice(part);
        }
    }
}

impl Verdict {
    /// The word that scripts see, on the command line and in `data-verdict`.
    pub(crate) fn keyword(self) -> &'static str {
        match self {
            Self::Conflict => "conflict",
            Self::None => "none",
            Self::Unique => "unique",
            Self::Multiple => "multiple",
            Self::GaveUp => "gave-up",
        }
    }

    /// For a finished search of a grid without duplicates.
    pub(crate) fn of_count(solutions: u64) -> Self {
        match solutions {
            0 => Self::None,
            1 => Self::Unique,
            _ => Self::Multiple,
        }
    }
}
