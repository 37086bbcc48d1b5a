//! Putting a panel's picture on the board.

use leptos::prelude::*;

use super::app::App;
use super::reactive::effect;
use crate::words::card::Picture;

/// Keeps `picture` on the board for as long as the calling component lives.
pub fn draw(app: App, picture: impl Fn() -> Option<Picture> + 'static) {
    keep_drawn(app, Box::new(picture));
}

fn keep_drawn(app: App, picture: Box<dyn Fn() -> Option<Picture>>) {
    effect(move || app.picture.set(picture()));
    on_cleanup(move || app.picture.set(None));
}
