//! The captions and labels for shared images and printed pages.

use super::{capitalised, count, verdict};
use crate::service::{Rated, Verdict};

/// What to call a puzzle's first solution, wherever it goes.
pub fn solution_name(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::Unique => "Solution",
        Verdict::Multiple => "One of several solutions",
        Verdict::None | Verdict::Conflict => "No solution",
        Verdict::GaveUp => "No solution found",
    }
}

/// Returns a warning for someone who is about to share a solution. It is empty if the solution is
/// the only one.
pub fn solution_caveat(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::Unique => "",
        Verdict::Multiple => "This is one of several solutions.",
        Verdict::None | Verdict::Conflict => "This puzzle has no solution to share.",
        Verdict::GaveUp => "No solution was found to share.",
    }
}

/// Writes a level with its rating, as in "Hard 4.2". A puzzle that is too hard to rate has only its level.
pub fn difficulty(rated: &Rated) -> String {
    capitalised(&match (rated.rating, rated.level) {
        (Some(rating), _) => format!("{} {rating}", rating.level()),
        (None, Some(level)) => level.to_string(),
        (None, None) => verdict::name(rated.verdict).into(),
    })
}

/// Sums up a print job, as in "12 puzzles on 3 pages, then 1 page of answers."
pub fn worksheets(puzzles: usize, pages: usize, answer_pages: usize) -> String {
    let [pages, answer_pages] = [pages, answer_pages].map(|amount| count(amount, "page"));
    format!("{} on {pages}, then {answer_pages} of answers.", count(puzzles, "puzzle"))
}

/// Writes a page's footer, such as "Answers · page 4 of 4".
pub fn footer(section: &str, page: usize, pages: usize) -> String {
    format!("{section} · page {page} of {pages}")
}
