use leptos::prelude::*;

use crate::ui::components::Button;

/// What is printed in place of the board, unless it is empty. It is never on the screen.
#[component]
pub fn Printout(
    /// The worker's drawings, in which any text is escaped.
    #[prop(into)]
    pages: Signal<String>,
) -> impl IntoView {
    view! { <div class="printout" inner_html=move || pages.get()></div> }
}

#[component]
pub fn PrintButton(#[prop(optional, into)] disabled: Signal<bool>) -> impl IntoView {
    view! {
        <Button class="primary" disabled on_press=|| _ = window().print()>
            "Print"
        </Button>
    }
}
