//! Why something that looks like a puzzle cannot be read.

use serde::{Deserialize, Serialize};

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
    /// A workbook, picture or other file that is not text.
    NotText,
    CellCount(usize),
    RowCount(usize),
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
}
