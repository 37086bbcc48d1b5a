//! What stands in for a worker's answer: its failure or, once the wait is long, its progress.

use leptos::prelude::*;

use super::Button;
use crate::ui::state::asking::{Phase, Wait};

#[component]
pub fn Waiting(on: Wait, #[prop(into)] on_cancel: Callback<()>) -> impl IntoView {
    let failure = move || match on.phase.get() {
        Phase::Failed(failure) => Some(view! { <p class="problem">{failure.to_string()}</p> }),
        _ => None,
    };
    let percent = move || {
        let progress = on.progress.get();
        (progress.done * 100).checked_div(progress.total).map(|percent| percent.to_string())
    };
    let is_slow = on.is_slow();
    view! {
        {failure}
        <Show when=move || is_slow.get()>
            <div class="row">
                <p>"Working…"</p>
                <progress aria-label="Working" max="100" value=percent></progress>
                <Button on_press=on_cancel>"Cancel"</Button>
            </div>
        </Show>
    }
}
