//! Chooses whether to read the HTML or the plain text of a paste.
//!
//! A table's HTML has every cell, while its plain text may not: Chromium drops each row's leading
//! empty cells. Anything else, such as a forum post or a link, is best read as plain text.

use crate::formats::{Cause, ReadResult, Shape, as_seen, read_text};
use crate::service::SOLVER_FOR_READERS;

/// Returns the text to read. That is the visible part of the HTML if it has a table with a puzzle,
/// or only tables without digits, or a damaged puzzle that the plain text cannot be trusted to
/// replace. Otherwise it is the plain text.
pub fn best(html: String, plain: String) -> String {
    let is_table = |result: ReadResult| result.is_ok_and(|puzzle| puzzle.shape == Shape::Table);
    // If a table's digits are pictures, its plain text has no digits either, or only its notes. So
    // the HTML is read, which lets the user be told that there are no digits to copy.
    let is_empty =
        |result: ReadResult| result.is_err_and(|problem| problem.cause == Cause::EmptyTable);
    let is_damaged = |result: ReadResult| result.is_err_and(|problem| problem.line.is_some());
    let is_better = |page: &String| {
        read_text(page, SOLVER_FOR_READERS).any(is_table)
            || read_text(page, SOLVER_FOR_READERS).all(is_empty)
            || read_text(page, SOLVER_FOR_READERS).any(is_damaged) && !is_sound(&plain)
    };
    has_table(&html).then(|| as_seen(&html)).filter(is_better).unwrap_or(plain)
}

fn has_table(html: &str) -> bool {
    html.as_bytes().array_windows().any(|tag: &[u8; 6]| tag.eq_ignore_ascii_case(b"<table"))
}

/// Whether the plain text has a puzzle whose digits cannot have been shifted by lost cells.
fn is_sound(plain: &str) -> bool {
    read_text(plain, SOLVER_FOR_READERS).flatten().any(|puzzle| puzzle.shape != Shape::Spreadsheet)
        || is_rectangular(plain)
}

/// Whether all rows have the same number of tabs, as when a spreadsheet copies every cell of a
/// range.
fn is_rectangular(plain: &str) -> bool {
    let mut widths = plain.lines().map(|row| row.matches('\t').count());
    widths.next().is_some_and(|first| first > 0 && widths.all(|width| width == first))
}
