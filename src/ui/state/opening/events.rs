//! The window's events that bring a puzzle: a paste, a drop, and a link in the address.

use leptos::ev;
use leptos::prelude::*;
use web_sys::{ClipboardEvent, DragEvent};

use super::{Opening, Source};
use crate::ui::browser;
use crate::ui::state::inputs::Transferred;

impl Opening {
    /// Starts listening, and opens the link that the page was loaded with.
    pub fn listen(self) {
        window_event_listener(ev::paste, move |event| self.on_paste(&event));
        // Unless the default is prevented here, the browser allows no drop.
        window_event_listener(ev::dragover, |event| event.prevent_default());
        window_event_listener(ev::drop, move |event| self.on_drop(&event));
        window_event_listener(ev::hashchange, move |_| self.follow_link());
        self.follow_link();
        self.resume_collection();
    }

    /// Plain text that is pasted into a text box stays there to be edited, unless it is too long
    /// for the box. Any other paste is opened at once.
    fn on_paste(self, event: &ClipboardEvent) {
        let Some(pasted) = event.clipboard_data().as_ref().map(Transferred::new) else { return };
        let is_in_box =
            browser::target_within(event, "textarea:not([readonly]), [type=text]").is_some();
        if !is_in_box || !pasted.fits_a_box() {
            event.prevent_default();
        } else if pasted.is_just_text() {
            return;
        }
        self.open(Source::Inputs(pasted.into_inputs("the pasted text")));
    }

    fn on_drop(self, event: &DragEvent) {
        event.prevent_default();
        if let Some(dropped) = event.data_transfer().as_ref().map(Transferred::new) {
            self.open(Source::Inputs(dropped.into_inputs("the dropped text")));
        }
    }
}
