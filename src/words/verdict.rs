//! Words for duplicates and numbers of solutions.

use super::number;
use crate::engine::{Duplicate, MINIMUM_CLUES};
use crate::service::{Counted, Solved, Verdict};

/// Writes how often a digit is repeated, from "two" to "nine".
pub fn amount(times: usize) -> &'static str {
    const AMOUNTS: [&str; 8] = ["two", "three", "four", "five", "six", "seven", "eight", "nine"];
    AMOUNTS[times.clamp(2, 9) - 2]
}

/// Describes a duplicate, as in "two 5s in row 3".
pub fn duplicate(duplicate: &Duplicate) -> String {
    format!("{} {}s in {}", amount(duplicate.cells.len()), duplicate.digit, duplicate.unit)
}

pub fn solution_count(counted: &Counted) -> String {
    match counted.count {
        0 => "No solution".into(),
        2 if counted.at_limit => "Several solutions".into(),
        count if counted.at_limit => format!("More than {} solutions", number(count - 1)),
        1 => "Exactly one solution".into(),
        count => format!("Exactly {} solutions", number(count)),
    }
}

/// The line that scripts get: the verdict, then the solution or else the puzzle.
pub fn write_line(solved: &Solved, out: &mut Vec<u8>) {
    let solution = solved.solution.as_ref().filter(|_| solved.verdict != Verdict::GaveUp);
    let grid = solution.unwrap_or(&solved.puzzle);
    out.extend_from_slice(solved.verdict.keyword().as_bytes());
    out.push(b' ');
    // Copying a 9×9 grid in one piece is quicker, which counts in a list of millions.
    match grid.size() {
        9 => out.extend_from_slice(&grid.to_ascii()),
        _ => out.extend(grid.to_string().bytes()),
    }
    out.push(b'\n');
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
    format!("One solution takes at least {MINIMUM_CLUES} clues.")
}
