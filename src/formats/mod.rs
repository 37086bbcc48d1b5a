//! Text to puzzles and back.
//!
//! Text is cut into `lines`. The `reader` hands each to one of the `families`, which hold a bounded
//! block and say what they find in it. `views` makes one puzzle of the finds that show the same one.
//! Nothing is ever padded or cut to make 81 cells.

mod answers;
mod binary;
mod cells;
mod comments;
mod digits;
mod families;
mod find;
mod lines;
pub mod link;
mod merging;
mod problem;
mod puzzle;
mod reader;
mod rows;
mod soundness;
mod tidy;
mod titles;
mod unwrapping;
mod write;

use crate::engine::solvers::Solver;
pub use binary::Binary;
pub use digits::decimal_digit;
pub use families::web_page::as_seen;
pub use problem::{Cause, ReadError};
pub use puzzle::{Puzzle, Shape};
pub use reader::{Input, read};
pub use write::Format;

/// The most bytes that the page and the JavaScript package take at once.
pub const SIZE_LIMIT: usize = 20_000_000;
/// The most bytes of a line that may pass without a space, a comma or a bracket.
pub const BLOCK_LIMIT: usize = 1_000_000;

pub type ReadResult = Result<Puzzle, ReadError>;

/// The puzzles and problems in a text, in order. There is at least one.
pub fn read_text(mut text: &str, solver: &'static dyn Solver) -> impl Iterator<Item = ReadResult> {
    let pieces = std::iter::from_fn(move || {
        let piece;
        (piece, text) = text.split_at(text.floor_char_boundary(1 << 16));
        (!piece.is_empty()).then(|| Input::Text(piece.into()))
    });
    read(pieces, solver)
}

/// Whether a text is a puzzle or a link, if only a damaged one, as opposed to a name or a number.
pub fn means_a_puzzle(text: &str, solver: &'static dyn Solver) -> bool {
    families::links::has_link(text)
        || read_text(text, solver)
            .any(|result| !matches!(result, Err(ReadError { line: None, .. })))
}

#[cfg(test)]
mod tests;
