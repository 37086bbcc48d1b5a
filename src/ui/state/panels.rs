//! What the user has asked to see: a panel, a hint, or neither.

use leptos::ev;
use leptos::prelude::*;

use super::{BoardFocus, Editing, Notices, ResetOnEdit};
use crate::engine::explain::Technique;
use crate::ui::browser::{self, history};

#[derive(Clone, Copy, PartialEq)]
pub enum Panel {
    /// Here the user chooses the kind of puzzle.
    Kinds,
    Puzzles,
    Collection,
    /// This shows the cards of a hint.
    Hint,
    Steps,
    Check,
    Learn,
    /// This is How it solves, which plays back the solver's search.
    Replay,
    Lesson(Technique),
    Example(Technique),
    Practice(Technique),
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
            Self::Replay | Self::Lesson(_) | Self::Example(_) | Self::Practice(_) => Self::Learn,
            own => own,
        }
    }

    /// Whether the panel puts a board of its own in the place of the user's.
    pub fn has_own_board(self) -> bool {
        matches!(self, Self::Example(_) | Self::Practice(_))
    }
}

#[derive(Clone, Copy)]
pub struct Panels {
    /// The last panel is shown, and going back from it leads to the one before.
    open: RwSignal<Vec<Panel>>,
    /// Whether a hint has been asked for, for the board as it is.
    is_hint_up: ResetOnEdit<bool>,
    /// Whether the board is still as it was when the panel opened.
    is_board_unchanged: ResetOnEdit<bool>,
    focus: BoardFocus,
    notices: Notices,
}

impl Panels {
    pub(super) fn new(editing: Editing, focus: BoardFocus, notices: Notices) -> Self {
        let (is_hint_up, is_board_unchanged) = (editing.reset_on_edit(), editing.reset_on_edit());
        Self { open: RwSignal::default(), is_hint_up, is_board_unchanged, focus, notices }
    }

    /// Makes the browser's Back leave the open panel, and leave the site only when none is open.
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
            Some(_) => self.go_back(),
            None => history::go_back(),
        });
    }

    pub fn current(self) -> Option<Panel> {
        self.still_open(self.open.read().last())
    }

    /// The panel that going back leads to.
    pub fn underneath(self) -> Option<Panel> {
        self.still_open(self.open.read().iter().nth_back(1))
    }

    fn still_open(self, panel: Option<&Panel>) -> Option<Panel> {
        // These two are about one position, and close when it changes.
        let is_outdated =
            |panel| matches!(panel, Panel::Hint | Panel::GoBack) && !self.is_board_unchanged.get();
        panel.copied().filter(|&panel| !is_outdated(panel))
    }

    pub fn is_hint_up(self) -> bool {
        self.is_hint_up.get()
    }

    pub fn open(self, panel: Panel) {
        self.show(vec![panel], false);
    }

    /// Opens a panel from which [`go_back`](Self::go_back) returns to the present one.
    pub fn open_over(self, panel: Panel) {
        self.prepare_for_change();
        self.open.write().push(panel);
    }

    pub fn go_back(self) {
        if untrack(|| self.underneath()).is_none() {
            return self.close();
        }
        self.prepare_for_change();
        self.open.write().pop();
    }

    pub fn show_nudge(self) {
        self.show(Vec::new(), true);
    }

    pub fn show_hint_cards(self) {
        self.show(vec![Panel::Hint], true);
    }

    pub fn close(self) {
        self.show(Vec::new(), false);
        // The focus moves a frame later, because on a phone the board may be hidden until then.
        request_animation_frame(move || self.focus.take());
    }

    fn show(self, panels: Vec<Panel>, is_hint_up: bool) {
        self.prepare_for_change();
        self.open.set(panels);
        self.is_board_unchanged.set(true);
        self.is_hint_up.set(is_hint_up);
    }

    fn prepare_for_change(self) {
        // The focused button may vanish now. `BoardFocus` recovers the focus right after a key
        // presses a button, but that is too early for a panel that first waited for a worker.
        if browser::has_focus("button") {
            request_animation_frame(move || self.focus.recover());
        }
        self.notices.clear();
    }
}
