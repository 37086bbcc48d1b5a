//! Words for what was read, and for what could not be.

use std::fmt::{self, Display};

use super::count;
use crate::formats::{BLOCK_LIMIT, Cause, Puzzle, ReadError, SIZE_LIMIT, Shape};

/// "Spreadsheet, 27 clues".
pub fn summary(puzzle: &Puzzle) -> String {
    let shape = match puzzle.shape {
        Shape::Line => "One line",
        Shape::Grid => "Text grid",
        Shape::Spreadsheet => "Spreadsheet",
        Shape::Table => "Table",
        Shape::Array => "Array",
        Shape::PencilMarks => "Pencil marks",
        Shape::Link => "Link",
    };
    let marks = if puzzle.marks.is_some() { ", with the player’s marks" } else { "" };
    format!("{shape}, {}{marks}", count(puzzle.clues.clue_count(), "clue"))
}

/// Numbers count from 1.
pub fn marks_ignored(number: u64) -> String {
    format!(
        "puzzle {number}: only the clues are used; its pencil marks or entered digits would change the answer"
    )
}

impl Display for ReadError {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.line {
            Some(line) => write!(formatter, "line {line}: {}", self.cause),
            None => self.cause.fmt(formatter),
        }
    }
}

impl Display for Cause {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NoPuzzle => out.write_str("no puzzle found"),
            Self::TooLarge => write!(out, "too large: the limit is {} MB", SIZE_LIMIT / 1_000_000),
            Self::TooLong => {
                write!(out, "too long: the limit is {} MB without a space, comma or bracket", BLOCK_LIMIT / 1_000_000)
            }
            Self::NotText => out.write_str("not a text file; save it as text or CSV"),
            Self::CellCount(cells) => write!(out, "{}, not 81", count(*cells, "cell")),
            Self::RowCount(rows) => write!(out, "{}, not 9", count(*rows, "row")),
            Self::RowLength { row, cells } => write!(out, "row {row} has {}, not 9", count(*cells, "cell")),
            Self::Size(size) => write!(out, "{size} by {size}, only 9 by 9 is read"),
            Self::BadCell { cell, text } => write!(out, "{cell} holds {text}, not a digit or a blank"),
            Self::UnclearEdge => {
                out.write_str("empty rows or columns leave it unclear where the grid starts; remove the extra ones")
            }
            Self::UnclearRows { rows, last_line } => write!(
                out,
                "{rows} rows up to line {last_line}, with a row missing or extra; it is unclear where each grid starts"
            ),
            Self::MixedBlanks => out.write_str("both 0 and another blank are used, so the digits may run from 0 to 8"),
            Self::LinkWithoutPuzzle => out.write_str("the link does not hold the puzzle; open it and copy the grid"),
            Self::BrokenMarks => out.write_str("the player’s digits or notes are damaged"),
            Self::Variant => {
                out.write_str("it may carry variant rules (killer, jigsaw), and only classic Sudoku is solved")
            }
        }
    }
}
