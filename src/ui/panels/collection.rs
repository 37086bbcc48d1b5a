//! The panel for a file or text with several puzzles. It lists them a few at a time, and can solve
//! them all.

use leptos::prelude::*;

use crate::ui::browser::files;
use crate::ui::components::{Button, Scrubber, Sheet, Waiting};
use crate::ui::state::asking::{Phase, Query, Queue};
use crate::ui::state::{Opening, Panel, Panels};
use crate::words::number;
use crate::worker::collections::listing::Labels;
use crate::worker::collections::packing::Collection;
use crate::worker::collections::table::SolveAll;

const SCREENFUL: usize = 5;

#[component]
pub fn CollectionPanel() -> impl IntoView {
    let opening = expect_context::<Opening>();
    // The view is built anew for each collection, so that nothing of the last one stays.
    move || {
        let opened = opening.collection()?;
        let position = Signal::derive(move || opening.chosen_entry());
        let last = opened.collection.len() - 1;
        let bar = move || view! { <Scrubber name="Puzzle" position last on_move=move |to| opening.browse(to) /> };
        let on_board = move || match opening.entry_on_board() {
            Some(index) => format!("Number {} is on the board.", number(index as u64 + 1)),
            None => "None of them is on the board.".into(),
        };
        let collection = opened.collection.clone();
        Some(view! {
            <Sheet title="Collection" bar>
                <h3>{opened.heading}</h3>
                <p class="aside" aria-live="polite">
                    {on_board}
                </p>
                <p class="problem">{opened.problems}</p>
                <WholeCollection collection />
                <Entries collection=opened.collection />
            </Sheet>
        })
    }
}

#[component]
fn Entries(collection: Collection) -> impl IntoView {
    let opening = expect_context::<Opening>();
    let length = collection.len();
    let first = Memo::new(move |_| opening.chosen_entry() / SCREENFUL * SCREENFUL);
    let shown = move || first.get()..length.min(first.get() + SCREENFUL);
    // The labels are asked for twice. Plain ones come at once, while those with levels of
    // difficulty take longer and may wait behind Solve all.
    let [quick, rated] = [(Queue::Quick, false), (Queue::Slow, true)].map(|(queue, has_levels)| {
        let collection = collection.clone();
        Query::new(queue, move || Some(Labels { of: collection.excerpt(shown()), has_levels }))
    });
    let entry = move |index: usize| {
        let label = move || rated.answer().or(quick.answer())?.get(index % SCREENFUL).cloned();
        view! {
            <Button
                class="entry"
                pressed=move || opening.entry_on_board() == Some(index)
                on_press=move || opening.browse(index)
            >
                {move || label().unwrap_or("…".into())}
            </Button>
        }
    };
    view! {
        <div class="list" role="group" aria-label="Its puzzles">
            {move || shown().map(entry).collect_view()}
        </div>
        <Show when=move || { shown().end < length }>
            <Button class="entry" on_press=move || opening.browse(shown().end)>
                {move || format!("{} more…", number((length - shown().end) as u64))}
            </Button>
        </Show>
    }
}

/// The buttons that act on all the puzzles: Solve all, and Worksheets.
#[component]
fn WholeCollection(collection: Collection) -> impl IntoView {
    let panels = expect_context::<Panels>();
    let is_wanted = RwSignal::new(false);
    let solved =
        Query::new(Queue::Slow, move || is_wanted.get().then(|| SolveAll(collection.clone())));
    // The same button then downloads, so that the download is where the user is looking.
    let is_done = move || solved.answer().is_some();
    let solve_or_download = move || match solved.answer() {
        Some(all) => _ = files::download_blob("sudoku-solutions.csv", &all.table.0),
        None if is_wanted.get() => solved.retry(),
        None => is_wanted.set(true),
    };
    view! {
        <div class="halves">
            <Button
                disabled=move || solved.wait.phase.get() == Phase::Waiting
                on_press=solve_or_download
            >
                {move || if is_done() { "Download solutions" } else { "Solve all" }}
            </Button>
            <Button on_press=move || panels.open(Panel::Worksheets)>"Worksheets…"</Button>
        </div>
        <Waiting on=solved.wait on_cancel=move || is_wanted.set(false) />
        <p aria-live="polite">{move || solved.answer().map(|all| all.tally.clone())}</p>
    }
}
