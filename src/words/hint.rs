//! Turns a hint into *cards* (some words, and what to draw on the board). The command gets them all
//! at once, and the page gets one *nudge* for each press of Hint.

use serde::{Deserialize, Serialize};

use super::card::{Card, Deck, Highlight, Offer, Overlay};
use super::count;
use super::mistakes::{self, Excuses};
use super::steps::{self, Medium};
use crate::engine::diagnosis::Review;
use crate::engine::explain::{Pattern, Position, Step};
use crate::engine::{Candidate, Need, Notes};
use crate::service::Hint;

/// What one press of Hint says.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Nudge {
    /// A card that is short enough for the status line.
    pub brief: Card,
    /// The step's whole reasoning.
    pub why: Option<Card>,
}

impl From<Card> for Nudge {
    fn from(brief: Card) -> Self {
        Self { brief, why: None }
    }
}

/// Returns the whole hint at once. `review` must be the review of the hint's game.
pub fn in_full(hint: &Hint, review: Option<&Review>) -> Deck {
    let cards = match without_steps(hint, review, Excuses::default()).pop() {
        Some(card) => vec![card],
        None => steps::cards(Position::new(&hint.game, false), &hint.steps, Medium::Text),
    };
    let summary = steps::caveat(hint.verdict).filter(|_| !hint.steps.is_empty());
    Deck { summary: summary.map(Into::into), cards, ..Deck::default() }
}

/// Returns the hint as a series of nudges, each of which gives away a little more. If they lead to
/// a digit, the last offers to place it.
pub fn nudges(hint: &Hint, review: Option<&Review>, excuses: Excuses) -> Vec<Nudge> {
    let mut position = Position::new(&hint.game, false);
    let Some(first) = hint.steps.first() else {
        return without_steps(hint, review, excuses).into_iter().map(Nudge::from).collect();
    };
    let mut nudges = vec![first_nudge(&position, first, hint.steps.len()).into()];
    for (step, number) in hint.steps.iter().zip(1..) {
        nudges.push(step_nudge(&position, step, number, hint.steps.len()));
        position.apply(step);
    }
    nudges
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
        _ => vec![steps::stuck(hint.verdict)],
    }
}

fn first_nudge(position: &Position, step: &Step, steps: usize) -> Card {
    let (digit, unit) = steps::starting_point(position, step);
    let text = match step.pattern {
        Pattern::Single { need: Need::Cell(_) } => "One cell there can take nothing else.".into(),
        Pattern::Single { .. } => "It has only one place left there.".into(),
        _ => format!("Try: {}. A digit is {} away.", step.technique, count(steps, "step")),
    };
    let alike = position
        .grid()
        .digits()
        .filter(|placed| placed.digit == digit)
        .map(|placed| placed.cell)
        .collect();
    let overlay =
        Overlay::highlighting([(Highlight::Area, unit.cells()), (Highlight::Involved, alike)]);
    Card::new(format!("Think about {digit} in {unit}"), text, overlay)
}

fn step_nudge(position: &Position, step: &Step, number: usize, steps: usize) -> Nudge {
    let mut why = steps::explained(position, step);
    if let [Candidate { cell, digit }] = step.placements[..] {
        // The digit is drawn as a candidate, so that it does not look as if it were placed already.
        why.overlay.digits = Some(*position.grid());
        why.overlay.notes.get_or_insert(Notes::EMPTY)[cell].insert(digit);
        why.offer = Some(Offer::Place(Candidate::new(cell, digit)));
    }
    let place = if steps > 1 { format!("{number} of {steps}. ") } else { String::new() };
    let text = place + &steps::gist(position, step);
    let brief = Card::new(step.technique.to_string(), text, why.overlay.clone());
    Nudge { brief: Card { offer: why.offer.clone(), ..brief }, why: Some(why) }
}
