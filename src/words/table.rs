//! Writes answers as a CSV table, with a row for each puzzle that was read and each that could not
//! be.

use std::borrow::Cow;

use arrayvec::ArrayVec;

use crate::engine::{Grid, Marks, Puzzle};
use crate::formats::Format;
use crate::service::{Solved, Verdict};

pub const HEADER: &str = "number,clues,verdict,solution,note\n";

/// Writes the row for a puzzle that was read. Puzzles are numbered from 1.
pub fn write_solved(number: u64, solved: &Solved, title: &str, out: &mut Vec<u8>) {
    let solution = solved.solution.filter(|_| solved.verdict != Verdict::GaveUp).map(in_groups);
    let solution = solution.as_deref().unwrap_or_default();
    let verdict = solved.verdict.keyword().as_bytes();
    write_row(number, [&in_groups(solved.puzzle), verdict, solution], title, out);
}

/// Returns the note on a variant: its title and its link, so that the row keeps its rules.
pub fn with_link(title: &str, puzzle: &Puzzle) -> String {
    format!("{title} {}", Format::Link.write_any(puzzle, &Marks::NONE))
}

/// Writes a grid with a space between its rows, which keeps a spreadsheet from rounding it to a
/// number.
fn in_groups(grid: Grid) -> ArrayVec<u8, 90> {
    let size = grid.size();
    let mut text = ArrayVec::from([b' '; 90]);
    for (group, row) in text.chunks_mut(size + 1).zip(grid.to_ascii().as_chunks::<9>().0) {
        group[..size].copy_from_slice(&row[..size]);
    }
    text.truncate(size * (size + 1) - 1);
    text
}

pub fn write_unreadable(number: u64, problem: &str, out: &mut Vec<u8>) {
    write_row(number, [b"", b"unreadable", b""], problem, out);
}

fn write_row(number: u64, fields: [&[u8]; 3], note: &str, out: &mut Vec<u8>) {
    out.extend_from_slice(number.to_string().as_bytes());
    for field in fields.into_iter().chain([text(note).as_bytes()]) {
        out.push(b',');
        out.extend_from_slice(field);
    }
    out.push(b'\n');
}

/// Quotes a field so that a spreadsheet takes it as text, and never as a formula or as several
/// fields.
fn text(field: &str) -> Cow<'_, str> {
    if field.is_empty() {
        return field.into();
    }
    let field = field.trim().replace(char::is_control, " ").replace('"', "\"\"");
    let apostrophe = if field.starts_with(['=', '+', '-', '@']) { "'" } else { "" };
    format!("\"{apostrophe}{field}\"").into()
}
