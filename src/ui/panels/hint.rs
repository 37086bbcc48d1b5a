//! The panel with the whole reasoning of the step that a hint has reached.
//!
//! Its words and its drawing on the board come as a *card*, within the *nudge*, which is what the
//! latest press of Hint says.

use leptos::prelude::*;

use crate::ui::components::{Button, CardBody, Sheet};
use crate::ui::state::Hints;

#[component]
pub fn HintPanel() -> impl IntoView {
    let hints = expect_context::<Hints>();
    let card = move || hints.nudge.get()?.0.why;
    let has_more = move || hints.nudge.read().as_ref().is_some_and(|(_, has_more)| *has_more);
    let bar = move || {
        view! {
            <h3>{move || card().map(|card| card.title)}</h3>
            <Button class="primary" on_press=move || hints.press()>
                {move || if has_more() { "Next" } else { "Place it" }}
            </Button>
        }
    };
    view! {
        <Sheet title="Hint" bar>
            {move || card().map(|card| view! { <CardBody card /> })}
        </Sheet>
    }
}
