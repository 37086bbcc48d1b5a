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

/// The text with a few random bytes changed, dropped or repeated.
pub fn mutated(text: &str, random: &mut fastrand::Rng) -> Vec<u8> {
    let mut bytes = text.as_bytes().to_vec();
    for _ in 0..random.usize(1..6) {
        let start = random.usize(..=bytes.len());
        let end = bytes.len().min(start + random.usize(..12));
        let replacement = match random.u8(..5) {
            0 => vec![random.u8(..)],
            1 => bytes[start..end].repeat(2),
            2 => random.choice(["é", "…", "│", "\u{FEFF}", "%", "😀"]).unwrap().into(),
            3 => vec![*random.choice(b"0159.,;|-+[]\"\t\r\n #&=").unwrap()],
            _ => Vec::new(),
        };
        bytes.splice(start..end.min(start + random.usize(..12)), replacement);
    }
    bytes
}
