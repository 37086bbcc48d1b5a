//! Holds back a panel's content until the board has a puzzle that can be worked on.

use leptos::prelude::*;

use crate::service::Verdict;
use crate::ui::state::{Counter, Editing, LiveVerdict};
use crate::words;

#[component]
pub fn WithPuzzle(children: ChildrenFn) -> impl IntoView {
    let editing = expect_context::<Editing>();
    let counter = expect_context::<Counter>();
    let obstacle = move || obstacle(editing, counter);
    view! {
        <Show when=move || obstacle().is_none() fallback=move || view! { <p>{obstacle}</p> }>
            {children()}
        </Show>
    }
}

/// Says why hints, checks and steps have nothing to go by, if that is so.
pub fn obstacle(editing: Editing, counter: Counter) -> Option<&'static str> {
    let is_too_hard = counter.settled() == Some(Verdict::GaveUp)
        || counter.verdict.get() == LiveVerdict::Cancelled
        || counter.long_search().is_some();
    match editing.lack.get() {
        Some(lack) => Some(words::editing::lack(lack)),
        None if counter.verdict.get() == LiveVerdict::Unfinished => {
            Some("Draw the other cages first.")
        }
        None => is_too_hard.then_some("It is not known yet how many solutions this puzzle has."),
    }
}
