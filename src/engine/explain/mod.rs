//! Solving as a person would, step by step. It never sees the solution.

mod chain;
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

pub use chain::{Bond, Chain, EitherOr, Node};
pub use pattern::{Cluster, Consequence, Pattern, Petal, StrongLink};
pub use planning::{available, short_path, to_next_digit};
pub use position::Position;
pub use rated_path::{level_up_to, rated_path};
pub use rating::{Level, Rating};
pub use step::{Because, Branch, Link, Step};
pub use technique::Technique;

/// Hears how far a search has come: so many parts done, of so many.
pub type Report<'a> = &'a dyn Fn(usize, usize);

#[cfg(test)]
mod regression_library;
