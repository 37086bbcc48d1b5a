//! The one door to the engine: a plain function for each job, and the same jobs as messages.
//! It deals in data only.

mod explaining;
mod helping;
#[cfg(any(feature = "cli", feature = "js"))]
mod json;
mod messages;
mod solvers;
mod solving;

#[cfg(any(feature = "page", feature = "worker"))]
pub use explaining::explain_reporting;
pub use explaining::{Explanation, Rated, explain, generate, level, rate};
pub use helping::{Hint, diagnose, hint, review};
#[cfg(feature = "cli")]
pub use helping::{marks_make_progress, marks_rule_out_a_solution};
#[cfg(any(feature = "cli", feature = "js"))]
pub use json::Json;
pub use messages::{Request, Response, Service, service};
pub use solvers::SolverKind;
pub use solving::{
    Counted, Replay, ServiceError, Solved, Verdict, count, replay, solve, solve_watchably,
    solve_with,
};
