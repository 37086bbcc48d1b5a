//! What happens when the user takes up a card's offer. Each is one undo step.

use leptos::prelude::*;
use leptos::task::spawn_local;

use super::{Editing, Notices, Panel, Panels};
use crate::editor::Edit;
use crate::words::card::Offer;
use crate::words::count;
use crate::worker::helping::{GoBack, Singles, WayBack};

#[derive(Clone, Copy)]
pub struct Offers {
    pub(super) editing: Editing,
    pub(super) panels: Panels,
    pub(super) notices: Notices,
}

impl Offers {
    pub fn accept(self, offer: Offer) {
        match offer {
            Offer::Diagnose => self.panels.open(Panel::Check),
            Offer::Mend(clues) => self.apply(Edit::SetClues(clues), "The clues are mended."),
            Offer::Place(digit) => {
                self.apply(Edit::Place(vec![digit]), &format!("Placed {digit}."))
            }
            Offer::Continue(digits, candidates) => self.apply(
                Edit::Continue(digits, Box::new(candidates)),
                "The board is as that step leaves it. Undo brings yours back.",
            ),
            Offer::GoBack => spawn_local(self.go_back()),
        }
    }

    async fn go_back(self) {
        let boards = untrack(|| self.editing.with(|workspace| workspace.earlier_boards()));
        let history = boards.iter().map(|board| board.game()).collect();
        let game = self.editing.game.get_untracked();
        match self.editing.ask(GoBack { game, history }).await {
            Some(WayBack::To(index)) => self.apply(
                Edit::Restore(boards[index].clone()),
                &format!("Went back {}, to before the mistake.", count(index + 1, "move")),
            ),
            Some(WayBack::Retract(cells)) => {
                self.apply(Edit::Retract(cells), "Took out what was wrong, and kept the rest.")
            }
            None => {}
        }
    }

    pub fn fill_singles(self) {
        spawn_local(async move {
            match self.editing.ask(Singles(self.editing.game.get_untracked())).await {
                Some(None) => self.notices.warn("There is a mistake on the board. Check shows it."),
                Some(Some(digits)) if digits.is_empty() => {
                    self.notices.tell("There is no single now.")
                }
                Some(Some(digits)) => {
                    let text = format!("Filled in {}.", count(digits.len(), "single"));
                    self.editing.edit(Edit::Place(digits));
                    self.notices.tell(text);
                }
                None => {}
            }
        });
    }

    fn apply(self, edit: Edit, result: &str) {
        self.editing.edit(edit);
        self.panels.close();
        self.notices.tell(result);
    }
}
