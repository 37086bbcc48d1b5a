//! Links and codes within a line of text, from this page and from other sites.

use super::{Cause, Puzzle, Shape, link, one_line};
use crate::engine::{Cell, Digit, DigitSet, Grid, Marks};

/// In a link, each of these means rules beyond the classic ones, or a code that may carry them.
const VARIANT_SIGNS: &str = "fpuzzles f-puzzles sudokupad crackingthecryptic penpa killer jigsaw \
    sudokux sudoku-x x-sudoku diagonal windoku hyper samurai kenken kendoku str8ts thermo kropki \
    knight variant cages";

fn is_link(word: &str) -> bool {
    word.contains("://") || word.starts_with("www.") || word.contains("#p=")
}

pub fn has_link(line: &str) -> bool {
    line.split_whitespace().any(is_link)
}

/// `None` when no link or code in the line holds a puzzle: it may only be naming a source.
pub fn read(line: &str) -> Option<Result<Puzzle, Cause>> {
    if line.contains("SCv7_") {
        return Some(Err(Cause::Variant));
    }
    let mut words = line.split([' ', '\t', '"', '\'', '<', '>', '(', ')', '[', ']']);
    words.find_map(|word| if is_link(word) { in_link(word) } else { packed(word) })
}

pub fn is_variant(text: &str) -> bool {
    let text = text.to_ascii_lowercase();
    VARIANT_SIGNS.split(' ').any(|sign| text.contains(sign))
}

fn in_link(address: &str) -> Option<Result<Puzzle, Cause>> {
    if let Some(own) = address.split_once('#').and_then(|(_, fragment)| link::read(fragment)) {
        return Some(own);
    }
    let address = link::percent_decoded(address);
    let reading = one_line::words(&address)
        .find_map(|word| packed(word).or_else(|| one_line::word_as_puzzle(word)))?;
    if is_variant(&address) {
        return Some(Err(Cause::Variant));
    }
    Some(reading.map(|puzzle| Puzzle { shape: Shape::Link, ..puzzle }))
}

/// SudokuWiki's code: a letter for the kind of puzzle, `9B`, and a base-36 pair for each cell.
fn packed(word: &str) -> Option<Result<Puzzle, Cause>> {
    let (kind, pairs) = (word.get(..1)?, word.get(1..)?.strip_prefix("9B")?);
    if pairs.len() < 100 || !pairs.bytes().all(|byte| byte.is_ascii_alphanumeric()) {
        return None;
    }
    if kind != "S" {
        return Some(Err(Cause::Variant));
    }
    if pairs.len() != 162 {
        return Some(Err(Cause::CellCount(pairs.len() / 2)));
    }
    let (mut clues, mut marks) = (Grid::EMPTY, Marks::NONE);
    for cell in Cell::all() {
        let pair = &pairs[cell.index() * 2..][..2];
        match u16::from_str_radix(pair, 36).ok()? {
            clue @ 0..=9 => clues.set(cell, Digit::new(clue as u8)),
            placed @ 10..=18 => marks.digits.set(cell, Digit::new(placed as u8 - 9)),
            noted @ 19..=529 => marks.notes[cell] = DigitSet::from_bits(noted - 18),
            _ => return Some(Err(Cause::BadCell { cell, text: pair.into() })),
        }
    }
    Some(Ok(Puzzle::new(clues, Shape::Link).with_marks(marks)))
}
