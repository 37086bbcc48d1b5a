//! Words for duplicates and numbers of solutions.

use super::number;
use crate::engine::{Duplicate, MINIMUM_CLUES};
use crate::service::{Counted, Verdict};

/// "Two 5s in row 3".
pub fn duplicate(duplicate: &Duplicate) -> String {
    const AMOUNTS: [&str; 8] = ["Two", "Three", "Four", "Five", "Six", "Seven", "Eight", "Nine"];
    let amount = AMOUNTS[duplicate.cells.len().clamp(2, 9) - 2];
    format!("{amount} {}s in {}", duplicate.digit, duplicate.unit)
}

pub fn solution_count(counted: &Counted) -> String {
    match counted.count {
        0 => "No solution".into(),
        count if counted.at_limit => format!("More than {} solutions", number(count - 1)),
        1 => "Exactly one solution".into(),
        count => format!("Exactly {} solutions", number(count)),
    }
}

pub fn name(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::Conflict => "duplicates",
        Verdict::None => "no solution",
        Verdict::Unique => "one solution",
        Verdict::Multiple => "several solutions",
        Verdict::GaveUp => "no verdict",
    }
}

pub fn too_few_clues() -> String {
    format!("A puzzle needs at least {MINIMUM_CLUES} clues to have just one solution.")
}
