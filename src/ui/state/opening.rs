//! Every way in: paste, drop, a file, a picture, typed text, this page's links, and new puzzles.

use leptos::ev;
use leptos::prelude::*;
use web_sys::ClipboardEvent;

use super::asking::is_slow;
use super::examples::Example;
use super::inputs::Transferred;
use super::opener::{Opener, Source};
use super::{Editing, Notices, Panels, Photos};
use crate::editor::{self, Board};
use crate::engine::{Grid, Marks};
use crate::ui::browser;
use crate::worker::collections::reading::Overview;

#[derive(Clone, Copy)]
pub struct Opening {
    action: Action<Source, ()>,
    pub is_slow: Signal<bool>,
    /// In the open collection, from 0.
    pub position: Signal<usize>,
    /// By the reading under way.
    pub puzzles_found: Signal<usize>,
    opener: Opener,
}

impl Opening {
    pub(super) fn listen(
        editing: Editing,
        panels: Panels,
        notices: Notices,
        photos: Photos,
    ) -> Self {
        let (opened, position, puzzles_found) = Default::default();
        let opener = Opener { opened, position, puzzles_found, editing, panels, notices, photos };
        let action = Action::new_local(move |source: &Source| opener.fetch(source.clone()));
        let opening = Self {
            action,
            is_slow: is_slow(action.pending().into()),
            position: position.into(),
            puzzles_found: puzzles_found.into(),
            opener,
        };
        window_event_listener(ev::paste, move |event| opening.paste(&event));
        window_event_listener(ev::dragover, |event| event.prevent_default());
        window_event_listener(ev::drop, move |event| {
            event.prevent_default();
            if let Some(dropped) = event.data_transfer().as_ref().map(Transferred::new) {
                opening.open(Source::Inputs(dropped.into_inputs("the dropped text")));
            }
        });
        window_event_listener(ev::hashchange, move |_| opener.follow_link());
        opener.follow_link();
        opening
    }

    /// In place of whatever is still on its way.
    pub fn open(self, source: Source) {
        self.opener.editing.cancel_errands();
        self.action.dispatch_local(source);
    }

    pub fn try_example(self, example: &Example) {
        let clues = example.clues.parse().unwrap_or(Grid::EMPTY);
        let board = Board::new(&clues, &Marks::NONE);
        self.opener.editing.act(editor::Action::TryExample(board.into()));
        self.opener.close_puzzles();
    }

    /// The open collection, if there is one.
    pub fn collection(self) -> Option<Overview> {
        self.opener.opened.get().map(|(_, overview)| overview)
    }

    pub fn browse(self, position: usize) {
        self.opener.position.set(position);
        self.open(Source::Part(position));
    }

    /// The text box keeps what it can hold, for editing. All else is read at once.
    fn paste(self, event: &ClipboardEvent) {
        let Some(pasted) = event.clipboard_data().as_ref().map(Transferred::new) else { return };
        let is_in_box = browser::target_within(event, "textarea:not([readonly])").is_some();
        if !is_in_box || !pasted.fits_a_box() {
            event.prevent_default();
        } else if pasted.is_just_text() {
            return;
        }
        self.open(Source::Inputs(pasted.into_inputs("the pasted text")));
    }
}
