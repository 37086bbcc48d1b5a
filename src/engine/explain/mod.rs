//! Solves a puzzle as a person would, one deduction at a time, without ever seeing the solution.
//!
//! The `techniques` find steps in a [`Position`]. `rated_path` always takes the easiest step, which
//! gives a puzzle its rating, and `planning` chooses steps for hints and short explanations.

mod areas;
mod chain;
mod either_or;
mod finds;
mod graph;
mod ladder;
mod pattern;
mod pattern_json;
mod planning;
mod position;
mod rated_path;
mod rating;
mod step;
mod technique;
mod techniques;

pub use chain::Chain;
pub use either_or::{Bond, EitherOr, Node};
#[cfg(test)]
pub use ladder::all_ladder_steps;
pub use pattern::{Cluster, Consequence, Pattern, Petal, StrongLink};
pub use planning::{available, easy_step, instances, short_path, to_next_digit};
pub use position::Position;
pub use rated_path::{level_up_to, rated_path};
pub use rating::{Level, Rating};
pub use step::{Because, Branch, Link, Step};
pub use technique::Technique;

/// A callback for progress. A long search calls it with the work done and the total work.
pub type Report<'a> = &'a dyn Fn(usize, usize);

#[cfg(test)]
mod regression_library;
