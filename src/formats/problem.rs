//! Why something that looks like a puzzle cannot be read.

use serde::{Deserialize, Serialize};

use super::Binary;
use crate::engine::Cell;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ReadError {
    /// From 1. Absent when the fault is not in one place.
    pub(crate) line: Option<u64>,
    pub(crate) cause: Cause,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Cause {
    NoPuzzle,
    /// Over the limit on a whole text.
    TooLarge,
    /// Over the limit on one block.
    TooLong,
    NotText(Binary),
    CellCount(usize),
    RowCount(usize),
    /// A line has several groups of nine cells, but not nine in a row.
    BrokenGroups,
    /// A sheet has eight rows. It may have been saved without its empty last one.
    ShortSheet,
    /// The first of nine rows seems to number the columns.
    HeaderAsRow,
    /// The rows have this many cells, as those of overlapping grids do.
    WideRows(usize),
    /// A table has a grid's cells, but their digits are drawn and not written.
    EmptyTable,
    /// A spreadsheet has turned the 81 digits into a number.
    Rounded,
    /// One of our own tables has this row for a puzzle that could not be read.
    MarkedUnreadable,
    /// `row` counts from 1.
    RowLength {
        row: usize,
        cells: usize,
    },
    /// A square grid of this other size.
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
    /// With 0 beside another blank, the digits may run from 0 to 8.
    MixedBlanks,
    LinkWithoutPuzzle,
    /// The digits or notes in one of this page's links.
    BrokenMarks,
    Variant,
    /// A puzzle in a comment was passed over.
    CommentedOut,
}

impl ReadError {
    /// A warning stands for no puzzle: it takes no number in a list, and the reading has not failed.
    pub fn is_warning(&self) -> bool {
        self.cause == Cause::CommentedOut
    }
}
