//! A slider from 0 to some last position, between buttons for one step either way.

use leptos::prelude::*;

use super::{Button, Icon};

#[component]
pub fn Scrubber(
    name: &'static str,
    #[prop(into)] position: Signal<usize>,
    #[prop(into)] last: Signal<usize>,
    #[prop(into)] on_move: Callback<usize>,
) -> impl IntoView {
    view! {
        <div class="scrubber">
            <Button
                icon=Icon::Back
                label=format!("{name} back")
                disabled=move || position.get() == 0
                on_press=move || on_move.run(position.get() - 1)
            />
            <input
                type="range"
                aria-label=name
                max=move || last.get().to_string()
                prop:value=move || position.get().min(last.get()).to_string()
                on:input=move |event| on_move.run(event_target_value(&event).parse().unwrap_or(0))
            />
            <Button
                icon=Icon::Forward
                label=format!("{name} forward")
                disabled=move || { position.get() >= last.get() }
                on_press=move || on_move.run(position.get() + 1)
            />
        </div>
    }
}
