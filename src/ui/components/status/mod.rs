//! The area above the board: a headline, a line under it, a badge, and at most one thing to do.

mod badge;
mod message;
mod suggestion;

use leptos::prelude::*;

use crate::ui::state::{Editing, Notices};
use badge::Badge;
use message::Message;
use suggestion::SuggestionButton;

#[component]
pub fn StatusArea() -> impl IntoView {
    let editing = expect_context::<Editing>();
    let notices = expect_context::<Notices>();
    // On a phone, Steps takes the status's room unless it has something to say that cannot wait.
    let is_pressing = move || notices.current().is_some() || !editing.unsure.get().is_empty();
    view! {
        <div class="status" class:pressing=is_pressing>
            <Message />
            <Badge />
            <SuggestionButton />
        </div>
    }
}
