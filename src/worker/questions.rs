//! Defines a *question*, which is a job that the page sends to a Web Worker, and the basic
//! questions about one puzzle.
//!
//! Each question has its own type of answer. A new question must also be listed in `dispatch.rs`.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

#[cfg(feature = "page")]
use super::wire::{self, Encoded, Garbled};
use crate::engine::Grid;
use crate::engine::explain::Level;
pub use crate::engine::explain::Report;
use crate::service::{self, Counted, Replay, ServiceError, SolverKind, Verdict};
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
    pub puzzle: Grid,
    pub limit: u64,
}

impl Question for Count {
    type Answer = Result<Counted, ServiceError>;

    fn answer(self, _: Report) -> Result<Counted, ServiceError> {
        service::count(&self.puzzle, self.limit)
    }
}

/// Asks whether a puzzle has no, one or several solutions, and for the first if it has any.
#[derive(Serialize, Deserialize)]
pub struct Solve(pub Grid);

impl Question for Solve {
    type Answer = (Verdict, Option<Grid>);

    fn answer(self, _: Report) -> Self::Answer {
        let solved = service::solve_watchably(&self.0);
        (solved.verdict, solved.solution)
    }
}

/// Asks for the search for a first solution, move by move.
#[derive(Serialize, Deserialize)]
pub struct Record {
    pub puzzle: Grid,
    pub solver: SolverKind,
}

impl Question for Record {
    type Answer = Result<Replay, ServiceError>;

    fn answer(self, _: Report) -> Result<Replay, ServiceError> {
        service::replay(&self.puzzle, self.solver)
    }
}

/// Asks for a new puzzle.
#[derive(Serialize, Deserialize)]
pub struct Generate {
    pub level: Level,
    pub seed: u64,
}

impl Question for Generate {
    type Answer = Grid;

    fn answer(self, _: Report) -> Grid {
        service::generate(self.level, self.seed)
    }
}

/// Asks for a puzzle's level. The answer is `None` unless it has exactly one solution.
#[derive(Serialize, Deserialize)]
pub struct Grade(pub Grid);

impl Question for Grade {
    type Answer = Option<Level>;

    fn answer(self, _: Report) -> Option<Level> {
        service::level(&self.0)
    }
}

/// Asks what is wrong with some clues, and which edits would mend them.
#[derive(Serialize, Deserialize)]
pub struct Diagnose {
    pub clues: Grid,
    /// Whether the board already has some digits that are marked as the player's own, and not as
    /// clues.
    pub has_own_digits: bool,
}

impl Question for Diagnose {
    type Answer = Findings;

    fn answer(self, _: Report) -> Findings {
        words::diagnosis::findings(&service::diagnose(&self.clues), self.has_own_digits)
    }
}
