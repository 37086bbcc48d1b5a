//! What more than one component needs, given out through context.

pub mod asking;
mod editing;
mod examples;
mod focus;
mod hints;
mod keyboard;
pub mod message;
mod notices;
mod opening;
mod overlays;
mod panels;
mod solving;
mod verdicts;

use leptos::prelude::*;

use super::browser::workers;
pub use editing::{Editing, Fleeting};
pub use examples::{EXAMPLES, Example};
pub use focus::BoardFocus;
pub use hints::Hints;
pub use notices::Notices;
pub use opening::{Opened, Opening, Source};
pub use overlays::Overlays;
pub use panels::{Panel, Panels};
pub use solving::Solving;
pub use verdicts::{LiveVerdict, Verdicts};

/// Each builds on those before it.
pub fn provide() {
    let notices = Notices::default();
    workers::start(move || notices.warn("The solver stopped unexpectedly and was restarted."));
    provide_context(notices);
    provide_context(Overlays::default());
    provide_context(Editing::resume());
    provide_context(BoardFocus::new());
    provide_context(Panels::new());
    provide_context(Verdicts::new());
    provide_context(Solving::new());
    provide_context(Hints::new());
    provide_context(Opening::listen());
    keyboard::listen();
}
