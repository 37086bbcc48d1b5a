//! The rules of Sudoku and the searches over them. No browser, I/O, clock or English.
//!
//! A *cell* holds a *digit*. A *unit* is a row, column or box, and a cell's *peers* share a unit
//! with it. A *clue* is a digit the puzzle gives. A *candidate* is a digit that a cell may still
//! take, and a *place* is a cell that a digit may still take.

mod boards;
pub mod diagnosis;
pub mod explain;
pub mod generator;
mod geometry;
mod grid;
mod history;
mod need;
mod progress;
mod random;
mod serialised;
mod sets;
pub mod solvers;
mod symmetry;
#[cfg(test)]
pub mod testing;
mod trace;
mod validation;

pub use boards::Boards;
pub use geometry::{Candidate, Cell, Digit, Unit, UnitKind};
pub use grid::{Grid, ParseGridError};
pub use need::Need;
pub use progress::{Notes, Progress};
pub use sets::{CellSet, DigitSet};
pub use trace::{Event, Frame, Placement, Trace};
pub use validation::{Duplicate, MINIMUM_CLUES, Validation};
