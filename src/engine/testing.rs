//! Shorthand for unit tests.

use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::RngSeed;

use super::{Candidate, Cell, Digit, Grid};

/// Makes a grid from its first cells. Spaces are ignored, and the other cells are blank.
pub fn grid(start: &str) -> Grid {
    format!("{:.<81}", start.replace(' ', "")).parse().unwrap()
}

/// Makes a cell from a row and a column that count from 1.
pub fn cell(row: usize, column: usize) -> Cell {
    Cell::new(row - 1, column - 1)
}

pub fn digit(value: u8) -> Digit {
    Digit::new(value).unwrap()
}

pub fn candidate(row: usize, column: usize, value: u8) -> Candidate {
    Candidate::new(cell(row, column), digit(value))
}

pub fn any_cell() -> impl Strategy<Value = Cell> {
    (0..81_usize).prop_map(Cell::at)
}

pub fn any_digit() -> impl Strategy<Value = Digit> {
    (0..9_usize).prop_map(Digit::at)
}

/// Configures a property test to try the same cases on every run.
pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Default::default()
    }
}

/// Generates copies of the text with a few bytes changed, dropped or repeated.
pub fn mutated(text: String) -> impl Strategy<Value = Vec<u8>> {
    let inserted = prop_oneof![
        any::<u8>().prop_map(|byte| Some(vec![byte])),
        "[é…│\u{FEFF}%😀]|[-0159.,;|+\\[\\]\"\t\r\n #&=]|".prop_map(|text| Some(text.into_bytes())),
        Just(None),
    ];
    proptest::collection::vec((any::<Index>(), 0..12_usize, inserted), 1..6).prop_map(
        move |edits| {
            let mut bytes = text.clone().into_bytes();
            for (start, length, inserted) in edits {
                let start = start.index(bytes.len() + 1);
                let range = start..bytes.len().min(start + length);
                let inserted = inserted.unwrap_or_else(|| bytes[range.clone()].repeat(2));
                bytes.splice(range, inserted);
            }
            bytes
        },
    )
}
