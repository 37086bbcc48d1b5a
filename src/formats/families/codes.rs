//! Other sites' packed codes.

use crate::engine::{Cell, Digit, DigitSet, Grid, Notes};
use crate::formats::{Cause, Puzzle, Shape};

/// Codes that name themselves, and so are read outside a link too.
pub fn read(word: &str) -> Option<Result<Puzzle, Cause>> {
    // sudoku.coach's code can carry any rules.
    if word.starts_with("SCv7_") {
        return Some(Err(Cause::Variant));
    }
    sudokuwiki(word.trim_end_matches('.'))
}

/// Codes that only their place in a link tells from any other name.
pub fn in_link(address: &str) -> Option<Puzzle> {
    let value = |key: &str| {
        let values = address
            .match_indices(key)
            .filter(|(at, _)| address[..*at].ends_with(['?', '&', '/', '=']));
        let (at, _) = values.last()?;
        address[at + key.len()..].split(|it: char| !it.is_ascii_alphanumeric()).next()
    };
    let short = value("s=").or(value("scf")).and_then(digits_and_gaps);
    short.or_else(|| older_sudokuwiki(value("bd=")?))
}

/// A letter for the kind of puzzle, `9B`, and a base-36 pair for each cell.
fn sudokuwiki(word: &str) -> Option<Result<Puzzle, Cause>> {
    let (kind, pairs) = (word.get(..1)?, word.get(1..)?.strip_prefix("9B")?);
    if pairs.len() < 40 || !pairs.bytes().all(|byte| byte.is_ascii_alphanumeric()) {
        return None;
    }
    if kind != "S" {
        return (pairs.len() >= 100).then_some(Err(Cause::Variant));
    }
    if pairs.len() != 162 {
        let cells = if pairs.len() > 162 { pairs.len().div_ceil(2) } else { pairs.len() / 2 };
        return Some(Err(Cause::CellCount(cells)));
    }
    let mut puzzle = Puzzle::new(Grid::EMPTY, Shape::Link);
    let (mut digits, mut small) = (Grid::EMPTY, Notes::EMPTY);
    for cell in Cell::all() {
        let pair = &pairs[cell.index() * 2..][..2];
        match u16::from_str_radix(pair, 36).ok()? {
            clue @ 0..=9 => puzzle.clues.set(cell, Digit::new(clue as u8)),
            placed @ 10..=18 => digits.set(cell, Digit::new(placed as u8 - 9)),
            noted @ 19..=529 => small[cell] = DigitSet::from_bits(noted - 18),
            _ => return Some(Err(Cause::BadCell { cell, text: pair.into() })),
        }
    }
    puzzle.set_digits(digits);
    Some(Ok(puzzle.with_small_digits(small)))
}

/// A base-32 pair for each cell: twice its candidates, plus 1 for a clue.
fn older_sudokuwiki(pairs: &str) -> Option<Puzzle> {
    if pairs.len() != 162 {
        return None;
    }
    let mut puzzle = Puzzle::new(Grid::EMPTY, Shape::Link);
    let mut small = Notes::EMPTY;
    for cell in Cell::all() {
        let value = u16::from_str_radix(&pairs[cell.index() * 2..][..2], 32).ok()?;
        small[cell] = DigitSet::from_bits(value / 2);
        if value % 2 == 1 {
            let clue = small[cell].iter().next().filter(|_| small[cell].len() == 1)?;
            puzzle.clues.set(cell, Some(clue));
        }
    }
    puzzle.set_digits(small.singles());
    Some(puzzle.with_small_digits(small))
}

/// Sudoku Exchange's and SudokuPad's: each base-62 figure n is the digit n mod 10, and then
/// n div 10 blanks.
fn digits_and_gaps(code: &str) -> Option<Puzzle> {
    let mut values = Vec::new();
    for figure in code.chars().take(82) {
        let value = figure.to_digit(36)? as u8 + if figure.is_lowercase() { 26 } else { 0 };
        values.push(value % 10);
        values.resize(values.len() + usize::from(value / 10), 0);
    }
    Some(Puzzle::new(Grid::from_values(values.try_into().ok()?), Shape::Link))
}
