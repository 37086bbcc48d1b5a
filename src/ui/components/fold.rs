//! A heading in a list, which shows or hides the entries under it.

use leptos::prelude::*;

use super::Button;

#[component]
pub fn Fold(heading: String, children: ChildrenFn) -> impl IntoView {
    let is_open = RwSignal::new(false);
    view! {
        <Button class="entry fold" expanded=move || is_open.get() on_press=move || is_open.set(!is_open.get())>
            {heading}
        </Button>
        <Show when=move || is_open.get()>
            <div class="list folded">{children()}</div>
        </Show>
    }
}
