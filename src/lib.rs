//! Solves, counts, rates, explains, diagnoses and generates Sudoku puzzles: classic, killer, jigsaw,
//! diagonal, windoku and small.
//!
//! ```
//! use sudoku_solver::{Grid, Verdict, explain, solve};
//!
//! let puzzle: Grid =
//!     ".162...3.34......2....91.....7.8.96.6.......3.38.7.2.....62....1......76.6...832.".parse()?;
//! let solved = solve(&puzzle);
//! assert_eq!(solved.verdict, Verdict::Unique);
//! assert_eq!(solved.solution.unwrap().to_rows()[0], [7, 1, 6, 2, 4, 5, 8, 3, 9]);
//!
//! for step in explain(&puzzle).steps {
//!     println!("{} ({}): {:?}", step.technique, step.rating, step.placements);
//! }
//! # Ok::<(), sudoku_solver::ParseGridError>(())
//! ```
//!
//! Each job is one function: [`solve`], [`count`], [`rate`], [`explain`], [`explain_short`],
//! [`hint`], [`diagnose`], [`generate`], [`generate_position`] and [`replay`]. None of them panics,
//! and a broken puzzle gets a [`Verdict`] like any other. For many puzzles, [`solve_all`] and
//! [`count_all`] are faster. The [`service`] answers the same jobs as messages.
//!
//! Those functions take a classic [`Grid`]. A [`Puzzle`] holds any [`Rules`] with its clues, and has
//! the same jobs as methods. [`generate_kind`] makes new ones.
//!
//! Everything implements serde's traits, but only JSON is a stable encoding. Turn the default
//! features off to leave out the `sudoku` command and its dependencies.

#![deny(missing_docs)]

#[cfg(feature = "cli")]
mod cli;
#[cfg(any(feature = "page", test))]
#[cfg_attr(not(feature = "page"), allow(dead_code, unused_imports))]
mod editor;
mod engine;
// The command, the page and the npm package each use only a part of `formats` and `words`, so dead
// code in those two is reported only when the command and the page are both built.
#[cfg(any(feature = "cli", feature = "js", feature = "web"))]
#[cfg_attr(not(all(feature = "cli", feature = "page")), allow(dead_code, unused_imports))]
mod formats;
#[cfg(feature = "js")]
mod js;
mod service;
#[cfg(feature = "page")]
mod ui;
#[cfg(feature = "vision")]
mod vision;
#[cfg(any(feature = "cli", feature = "js", feature = "web"))]
#[cfg_attr(not(all(feature = "cli", feature = "page")), allow(dead_code, unused_imports))]
mod words;
#[cfg(feature = "web")]
#[cfg_attr(not(all(feature = "page", feature = "worker")), allow(dead_code))]
mod worker;

pub use engine::diagnosis::{
    Ambiguity, Contradiction, Diagnosis, Fix, Flaw, Forced, Reason, Slip, SumFix, SumSlip,
};
pub use engine::explain::{
    Because, Bond, Branch, Cluster, Consequence, EitherOr, Level, Link, Node, Pattern, Petal,
    Rating, Step, StrongLink, Technique,
};
pub use engine::solvers::Effort;
pub use engine::{
    Boxes, Cage, Candidate, Cell, CellSet, Digit, DigitSet, Duplicate, Event, Game, Grid, Kind,
    Members, Need, ParseGridError, Placement, Puzzle, Rule, RuleFault, Rules, RulesError, Trace,
    Unit, UnitKind,
};
pub use service::{
    Counted, Explanation, GeneratedPosition, Hint, Rated, Replay, Request, Response, Service,
    ServiceError, Solved, SolverKind, Verdict, check_kind, count, count_all, diagnose, explain,
    explain_short, generate, generate_kind, generate_position, hint, rate, replay, service, solve,
    solve_all, solve_with,
};

/// For this package's own programs, tests and benchmarks. Not part of the library's API.
#[doc(hidden)]
pub mod internal {
    #[cfg(feature = "cli")]
    pub use crate::cli::run as run_cli;
    pub use crate::engine::Marks;
    pub use crate::service::{
        Patience, all_mistakes, available_steps, count_reporting, easiest_techniques, exercise,
        explain_from, fits, instances, level, review, singles, solve_reporting, solve_watchably,
    };
    #[cfg(feature = "page")]
    pub use crate::ui::run as run_page;
    #[cfg(feature = "worker")]
    pub use crate::worker::run as run_worker;
    #[cfg(feature = "scanner")]
    pub use crate::worker::scanning::run as run_scanner;
}
