//! The state that components share. Each part is a context of its own, so a component names exactly
//! the parts that it needs:
//!
//! ```ignore
//! let editing = expect_context::<Editing>();
//! ```

pub mod asking;
mod counting;
mod editing;
mod examples;
mod focus;
mod hints;
pub mod inputs;
pub mod keyboard;
mod notices;
mod offers;
mod opening;
mod overlays;
mod panels;
mod photos;
mod preferences;
mod solving;
mod stepping;
mod verdicts;

use leptos::prelude::provide_context;

use super::browser::workers;
pub use counting::{Counter, LiveVerdict};
pub use editing::{Editing, ResetOnEdit};
pub use examples::{BROKEN_EXAMPLES, FIRST_EXAMPLE};
pub use focus::BoardFocus;
pub use hints::Hints;
pub use notices::Notices;
pub use offers::Offers;
pub use opening::{Opening, Source};
pub use overlays::Overlays;
pub use panels::{Panel, Panels};
pub use photos::Photos;
pub use preferences::Preferences;
pub use solving::Solving;
pub use stepping::{Listed, Stepping};
pub use verdicts::{Verdicts, has_too_few_clues};

/// Resumes the saved board, starts the workers and the window's listeners, and provides every
/// context.
pub fn provide_all() {
    let notices = provide(Notices::default());
    let overlays = provide(Overlays::default());
    workers::start(move || notices.warn("The solver stopped unexpectedly and was restarted."));
    let editing = provide(Editing::resume(notices));
    let focus = provide(BoardFocus::new(editing));
    let panels = provide(Panels::new(editing, focus, notices));
    let counter = provide(Counter::new(editing));
    provide(Verdicts::new(editing, counter, panels));
    let solving = provide(Solving::new(editing, panels, notices, overlays));
    let photos = provide(Photos::new(editing, panels, notices, counter));
    let offers = provide(Offers::new(editing, panels, notices, photos));
    let hints = provide(Hints::new(editing, counter, panels, notices, overlays, offers));
    provide(Stepping::new(editing, panels));
    provide(Preferences::new(editing, notices));
    provide(Opening::new(editing, panels, notices, photos)).listen();
    panels.close_on_back();
    keyboard::listen(editing, focus, panels, solving, hints, photos);
}

/// Provides a context and hands it back, so that later parts can be built from it.
fn provide<T: Copy + Send + Sync + 'static>(part: T) -> T {
    provide_context(part);
    part
}
