//! Everything that the user has typed, and the rules for changing and keeping it.
//!
//! A [`Board`] is what the cells hold, and an [`Edit`] is one change to it. A `Document` is one
//! puzzle's board with its undo history. The [`Workspace`] holds the document on screen, and keeps
//! every document in *My puzzles*, the list in the browser's storage.

mod aim;
mod board;
mod document;
mod edits;
mod marking;
mod my_puzzles;
mod practised;
mod remark;
mod ruled_out;
mod saved;
mod settings;
mod storage;
#[cfg(test)]
mod tests;
mod trail;
mod workspace;

pub use aim::{Aim, Stage};
pub use board::{Board, Colour};
pub use edits::Edit;
pub use my_puzzles::{Entry, Imported, Saving};
pub use practised::{is_practised, remember_practice};
pub use remark::Remark;
pub use saved::{LoadError, is_backup};
pub use settings::Settings;
pub use storage::{Full, Storage};
pub use workspace::{Action, Workspace};
