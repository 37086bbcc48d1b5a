//! Putting a panel's overlay on the board.

use leptos::prelude::*;

use super::app::App;
use super::reactive::effect;
use crate::words::card::Overlay;

/// Keeps `overlay` on the board for as long as the calling component lives.
pub fn draw(app: App, overlay: impl Fn() -> Option<Overlay> + 'static) {
    keep_drawn(app, Box::new(overlay));
}

fn keep_drawn(app: App, overlay: Box<dyn Fn() -> Option<Overlay>>) {
    effect(move || app.overlay.set(overlay()));
    on_cleanup(move || app.overlay.set(None));
}
