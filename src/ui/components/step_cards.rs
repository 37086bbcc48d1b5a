//! Shows the cards of a step one at a time. Hints, Steps and the examples of Learn all use this.

use leptos::html::Div;
use leptos::prelude::*;

use super::{Button, Icon, Sheet};
use crate::ui::state::{Panel, Panels};
use crate::words::card::Overlay;
use crate::words::steps::{OpenCard, Place};

/// A panel with a card's words right under its Back and Next buttons, so that they are always in
/// view together.
#[component]
pub fn CardSheet(
    title: &'static str,
    card: Memo<Option<OpenCard>>,
    #[prop(into)] on_move: Callback<Place>,
    /// What Back does on the very first card.
    #[prop(optional, into)]
    on_leave: Option<Callback<()>>,
    /// The name and the action of the button that takes Next's place on the very last card.
    #[prop(optional)]
    ending: Option<(&'static str, Callback<()>)>,
    /// Whether a step's last card leads to its technique's lesson.
    #[prop(optional)]
    offers_lesson: bool,
    #[prop(optional)] body: NodeRef<Div>,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    let place = move |pick: fn(&OpenCard) -> Option<Place>| card.read().as_ref().and_then(pick);
    let previous = move || place(|card| card.previous);
    let next = move || place(|card| card.next);
    let result = move || place(|card| Some(card.result()).filter(|&result| result != card.place));
    let go = move |place: Option<Place>, otherwise: Option<Callback<()>>| match (place, otherwise) {
        (Some(place), _) => on_move.run(place),
        (None, Some(action)) if card.read().is_some() => action.run(()),
        _ => {}
    };
    let shown_ending = move || ending.filter(|_| card.read().is_some() && next().is_none());
    let counter = move || {
        card.read().as_ref().map(|card| format!("{} of {}", card.place.card + 1, card.card_count))
    };
    let bar = move || {
        view! {
            <Button
                icon=Icon::Back
                label="Back"
                disabled=move || previous().is_none() && on_leave.is_none()
                on_press=move || go(previous(), on_leave)
            />
            <p class="counter aside">
                <span>"Card "</span>
                {counter}
            </p>
            <Button
                class="quiet skip"
                disabled=move || result().is_none()
                on_press=move || go(result(), None)
            >
                "Skip to result"
            </Button>
            <Button
                class="primary next"
                disabled=move || next().is_none() && ending.is_none()
                on_press=move || go(next(), ending.map(|(_, action)| action))
                attr:aria-describedby="card-words"
            >
                {move || shown_ending().map_or("Next", |(name, _)| name)}
            </Button>
        }
    };
    view! {
        <Sheet title bar body focus=".next">
            <div id="card-words" class="card-words" aria-live="polite" aria-atomic="true">
                {move || card.get().map(|card| view! { <Words card offers_lesson /> })}
            </div>
            {children.map(|children| children())}
        </Sheet>
    }
}

#[component]
fn Words(card: OpenCard, offers_lesson: bool) -> impl IntoView {
    let panels = expect_context::<Panels>();
    let (technique, naming) = card.naming.unzip();
    let lesson = technique.filter(|_| offers_lesson).map(|technique| {
        view! {
            " "
            <Button class="link" on_press=move || panels.open_over(Panel::Lesson(technique))>
                "Learn it"
            </Button>
        }
    });
    view! {
        <span data-hint>
            <Lettered text=card.text overlay=card.overlay.clone() />
            {naming.map(|naming| view! { " " <em>{naming}</em> })}
        </span>
        {lesson}
        <LetterKey overlay=card.overlay />
    }
}

/// Some words, with the letters that stand for cells picked out.
#[component]
pub fn Lettered(text: String, overlay: Overlay) -> impl IntoView {
    let piece = |piece: &str| {
        let word = piece.trim_end_matches(|character: char| !character.is_alphanumeric());
        let is_letter = overlay.drawing.letters.iter().any(|(_, letter)| letter == word);
        let letter = is_letter.then(|| view! { <b>{word.to_owned()}</b> });
        (letter, piece[if is_letter { word.len() } else { 0 }..].to_owned())
    };
    text.split_inclusive(' ').map(piece).collect_view()
}

/// Tells a screen reader where the letters are.
#[component]
pub fn LetterKey(overlay: Overlay) -> impl IntoView {
    let letters = overlay.drawing.letters.iter();
    let key: String =
        letters.map(|(cell, letter)| format!(" Cell {letter} is at {cell}.")).collect();
    view! { <span class="unseen">{key}</span> }
}
