//! What the user has asked to see: a panel, a hint, or neither.

use leptos::ev;
use leptos::prelude::*;

use super::{BoardFocus, Editing, Notices, ResetOnEdit};
use crate::ui::browser::{self, history};

#[derive(Clone, Copy, PartialEq)]
pub enum Panel {
    Puzzles,
    Collection,
    /// This shows the whole reasoning of a hint's step.
    Hint,
    Steps,
    Check,
    Lesson,
    Share,
    Worksheets,
    Help,
    More,
    /// This compares the board with the picture that it came from.
    Comparison,
    Corners,
    /// Here the user marks which digits are their own, and not clues.
    OwnDigits,
    /// Here the user chooses how to go back from a mistake.
    GoBack,
}

impl Panel {
    /// The panel whose button in the header stands for this one.
    pub fn destination(self) -> Self {
        match self {
            Self::Collection | Self::Worksheets => Self::Puzzles,
            own => own,
        }
    }
}

#[derive(Clone, Copy)]
pub struct Panels {
    open: RwSignal<Option<Panel>>,
    /// How often Hint has been pressed for the board as it is.
    hint_presses: ResetOnEdit<usize>,
    /// Whether the board is still as it was when the panel opened.
    is_board_unchanged: ResetOnEdit<bool>,
    focus: BoardFocus,
    notices: Notices,
}

impl Panels {
    pub(super) fn new(editing: Editing, focus: BoardFocus, notices: Notices) -> Self {
        let (hint_presses, is_board_unchanged) = (editing.reset_on_edit(), editing.reset_on_edit());
        Self { open: RwSignal::new(None), hint_presses, is_board_unchanged, focus, notices }
    }

    /// Makes the browser's Back close the open panel, and leave the site only when none is open.
    pub(super) fn close_on_back(self) {
        let catch_back_if_open = move || {
            if self.current().is_some() {
                history::catch_next_back();
            }
        };
        Effect::new(catch_back_if_open);
        // Following a link in this tab adds a history entry on top of the one that catches Back, so
        // Back has to be caught again.
        window_event_listener(ev::hashchange, move |_| catch_back_if_open());
        history::on_back(move || match self.current() {
            Some(_) => self.close(),
            None => history::go_back(),
        });
    }

    pub fn current(self) -> Option<Panel> {
        // These two are about one position, and close when it changes.
        let is_outdated =
            |panel| matches!(panel, Panel::Hint | Panel::GoBack) && !self.is_board_unchanged.get();
        self.open.get().filter(|&panel| !is_outdated(panel))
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
        // Closing the panel with a hint's reasoning gives the keypad back, but the hint stays up.
        let is_in_hint = untrack(|| self.current()) == Some(Panel::Hint);
        self.show(None, if is_in_hint { untrack(|| self.hint_presses()) } else { 0 });
        // The focus moves a frame later, because on a phone the board may be hidden until then.
        request_animation_frame(move || self.focus.take());
    }

    fn show(self, panel: Option<Panel>, hint_presses: usize) {
        // The focused button may vanish now. `BoardFocus` recovers the focus right after a key
        // presses a button, but that is too early for a panel that first waited for a worker.
        if browser::has_focus("button") {
            request_animation_frame(move || self.focus.recover());
        }
        self.notices.clear();
        self.open.set(panel);
        self.is_board_unchanged.set(true);
        self.hint_presses.set(hint_presses);
    }
}
