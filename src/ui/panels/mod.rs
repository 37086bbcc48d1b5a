//! Everything beyond typing and solving: one tap away, and one panel at a time.

mod check;
mod collection;
mod comparison;
mod corners;
mod go_back;
mod grid_choice;
mod guide;
mod help;
mod hint;
mod kinds;
mod learn;
mod more;
mod my_puzzles;
mod own_digits;
mod puzzles;
mod replay;
mod share;
mod steps;
mod views;

use leptos::prelude::*;
use leptos::task::spawn_local;

use super::state::{Notices, Panel, Panels, Photos};
pub use guide::Guide;
use views::PanelViews;

#[component]
pub fn OpenPanel() -> impl IntoView {
    let panels = expect_context::<Panels>();
    let photos = expect_context::<Photos>();
    let notices = expect_context::<Notices>();
    // With a memo, the view is rebuilt only for another panel. Rebuilding the same one would lose
    // what the user has chosen in it.
    let shown = Memo::new(move |_| {
        panels.current().filter(|&panel| panel != Panel::Comparison || photos.can_compare())
    });
    // The views are fetched at the start and, if that has failed, again whenever a panel is opened.
    let views = RwSignal::new(None::<PanelViews>);
    Effect::new(move |previous: Option<()>| {
        let is_wanted = shown.get().is_some() || previous.is_none();
        if is_wanted && views.get_untracked().is_none() {
            spawn_local(async move {
                match views::load().await {
                    Ok(loaded) if views.get_untracked().is_none() => views.set(Some(loaded)),
                    Err(_) if shown.get_untracked().is_some() => {
                        panels.close();
                        notices.warn(
                            "That part of the page could not be loaded. Check your connection.",
                        );
                    }
                    _ => {}
                }
            });
        }
    });
    move || Some(views.get()?(shown.get()?))
}
