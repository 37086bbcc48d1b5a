//! What the user has asked to see: a panel, a hint, or neither.

use leptos::prelude::*;

use super::{BoardFocus, Editing, Fleeting, Notices};

#[derive(Clone, Copy, PartialEq)]
pub enum Panel {
    Puzzles,
    Collection,
    /// The reasoning of a hint.
    Hint,
    Steps,
    Check,
    Lesson,
    Share,
    Worksheets,
    Help,
    More,
    /// Of the board with the picture that it came from.
    Comparison,
    Corners,
}

impl Panel {
    /// The button in the header that leads to it.
    pub fn destination(self) -> Self {
        match self {
            Self::Collection => Self::Puzzles,
            Self::Check => Self::Steps,
            Self::Worksheets => Self::Share,
            own => own,
        }
    }
}

#[derive(Clone, Copy)]
pub struct Panels {
    open: RwSignal<Option<Panel>>,
    /// How often Hint has been pressed for the board as it is.
    hint_presses: Fleeting<usize>,
    focus: BoardFocus,
    notices: Notices,
}

impl Panels {
    pub(super) fn new(editing: Editing, focus: BoardFocus, notices: Notices) -> Self {
        let hint_presses = editing.fleeting();
        Self { open: RwSignal::new(None), hint_presses, focus, notices }
    }

    pub fn current(self) -> Option<Panel> {
        self.open.get().filter(|&panel| panel != Panel::Hint || self.hint_presses() > 0)
    }

    pub fn hint_presses(self) -> usize {
        self.hint_presses.get()
    }

    pub fn open(self, panel: Panel) {
        self.show(Some(panel), 0);
    }

    pub fn show_hint(self, presses: usize) {
        let reasoning = untrack(|| self.current()).filter(|&panel| panel == Panel::Hint);
        self.show(reasoning, presses);
    }

    pub fn explain_hint(self) {
        self.show(Some(Panel::Hint), untrack(|| self.hint_presses()));
    }

    pub fn close(self) {
        // Closing a hint's reasoning leaves the hint, and gives the keypad back.
        let is_in_hint = untrack(|| self.current()) == Some(Panel::Hint);
        self.show(None, if is_in_hint { untrack(|| self.hint_presses()) } else { 0 });
        // On a phone the board may be hidden until the panel has gone.
        request_animation_frame(move || self.focus.take());
    }

    fn show(self, panel: Option<Panel>, hint_presses: usize) {
        self.notices.clear();
        self.open.set(panel);
        self.hint_presses.set(hint_presses);
    }
}
