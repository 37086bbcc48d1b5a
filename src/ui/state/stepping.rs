//! Which steps the Steps panel shows, and the user's place in them. Both outlive the panel.

use leptos::prelude::*;

use super::{Editing, Fleeting};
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
    /// A step's number, and the steps that it is one of.
    bookmark: RwSignal<Option<(Steps, usize)>>,
    /// A change to the board puts the step's picture away, so that it hides nothing typed.
    is_drawn: Fleeting<bool>,
}

impl Stepping {
    pub(super) fn new(editing: Editing) -> Self {
        let listed = RwSignal::new(Listed::FromMyPosition);
        let question = Memo::new(move |_| match listed.get() {
            Listed::FromMyPosition => Steps::Path(editing.game.get(), editing.excuses()),
            Listed::FromTheClues => Steps::Path(Game::new(editing.clues.get()), Excuses::default()),
            Listed::AvailableNow => Steps::Available(editing.game.get(), editing.excuses()),
        });
        Self { listed, question, bookmark: RwSignal::new(None), is_drawn: editing.fleeting() }
    }

    /// From 1. 0 is the summary, so that opening the panel gives no digit away.
    pub fn place(self) -> usize {
        let bookmark = self.bookmark.get().filter(|(steps, _)| *steps == self.question.get());
        bookmark.map_or(0, |(_, number)| number)
    }

    /// The place, or 0 if its picture is put away.
    pub fn shown(self) -> usize {
        if self.is_drawn.get() { self.place() } else { 0 }
    }

    pub fn go_to(self, number: usize) {
        self.bookmark.set(Some((self.question.get_untracked(), number)));
        self.is_drawn.set(true);
    }
}
