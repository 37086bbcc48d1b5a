//! What the Hint button does. Each press gives away one card more.

use leptos::prelude::*;

use super::asking::{Lane, Query, ask};
use super::solving::point_at;
use super::{Editing, Notices, Overlays, Panel, Panels};
use crate::editor::Edit;
use crate::engine::Grid;
use crate::service::Verdict;
use crate::words::card::{Card, Deck};
use crate::worker::questions::{Hint, Solve};

#[derive(Clone, Copy)]
pub struct Hints {
    action: Action<(), ()>,
    pub deck: Query<Deck>,
    /// The card that the presses so far have reached, and whether another follows.
    pub card: Memo<Option<(Card, bool)>>,
    pub is_slow: Signal<bool>,
}

impl Hints {
    pub(super) fn new(
        editing: Editing,
        panels: Panels,
        notices: Notices,
        overlays: Overlays,
    ) -> Self {
        let deck = Query::new(Lane::Slow, move || {
            (panels.hint_presses() > 0)
                .then(|| Hint { puzzle: editing.clues.get(), marks: editing.board.read().marks() })
        });
        let card = Memo::new(move |_| {
            let cards = &deck.answer()?.cards;
            let presses = panels.hint_presses().min(cards.len());
            Some((cards.get(presses.checked_sub(1)?)?.clone(), presses < cards.len()))
        });
        overlays.draw(move || Some(card.get()?.0.overlay));
        let action = Action::new_local(move |()| press(editing, panels, notices));
        Self { action, deck, card, is_slow: deck.wait.is_slow() }
    }

    pub fn press(self) {
        self.action.dispatch_local(());
    }

    /// A card with something to press needs a panel. The others fit in the status line.
    pub fn needs_panel(self) -> bool {
        self.card.read().as_ref().is_some_and(|(card, _)| card.offer.is_some())
    }
}

/// A proper puzzle starts the game. A broken one is told what is wrong, and stays open to change.
async fn press(editing: Editing, panels: Panels, notices: Notices) {
    let clues = editing.clues.get_untracked();
    if clues == Grid::EMPTY {
        return notices.tell("Type in a puzzle first.");
    }
    if let Some(duplicate) = editing.clue_duplicates.get_untracked().first() {
        return point_at(duplicate, editing, notices);
    }
    let verdict = match editing.errand(ask(Lane::Quick, Solve(clues))).await {
        Some(Ok((verdict, _))) => verdict,
        Some(Err(failure)) => return notices.warn(failure),
        None => return,
    };
    match (verdict, editing.is_playing.get_untracked()) {
        (Verdict::Unique, false) => editing.edit(Edit::Play),
        (Verdict::Unique | Verdict::Multiple, true) => {}
        (Verdict::Multiple, false) if clues.has_too_few_clues() => {
            return notices.warn("Type the other clues first: so few leave several solutions.");
        }
        _ => return panels.open(Panel::Check),
    }
    if editing.board.read_untracked().solution().is_some() {
        editing.edit(Edit::HideSolution);
    }
    panels.press_hint();
}
