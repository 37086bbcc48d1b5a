//! The *overlays*: what hints and panels draw on top of the board, such as highlights and arrows.

use leptos::prelude::*;

use crate::words::card::Overlay;

/// The list holds signals and not their values, so each overlay follows the state that it is drawn
/// from.
#[derive(Clone, Copy, Default)]
pub struct Overlays(RwSignal<Vec<Memo<Option<Overlay>>>>);

impl Overlays {
    /// Draws an overlay for as long as the calling component lives. The latest caller is on top.
    pub fn draw(self, overlay: impl Fn() -> Option<Overlay> + Send + Sync + 'static) {
        let overlay = Memo::new(move |_| overlay());
        self.0.write().push(overlay);
        on_cleanup(move || self.0.write().retain(|other| *other != overlay));
    }

    pub fn current(self) -> Option<Overlay> {
        self.0.get().iter().rev().find_map(|overlay| overlay.try_get()?)
    }
}
