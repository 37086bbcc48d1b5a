//! The cards that diagnoses, hints and steps come as.

use leptos::prelude::*;

use super::{Button, Scrubber};
use crate::editor::Edit;
use crate::ui::state::{Panel, State};
use crate::words::card::{Card, Offer};
use crate::words::count;

/// A card's words, with its overlay on the board, and a way to step through its parts.
#[component]
pub fn CardBody(card: Card) -> impl IntoView {
    let State { overlays, .. } = expect_context();
    let part_count = card.parts.len();
    let card = StoredValue::new(card);
    // 0 is the card itself.
    let position = RwSignal::new(0_usize);
    let part = move || card.read_value().parts.get(position.get().checked_sub(1)?).cloned();
    overlays.draw(move || {
        Some(part().map_or_else(|| card.read_value().overlay.clone(), |part| part.overlay))
    });
    let words = move || {
        let heading = part().map(|part| {
            view! {
                <div class="offer">
                    <h3>{part.title.clone()}</h3>
                    <OfferButton card=part />
                </div>
            }
        });
        let Card { paragraphs, footnote, .. } = part().unwrap_or_else(|| card.get_value());
        view! {
            {heading}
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

/// What a card offers to do, if anything.
#[component]
pub fn OfferButton(card: Card) -> impl IntoView {
    let State { editing, panels, notices, .. } = expect_context();
    let title = card.title;
    card.offer.map(|offer| {
        let name = if offer == Offer::Diagnose { "Check the puzzle" } else { "Apply" };
        let accept = move || {
            editing.edit(match offer.clone() {
                Offer::Diagnose => return panels.open(Panel::Check),
                Offer::Mend(clues) => Edit::SetClues(clues),
                Offer::Advance(digits, notes) => Edit::Advance(digits, notes.map(Box::new)),
            });
            panels.close();
            notices.tell(format!("Applied. {title}."));
        };
        view! {
            <Button class="primary" on_press=accept>
                {name}
            </Button>
        }
    })
}
