//! A hint as cards that each give away a little more. Those without an offer are short nudges.

use super::card::{Card, Deck, Highlight, Offer, Overlay};
use super::steps::{self, techniques};
use super::{count, short_list};
use crate::engine::diagnosis::Review;
use crate::engine::explain::{Position, Step};
use crate::service::Hint;

pub fn deck(hint: &Hint) -> Deck {
    let (summary, cards) = match hint {
        Hint::Mistakes(review) => (None, mistakes(review)),
        Hint::Step { verdict, position, step } => {
            (steps::caveat(*verdict), towards(position, step))
        }
        Hint::Finished => {
            let text = "Every cell is filled, and all are right.";
            (None, vec![Card::new("Nothing is left to do", text, Overlay::default())])
        }
        Hint::Stuck(verdict) => (None, vec![steps::stuck(*verdict)]),
    };
    Deck { summary: summary.map(Into::into), cards }
}

fn mistakes(&Review { wrong_digits, wrong_notes, .. }: &Review) -> Vec<Card> {
    let (cells, text) = if wrong_digits.is_empty() {
        let cells = count(wrong_notes.len(), "cell");
        (wrong_notes, format!("Your notes rule out the right digit in {cells}."))
    } else {
        (wrong_digits, format!("You have {}.", count(wrong_digits.len(), "wrong digit")))
    };
    let place = cells.only().map_or_else(|| short_list(cells), |cell| cell.to_string());
    vec![
        Card::new("There is a mistake", text, Overlay::default()),
        Card::new(
            "Where it is",
            format!("Look again at {place}."),
            Overlay::highlighting([(Highlight::Fault, cells)]),
        ),
    ]
}

fn towards(position: &Position, step: &Step) -> Vec<Card> {
    let (place, cells) = steps::area(position, step);
    let area = Overlay::highlighting([(Highlight::Area, cells)]);
    // What a direct step rules out goes with its placement, so it need not fill in any notes.
    let notes = step.placements.is_empty().then(|| position.after(step).notes());
    vec![
        Card::new("Where to look", format!("Look at {place}."), area.clone()),
        Card::new(step.technique.to_string(), format!("Find it in {place}."), area),
        Card {
            offer: Some(Offer::Advance(step.placements.clone(), notes)),
            ..steps::card(position, step).noting(techniques::explanation(step.technique))
        },
    ]
}
