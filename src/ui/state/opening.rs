//! Every way in: paste, drop, a file, typed text, this page's links, and new puzzles.

use leptos::ev;
use leptos::prelude::*;
use web_sys::DataTransfer;

use super::asking::is_slow;
use super::examples::Example;
use super::opener::{Opened, Opener, Source};
use super::{Editing, Notices, Panels};
use crate::editor::{Board, Stage};
use crate::engine::{Grid, Marks};
use crate::ui::browser;

#[derive(Clone, Copy)]
pub struct Opening {
    action: Action<Source, ()>,
    pub is_slow: Signal<bool>,
    opener: Opener,
}

impl Opening {
    pub(super) fn listen(editing: Editing, panels: Panels, notices: Notices) -> Self {
        let opener = Opener { opened: RwSignal::new(None), editing, panels, notices };
        let action = Action::new_local(move |source: &Source| opener.fetch(source.clone()));
        let opening = Self { action, is_slow: is_slow(action.pending().into()), opener };
        window_event_listener(ev::paste, move |event| {
            if browser::target_within(&event, "textarea:not([readonly])").is_none() {
                event.prevent_default();
                opening.receive(event.clipboard_data(), "the pasted text");
            }
        });
        window_event_listener(ev::dragover, |event| event.prevent_default());
        window_event_listener(ev::drop, move |event| {
            event.prevent_default();
            opening.receive(event.data_transfer(), "the dropped text");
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
        self.opener.show(Board::new(&clues, &Marks::NONE), Stage::Playing);
    }

    pub fn collection(self) -> Option<Opened> {
        self.opener.opened.get()
    }

    pub fn browse(self, position: usize) {
        self.opener.browse(position);
    }

    fn receive(self, transfer: Option<DataTransfer>, name: &'static str) {
        let Some(transfer) = transfer else { return };
        // Text first: a spreadsheet also puts a picture of its cells on the clipboard.
        let text = transfer.get_data("text/plain").unwrap_or_default();
        self.open(match transfer.files().and_then(|files| files.get(0)) {
            Some(file) if text.len() < 81 || text.starts_with("file:") => Source::File(file),
            _ => Source::Text(text, name),
        });
    }
}
