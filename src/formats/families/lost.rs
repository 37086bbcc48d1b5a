//! Recognises lines that stand where a puzzle was lost, such as one that a spreadsheet has rounded.
//!
//! Each is reported as a problem, so that the later puzzles in a list keep their numbers.

use crate::formats::Cause;

pub fn cause(line: &str) -> Option<Cause> {
    if line.contains('+') && line.split([' ', '\t', ',', ';', '"', '|']).any(is_rounded) {
        return Some(Cause::Rounded);
    }
    let mut fields = line.split([',', ';', '\t']).skip(1).map(|field| field.trim_matches('"'));
    let is_unreadable_row = fields.next() == Some("") && fields.next() == Some("unreadable");
    is_unreadable_row.then_some(Cause::MarkedUnreadable)
}

/// Whether a word is a puzzle that a spreadsheet has rounded to a number such as `4.0709E+80`.
/// Blanks at the puzzle's start are leading zeros, so the exponent may be less than 80.
pub fn is_rounded(word: &str) -> bool {
    let Some((mantissa, exponent)) = word.split_once("E+").or(word.split_once("e+")) else {
        return false;
    };
    let is_number = mantissa.chars().all(|symbol| symbol.is_ascii_digit() || symbol == '.');
    is_number && matches!(exponent.parse(), Ok(50..=80))
}
