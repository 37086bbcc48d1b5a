//! The messages about puzzles that were read from text, and about text that could not be read.

use std::fmt::{self, Display};

use super::count;
use crate::engine::{RuleFault, RulesError};
use crate::formats::{BLOCK_LIMIT, Binary, Cause, ReadError, SIZE_LIMIT};
#[cfg(feature = "web")]
use crate::formats::{ReadPuzzle, Shape};

/// Says what a puzzle was read from and what it gives, such as "Spreadsheet, 27 clues".
#[cfg(feature = "web")]
pub fn summary(puzzle: &ReadPuzzle) -> String {
    let whole = puzzle.to_puzzle();
    let shape = match puzzle.shape {
        Shape::Line => "One line",
        Shape::Grid => "Text grid",
        Shape::Spreadsheet => "Spreadsheet",
        Shape::Table => "Table",
        Shape::Array => "Array",
        Shape::PencilMarks => "Pencil marks",
        Shape::Link => "Link",
        Shape::Record => &super::kinds::title(whole.rules()),
    };
    let marks = if puzzle.marks.is_some() { ", with the player’s marks" } else { "" };
    format!("{shape}, {}{marks}", super::kinds::givens(&whole))
}

/// Says how many puzzles were skipped because they stood in comments. Returns an empty string if
/// none was.
pub fn passed_over(amount: usize) -> String {
    match amount {
        0 => String::new(),
        1 => "A puzzle in a comment was passed over.".into(),
        _ => format!("{} in comments were passed over.", count(amount, "puzzle")),
    }
}

/// Warns that a puzzle's marks were not used. Puzzles are numbered from 1.
pub fn marks_ignored(number: u64) -> String {
    format!(
        "puzzle {number}: only the clues are used; its pencil marks or entered digits would change the answer"
    )
}

/// Warns that a link gives rules in words. Puzzles are numbered from 1.
pub fn prose_ignored(number: u64, prose: &str) -> String {
    format!(
        "puzzle {number}: its rules in words are not applied, so check that they add nothing: “{prose}”"
    )
}

/// Quotes the rules that a link gives in words, for the page.
pub fn prose(prose: &str) -> String {
    format!("Rules in words are not applied. The link says: “{prose}”")
}

/// Warns that `--rules` added nothing to a puzzle. Puzzles are numbered from 1.
pub fn own_rules_kept(number: u64) -> String {
    format!("puzzle {number}: it has rules of its own, so --rules is not applied to it")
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
            Self::NotText(kind) => out.write_str(not_text(*kind)),
            Self::CellCount(cells) => write!(out, "{}, not 81", count(*cells, "cell")),
            Self::RowCount(rows) => write!(out, "{}, not 9", count(*rows, "row")),
            Self::BrokenGroups => out.write_str("the cells are not in nine groups of nine"),
            Self::ShortSheet => {
                out.write_str("8 rows, not 9; if the last row is empty, type a 0 in it so that the sheet keeps it")
            }
            Self::HeaderAsRow => out.write_str("8 rows, not 9, under a line that seems to number the columns"),
            Self::WideRows(cells) => write!(out, "rows of {cells} cells; only a single 9 by 9 grid is read"),
            Self::EmptyTable => out.write_str("the table has no digits that can be copied; try a screenshot of it"),
            Self::Rounded => out.write_str(
                "a spreadsheet has rounded this puzzle to a number; enter it again in a cell that is formatted as text",
            ),
            Self::MarkedUnreadable => out.write_str("the table marks this puzzle as unreadable"),
            Self::CommentedOut => out.write_str("a puzzle in a comment was passed over"),
            Self::RowLength { row, cells } => write!(out, "row {row} has {}, not 9", count(*cells, "cell")),
            Self::Size(size @ (4 | 6)) => write!(out, "{size} by {size}, but not a whole plain grid of the digits 1 to {size}"),
            Self::Size(size) => write!(out, "{size} by {size}, only 9 by 9, 6 by 6 and 4 by 4 are read without their rules"),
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
                out.write_str("it may carry variant rules (killer, jigsaw, X), which cannot be read in this form")
            }
            Self::BadRecord(fault) => write!(out, "the record is malformed: {fault}"),
            Self::Rules(error @ RulesError::Rule { cause: RuleFault::Unknown(_), .. }) => {
                write!(out, "this variant cannot be solved: {error}")
            }
            Self::Rules(error) => error.fmt(out),
            Self::Unsupported(names) => {
                write!(out, "this variant has rules or drawings that are not supported: {}", names.join(", "))
            }
            Self::BadCode(site) => {
                write!(out, "the {site} code is damaged or cut short, so its clues and any variant rules cannot be read")
            }
            Self::CodeTooLarge => out.write_str("the link’s code is too large to unpack"),
            Self::UnreadFormat(format) => write!(out, "it is {format}, and that format of variants is not supported"),
            Self::NeedsServer => out.write_str(
                "the link does not hold the puzzle, only a short ID that needs the site’s server; export the long link there",
            ),
            Self::SolutionDiffers => {
                out.write_str("the link’s own solution breaks the rules that were read, so it must have other rules")
            }
            Self::SolutionNotAlone => out.write_str(
                "the link has one solution, but the rules that were read allow several, so it must have further rules",
            ),
        }
    }
}

fn not_text(kind: Binary) -> &'static str {
    match kind {
        Binary::Document => "not a text file; copy the grid from it, or save it as text or CSV",
        Binary::Archive => "not a text file but an archive; unpack it, and open the files in it",
        Binary::Pdf => "not a text file but a PDF; take a screenshot of the puzzle, and use that",
        Binary::Picture => "not a text file but a picture; use Photo on the page, or `sudoku scan`",
        Binary::Other => "not a text file; save it as text or CSV",
    }
}
