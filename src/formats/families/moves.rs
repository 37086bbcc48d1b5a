//! Reads the moves that Simple Sudoku saves under a grid, one to a line.
//!
//! `I007` enters a 7 in cell 00, and `E04004` strikes the candidate 4 from cell 04. Cells count
//! from 0.

use crate::engine::{Candidate, Cell, Digit};
use crate::formats::ReadPuzzle;

pub enum Move {
    Enter(Cell, Option<Digit>),
    Strike(Candidate),
}

pub fn read(line: &str) -> Option<Move> {
    let (kind, figures) =
        line.split_at_checked(1).filter(|(kind, _)| matches!(*kind, "I" | "E"))?;
    let (cell, digit) = figures.split_at_checked(2)?;
    let cell = Cell::all().nth(cell.parse().ok()?)?;
    let value = digit.parse().ok().filter(|&value: &u8| value <= 9)?;
    match (kind, digit.len()) {
        ("I", 1) => Some(Move::Enter(cell, Digit::new(value))),
        ("E", 3) => Some(Move::Strike(Candidate::new(cell, Digit::new(value)?))),
        _ => None,
    }
}

impl Move {
    pub fn apply(self, puzzle: &mut ReadPuzzle) {
        match self {
            Self::Enter(cell, digit) => puzzle.set_digits(puzzle.marks().digits.with(cell, digit)),
            Self::Strike(candidate) => puzzle.strike([candidate]),
        }
    }
}
