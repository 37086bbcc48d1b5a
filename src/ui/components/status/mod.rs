//! The area above the board: a headline, a line under it, a badge, and at most one thing to do.

mod badge;
mod message;
mod suggestion;

use leptos::prelude::*;

use badge::Badge;
use message::Message;
use suggestion::SuggestionButton;

#[component]
pub fn StatusArea() -> impl IntoView {
    view! {
        <div class="status">
            <Message />
            <Badge />
            <SuggestionButton />
        </div>
    }
}
