//! What happens when the user accepts an *offer*: an action that comes with a hint, a check or a
//! diagnosis, such as placing a digit or mending a clue. Each change is one undo step.

use leptos::prelude::*;
use leptos::task::spawn_local;

use super::{Editing, Notices, Panel, Panels, Photos, ResetOnEdit};
use crate::editor::Edit;
use crate::engine::{Candidate, Grid, Notes};
use crate::words::card::Offer;
use crate::words::{count, fixes};
use crate::worker::helping::{GoBack, Singles, WayBack};

#[derive(Clone, Copy)]
pub struct Offers {
    /// The ways back from a mistake, while the user is choosing between them.
    way_back: ResetOnEdit<Option<WayBack>>,
    editing: Editing,
    panels: Panels,
    notices: Notices,
    photos: Photos,
}

impl Offers {
    pub(super) fn new(editing: Editing, panels: Panels, notices: Notices, photos: Photos) -> Self {
        Self { way_back: editing.reset_on_edit(), editing, panels, notices, photos }
    }

    pub fn accept(self, offer: Offer) {
        match offer {
            Offer::Diagnose => self.panels.open(Panel::Check),
            Offer::Compare => self.photos.compare(),
            Offer::PickOwnDigits => self.panels.open(Panel::OwnDigits),
            Offer::Mend(clues) => {
                let result = fixes::what_changed(&self.editing.clues.get_untracked(), &clues);
                self.apply(Edit::SetClues(clues), &result);
            }
            Offer::MendSums(cages) => {
                let result = format!("Changed {}.", count(cages.len(), "sum"));
                self.apply(Edit::SetSums(cages), &result);
            }
            Offer::AddKind(kind) => {
                self.panels.close();
                self.editing.edit(Edit::AddKind(kind));
            }
            Offer::GoBack => spawn_local(self.go_back()),
            Offer::TakeOut => spawn_local(async move {
                if let Some(way_back) = self.find_way_back().await {
                    self.take_out(way_back);
                }
            }),
        }
    }

    pub fn place(self, digit: Candidate) {
        self.apply(Edit::Place(vec![digit]), &format!("Placed {digit}."));
    }

    /// Puts a position from the explained solution on the board, and says so with `result`.
    pub fn continue_from(self, digits: Grid, candidates: Notes, result: &str) {
        let notes = self.editing.board.read_untracked().marks().notes;
        let way_back = if notes == Notes::EMPTY {
            "Undo brings yours back."
        } else {
            "Undo shows your own notes again."
        };
        self.apply(Edit::Continue(digits, Box::new(candidates)), &format!("{result} {way_back}"));
    }

    /// Takes back a mistake. If it was the last move, that is undone. If the undo history does not
    /// reach back to it, what is wrong is taken out. Otherwise the user chooses between the two.
    async fn go_back(self) {
        let Some(way_back) = self.find_way_back().await else { return };
        match way_back.moves {
            None => self.take_out(way_back),
            Some(1) => self.undo_moves(1),
            Some(_) => {
                self.way_back.set(Some(way_back));
                self.panels.open(Panel::GoBack);
            }
        }
    }

    async fn find_way_back(self) -> Option<WayBack> {
        let boards = untrack(|| self.editing.with(|workspace| workspace.earlier_boards()));
        let history = boards.iter().map(|board| board.game()).collect();
        self.editing.ask(GoBack { game: self.editing.game.get_untracked(), history }).await
    }

    pub fn way_back(self) -> Option<WayBack> {
        self.way_back.get()
    }

    pub fn take_out(self, way_back: WayBack) {
        self.apply(Edit::Retract(way_back.mistakes), "Took out what was wrong, and kept the rest.");
    }

    pub fn undo_moves(self, moves: usize) {
        let boards = untrack(|| self.editing.with(|workspace| workspace.earlier_boards()));
        if let Some(board) = boards.into_iter().take(moves).next_back() {
            let result = format!("Went back {}, to before the mistake.", count(moves, "move"));
            self.apply(Edit::Restore(board), &result);
        }
    }

    pub fn fill_singles(self) {
        let question = Singles(untrack(|| self.editing.situation()));
        spawn_local(async move {
            match self.editing.ask(question).await {
                Some(Err(obstacle)) => self.notices.warn(obstacle),
                Some(Ok(digits)) if digits.is_empty() => {
                    self.notices.tell("There is no single now.");
                }
                Some(Ok(digits)) => {
                    let result = format!("Filled in {}.", count(digits.len(), "single"));
                    self.editing.edit(Edit::Place(digits));
                    self.notices.tell(result);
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
