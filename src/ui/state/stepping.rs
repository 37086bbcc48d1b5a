//! Which steps of the solution the Steps panel shows, and the user's place in them. Both outlive
//! the panel.

use leptos::prelude::*;

use super::{Editing, ResetOnEdit};
use crate::engine::Game;
use crate::words::mistakes::Excuses;
use crate::worker::helping::Steps;

#[derive(Clone, Copy, PartialEq)]
pub enum Listed {
    FromMyPosition,
    FromTheClues,
    AvailableNow,
}

#[derive(Clone, Copy)]
pub struct Stepping {
    pub listed: RwSignal<Listed>,
    pub question: Memo<Steps>,
    /// The list that the user was last in, and the number of the step that they reached.
    bookmark: RwSignal<Option<(Steps, usize)>>,
    /// Whether the step is drawn on the board. A change to the board removes the drawing, so that
    /// it hides nothing that was typed.
    is_drawn: ResetOnEdit<bool>,
}

impl Stepping {
    pub(super) fn new(editing: Editing) -> Self {
        let listed = RwSignal::new(Listed::FromMyPosition);
        let question = Memo::new(move |_| match listed.get() {
            Listed::FromMyPosition => Steps::Path(editing.game.get(), editing.excuses()),
            Listed::FromTheClues => Steps::Path(Game::new(editing.clues.get()), Excuses::default()),
            Listed::AvailableNow => Steps::Available(editing.game.get(), editing.excuses()),
        });
        Self { listed, question, bookmark: RwSignal::new(None), is_drawn: editing.reset_on_edit() }
    }

    /// The number of the step reached. It starts at 0, the summary, so that opening the panel gives
    /// no digit away.
    pub fn place(self) -> usize {
        let bookmark = self.bookmark.get().filter(|(steps, _)| *steps == self.question.get());
        bookmark.map_or(0, |(_, number)| number)
    }

    /// The number of the step that is drawn on the board, or 0 if none is.
    pub fn shown(self) -> usize {
        if self.is_drawn.get() { self.place() } else { 0 }
    }

    pub fn go_to(self, number: usize) {
        self.bookmark.set(Some((self.question.get_untracked(), number)));
        self.is_drawn.set(true);
    }
}
