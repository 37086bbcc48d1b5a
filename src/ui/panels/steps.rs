//! The Steps panel. It lists the way to the solution, or every step that can be taken now, and the
//! board shows the chosen step.
//!
//! A worker sends the steps as a *deck*, with one *card* for each: its words, and what to draw on
//! the board.

use std::sync::Arc;

use leptos::html::Div;
use leptos::prelude::*;

use crate::engine::Grid;
use crate::ui::components::{Button, CardBody, Choice, Offered, Scrubber, Sheet, Waiting};
use crate::ui::state::asking::{Query, Queue};
use crate::ui::state::{Editing, Listed, Offers, Panel, Panels, Stepping};
use crate::words::card::{Card, Deck};

const LISTS: &[(Listed, &str)] = &[
    (Listed::FromMyPosition, "From here"),
    (Listed::FromTheClues, "From the clues"),
    (Listed::AvailableNow, "Available now"),
];

#[component]
pub fn StepsPanel() -> impl IntoView {
    let editing = expect_context::<Editing>();
    let panels = expect_context::<Panels>();
    let stepping = expect_context::<Stepping>();
    let has_clues = move || editing.clues.get() != Grid::EMPTY;
    let deck = Query::new(Queue::Slow, move || has_clues().then(|| stepping.question.get()));
    let shown = Memo::new(move |_| stepping.shown());
    let last = Signal::derive(move || deck.answer().map_or(0, |deck| deck.cards.len()));
    let body = NodeRef::<Div>::new();
    let go_to = Callback::new(move |number| {
        stepping.go_to(number);
        if let Some(body) = body.get() {
            body.set_scroll_top(0);
        }
    });
    let bar = move || {
        view! {
            <Scrubber name="Step" position=move || stepping.place() last on_move=go_to />
            <Button class="second-check" on_press=move || panels.open(Panel::Check)>
                "Check"
            </Button>
        }
    };
    let step = move || {
        let card = deck.answer()?.cards.get(shown.get().checked_sub(1)?)?.clone();
        let title = format!("{} of {}. {}", shown.get(), last.get(), card.title);
        Some(view! { <CardBody heading=title card /> })
    };
    view! {
        <Sheet title="Steps" bar body>
            <Show when=has_clues fallback=|| view! { <p>"Type in a puzzle first."</p> }>
                <Show when=move || shown.get() == 0>
                    <Overview deck go_to />
                </Show>
                <Waiting on=deck.wait on_cancel=move || panels.close() />
                <div class="stack step" aria-live="polite">
                    {step}
                </div>
                {move || deck.answer().map(|deck| view! { <Entries deck shown go_to /> })}
            </Show>
        </Sheet>
    }
}

/// What comes before the first step: which steps these are, and the rating.
#[component]
fn Overview(deck: Query<Deck>, go_to: Callback<usize>) -> impl IntoView {
    let stepping = expect_context::<Stepping>();
    let offers = expect_context::<Offers>();
    let obstacle = move || {
        let Card { title, paragraphs, offer, .. } = deck.answer()?.obstacle.clone()?;
        Some(view! {
            <Offered title offer />
            <p>{paragraphs.concat()}</p>
        })
    };
    let resume = move || {
        let place = Some(stepping.place()).filter(|&place| place > 0)?;
        let name = format!("Back to step {place}");
        Some(view! { <Button class="primary" on_press=move || go_to.run(place)>{name}</Button> })
    };
    view! {
        <Choice label="Which steps" options=LISTS chosen=stepping.listed />
        {obstacle}
        <p aria-live="polite">{move || deck.answer()?.summary.clone()}</p>
        <div class="row">
            {resume}
            <Show when=move || deck.answer().is_some_and(|deck| deck.obstacle.is_none())>
                <Button on_press=move || offers.fill_singles()>"Fill all singles"</Button>
            </Show>
        </div>
        <p class="aside">
            "Step forward to see each deduction on the board. “r3c5” is row 3, column 5, and a cell sees \
             the others in its row, column and box. Blue candidates make the pattern, and struck-out \
             red ones are ruled out. In a chain, green ones are true and hollow ones false, for as \
             long as its first supposition holds."
        </p>
    }
}

#[component]
fn Entries(deck: Arc<Deck>, shown: Memo<usize>, go_to: Callback<usize>) -> impl IntoView {
    let entry = |(card, number): (&Card, usize)| {
        let heading = deck.headings.iter().find(|(before, _)| before + 1 == number);
        let text = format!("{number}. {}", card.title);
        view! {
            {heading.map(|(_, heading)| view! { <h4>{heading.clone()}</h4> })}
            <Button
                class="entry"
                pressed=move || shown.get() == number
                on_press=move || go_to.run(number)
            >
                {text}
            </Button>
        }
    };
    view! {
        <div class="list" role="group" aria-label="All steps">
            {deck.cards.iter().zip(1..).map(entry).collect_view()}
        </div>
    }
}
