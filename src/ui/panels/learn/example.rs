//! A technique's worked example, in the same cards as a hint.

use leptos::prelude::*;

use super::board::LessonBoard;
use crate::engine::explain::Technique;
use crate::ui::components::{CardSheet, Waiting};
use crate::ui::state::asking::{Query, Queue};
use crate::ui::state::{Panel, Panels};
use crate::words::card::Overlay;
use crate::words::steps::{OpenCard, Place};
use crate::worker::learning::Example;

#[component]
pub fn ExamplePanel(technique: Technique) -> impl IntoView {
    let panels = expect_context::<Panels>();
    let example = Query::new(Queue::Slow, move || Some(Example(technique)));
    let place = RwSignal::new(Place::default());
    let card = Memo::new(move |_| {
        let answer = example.answer()?;
        let (rules, step) = (*answer).as_ref()?;
        let mut card = OpenCard::at(std::slice::from_ref(step), place.get(), false)?;
        card.overlay.rules = Some(rules.clone());
        Some(card)
    });
    let overlay = move || {
        let overlay = card.get().map(|card| card.overlay).unwrap_or_default();
        Overlay { clues: overlay.digits, ..overlay }
    };
    let practise = Callback::new(move |()| {
        panels.go_back();
        panels.open_over(Panel::Practice(technique));
    });
    view! {
        <LessonBoard heading=format!("{technique}: an example") label="Example board" overlay />
        <CardSheet
            title="Example"
            card
            on_move=move |to| place.set(to)
            on_leave=move || panels.go_back()
            ending=("Practise", practise)
        >
            <Waiting on=example.wait on_cancel=move || panels.go_back() />
        </CardSheet>
    }
}
