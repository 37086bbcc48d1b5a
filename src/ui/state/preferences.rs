//! The player's settings, and the marking of wrong digits that one of them turns on.

use leptos::prelude::*;

use super::asking::{Query, Queue};
use super::{Editing, Notices};
use crate::editor::{Edit, Settings};
use crate::engine::{CellSet, Digit};
use crate::ui::browser::storage::Store;
use crate::words::mistakes::Excuses;
use crate::worker::helping::Check;

#[derive(Clone, Copy)]
pub struct Preferences {
    settings: RwSignal<Settings>,
    /// The player's digits to mark as wrong. There are none unless the player has asked for that.
    pub wrong_digits: Memo<CellSet>,
    editing: Editing,
    notices: Notices,
}

impl Preferences {
    pub(super) fn new(editing: Editing, notices: Notices) -> Self {
        let settings = RwSignal::new(Settings::load(&Store::Shared));
        // The worker is asked about the clues alone, so its answer is already here when a digit is
        // typed, and a wrong one is marked at once.
        let check = Query::new(Queue::Quick, move || {
            let can_judge = editing.is_playing.get() && editing.unsure.get().is_empty();
            (settings.get().marks_wrong_digits && can_judge)
                .then(|| Check(editing.puzzle.get().into(), Excuses::default()))
        });
        let wrong_digits = Memo::new(move |_| match check.answer().as_deref() {
            Some(Some((_, certain))) => editing.board.read().own_digits_against(certain),
            _ => CellSet::EMPTY,
        });
        Self { settings, wrong_digits, editing, notices }
    }

    pub fn settings(self) -> Settings {
        self.settings.get()
    }

    pub fn change(self, change: impl FnOnce(&mut Settings)) {
        self.settings.update(change);
        self.editing.edit(Edit::Hold(None));
        if self.settings.get_untracked().save(&Store::Shared).is_err() {
            self.notices.warn("The browser could not keep this setting for your next visit.");
        }
    }

    /// Whether the keypad chooses a digit for taps to enter. That is only while playing: for a
    /// clue, the cell is always chosen first.
    pub fn is_digit_first(self) -> bool {
        self.settings().is_digit_first && self.editing.is_playing.get()
    }

    /// The digit that a tap on a cell enters.
    pub fn held_digit(self) -> Option<Digit> {
        if self.is_digit_first() { self.editing.aim.get().held_digit } else { None }
    }
}
