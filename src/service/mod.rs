//! The one door to the engine: a [`Request`] goes in and a [`Response`] comes out.

mod collections;
mod explaining;
mod messages;
mod solving;
pub mod wire;

use crate::engine::diagnosis::{diagnose, review};
use crate::engine::generator::generate;
use crate::engine::solvers::{BacktrackingSolver, FastSolver, HistorySolver, Solver, TracedSolver};
use crate::words;
pub use collections::{Collection, SolvedAll};
pub use explaining::{Explanation, Rated};
pub use messages::*;

/// Hears how far long work has come: so many parts done, of so many.
pub type Report<'a> = &'a dyn Fn(usize, usize);

/// Answers requests. It never panics: what goes wrong comes back as [`Response::Error`].
pub trait Service {
    /// As [`handle`](Self::handle), and long work calls `report(done, total)` on its way.
    fn handle_reporting(&self, request: Request, report: Report) -> Response;

    fn handle(&self, request: Request) -> Response {
        self.handle_reporting(request, &|_, _| ())
    }
}

/// The service that the page and the command line use.
pub fn service() -> impl Service + Send + Sync {
    Engine
}

/// Enough for most puzzles, and spent in a fraction of a second.
const BACKTRACKING: BacktrackingSolver = BacktrackingSolver { budget: 20_000_000 };

/// The one place that chooses which solver does which job.
struct Engine;

impl Engine {
    fn solver(kind: SolverKind) -> &'static dyn Solver {
        match kind {
            SolverKind::History => &HistorySolver,
            SolverKind::Backtracking => &BACKTRACKING,
            SolverKind::Fast => &FastSolver,
        }
    }

    fn traced_solver(kind: SolverKind) -> Option<&'static dyn TracedSolver> {
        match kind {
            SolverKind::History => Some(&HistorySolver),
            SolverKind::Backtracking => Some(&BACKTRACKING),
            SolverKind::Fast => None,
        }
    }
}

impl Service for Engine {
    fn handle_reporting(&self, request: Request, report: Report) -> Response {
        let bulk = Self::solver(SolverKind::Fast);
        match request {
            Request::Solve { puzzle, solver } => {
                Response::Solved(solving::solve(Self::solver(solver), puzzle))
            }
            Request::Count { limit: 0, .. } => Response::Error(ServiceError::ZeroLimit),
            Request::Count { puzzle, limit } => {
                Response::Counted(solving::count(bulk, puzzle, limit))
            }
            Request::Diagnose { puzzle } => Response::Diagnosis(Box::new(diagnose(bulk, &puzzle))),
            Request::Explain { puzzle } => {
                Response::Explanation(explaining::explain(bulk, puzzle, report))
            }
            Request::Rate { puzzle } => Response::Rated(explaining::rate(bulk, puzzle, report)),
            Request::Generate { level, seed } => {
                Response::Generated { puzzle: generate(bulk, level, seed) }
            }
            Request::Review { puzzle, progress } => {
                Response::Review(review(bulk, &puzzle, &progress))
            }
            Request::Show(topic) => Response::Deck(match topic {
                Topic::Diagnosis(puzzle) => words::diagnosis::deck(&diagnose(bulk, &puzzle)),
                Topic::Steps(puzzle) => {
                    words::steps::deck(&explaining::explain(bulk, puzzle, report))
                }
                Topic::Hint(puzzle, progress) => explaining::hint(bulk, puzzle, &progress),
            }),
            Request::Read { bytes } => collections::read(&bytes),
            Request::SolveAll { entries } => collections::solve_all(bulk, &entries, report),
            Request::Replay { puzzle, solver } => match Self::traced_solver(solver) {
                Some(solver) => Response::Replay(solving::replay(solver, puzzle)),
                None => Response::Error(ServiceError::NoReplay),
            },
        }
    }
}
