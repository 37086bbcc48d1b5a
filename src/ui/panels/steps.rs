//! The Steps panel. It lists the way to the solution, or every step that can be taken now, and
//! shows the chosen step in the same cards as a hint.

use std::ops::Range;
use std::sync::Arc;

use leptos::html::Div;
use leptos::prelude::*;

use crate::ui::components::{
    Button, CardSheet, Choice, CopyButton, Fold, Offered, Scrubber, Waiting, WithPuzzle, obstacle,
};
use crate::ui::state::asking::{Query, Queue};
use crate::ui::state::{Counter, Editing, Listed, Offers, Overlays, Panel, Panels, Stepping};
use crate::words::card::Card;
use crate::words::steps::lists::{Group, StepList};
use crate::words::steps::{OpenCard, Place};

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
    let offers = expect_context::<Offers>();
    let counter = expect_context::<Counter>();
    let list = Query::new(Queue::Slow, move || {
        obstacle(editing, counter).is_none().then(|| stepping.question.get())
    });
    // A change to the board puts the card away, so that its drawing hides nothing that was typed.
    let is_drawn = editing.reset_on_edit();
    is_drawn.set(true);
    let card = Memo::new(move |_| {
        let steps = &list.answer().filter(|_| is_drawn.get())?.steps;
        OpenCard::at(steps, stepping.place(), editing.board.read().fills_candidates)
    });
    expect_context::<Overlays>().draw(move || Some(card.get()?.overlay));
    let shown = Memo::new(move |_| card.read().as_ref().map(|card| card.place.step));

    let body = NodeRef::<Div>::new();
    let go_to = Callback::new(move |place| {
        stepping.go_to(place);
        is_drawn.set(true);
        if let Some(body) = body.get() {
            body.set_scroll_top(0);
        }
    });
    let choose_list = Callback::new(move |()| go_to.run(stepping.place()));
    let resume = move || {
        let place = stepping.place();
        let has_steps = list.answer().is_some_and(|list| !list.steps.is_empty());
        (has_steps && shown.get().is_none()).then(|| {
            let name = format!("Show step {}", place.step + 1);
            view! { <Button class="primary" on_press=move || go_to.run(place)>{name}</Button> }
        })
    };
    let obstacle = move || {
        let is_reached = card.read().as_ref().is_none_or(|card| card.next.is_none());
        let Card { title, paragraphs, offer, .. } =
            list.answer()?.obstacle.clone().filter(|_| is_reached)?;
        Some(view! {
            <Offered title offer />
            <p>{paragraphs.concat()}</p>
        })
    };
    view! {
        <CardSheet title="Steps" card on_move=go_to offers_lesson=true body>
            {move || list.answer()?.caveat.clone().map(|text| view! { <p class="caveat">{text}</p> })}
            <WithPuzzle>
                <Waiting on=list.wait on_cancel=move || panels.close() />
                {resume}
                {obstacle}
                <Show when=move || shown.get().is_some()>
                    <StepActions list shown go_to />
                </Show>
                <Choice label="Which steps" options=LISTS chosen=stepping.listed on_choose=choose_list />
                <p class="aside">{move || list.answer()?.summary.clone()}</p>
                <div class="row">
                    <Button on_press=move || offers.fill_singles()>"Fill all singles"</Button>
                    <Button class="second-check" on_press=move || panels.open(Panel::Check)>
                        "Check"
                    </Button>
                </div>
                {move || list.answer().map(|list| view! { <Groups list shown go_to /> })}
            </WithPuzzle>
        </CardSheet>
    }
}

/// What can be done with the step that is shown.
#[component]
fn StepActions(
    list: Query<StepList>,
    shown: Memo<Option<usize>>,
    go_to: Callback<Place>,
) -> impl IntoView {
    let offers = expect_context::<Offers>();
    let index = Signal::derive(move || shown.get().unwrap_or(0));
    let count = move || list.answer().map_or(0, |list| list.steps.len());
    let step = move || list.answer()?.steps.get(index.get()).cloned();
    let try_it = move || {
        if let Some(step) = step() {
            offers.continue_from(
                step.digits,
                step.candidates,
                "The board is as it was before that step.",
            );
        }
    };
    let go_on = move || {
        if let Some((digits, candidates)) = step().map(|step| step.outcome()) {
            offers.continue_from(digits, candidates, "The board is as that step leaves it.");
        }
    };
    let notation = move || {
        let text = list.answer()?.steps.get(index.get())?.notation.clone()?;
        Some(view! {
            <code class="notation">{text.clone()}</code>
            <div class="row">
                <CopyButton name="Copy in Eureka notation" text />
            </div>
        })
    };
    view! {
        <div class="halves">
            <Button on_press=try_it>"Try it myself"</Button>
            <Button on_press=go_on>"Continue from here"</Button>
        </div>
        <div class="parts">
            <p class="aside">{move || format!("Step {} of {}", index.get() + 1, count())}</p>
            <Scrubber
                name="Step"
                position=index
                last=move || count().saturating_sub(1)
                on_move=move |step| go_to.run(Place::start_of(step))
            />
        </div>
        {notation}
    }
}

#[component]
fn Groups(
    list: Arc<StepList>,
    shown: Memo<Option<usize>>,
    go_to: Callback<Place>,
) -> impl IntoView {
    let groups = list.groups.clone();
    let list = StoredValue::new(list);
    let entries = move |steps: Range<usize>| {
        let entry = |index: usize| {
            let text = format!("{}. {}", index + 1, list.read_value().steps[index].title);
            view! {
                <Button
                    class="entry"
                    pressed=move || shown.get() == Some(index)
                    on_press=move || go_to.run(Place::start_of(index))
                >
                    {text}
                </Button>
            }
        };
        steps.map(entry).collect_view()
    };
    let group = |Group { heading, steps }| match heading {
        Some(heading) => view! { <Fold heading>{entries(steps.clone())}</Fold> }.into_any(),
        None => entries(steps).into_any(),
    };
    view! {
        <div class="list" role="group" aria-label="All steps">
            {groups.into_iter().map(group).collect_view()}
        </div>
        <p class="aside">
            "In this list, “r3c5” is row 3, column 5, and a candidate is a digit that still fits a cell."
        </p>
    }
}
