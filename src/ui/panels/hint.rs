//! The panel with the cards of a hint, which follow its nudge.

use leptos::prelude::*;

use crate::ui::components::CardSheet;
use crate::ui::state::Hints;

#[component]
pub fn HintPanel() -> impl IntoView {
    let hints = expect_context::<Hints>();
    view! {
        <CardSheet
            title="Hint"
            card=hints.card
            on_move=move |place| hints.go_to(place)
            ending=("Place it", Callback::new(move |()| hints.press()))
            offers_lesson=true
        />
    }
}
