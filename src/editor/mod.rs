//! Everything that the user has typed, and the rules for changing and keeping it.
//!
//! A [`Board`] is the rules and what the cells hold, and an [`Edit`] is one change to it. A `Document` is one
//! puzzle's board with its undo history. The [`Workspace`] holds the document on screen, and keeps
//! every document in *My puzzles*, the list in the browser's storage.

mod aim;
mod board;
mod cages;
mod checking;
mod contents;
mod document;
mod drawing;
mod edits;
mod faults;
mod kinds;
mod marking;
mod my_puzzles;
mod practised;
mod regions;
mod remark;
mod ruled_out;
mod saved;
mod settings;
mod storage;
#[cfg(test)]
mod tests;
mod trail;
mod workspace;

pub use aim::{Aim, Shape, Stage};
pub use board::{Board, Lack};
pub use cages::{last_sum, unfinished_sum};
pub use contents::Colour;
pub use edits::Edit;
#[cfg(test)]
pub use edits::apply;
pub use faults::{Fault, faults};
pub use my_puzzles::{Entry, Imported, Saving};
pub use practised::{is_practised, remember_practice};
pub use remark::Remark;
pub use saved::{LoadError, is_backup, puzzle_word};
pub use settings::Settings;
pub use storage::{Full, Storage};
pub use workspace::{Action, Workspace};
