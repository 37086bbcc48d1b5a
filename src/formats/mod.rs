//! Reads puzzles from text in any common format, and writes them as text.
//!
//! Reading has three steps:
//!
//! 1. `lines` cuts the text into lines, `objects` picks out the records, and `unwrapping` rejoins
//!    the lines that e-mail has broken.
//! 2. `reader` hands each line to one of the `families` of formats, to `sites` or to `rows`. These give
//!    *finds*: grids, and things that look like damaged grids.
//! 3. `merging` makes one puzzle of the finds that show the same one, such as a grid and its
//!    answer.
//!
//! Memory stays bounded however long the text is, and nothing is ever padded or cut to fill a
//! grid.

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
mod objects;
mod problem;
mod read_puzzle;
mod reader;
pub mod record;
mod rows;
mod sites;
mod small;
mod soundness;
mod tidy;
mod titles;
mod unwrapping;
mod write;

use crate::engine::solvers::Solver;
pub use binary::Binary;
pub use digits::decimal_digit;
pub use families::variants::says_only_classic_rules;
pub use families::web_page::as_seen;
pub use problem::{Cause, ReadError};
pub use read_puzzle::{ReadPuzzle, Shape};
pub use reader::{Headings, Input, read};
pub use sites::own::unpack as unpack_link;
pub use write::Format;

/// The most bytes that the page and the JavaScript package take at once.
pub const SIZE_LIMIT: usize = 20_000_000;
/// The most bytes of a line that may pass without a place to cut it, such as a space or a comma.
pub const BLOCK_LIMIT: usize = 1_000_000;

/// A puzzle that was read, or the reason why one could not be.
pub type ReadResult = Result<ReadPuzzle, ReadError>;

/// Returns the puzzles and problems in a text, in order. There is always at least one of either.
/// The solver chooses between grids where the text can be read in several ways.
pub fn read_text(mut text: &str, solver: &'static dyn Solver) -> impl Iterator<Item = ReadResult> {
    let pieces = std::iter::from_fn(move || {
        let piece;
        (piece, text) = text.split_at(text.floor_char_boundary(1 << 16));
        (!piece.is_empty()).then(|| Input::Text(piece.into()))
    });
    read(pieces, solver, Headings::Heeded)
}

/// Whether a text is a puzzle or a link, even a damaged one, rather than a name or a number.
pub fn means_a_puzzle(text: &str, solver: &'static dyn Solver) -> bool {
    families::links::has_link(text)
        || read_text(text, solver)
            .any(|result| !matches!(result, Err(ReadError { line: None, .. })))
}

#[cfg(test)]
mod tests;
