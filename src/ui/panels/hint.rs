use leptos::prelude::*;

use crate::ui::components::{CardBody, OfferButton, Sheet};
use crate::ui::state::State;

/// A hint's last card: the step itself, and a button to take it.
#[component]
pub fn HintPanel() -> impl IntoView {
    let State { hints, .. } = expect_context();
    let card = move || hints.card.get().map(|(card, _)| card);
    let heading = move || {
        card().map(|card| {
            view! {
                <h3 aria-live="polite">{card.title.clone()}</h3>
                <OfferButton card />
            }
        })
    };
    let caveat = move || {
        hints.deck.answer()?.summary.clone().map(|text| view! { <p class="aside">{text}</p> })
    };
    view! {
        <Sheet title="Hint" bar=move || heading>
            {move || card().map(|card| view! { <CardBody card /> })}
            {caveat}
        </Sheet>
    }
}
