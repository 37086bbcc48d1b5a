//! Writes and reads the links that open a puzzle in this project's web page.
//!
//! A link has `#p=GRID` for the clues, then `&d=GRID` for the player's digits, `&n=` for notes and
//! `&x=` for struck candidates.

use super::{Cause, ReadPuzzle, Shape};
use crate::engine::{Cell, Grid, Marks, Notes, ParseGridError};

/// The clues' part starts with this letter if it holds a record instead, as `sites/own.rs` writes it.
pub const RECORD_MARK: char = 'R';

pub fn write(clues: &Grid, marks: &Marks) -> String {
    let mut fragment = format!("#p={clues}");
    if marks.digits != Grid::EMPTY {
        fragment += &format!("&d={}", marks.digits);
    }
    if marks.notes != Notes::EMPTY {
        fragment += &format!("&n={}", String::from(marks.notes));
    }
    if let Some(struck) = marks.struck {
        fragment += &format!("&x={}", String::from(struck));
    }
    // Blanks are zeros, because programs that turn text into links leave out any dots at its end.
    fragment.replace('.', "0")
}

/// Returns the packed record in what follows the `#`, if the link has one in place of its clues.
pub fn record_in(fragment: &str) -> Option<&str> {
    fragment.strip_prefix("p=")?.strip_prefix(RECORD_MARK)
}

/// Reads what follows the `#`. Returns `None` if that names no puzzle. Unknown parts, such as a
/// tracking parameter, are ignored.
pub fn read(fragment: &str) -> Option<Result<ReadPuzzle, Cause>> {
    let fragment = percent_decoded(fragment).replace("&amp;", "&");
    let part = |name: &str| {
        let mut parts = fragment.split(['&', '?']).filter_map(|part| part.split_once('='));
        let (_, value) = parts.find(|(key, _)| *key == name)?;
        Some(without_punctuation(value, length_of(name)?))
    };
    let puzzle = clues(part("p")?).and_then(|clues| {
        let digits = part("d").map_or(Some(Grid::EMPTY), |digits| digits.parse().ok());
        let notes = part("n").map_or(Some(Notes::EMPTY), Notes::from_text);
        let (digits, notes) = digits.zip(notes).ok_or(Cause::BrokenMarks)?;
        let struck = part("x").map(|text| Notes::from_text(text).ok_or(Cause::BrokenMarks));
        let marks = Marks { digits, notes, struck: struck.transpose()? };
        Ok(ReadPuzzle::new(clues, Shape::Link).with_marks(marks))
    });
    Some(puzzle)
}

/// Returns how many characters the part with this name has.
pub(super) fn length_of(name: &str) -> Option<usize> {
    match name {
        "p" | "d" => Some(81),
        "n" | "x" => Some(162),
        _ => None,
    }
}

/// Whether a part's value can hold this character.
pub(super) fn is_figure(character: char) -> bool {
    character.is_ascii_alphanumeric() || character == '.'
}

/// Cuts punctuation from the end of a part's value. Chats and e-mail programs take the end of a
/// sentence, such as `).`, for a part of the link.
fn without_punctuation(text: &str, length: usize) -> &str {
    let Some((value, rest)) = text.split_at_checked(length) else { return text };
    // Where dots are blanks, only one dot after the value is taken for a full stop. A second is
    // more likely a cell too many.
    let rest = if value.contains('.') {
        rest.strip_prefix('.').unwrap_or(rest)
    } else {
        rest.trim_start_matches('.')
    };
    if rest.starts_with(is_figure) { text } else { value }
}

fn clues(text: &str) -> Result<Grid, Cause> {
    text.parse().map_err(|error| match (error, text.chars().count()) {
        (ParseGridError::Character(stray), 81) => {
            let cell = Cell::at(text.chars().position(|symbol| symbol == stray).unwrap_or(0));
            Cause::BadCell { cell, text: stray.into() }
        }
        (_, length) => Cause::CellCount(length),
    })
}

pub(super) fn percent_decoded(text: &str) -> String {
    percent_encoding::percent_decode_str(text).decode_utf8_lossy().into_owned()
}
