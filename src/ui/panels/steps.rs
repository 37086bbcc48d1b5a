use leptos::html::Div;
use leptos::prelude::*;

use crate::engine::Grid;
use crate::ui::components::{Button, CardBody, OfferButton, Scrubber, Sheet, Waiting};
use crate::ui::state::asking::{Lane, Query};
use crate::ui::state::{Panel, State};
use crate::words::card::Card;
use crate::worker::questions::Steps;

/// The puzzle's rating, and its whole path as a list that the board follows.
#[component]
pub fn StepsPanel() -> impl IntoView {
    let State { editing, panels, .. } = expect_context();
    let has_clues = move || editing.clues.get() != Grid::EMPTY;
    let path = Query::new(Lane::Slow, move || has_clues().then(|| Steps(editing.clues.get())));
    // 0 is the summary, so that opening the panel gives no digit away.
    let chosen = editing.fleeting::<usize>();
    let position = Memo::new(move |_| chosen.get());
    let body = NodeRef::<Div>::new();
    let go_to = Callback::new(move |number| {
        chosen.set(number);
        body.get().iter().for_each(|body| body.set_scroll_top(0));
    });
    let bar = move || {
        let last = Signal::derive(move || path.answer().map_or(0, |deck| deck.cards.len()));
        view! {
            <Scrubber name="Step" position last on_move=go_to />
            <Button on_press=move || panels.open(Panel::Check)>"Check"</Button>
        }
    };
    let summary = move || {
        let summary = path.answer().filter(|_| position.get() == 0)?.summary.clone();
        Some(view! {
            <p>{summary}</p>
            <p class="aside">
                "Step forward to see each deduction on the board. “r3c5” is row 3, column 5, and a cell sees \
                 the others in its row, column and box. Round candidates make the pattern, and struck-out \
                 red ones are ruled out."
            </p>
        })
    };
    let step = move || {
        let card = path.answer()?.cards.get(position.get().checked_sub(1)?)?.clone();
        Some(view! {
            <div class="offer">
                <h3>{card.title.clone()}</h3>
                <OfferButton card=card.clone() />
            </div>
            <CardBody card />
        })
    };
    let entry = move |(card, number): (&Card, usize)| {
        let text = format!("{number}. {}", card.title);
        view! {
            <Button
                class="entry"
                pressed=move || position.get() == number
                on_press=move || go_to.run(number)
            >
                {text}
            </Button>
        }
    };
    let entries = move || {
        let deck = path.answer()?;
        Some(deck.cards.iter().zip(1..).map(entry).collect_view())
    };
    view! {
        <Sheet title="Steps" bar body>
            <Show when=move || !has_clues()>
                <p>"Type in a puzzle first."</p>
            </Show>
            <Waiting on=path.wait on_cancel=move || panels.close() />
            <div class="stack step" aria-live="polite">
                {summary}
                {step}
            </div>
            <div class="list" role="group" aria-label="All steps">
                {entries}
            </div>
        </Sheet>
    }
}
