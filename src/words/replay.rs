//! Words for the moves of a recorded search, in terms of the nine *candidate boards*. Each of those
//! shows the cells that are *open* to one digit, because it can still go there. The rest are
//! *closed*.

use super::{capitalised, count, list, unmet};
use crate::engine::{Event, Need, Placement};

/// Describes one move. `changed` is how many cells it closed or reopened, on all the boards
/// together.
pub fn event(event: &Event, changed: usize) -> String {
    let changed = count(changed, "cell");
    match event {
        Event::Place(placement) => format!("{} That closes {changed}.", placing(placement)),
        Event::DeadEnd(Need::Cell(cell)) => {
            format!("Dead end: {cell} is closed on every board. It must go back.")
        }
        Event::DeadEnd(Need::Place { digit, unit }) => {
            format!("Dead end: the board for {digit} has no place left in {unit}. It must go back.")
        }
        Event::Undo(candidate) => {
            format!("It takes back the {candidate}, which reopens {changed}.")
        }
        Event::Restart => "Too many dead ends: it starts over, guessing near them first.".into(),
        Event::Solved => "Every cell is filled: a solution.".into(),
        Event::Exhausted => {
            "The stack has no marker left to return to, so there is no solution.".into()
        }
    }
}

/// Describes a move of plain backtracking, which has no candidate boards.
pub fn backtracking_event(event: &Event) -> String {
    match event {
        Event::Place(Placement { candidate, retry: true, .. }) => {
            format!("It tries the next digit that fits: {candidate}.")
        }
        Event::Place(Placement { candidate, .. }) => {
            format!("It tries the lowest digit that fits the next empty cell: {candidate}.")
        }
        Event::DeadEnd(need) => format!("Dead end: {}. It must go back.", unmet(*need)),
        Event::Undo(candidate) => format!("It takes back the {candidate}."),
        Event::Restart | Event::Solved | Event::Exhausted => self::event(event, 0),
    }
}

fn placing(Placement { candidate, need, untried, retry }: &Placement) -> String {
    let (digit, cell, ways) = (candidate.digit, candidate.cell, untried.len() + 1);
    match need {
        _ if *retry => format!("Back at the marker, it takes another path: {candidate}."),
        Need::Cell(_) if untried.is_empty() => {
            format!("Forced: {cell} is open only on the board for {digit}.")
        }
        Need::Place { unit, .. } if untried.is_empty() => {
            format!("Forced: the board for {digit} has one place left in {unit} ({cell:#}).")
        }
        Need::Cell(_) => format!(
            "{} is open on {ways} boards. It guesses {digit} and leaves a marker.",
            capitalised(&cell.to_string())
        ),
        Need::Place { unit, .. } => format!(
            "The board for {digit} has {ways} places in {unit}. It guesses {cell:#} and leaves a marker."
        ),
    }
}

/// Lists the alternatives that a guess left untried.
pub fn not_taken(guess: &Placement) -> String {
    let others = match guess.need {
        Need::Cell(_) => list(guess.untried.iter().map(|option| option.digit), "or"),
        Need::Place { .. } => {
            list(guess.untried.iter().map(|option| format!("{:#}", option.cell)), "or")
        }
    };
    format!("Not taken: {others}")
}
