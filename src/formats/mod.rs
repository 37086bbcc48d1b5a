//! Text to grids and back.
//!
//! [`Reader`] takes bytes as they come. A line that holds a whole puzzle (`one_line`, `link`) is
//! answered at once; other lines wait for the next such line or the end, and are then read
//! together as a `document`. Nothing is ever padded or cut to make 81 cells.

mod arrays;
mod cells;
mod decode;
mod document;
pub mod link;
mod one_line;
mod other_links;
mod reader;
mod rows;
mod table;
mod write;

use serde::{Deserialize, Serialize};

use crate::engine::{Cell, Grid, Marks};
pub use reader::Reader;
pub use write::Format;

/// The most bytes that are read as one piece: a page's input, a line, or a multi-line document.
pub const SIZE_LIMIT: usize = 20_000_000;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Puzzle {
    pub(crate) clues: Grid,
    pub(crate) marks: Option<Box<Marks>>,
    pub(crate) shape: Shape,
    /// The line of text before it, if any.
    pub(crate) title: String,
}

impl Puzzle {
    fn new(clues: Grid, shape: Shape) -> Self {
        Self { clues, marks: None, shape, title: String::new() }
    }

    pub fn marks(&self) -> &Marks {
        self.marks.as_deref().unwrap_or(&Marks::NONE)
    }

    fn with_marks(self, marks: Marks) -> Self {
        let marks = marks.beside(&self.clues);
        Self { marks: (marks != Marks::NONE).then(|| Box::new(marks)), ..self }
    }
}

/// The kind of text that a puzzle was read from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Shape {
    Line,
    Grid,
    Spreadsheet,
    Table,
    Array,
    PencilMarks,
    Link,
}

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
    TooLarge,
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
    /// With 0 beside another blank, the digits may run from 0 to 8.
    MixedBlanks,
    LinkWithoutPuzzle,
    /// The digits or notes in one of this page's links.
    BrokenMarks,
    Variant,
}

pub type Reading = Result<Puzzle, ReadError>;

/// The puzzles and problems in a text, in order. There is at least one.
pub fn read_text(text: &str) -> impl Iterator<Item = Reading> {
    let mut readings = Vec::new();
    let mut keep = |reading| readings.push(reading);
    let mut reader = Reader::new(&mut keep);
    reader.push(text.as_bytes());
    reader.finish();
    readings.into_iter()
}

/// Whether a text is a puzzle or a link, if only a damaged one, as opposed to a name or a number.
pub fn means_a_puzzle(text: &str) -> bool {
    let mut is_meant = other_links::has_link(text);
    let mut note =
        |reading: Reading| is_meant |= !matches!(reading, Err(ReadError { line: None, .. }));
    let mut reader = Reader::new(&mut note);
    reader.push(text.as_bytes());
    reader.finish();
    is_meant
}

#[cfg(test)]
mod tests;
