//! Offers the engine's work as a plain function for each job, and the same jobs as messages. It
//! returns data, and leaves the explaining sentences to `words`.

mod explaining;
mod generating;
mod helping;
#[cfg(feature = "cli")]
mod json;
#[cfg(feature = "cli")]
mod marks;
mod messages;
mod practising;
mod solvers;
mod solving;

#[cfg(feature = "web")]
pub use explaining::rate_reporting;
pub use explaining::{
    Explanation, Rated, explain, explain_from, explain_short, generate, level, rate,
};
#[cfg(feature = "page")]
pub use generating::levels;
#[cfg(any(feature = "cli", feature = "js"))]
pub use generating::usual_level;
pub use generating::{check_kind, generate_kind};
#[cfg(feature = "web")]
pub use helping::hint_reporting;
pub use helping::{Hint, all_mistakes, available_steps, diagnose, hint, review, singles};
#[cfg(feature = "cli")]
pub use json::{Json, with_rules};
#[cfg(feature = "cli")]
pub use marks::{marks_make_progress, marks_rule_out_a_solution};
pub use messages::{Request, Response, Service, service};
pub use practising::{
    GeneratedPosition, easiest_techniques, exercise, generate_position, instances,
};
#[cfg(any(feature = "cli", feature = "js", feature = "web"))]
pub(crate) use solvers::SOLVER_FOR_READERS;
#[cfg(feature = "vision")]
pub(crate) use solvers::solver_for_pictures;
pub use solvers::{Patience, SolverKind, fits};
pub use solving::{
    Counted, Replay, ServiceError, Solved, Verdict, count, count_all, count_reporting, replay,
    solve, solve_all, solve_reporting, solve_watchably, solve_with,
};
