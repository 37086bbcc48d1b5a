//! Writes and reads this project's link to a puzzle with rules: `#p=R`, and its record in base 32.
//!
//! The record takes the place of the clues, so a build that knows no rules refuses the link. It has
//! only letters and digits, so that programs that turn text into links keep it whole.

use super::packing;
use crate::engine::{Marks, Puzzle};
use crate::formats::{Cause, ReadPuzzle, Shape, link, record};

pub fn write(puzzle: &Puzzle, marks: &Marks) -> String {
    format!("#p={}{}", link::RECORD_MARK, packing::to_base32(&record::write(puzzle, marks)))
}

pub fn read(word: &str) -> Option<Result<ReadPuzzle, Cause>> {
    Some(unpack(word.split('#').skip(1).find_map(link::record_in)?))
}

/// Reads the code that follows `#p=R`.
pub fn unpack(code: &str) -> Result<ReadPuzzle, Cause> {
    let puzzle = packing::from_base32(code, "link’s").and_then(|text| record::read_strictly(&text));
    puzzle.map(|puzzle| ReadPuzzle { shape: Shape::Link, ..puzzle })
}
