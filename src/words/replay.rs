//! Words for the moves of a search.

use super::{capitalised, list, single, unmet};
use crate::engine::{Event, Need, Placement};

pub fn event(event: &Event) -> String {
    match event {
        Event::Place(placement) => placing(placement),
        Event::DeadEnd(need) => format!("Dead end. {}.", capitalised(&unmet(*need))),
        Event::Undo(candidate) => format!("Takes back the {candidate}."),
        Event::Restart => "Too many dead ends: it starts over, guessing near them first.".into(),
        Event::Solved => "Every cell is filled: a solution.".into(),
        Event::Exhausted => "The history is empty, so there is no solution.".into(),
    }
}

fn placing(Placement { candidate, need, untried, retry }: &Placement) -> String {
    if *retry {
        return format!("Back at the branch, it takes another path: {candidate}.");
    }
    match (need, untried.len()) {
        (_, 0) => single(*need, *candidate),
        (Need::Cell(_), others) => format!("{} digits fit: it guesses {candidate}.", others + 1),
        (Need::Place { digit, unit }, others) => {
            format!("{digit} has {} places in {unit}: it guesses {}.", others + 1, candidate.cell)
        }
    }
}

/// What the branch marker under a placement records.
pub fn branch_marker(placement: &Placement) -> String {
    format!(
        "Branch, not taken: {}",
        list(placement.untried.iter().map(|it| format!("{it:#}")), "or")
    )
}
