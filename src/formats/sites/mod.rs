//! Reads the links and codes that can carry rules, one site to a file.
//!
//! Each reader names the parts that it knows, and refuses any other by name. So a rule or a drawing
//! that is not understood can never be dropped.

mod abbreviated;
mod coach;
mod draft;
mod fpuzzles;
mod jsudoku;
pub mod own;
mod packing;
mod solo;
mod sudokupad;
mod sudokuwiki;
mod values;

use super::{Cause, ReadPuzzle, link};

/// These signs mark formats that are recognised, but not read.
const UNREAD: [(&str, &str); 3] = [
    ("sudokumaker.app/?puzzle=", "a SudokuMaker link"),
    ("Interactive-Sudoku-Solver/?q=", "an Interactive Sudoku Solver link"),
    ("SumoCueV1", "a SumoCue code"),
];

/// Reads a link, or a code without its address. Returns `None` if it is in none of these formats.
pub fn read(word: &str) -> Option<Result<ReadPuzzle, Cause>> {
    let word = link::percent_decoded(word).replace("&amp;", "&");
    if let Some((_, format)) = UNREAD.iter().find(|(sign, _)| word.contains(sign)) {
        return Some(Err(Cause::UnreadFormat((*format).into())));
    }
    let readers = [
        own::read,
        coach::read,
        sudokupad::read,
        fpuzzles::read,
        sudokuwiki::read,
        jsudoku::read,
        solo::read,
    ];
    readers.iter().find_map(|read| read(&word))
}

/// Reads a line whose code cannot be cut into words, because it has spaces or brackets in it.
pub fn read_line(line: &str) -> Option<Result<ReadPuzzle, Cause>> {
    let line = line.trim();
    if is_forum_killer(line) {
        return Some(Err(Cause::UnreadFormat("a killer in the forums’ code of arrows".into())));
    }
    // The `+` signs of a packed link turn into spaces when a form decodes it.
    let code_start = line.find("N4I")?;
    let first_piece_end = code_start + line[code_start..].find(' ')?;
    let start = line[..code_start].rfind(' ').map_or(0, |space| space + 1);
    let is_damaged = |result: &Result<_, _>| matches!(result, Err(Cause::BadCode(_)));
    if !is_damaged(&read(&line[start..first_piece_end])?) {
        return None;
    }
    read(&line[start..]).filter(|result| !is_damaged(result))
}

/// Whether a line has a sum or an arrow for each cell.
fn is_forum_killer(line: &str) -> bool {
    let is_arrow = |symbol| "<>^`".contains(symbol);
    line.len() == 81
        && line.chars().all(|symbol| symbol.is_ascii_alphanumeric() || "<>^`',.".contains(symbol))
        && line.matches(is_arrow).count() >= 20
        && line.contains(|symbol: char| symbol.is_ascii_uppercase())
}
