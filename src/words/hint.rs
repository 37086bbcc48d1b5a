//! A hint as cards that each give away a little more.

use super::card::{Card, Deck, Mark, Offer, Picture};
use super::steps::{self, techniques};
use super::{count, short_list};
use crate::engine::diagnosis::Review;
use crate::engine::explain::{Position, Step};
use crate::service::Verdict;

/// `None` if the player has made none.
pub fn mistakes(Review { wrong_digits, wrong_notes, .. }: &Review) -> Option<Deck> {
    let (cells, text) = match (wrong_digits.len(), wrong_notes.len()) {
        (0, 0) => return None,
        (0, cells) => (
            *wrong_notes,
            format!("Your notes rule out the right digit in {}.", count(cells, "cell")),
        ),
        (digits, _) => (*wrong_digits, format!("You have {}.", count(digits, "wrong digit"))),
    };
    let place = format!("Look again at {}.", short_list(cells));
    let cards = vec![
        Card::new("There is a mistake to mend first", text, Picture::default()),
        Card::new("Where it is", place, Picture::marking([(Mark::Fault, cells)])),
    ];
    Some(Deck { summary: String::new(), cards })
}

pub fn deck(verdict: Verdict, position: &Position, step: Option<&Step>) -> Deck {
    let summary = steps::caveat(verdict).into();
    let Some(step) = step else {
        let is_done = position.grid().is_full() && verdict == Verdict::Unique;
        let done = Card::new(
            "Nothing is left to do",
            "Every cell is filled, and all are right.",
            Picture::default(),
        );
        return Deck {
            summary: String::new(),
            cards: vec![if is_done { done } else { steps::stuck(verdict) }],
        };
    };
    let (place, cells) = steps::area(position, step);
    let area = Picture::marking([(Mark::Area, cells)]);
    let mut after = position.clone();
    after.apply(step);
    // What a direct step rules out goes with its placement, so it need not fill in any notes.
    let notes = step.placements.is_empty().then(|| after.notes());
    let cards = vec![
        Card::new("Where to look", format!("Look at {place}."), area.clone()),
        Card::new(techniques::name(step.technique), techniques::explanation(step.technique), area),
        Card {
            offer: Some(Offer::Advance(step.placements.clone(), notes)),
            ..steps::card(position, step)
        },
    ];
    Deck { summary, cards }
}
