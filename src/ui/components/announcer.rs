//! Tells a screen reader what it would not learn from the keyboard's focus: each typed clue, and
//! the selection.

use std::sync::Arc;

use leptos::prelude::*;

use crate::editor::{Aim, Board};
use crate::ui::state::Editing;
use crate::words;

#[component]
pub fn Announcer() -> impl IntoView {
    let editing = expect_context::<Editing>();
    let latest = Memo::new(move |previous: Option<&(Arc<Board>, Aim, String)>| {
        let (board, aim) = (editing.board.get(), editing.aim.get());
        let text = previous.and_then(|(board_before, aim_before, _)| {
            words::editing::announcement((board_before, *aim_before), (&board, aim))
        });
        (board, aim, text.unwrap_or_default())
    });
    view! {
        <p class="unseen announcer" aria-live="polite">
            {move || latest.read().2.clone()}
        </p>
    }
}
