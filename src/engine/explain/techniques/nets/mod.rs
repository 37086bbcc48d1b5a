//! Finds forcing chains and nets. These follow one assumption to a contradiction, or follow every
//! possible case to the same conclusion.

mod exploring;
mod forcing;
mod nesting;
mod rules;
mod trail;

pub use forcing::forcing;
pub use nesting::{cell_by_cell, nested, with_patterns};
pub use rules::NetRules;
