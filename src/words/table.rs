//! Answers as a CSV table, with a row for everything that was read or could not be.

use std::borrow::Cow;

use crate::service::{Solved, Verdict};

pub const HEADER: &str = "number,clues,verdict,solution,note\n";

/// Numbers count from 1.
pub fn solved_row(number: u64, solved: &Solved, title: &str) -> String {
    let solution = solved.solution.filter(|_| solved.verdict != Verdict::GaveUp);
    let solution = solution.map(|grid| grid.to_string()).unwrap_or_default();
    format!("{number},{},{},{solution},{}\n", solved.puzzle, solved.verdict.keyword(), text(title))
}

pub fn unreadable_row(number: u64, problem: &str) -> String {
    format!("{number},,unreadable,,{}\n", text(problem))
}

/// A field that a spreadsheet takes as text: never as a formula, or as several fields.
fn text(field: &str) -> Cow<'_, str> {
    if field.is_empty() {
        return field.into();
    }
    let field = field.trim().replace(char::is_control, " ").replace('"', "\"\"");
    let guard = if field.starts_with(['=', '+', '-', '@']) { "'" } else { "" };
    format!("\"{guard}{field}\"").into()
}
