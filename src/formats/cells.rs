//! What a character or a field means as a cell, and 81 of them as a puzzle.

use super::{Cause, Puzzle, Shape};
use crate::engine::{Cell, Digit, DigitSet, Grid, Marks};

pub fn is_blank(character: char) -> bool {
    matches!(character, '.' | '0' | '-' | '*' | '_' | 'x' | 'X' | 'o' | '?')
}

pub fn is_cell(character: char) -> bool {
    character.is_ascii_digit() || is_blank(character)
}

pub fn has_digit(text: &str) -> bool {
    text.contains(|character| matches!(character, '1'..='9'))
}

/// Each character as a field of its own.
pub fn characters(text: &str) -> impl Iterator<Item = &str> {
    text.split_inclusive(|_| true)
}

/// A field without its padding, quotes and Markdown emphasis.
pub fn bare(field: &str) -> &str {
    let field = field.trim().trim_start_matches('=').trim_matches(['"', '\'', '`', ' ']);
    field.strip_prefix("**").and_then(|it| it.strip_suffix("**")).unwrap_or(field)
}

/// Data frames write whole numbers as "5.0", "5." or "5.0e+00", and as "5,0" in much of Europe.
fn whole(field: &str) -> &str {
    let field = field.strip_suffix("e+00").or(field.strip_suffix("E+00")).unwrap_or(field);
    match field.split_once(['.', ',']) {
        Some((whole, zeros)) if !whole.is_empty() && zeros.bytes().all(|byte| byte == b'0') => {
            whole
        }
        _ => field,
    }
}

fn is_null(field: &str) -> bool {
    let words = ["-1", "null", "none", "nil", "nan", "na", "n/a", "#n/a", "undefined"];
    words.iter().any(|word| whole(field).eq_ignore_ascii_case(word))
}

/// `None` if the field is neither a digit nor a blank.
pub fn value(field: &str) -> Option<Option<Digit>> {
    match whole(field).as_bytes() {
        [] => Some(None),
        &[byte] if is_cell(byte.into()) => Some(Digit::from_char(byte.into())),
        _ => is_null(field).then_some(None),
    }
}

/// The digits of a pencil-mark field such as "149".
pub fn pencil_marks(field: &str) -> Option<DigitSet> {
    let digits: DigitSet = field.chars().map(Digit::from_char).collect::<Option<_>>()?;
    (digits.len() == field.len()).then_some(digits)
}

pub fn puzzle(fields: &[&str], shape: Shape) -> Result<Puzzle, Cause> {
    if fields.len() != 81 {
        return Err(Cause::CellCount(fields.len()));
    }
    if fields.iter().any(|field| whole(field) == "0") && fields.iter().any(|field| is_null(field)) {
        return Err(Cause::MixedBlanks);
    }
    let (mut clues, mut marks) = (Grid::EMPTY, Marks::NONE);
    for (cell, &field) in Cell::all().zip(fields) {
        match (value(field), pencil_marks(field)) {
            (Some(digit), _) => clues.set(cell, digit),
            (_, Some(notes)) if shape == Shape::PencilMarks => marks.notes[cell] = notes,
            _ => return Err(Cause::BadCell { cell, text: field.chars().take(20).collect() }),
        }
    }
    Ok(Puzzle::new(clues, shape).with_marks(marks))
}
