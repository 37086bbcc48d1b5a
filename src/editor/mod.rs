//! Everything that the user has typed, and the rules for changing and keeping it.
//!
//! From the inside out: a [`Board`] and an [`Aim`] are what one [`Edit`] changes. An `Editor` adds
//! one puzzle's undo history. A `Tab` adds the puzzles that Undo can go back to, and a [`Workspace`]
//! keeps it all in [`Storage`].

mod aim;
mod board;
mod edits;
mod history;
mod saved;
mod shelf;
mod tab;
#[cfg(test)]
mod tests;
mod workspace;

pub use aim::{Aim, Stage};
pub use board::{Board, Colour};
pub use edits::{Edit, Remark};
pub use saved::{LoadError, is_backup};
pub use shelf::{Entry, Full, Imported, Saving, Storage};
pub use tab::Action;
pub use workspace::Workspace;
