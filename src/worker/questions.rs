//! Defines a *question*, which is a job that the page sends to a Web Worker, and the basic
//! questions about one puzzle.
//!
//! Each question has its own type of answer. A new question must also be listed in `dispatch.rs`.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

#[cfg(feature = "page")]
use super::wire::{self, Encoded, Garbled};
use crate::engine::explain::Level;
pub use crate::engine::explain::Report;
use crate::engine::{Grid, Kind, Puzzle};
use crate::service::{self, Counted, Patience, Replay, SolverKind, Verdict};
use crate::words;
use crate::words::diagnosis::Findings;

/// A job that the page can ask a worker to do.
pub trait Question: Named + Serialize + DeserializeOwned {
    type Answer: Serialize + DeserializeOwned + Send + Sync + 'static;

    /// Works out the answer, in the worker. Long work must keep calling `report` with the work done
    /// and the total. If a worker stays silent, the page assumes that it has died, and replaces it.
    fn answer(self, report: Report) -> Self::Answer;
}

/// Gives a question the name from which the worker knows which type to decode.
pub trait Named {
    const NAME: &str;
}

#[cfg(feature = "page")]
pub fn encode<Q: Question>(question: &Q) -> Result<Encoded, Garbled> {
    wire::encode(&(Q::NAME, question))
}

/// Asks for the number of a puzzle's solutions, up to a limit.
#[derive(Serialize, Deserialize)]
pub struct Count {
    pub puzzle: Puzzle,
    pub limit: u64,
    pub patience: Patience,
}

impl Question for Count {
    type Answer = Counted;

    fn answer(self, report: Report) -> Counted {
        service::count_reporting(&self.puzzle, self.limit, self.patience, report)
    }
}

/// Asks whether a puzzle has no, one or several solutions, and for the first if it has any.
#[derive(Serialize, Deserialize)]
pub struct Solve(pub Puzzle);

impl Question for Solve {
    type Answer = (Verdict, Option<Grid>);

    fn answer(self, report: Report) -> Self::Answer {
        let Self(puzzle) = self;
        let solved = if puzzle.rules().is_classic() {
            service::solve_watchably(puzzle.clues())
        } else {
            service::solve_reporting(&puzzle, Patience::Full, report)
        };
        (solved.verdict, solved.solution)
    }
}

/// Asks for the search for a first solution, move by move.
#[derive(Serialize, Deserialize)]
pub struct Record {
    pub puzzle: Puzzle,
    pub solver: SolverKind,
}

impl Question for Record {
    type Answer = Option<Replay>;

    fn answer(self, _: Report) -> Option<Replay> {
        self.puzzle.replay(self.solver).ok()
    }
}

/// Asks for a new puzzle. If none can be made, the answer says why.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Generate {
    pub kind: Kind,
    pub size: usize,
    pub level: Level,
    pub seed: u64,
}

impl Question for Generate {
    type Answer = Result<Puzzle, String>;

    fn answer(self, _: Report) -> Self::Answer {
        let Self { kind, size, level, seed } = self;
        service::generate_kind(kind, size, level, seed).map_err(|error| error.to_string())
    }
}

/// Asks for a puzzle's level. The answer is `None` unless it has exactly one solution.
#[derive(Serialize, Deserialize)]
pub struct Grade(pub Puzzle);

impl Question for Grade {
    type Answer = Option<Level>;

    fn answer(self, report: Report) -> Option<Level> {
        service::level(&self.0, report)
    }
}

/// Asks what is wrong with some clues, and which edits would mend them.
#[derive(Serialize, Deserialize)]
pub struct Diagnose {
    pub puzzle: Puzzle,
    /// Whether the board already has some digits that are marked as the player's own, and not as
    /// clues.
    pub has_own_digits: bool,
}

impl Question for Diagnose {
    type Answer = Findings;

    fn answer(self, _: Report) -> Findings {
        words::diagnosis::findings(&self.puzzle.diagnose(), self.has_own_digits)
    }
}
