//! Puts a step's result into words: the digit that it places, or the candidates that it rules out.

use crate::engine::explain::Step;
use crate::engine::{Candidate, CellSet, DigitSet};
use crate::words::{count, list, short_list};

/// Writes "r1c2 is 5", or "r1c2 and r3c4 are not 5; r5c6 is not 7".
fn result(step: &Step) -> String {
    if let [Candidate { cell, digit }] = step.placements[..] {
        return format!("{cell:#} is {digit}");
    }
    let cells: CellSet = step.eliminations.iter().map(|removed| removed.cell).collect();
    if let Some(cell) = cells.only() {
        return format!(
            "{cell:#} is not {}",
            list(step.eliminations.iter().map(|removed| removed.digit), "or")
        );
    }
    let clause = |digit| {
        let cells: CellSet = step
            .eliminations
            .iter()
            .filter(|removed| removed.digit == digit)
            .map(|removed| removed.cell)
            .collect();
        format!("{} {} not {digit}", short_list(cells), if cells.len() == 1 { "is" } else { "are" })
    };
    let digits: DigitSet = step.eliminations.iter().map(|removed| removed.digit).collect();
    digits.iter().map(clause).collect::<Vec<_>>().join("; ")
}

pub fn conclusion(step: &Step) -> String {
    format!("So {}.", result(step))
}

pub fn headline(step: &Step) -> String {
    if step.placements.is_empty() && step.eliminations.len() > 1 {
        return format!("{} ruled out", count(step.eliminations.len(), "candidate"));
    }
    result(step)
}
