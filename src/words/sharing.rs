//! Words for what leaves the page, in an image or on paper.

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

/// For someone who is about to share that solution.
pub fn solution_caveat(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::Unique => "",
        Verdict::Multiple => "This is one of several solutions.",
        Verdict::None | Verdict::Conflict => "This puzzle has no solution to share.",
        Verdict::GaveUp => "No solution was found to share.",
    }
}

/// "Hard 4.2", or why there is no rating.
pub fn difficulty(rated: &Rated) -> String {
    capitalised(&match rated.rating {
        Some(rating) => format!("{} {rating}", rating.level()),
        None => verdict::name(rated.verdict).into(),
    })
}

/// "12 puzzles on 3 pages, then 1 page of answers."
pub fn worksheets(puzzles: usize, pages: usize, answer_pages: usize) -> String {
    let [pages, answer_pages] = [pages, answer_pages].map(|amount| count(amount, "page"));
    format!("{} on {pages}, then {answer_pages} of answers.", count(puzzles, "puzzle"))
}

/// "Answers · page 4 of 4".
pub fn footer(section: &str, page: usize, pages: usize) -> String {
    format!("{section} · page {page} of {pages}")
}
