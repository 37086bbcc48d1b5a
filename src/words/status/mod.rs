//! What the status line says.
//!
//! It is decided in two steps. [`about_board`] says how many solutions the puzzle has and how the
//! game stands. [`with_news`] then replaces or adds to that with whatever is more pressing, such as
//! a hint or a file that could not be opened.

mod board;
mod cages;
mod line;
mod news;

pub use board::{Counting, Facts, about_board};
pub use line::{Detail, Status, Tone};
pub use news::{Activity, News, Notice, NoticeKind, Original, with_news};

#[cfg(test)]
mod tests;
