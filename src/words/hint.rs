//! Puts a hint into words. It opens with a *nudge*, which is short enough for the status line and
//! gives little away, and goes on with the cards of its steps.

use serde::{Deserialize, Serialize};

use super::card::Card;
use super::mistakes::{self, Excuses};
use super::steps::lists::{self, StepList};
use super::steps::{self, Medium, ToldStep};
use crate::engine::diagnosis::Review;
use crate::engine::explain::{Position, Step};
use crate::engine::{Candidate, Notes};
use crate::service::Hint;

/// All that the presses of Hint say, in order.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct ToldHint {
    /// There is one nudge before the steps. A mistake has no steps, and may have two nudges.
    pub nudges: Vec<Card>,
    /// The last step places a digit.
    pub steps: Vec<ToldStep>,
}

/// Tells the whole hint at once, for the command. `review` must be the review of the hint's game.
pub fn in_full(hint: &Hint, review: Option<&Review>) -> StepList {
    StepList {
        obstacle: without_steps(hint, review, Excuses::default()).pop(),
        ..lists::in_turn(&hint.game, &hint.steps, hint.verdict, Medium::Text)
    }
}

/// Tells the hint a little at a time, for a player who has written these notes.
pub fn by_degrees(
    hint: &Hint,
    review: Option<&Review>,
    excuses: Excuses,
    notes: &Notes,
) -> ToldHint {
    let mut told = ToldHint { nudges: without_steps(hint, review, excuses), steps: Vec::new() };
    let mut position = Position::new(&hint.game, false);
    let mut narrowed = position.clone();
    for &removed in hint.steps.iter().flat_map(|step| &step.eliminations) {
        narrowed.remove(removed);
    }
    for step in &hint.steps {
        if notes_show(notes, step, &narrowed) {
            told.steps.push(steps::mention(&position, step, notes));
        } else {
            if told.nudges.is_empty() {
                told.nudges.push(steps::nudge(&position, step));
            }
            told.steps.push(steps::tell(&position, step, Medium::Page));
        }
        position.apply(step);
    }
    told
}

/// Whether the player's notes show all that a step rules out. `narrowed` is the position without
/// anything that the hint rules out.
///
/// A digit may be missing from a cell's notes only because they are partial. So they count if they
/// list all that is left for the cell, or if the player has noted every empty cell.
fn notes_show(notes: &Notes, step: &Step, narrowed: &Position) -> bool {
    let is_all_noted = narrowed.blanks().iter().all(|cell| !notes[cell].is_empty());
    let is_shown = |&Candidate { cell, digit }: &Candidate| {
        let is_whole = is_all_noted || (narrowed.candidates(cell) - notes[cell]).is_empty();
        is_whole && !notes[cell].contains(digit)
    };
    step.placements.is_empty() && step.eliminations.iter().all(is_shown)
}

/// Returns the cards for a hint that has no steps: a mistake, a finished game or a puzzle that is
/// stuck. The list is empty if the hint has steps.
fn without_steps(hint: &Hint, review: Option<&Review>, excuses: Excuses) -> Vec<Card> {
    match review {
        _ if !hint.steps.is_empty() => Vec::new(),
        Some(review) if !hint.mistakes.is_empty() => {
            let place = mistakes::where_it_is(&hint.game, review, excuses);
            let mut cards = vec![mistakes::what(review, excuses), place];
            cards.dedup();
            cards
        }
        Some(review) if hint.finished => vec![mistakes::verdict(&hint.game, review, excuses)],
        _ => vec![lists::stuck(hint.verdict)],
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::DigitSet;
    use crate::engine::explain::Technique;
    use crate::service::{generate_position, hint};

    #[test]
    fn a_step_is_only_mentioned_if_the_notes_truly_show_it() {
        let hint = hint(&generate_position(Technique::XWing, 0).unwrap().game);
        let first_card = |notes: &Notes| {
            let told = by_degrees(&hint, None, Excuses::default(), notes);
            assert_eq!(told.nudges.len(), 1);
            told.steps[0].cards[0].text.clone()
        };
        let before = Position::new(&hint.game, true);
        let after = before.after(&hint.steps[0]);
        let removed = hint.steps[0].eliminations[0];
        let mut jotted = Notes::EMPTY;
        jotted[removed.cell] = DigitSet::ALL - before.candidates(removed.cell);

        assert!(first_card(&after.notes()).starts_with("As your notes already show"));
        for notes in [Notes::EMPTY, before.notes(), jotted] {
            assert!(first_card(&notes).starts_with("In "));
        }
    }
}
