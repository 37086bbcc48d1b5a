//! The reasons why something that looks like a puzzle cannot be read. `words/reading.rs` has their
//! sentences.

use serde::{Deserialize, Serialize};

use super::Binary;
use crate::engine::{Cell, RulesError};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ReadError {
    /// The line's number, from 1. It is `None` when the fault is not in one place.
    pub(crate) line: Option<u64>,
    pub(crate) cause: Cause,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Cause {
    NoPuzzle,
    /// The whole text is longer than `SIZE_LIMIT`.
    TooLarge,
    /// A stretch without any break is longer than `BLOCK_LIMIT`.
    TooLong,
    NotText(Binary),
    /// A puzzle has this many cells instead of 81.
    CellCount(usize),
    /// A grid has this many rows instead of nine.
    RowCount(usize),
    /// A line has several groups of nine cells, but not nine such groups one after another.
    BrokenGroups,
    /// A spreadsheet has eight rows. It may have been saved without its empty last row.
    ShortSheet,
    /// The first of nine rows seems to number the columns.
    HeaderAsRow,
    /// The rows have this many cells, as those of overlapping grids do.
    WideRows(usize),
    /// A web table has a grid's cells but no text in them, as when its digits are pictures.
    EmptyTable,
    /// A spreadsheet has turned the 81 digits into a number.
    Rounded,
    /// A table that this program wrote marks this row's puzzle as unreadable.
    MarkedUnreadable,
    /// A row does not have nine cells. `row` counts from 1.
    RowLength {
        row: usize,
        cells: usize,
    },
    /// The grid is square, but has this many cells on a side.
    Size(usize),
    BadCell {
        cell: Cell,
        text: String,
    },
    /// Empty rows or columns leave more than one place for the grid.
    UnclearEdge,
    /// Rows are missing or extra, and nothing shows where each grid starts.
    UnclearRows {
        rows: usize,
        last_line: u64,
    },
    /// The grid has both 0 and a word for a blank, such as `null`, so its digits may run from 0 to
    /// 8.
    MixedBlanks,
    LinkWithoutPuzzle,
    /// The player's digits or notes are damaged, or have no puzzle before them.
    BrokenMarks,
    /// The puzzle may have rules beyond the classic ones.
    Variant,
    /// A record is not written as it should be, in the way that the text says.
    BadRecord(String),
    /// A record or a link has rules that are malformed or not supported.
    Rules(RulesError),
    /// A link has these rules or drawings, which are not supported.
    Unsupported(Vec<String>),
    /// A code of the site with this name cannot be unpacked, or contradicts itself.
    BadCode(String),
    CodeTooLarge,
    /// The text is in this format, which is recognised but not read.
    UnreadFormat(String),
    /// A link has only an ID, under which its site keeps the puzzle.
    NeedsServer,
    /// A link's own solution breaks the clues or the rules that were read.
    SolutionDiffers,
    /// A link has a solution, and the rules that were read allow others too.
    SolutionNotAlone,
    /// A puzzle in a comment was skipped.
    CommentedOut,
}

impl ReadError {
    /// Whether this is only a warning. A warning takes no number in a list of puzzles, and does not
    /// count as a failure.
    pub fn is_warning(&self) -> bool {
        self.cause == Cause::CommentedOut
    }
}
