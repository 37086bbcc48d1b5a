//! The service's jobs as messages, for a queue, a server or a test double.

use serde::{Deserialize, Serialize};

use super::explaining::{
    Explanation, Rated, explain_from, explain_reporting, generate, rate_reporting,
};
use super::generating::generate_kind;
use super::helping::{Hint, hint_reporting};
use super::practising::{GeneratedPosition, generate_position};
use super::solvers::SolverKind;
use super::solving::{Counted, Replay, ServiceError, Solved};
use crate::engine::diagnosis::Diagnosis;
use crate::engine::explain::{Level, Report, Technique};
use crate::engine::{Game, Grid, Kind, Puzzle, Rules};

/// A job as a message. Its JSON is stable; its form in any other serde encoding is not.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Request {
    /// Asks for the answer of [`solve_with`](crate::solve_with).
    Solve {
        /// The clues.
        puzzle: Grid,
        /// The solver to use.
        solver: SolverKind,
    },
    /// Asks for the answer of [`count`](crate::count).
    Count {
        /// The clues.
        puzzle: Grid,
        /// The count at which to stop. It must be at least 1.
        limit: u64,
    },
    /// Asks for the answer of [`replay`](crate::replay).
    Replay {
        /// The clues.
        puzzle: Grid,
        /// The solver whose moves are recorded.
        solver: SolverKind,
    },
    /// Asks for the answer of [`diagnose`](crate::diagnose).
    Diagnose {
        /// The clues.
        puzzle: Grid,
    },
    /// Asks for the answer of [`explain`](crate::explain).
    Explain {
        /// The clues.
        puzzle: Grid,
    },
    /// Asks for the answer of [`rate`](crate::rate).
    Rate {
        /// The clues.
        puzzle: Grid,
    },
    /// Asks for a new puzzle from [`generate`].
    Generate {
        /// How hard the puzzle should be.
        level: Level,
        /// The number that picks one puzzle of that level.
        seed: u64,
    },
    /// Asks for the answer of [`explain_short`](crate::explain_short).
    ExplainShort {
        /// The clues.
        puzzle: Grid,
    },
    /// Asks for the answer of [`hint`](crate::hint).
    Hint {
        /// The clues, and what the player has made of them.
        game: Game,
    },
    /// Asks for a new position from [`generate_position`].
    GeneratePosition {
        /// The technique of the position's easiest step.
        technique: Technique,
        /// The number that picks one such position.
        seed: u64,
    },
    /// Asks for the answer to another request, whose clues stand under these rules.
    WithRules {
        /// The rules that take the place of the classic ones.
        rules: Rules,
        /// A request about one puzzle, or for a hint.
        request: Box<Request>,
    },
    /// Asks for a new puzzle from [`generate_kind`].
    GenerateKind {
        /// The kind of puzzle.
        kind: Kind,
        /// The number of rows: 4, 6 or 9.
        size: usize,
        /// How hard the puzzle should be.
        level: Level,
        /// The number that picks one such puzzle.
        seed: u64,
    },
}

/// An answer as a message. Its JSON is stable, though it may gain fields; its form in any other
/// serde encoding is not.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Response {
    /// The answer to [`Request::Solve`].
    Solved(Solved),
    /// The answer to [`Request::Count`].
    Counted(Counted),
    /// The answer to [`Request::Replay`].
    Replay(Replay),
    /// The answer to [`Request::Generate`].
    Generated {
        /// The new puzzle.
        puzzle: Grid,
    },
    /// The reason why a request could not be answered.
    Error(ServiceError),
    /// The answer to [`Request::Diagnose`].
    Diagnosis(Box<Diagnosis>),
    /// The answer to [`Request::Explain`] or [`Request::ExplainShort`].
    Explanation(Explanation),
    /// The answer to [`Request::Rate`].
    Rated(Rated),
    /// The answer to [`Request::Hint`].
    Hint(Hint),
    /// The answer to [`Request::GeneratePosition`].
    GeneratedPosition(GeneratedPosition),
    /// The answer to [`Request::GenerateKind`].
    GeneratedPuzzle(Puzzle),
}

/// Answers requests. It never panics: what goes wrong comes back as [`Response::Error`].
pub trait Service {
    /// Answers one request. Long work calls `report(done, total)` from time to time.
    fn handle_reporting(&self, request: Request, report: &dyn Fn(usize, usize)) -> Response;

    /// Answers one request.
    fn handle(&self, request: Request) -> Response {
        self.handle_reporting(request, &|_, _| ())
    }
}

/// The service that answers with this crate's functions.
///
/// ```
/// use sudoku_solver::{Grid, Request, Response, Service, service};
///
/// let response = service().handle(Request::Count { puzzle: Grid::EMPTY, limit: 3 });
/// assert!(matches!(response, Response::Counted(counted) if counted.count == 3));
/// ```
pub fn service() -> impl Service + Send + Sync {
    Engine
}

struct Engine;

impl Service for Engine {
    fn handle_reporting(&self, request: Request, report: &dyn Fn(usize, usize)) -> Response {
        answer(request, None, report).unwrap_or_else(Response::Error)
    }
}

/// Answers a request under the given rules or, without any, under its own.
fn answer(
    request: Request,
    rules: Option<&Rules>,
    report: Report,
) -> Result<Response, ServiceError> {
    let ruled =
        |clues| Puzzle::new(clues, rules.cloned().unwrap_or_default()).map_err(ServiceError::Rules);
    Ok(match request {
        Request::Solve { puzzle, solver } => Response::Solved(ruled(puzzle)?.solve_with(solver)),
        Request::Count { puzzle, limit } => Response::Counted(ruled(puzzle)?.count(limit)?),
        Request::Replay { puzzle, solver } => Response::Replay(ruled(puzzle)?.replay(solver)?),
        Request::Diagnose { puzzle } => Response::Diagnosis(Box::new(ruled(puzzle)?.diagnose())),
        Request::Explain { puzzle } => {
            Response::Explanation(explain_reporting(&ruled(puzzle)?, report))
        }
        Request::ExplainShort { puzzle } => {
            Response::Explanation(explain_from(&ruled(puzzle)?.into(), report))
        }
        Request::Hint { mut game } => {
            game.rules = rules.cloned().unwrap_or(game.rules);
            Puzzle::new(game.puzzle, game.rules.clone()).map_err(ServiceError::Rules)?;
            Response::Hint(hint_reporting(&game, report))
        }
        Request::Rate { puzzle } => Response::Rated(rate_reporting(&ruled(puzzle)?, report)),
        Request::Generate { level, seed } => Response::Generated { puzzle: generate(level, seed) },
        Request::GeneratePosition { technique, seed } => {
            Response::GeneratedPosition(generate_position(technique, seed)?)
        }
        Request::GenerateKind { kind, size, level, seed } => {
            Response::GeneratedPuzzle(generate_kind(kind, size, level, seed)?)
        }
        Request::WithRules { rules, request } => answer(*request, Some(&rules), report)?,
    })
}
