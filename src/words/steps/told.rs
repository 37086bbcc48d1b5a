//! A step as the reader gets it: a few short cards, each with what it draws on the board.

use serde::{Deserialize, Serialize};

use crate::engine::explain::Technique;
use crate::engine::{Candidate, CellSet, Grid, Notes};
use crate::words::card::{Drawing, Highlight, Overlay};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ToldStep {
    pub technique: Technique,
    /// The technique and the result in short, for a list.
    pub title: String,
    /// The digits on the board before the step.
    pub digits: Grid,
    /// The digits that still fit each empty cell before the step.
    pub candidates: Notes,
    /// The reasons come first, and the last card states the result.
    pub cards: Vec<StepCard>,
    /// The sentence that names the technique, which follows the last card's words.
    pub naming: String,
    pub placement: Option<Candidate>,
    pub eliminations: Vec<Candidate>,
    /// The step's chain in the notation that experts use.
    pub notation: Option<String>,
}

/// One idea of a step.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct StepCard {
    pub text: String,
    pub highlights: Vec<(Highlight, CellSet)>,
    pub drawing: Drawing,
}

/// Where a reader is among the cards of several steps.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Place {
    pub step: usize,
    pub card: usize,
}

/// A card with all that is needed to show it, and the places that it leads to.
#[derive(Clone, Debug, PartialEq)]
pub struct OpenCard {
    pub place: Place,
    pub text: String,
    pub overlay: Overlay,
    pub card_count: usize,
    /// On a step's last card, its technique and the sentence that names it.
    pub naming: Option<(Technique, String)>,
    pub previous: Option<Place>,
    pub next: Option<Place>,
}

impl ToldStep {
    /// Returns what one card puts on the board. A cell with a letter shows just the small digits
    /// that the card draws. Other cells show all their candidates too, if those are asked for.
    pub fn overlay(&self, card: &StepCard, shows_candidates: bool) -> Overlay {
        let mut notes = if shows_candidates { self.candidates } else { Notes::EMPTY };
        for &(cell, _) in &card.drawing.letters {
            notes[cell] = Default::default();
        }
        for &(_, Candidate { cell, digit }) in &card.drawing.spots {
            notes[cell].insert(digit);
        }
        Overlay {
            digits: Some(self.digits),
            notes: Some(notes),
            drawing: card.drawing.clone(),
            ..Overlay::highlighting(card.highlights.clone())
        }
    }

    /// The digits and candidates that the step leaves.
    pub fn outcome(&self) -> (Grid, Notes) {
        let mut candidates = self.candidates;
        for removed in &self.eliminations {
            candidates[removed.cell].remove(removed.digit);
        }
        (self.digits.with_all(self.placement), candidates)
    }
}

impl Place {
    pub fn start_of(step: usize) -> Self {
        Self { step, card: 0 }
    }
}

impl OpenCard {
    pub fn at(steps: &[ToldStep], place: Place, shows_candidates: bool) -> Option<Self> {
        let step = steps.get(place.step)?;
        let card = step.cards.get(place.card)?;
        let is_last = place.card + 1 == step.cards.len();
        let end_of = |step: usize| Place { step, card: steps[step].cards.len() - 1 };
        let previous = match place.card.checked_sub(1) {
            Some(card) => Some(Place { card, ..place }),
            None => place.step.checked_sub(1).map(end_of),
        };
        let next = if is_last {
            Place::start_of(place.step + 1)
        } else {
            Place { card: place.card + 1, ..place }
        };
        Some(Self {
            place,
            text: card.text.clone(),
            overlay: step.overlay(card, shows_candidates),
            card_count: step.cards.len(),
            naming: is_last.then(|| (step.technique, step.naming.clone())),
            previous,
            next: (next.step < steps.len()).then_some(next),
        })
    }

    /// The place of the card that states this step's result.
    pub fn result(&self) -> Place {
        Place { card: self.card_count - 1, ..self.place }
    }
}
