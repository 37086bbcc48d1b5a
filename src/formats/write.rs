//! Writes puzzles and positions as text. The reader reads each format back the same.

use serde::{Deserialize, Serialize};

use super::{link, record, sites};
use crate::engine::{Cell, Grid, Marks, Notes, Puzzle};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
pub enum Format {
    /// 81 characters
    Line,
    /// Nine rows with borders
    Grid,
    /// Nine rows for a spreadsheet
    Csv,
    /// Nine arrays of nine numbers, on one line
    Json,
    /// Nine rows of nine characters
    Sdk,
    /// One line with the player's digits, struck candidates and notes
    Position,
    /// That line, and a forum's grid of candidates
    PencilMarks,
    /// The end of a link to the page, with the rules and the player's marks
    Link,
}

impl Format {
    pub(crate) fn extension(self) -> &'static str {
        match self {
            Self::Line | Self::Grid | Self::Position | Self::PencilMarks | Self::Link => "txt",
            Self::Csv => "csv",
            Self::Json => "json",
            Self::Sdk => "sdk",
        }
    }

    pub(crate) fn spans_lines(self) -> bool {
        !matches!(self, Self::Line | Self::Json | Self::Position | Self::Link)
    }

    /// Whether the format holds the player's marks as well as the clues.
    pub(crate) fn holds_marks(self) -> bool {
        matches!(self, Self::Position | Self::PencilMarks | Self::Link)
    }

    /// Returns a puzzle of any kind as text that ends with a newline. Only a record and a link can
    /// hold a variant's rules, so a record stands in for every other format.
    pub(crate) fn write_any(self, puzzle: &Puzzle, marks: &Marks) -> String {
        let marks = if self.holds_marks() { marks } else { &Marks::NONE };
        if puzzle.rules().is_classic() {
            self.write(puzzle.clues(), marks)
        } else if self == Self::Link {
            sites::own::write(puzzle, marks) + "\n"
        } else {
            record::write(puzzle, marks) + "\n"
        }
    }

    /// Returns a classic puzzle as text that ends with a newline.
    pub(crate) fn write(self, clues: &Grid, marks: &Marks) -> String {
        match self {
            Self::Line => format!("{clues}\n"),
            Self::Grid => bordered(|cell| symbol(clues, cell)),
            Self::Csv => rows(clues, "", ",").join("\n") + "\n",
            Self::Json => format!("[[{}]]\n", rows(clues, "0", ",").join("],[")),
            Self::Sdk => rows(clues, ".", "").join("\n") + "\n",
            Self::Position => position(clues, marks),
            // In the grid, a clue, a player's digit and a cell's only candidate all look the same,
            // so the position's line comes first to tell them apart.
            Self::PencilMarks => position(clues, marks) + &pencil_marks(clues, marks),
            Self::Link => link::write(clues, marks) + "\n",
        }
    }
}

fn symbol(grid: &Grid, cell: Cell) -> String {
    grid.get(cell).map_or(".".into(), |digit| digit.to_string())
}

fn rows(grid: &Grid, blank: &str, between: &str) -> [String; 9] {
    let row = |row| (0..9).map(move |column| symbol(grid, Cell::new(row, column)));
    std::array::from_fn(|index| row(index).collect::<Vec<_>>().join(between).replace('.', blank))
}

/// Draws a grid with borders around its boxes. Each column is as wide as its widest cell.
fn bordered(text: impl Fn(Cell) -> String) -> String {
    let width = |column| (0..9).map(|row| text(Cell::new(row, column)).len()).max().unwrap_or(1);
    let widths: [usize; 9] = std::array::from_fn(width);
    let edge = |stack: &[usize]| format!("+{}", "-".repeat(stack.iter().sum::<usize>() + 4));
    let rule = widths.chunks(3).map(edge).collect::<String>() + "+\n";
    let mut drawing = rule.clone();
    for cell in Cell::all() {
        if cell.column() % 3 == 0 {
            drawing += "| ";
        }
        drawing += &format!("{:1$} ", text(cell), widths[cell.column()]);
        if cell.column() == 8 {
            drawing.extend(["|\n", if cell.row() % 3 == 2 { &rule } else { "" }]);
        }
    }
    drawing
}

/// Writes a position on one line, as HoDoKu does: `+5` for the player's digit, and the struck
/// candidates after a colon. Any notes follow ` notes:`.
fn position(clues: &Grid, marks: &Marks) -> String {
    let cell =
        |cell| marks.digits.get(cell).map_or(symbol(clues, cell), |digit| format!("+{digit}"));
    let mut line: String = Cell::all().map(cell).collect();
    for (label, digits) in [(":", marks.struck.unwrap_or(Notes::EMPTY)), (" notes:", marks.notes)] {
        for (index, candidate) in digits.candidates().enumerate() {
            let (row, column) = (candidate.cell.row() + 1, candidate.cell.column() + 1);
            line += &format!(
                "{}{}{row}{column}",
                if index == 0 { label } else { " " },
                candidate.digit
            );
        }
    }
    line + "\n"
}

fn pencil_marks(clues: &Grid, marks: &Marks) -> String {
    let (grid, candidates) =
        (marks.digits.overlaid(clues), marks.candidates(&Puzzle::classic(*clues)));
    bordered(|cell| match grid.get(cell) {
        Some(digit) => digit.to_string(),
        None if candidates[cell].is_empty() => "_".into(),
        None => candidates[cell].iter().map(|digit| digit.to_string()).collect(),
    })
}
