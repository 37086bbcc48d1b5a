//! The rules of Sudoku and the searches over them. Nothing here uses the browser, I/O or a clock,
//! or writes sentences.
//!
//! docs/glossary.md gives each name its one meaning.

mod boards;
mod classic;
pub mod diagnosis;
#[cfg(any(feature = "vision", feature = "web", test))]
mod doubts;
pub mod explain;
mod game;
pub mod generator;
mod geometry;
mod grid;
mod history;
mod implied;
mod kind;
mod marks;
mod names;
mod need;
mod notes;
mod puzzle;
mod rules;
mod sets;
pub mod solvers;
mod symmetry;
#[cfg(test)]
pub mod testing;
mod trace;
mod validation;

pub use boards::Boards;
#[cfg(any(feature = "vision", feature = "web", test))]
pub use doubts::{Doubt, Doubts};
pub use game::Game;
pub use geometry::{Candidate, Cell, Digit, Unit, UnitKind};
pub use grid::{Grid, ParseGridError};
#[cfg(feature = "page")]
pub use history::History;
pub use kind::Kind;
pub use marks::Marks;
pub use need::Need;
pub use notes::Notes;
pub use puzzle::Puzzle;
#[cfg(feature = "reader")]
pub use rules::RuleRecord;
pub use rules::{Boxes, Cage, Constraint, Record, Rule, RuleFault, Rules, RulesError};
pub use sets::{CellSet, DigitSet, Members};
#[cfg(feature = "vision")]
pub use symmetry::Symmetry;
pub use trace::{Event, Placement, Trace};
pub use validation::{Duplicate, MINIMUM_CLUES};
