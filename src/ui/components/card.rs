//! Shows a *card*, which is one piece of a diagnosis or a check. A card has some words, an
//! *overlay* to draw on the board, and perhaps an *offer*: an action that the user may take.

use leptos::prelude::*;

use super::{Button, Scrubber};
use crate::ui::state::{Offers, Overlays};
use crate::words::card::{Card, Offer};
use crate::words::count;

/// A card's words, with its overlay on the board, and a way to step through its parts.
#[component]
pub fn CardBody(
    card: Card,
    /// If a heading is given, the card's offer is shown as a button beside it.
    #[prop(optional)]
    heading: Option<String>,
) -> impl IntoView {
    let overlays = expect_context::<Overlays>();
    let part_count = card.parts.len();
    let heading = heading.map(|title| (title, card.offer.clone()));
    let card = StoredValue::new(card);
    // Position 0 shows the card itself, and the later ones show its parts.
    let position = RwSignal::new(0_usize);
    let part = move || card.read_value().parts.get(position.get().checked_sub(1)?).cloned();
    overlays.draw(move || {
        Some(part().map_or_else(|| card.read_value().overlay.clone(), |part| part.overlay))
    });
    let words = move || {
        let heading = part().map(|part| (part.title, part.offer)).or_else(|| heading.clone());
        let Card { paragraphs, footnote, .. } = part().unwrap_or_else(|| card.get_value());
        view! {
            {heading.map(|(title, offer)| view! { <Offered title offer /> })}
            {paragraphs.into_iter().map(|text| view! { <p>{text}</p> }).collect_view()}
            {footnote.map(|text| view! { <p class="aside">{text}</p> })}
        }
    };
    view! {
        <Show when=move || { part_count > 0 }>
            <div class="parts">
                <p class="aside">{count(part_count, "part")}</p>
                <Scrubber name="Part" position last=part_count on_move=move |to| position.set(to) />
            </div>
        </Show>
        <div class="stack" aria-live="polite">
            {words}
        </div>
    }
}

/// A title, and beside it what its card offers to do.
#[component]
pub fn Offered(title: String, offer: Option<Offer>) -> impl IntoView {
    view! {
        <div class="offer">
            <h3>{title}</h3>
            <OfferButton offer />
        </div>
    }
}

#[component]
pub fn OfferButton(offer: Option<Offer>) -> impl IntoView {
    let offers = expect_context::<Offers>();
    offer.map(|offer| {
        let name = offer.name();
        view! {
            <Button class="primary" on_press=move || offers.accept(offer.clone())>
                {name}
            </Button>
        }
    })
}
