//! Everything that the page asks a worker. Each question has its own type of answer.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::collections::listing::{Labels, Pick};
use super::collections::reading::Read;
use super::collections::table::SolveAll;
use super::sharing::Share;
use super::wire::{self, Encoded, Garbled};
use super::worksheets::MakeWorksheets;
use crate::engine::diagnosis::Review;
use crate::engine::explain::Level;
use crate::engine::{Grid, Marks};
use crate::service::{self, Counted, Replay, ServiceError, SolverKind, Verdict};
use crate::words;
use crate::words::card::Deck;
use crate::words::diagnosis::Findings;
use crate::words::steps::Footnotes;

/// Hears how far long work has come: so many parts done, of so many.
pub type Report<'a> = &'a dyn Fn(usize, usize);

pub trait Question: Named + Serialize + DeserializeOwned {
    type Answer: Serialize + DeserializeOwned + Send + Sync + 'static;

    /// Runs in the worker.
    fn answer(self, report: Report) -> Self::Answer;
}

/// Tells the worker which type to decode.
pub trait Named {
    const NAME: &str;
}

#[cfg(feature = "page")]
pub fn encode<Q: Question>(question: &Q) -> Result<Encoded, Garbled> {
    wire::encode(&(Q::NAME, question))
}

macro_rules! questions {
    ($($Question:ident),*) => {
        $(impl Named for $Question {
            const NAME: &str = stringify!($Question);
        })*

        /// From an encoded question to its encoded answer.
        #[cfg_attr(not(feature = "worker"), expect(dead_code))]
        pub fn answer(encoded: &Encoded, report: Report) -> Result<Encoded, Garbled> {
            match &wire::decode::<String>(encoded)?[..] {
                $($Question::NAME => {
                    let (_name, question): (String, $Question) = wire::decode(encoded)?;
                    wire::encode(&question.answer(report))
                })*
                _ => Err(Garbled),
            }
        }
    };
}

questions!(
    Count,
    Solve,
    Record,
    Generate,
    Grade,
    Diagnose,
    Steps,
    Hint,
    Check,
    Read,
    Labels,
    Pick,
    SolveAll,
    Share,
    MakeWorksheets
);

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

/// The verdict, and the first solution if there is one.
#[derive(Serialize, Deserialize)]
pub struct Solve(pub Grid);

impl Question for Solve {
    type Answer = (Verdict, Option<Grid>);

    fn answer(self, _: Report) -> Self::Answer {
        let solved = service::solve_watchably(&self.0);
        (solved.verdict, solved.solution)
    }
}

/// The search for a first solution, move by move.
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

/// A puzzle's level, if it has one solution.
#[derive(Serialize, Deserialize)]
pub struct Grade(pub Grid);

impl Question for Grade {
    type Answer = Option<Level>;

    fn answer(self, _: Report) -> Option<Level> {
        service::level(&self.0)
    }
}

#[derive(Serialize, Deserialize)]
pub struct Diagnose(pub Grid);

impl Question for Diagnose {
    type Answer = Findings;

    fn answer(self, _: Report) -> Findings {
        words::diagnosis::findings(&service::diagnose(&self.0))
    }
}

#[derive(Serialize, Deserialize)]
pub struct Steps(pub Grid);

impl Question for Steps {
    type Answer = Deck;

    fn answer(self, report: Report) -> Deck {
        words::steps::deck(&service::explain_reporting(&self.0, report), Footnotes::Every)
    }
}

#[derive(Serialize, Deserialize)]
pub struct Hint {
    pub puzzle: Grid,
    pub marks: Marks,
}

impl Question for Hint {
    type Answer = Deck;

    fn answer(self, _: Report) -> Deck {
        words::hint::deck(&service::hint(&self.puzzle, &self.marks))
    }
}

/// A player's marks against the puzzle's solutions, if it has any.
#[derive(Serialize, Deserialize)]
pub struct Check {
    pub puzzle: Grid,
    pub marks: Marks,
}

impl Question for Check {
    type Answer = Option<Review>;

    fn answer(self, _: Report) -> Option<Review> {
        service::review(&self.puzzle, &self.marks)
    }
}
