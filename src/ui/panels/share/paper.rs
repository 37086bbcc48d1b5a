//! Printing: the pages that go to the printer, and the button that sends them.

use leptos::prelude::*;

use crate::ui::components::Button;

/// Holds the pages that are printed in place of the board, if there are any. It is never on screen.
#[component]
pub fn Printout(
    /// The pages as SVG. The worker that draws them has escaped any text.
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
