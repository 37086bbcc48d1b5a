//! A Sudoku solver: send a [`Request`] to the [`service`] and read its [`Response`].
//!
//! ```
//! use sudoku_solver::{Request, Response, Service, SolverKind, Verdict, service};
//!
//! let puzzle = format!("11{}", ".".repeat(79)).parse()?;
//! let response = service().handle(Request::Solve { puzzle, solver: SolverKind::History });
//! assert!(matches!(response, Response::Solved(solved) if solved.verdict == Verdict::Conflict));
//! # Ok::<(), sudoku_solver::ParseGridError>(())
//! ```

// Each program uses a part of the crate. The lint run with every feature on finds dead code.
#![cfg_attr(not(all(feature = "cli", feature = "page")), allow(dead_code, unused_imports))]

#[cfg(feature = "cli")]
mod cli;
mod editor;
mod engine;
mod formats;
mod service;
#[cfg(feature = "page")]
mod ui;
mod words;
#[cfg(feature = "worker")]
mod worker;

pub use engine::explain::Level;
pub use engine::{Grid, ParseGridError};
pub use service::{Request, Response, Service, SolverKind, Verdict, service};

/// What the programs in `src/bin` call. Not part of the library's API.
#[doc(hidden)]
pub mod entry {
    #[cfg(feature = "cli")]
    pub use crate::cli::run as cli;
    #[cfg(feature = "page")]
    pub use crate::ui::run as page;
    #[cfg(feature = "worker")]
    pub use crate::worker::run as worker;
}
