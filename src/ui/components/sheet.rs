//! What every panel is built on: a bar that stays put, over a body that scrolls.

use leptos::html::Div;
use leptos::prelude::*;

use super::{Button, Icon};
use crate::ui::browser;
use crate::ui::state::Panels;

#[component]
pub fn Sheet(
    title: &'static str,
    /// Whether the panel takes the board's place on a phone.
    #[prop(optional)]
    is_tall: bool,
    /// Controls to show in the bar, in place of the title.
    #[prop(optional, into)]
    bar: Option<ViewFn>,
    #[prop(optional)] body: NodeRef<Div>,
    /// A CSS selector for the element that takes the keyboard's focus when the panel opens.
    #[prop(optional)]
    focus: Option<&'static str>,
    children: Children,
) -> impl IntoView {
    let panels = expect_context::<Panels>();
    if let Some(selector) = focus {
        body.on_load(move |_| _ = browser::focus(selector));
    } else if browser::has_focus("button") {
        // A click never focuses a button on this page. So if one has the focus, the user is on the
        // keyboard, and the focus should move into the panel.
        body.on_load(|body| _ = body.focus());
    }
    view! {
        <section class="panel" class:tall=is_tall aria-label=title>
            <div class="panel-bar">
                <h2 class:unseen=bar.is_some()>{title}</h2>
                {bar.map(|bar| bar.run())}
                <Button
                    class="quiet"
                    icon=Icon::Close
                    label="Close"
                    on_press=move || panels.close()
                />
            </div>
            <div class="panel-body" tabindex="0" node_ref=body>
                {children()}
            </div>
        </section>
    }
}
