//! What a panel draws on the board, without changing it.

use leptos::prelude::*;

use super::app::App;
use super::reactive::effect;
use crate::engine::{CellSet, Grid};

#[derive(Clone, Default, PartialEq)]
pub struct Picture {
    /// Shown in the cells without a clue, in place of what the user has there.
    pub digits: Option<Grid>,
    pub marks: Vec<(Mark, CellSet)>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Mark {
    /// Where to look.
    Area,
    /// What has just changed, or is about to.
    Focus,
    Guess,
    Fault,
}

impl Mark {
    pub fn class(self) -> &'static str {
        match self {
            Self::Area => "mark-area",
            Self::Focus => "mark-focus",
            Self::Guess => "mark-guess",
            Self::Fault => "mark-fault",
        }
    }

    /// For a screen reader.
    pub fn name(self) -> &'static str {
        match self {
            Self::Area | Self::Focus => "highlighted",
            Self::Guess => "guess",
            Self::Fault => "at fault",
        }
    }
}

/// Keeps `picture` on the board for as long as the calling component lives.
pub fn draw(app: App, picture: impl Fn() -> Option<Picture> + 'static) {
    keep_drawn(app, Box::new(picture));
}

fn keep_drawn(app: App, picture: Box<dyn Fn() -> Option<Picture>>) {
    effect(move || app.picture.set(picture().unwrap_or_default()));
    on_cleanup(move || app.picture.set(Picture::default()));
}
