//! Shorthand for unit tests.

use super::{Candidate, Cell, Digit, Grid};

/// A grid from its first cells. Spaces are ignored and the other cells are blank.
pub fn grid(start: &str) -> Grid {
    format!("{:.<81}", start.replace(' ', "")).parse().unwrap()
}

/// Row and column count from 1.
pub fn cell(row: usize, column: usize) -> Cell {
    Cell::new(row - 1, column - 1)
}

pub fn digit(value: u8) -> Digit {
    Digit::new(value).unwrap()
}

pub fn candidate(row: usize, column: usize, value: u8) -> Candidate {
    Candidate::new(cell(row, column), digit(value))
}
