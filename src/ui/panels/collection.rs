use std::sync::Arc;

use leptos::prelude::*;

use crate::service::Verdict;
use crate::ui::browser::files;
use crate::ui::components::{Button, Scrubber, Sheet, Waiting};
use crate::ui::state::asking::{Lane, Query};
use crate::ui::state::{Opened, State};
use crate::words::{self, verdict};
use crate::worker::collections::{Collection, SolvedAll};
use crate::worker::questions::SolveAll;

const PAGE: usize = 5;

/// A collection as a list to step through, a page at a time, and to solve whole.
#[component]
pub fn CollectionPanel() -> impl IntoView {
    let State { opening, .. } = expect_context();
    // Built anew for each collection, so that nothing of the last one stays.
    let identity = Memo::new(move |_| opening.collection().map(|opened| opened.time));
    let position = Signal::derive(move || opening.collection().map_or(0, |opened| opened.position));
    move || {
        identity.get()?;
        let Opened { name, collection, .. } = untrack(|| opening.collection())?;
        let heading = format!("{} in {name}", words::count(collection.len(), "puzzle"));
        let problems = (collection.problem_count > 0).then(|| {
            let amount = words::count(collection.problem_count, "part");
            format!("{amount} could not be read: {}.", collection.problems.join("; "))
        });
        let last = collection.len() - 1;
        let collection = StoredValue::new(collection);
        let bar = move || view! { <Scrubber name="Puzzle" position last on_move=move |to| opening.browse(to) /> };
        Some(view! {
            <Sheet title="Collection" bar>
                <h3>{heading}</h3>
                {problems.map(|text| view! { <p class="problem">{text}</p> })}
                <Entries collection position />
                <SolveEverything collection />
            </Sheet>
        })
    }
}

#[component]
fn Entries(collection: StoredValue<Arc<Collection>>, position: Signal<usize>) -> impl IntoView {
    let State { opening, .. } = expect_context();
    let page = Memo::new(move |_| {
        let length = collection.read_value().len();
        let first = position.get().min(length) / PAGE * PAGE;
        first..length.min(first + PAGE)
    });
    let verdicts = Query::new(Lane::Quick, move || {
        Some(SolveAll(collection.read_value().entries(page.get()).into()))
    });
    let entry = move |index: usize| {
        let title = collection
            .read_value()
            .puzzle(index)
            .map(|puzzle| puzzle.title)
            .filter(|title| !title.is_empty());
        let name = format!(
            "{}. {}: ",
            words::number(index as u64 + 1),
            title.as_deref().unwrap_or("Puzzle")
        );
        let verdict =
            move || verdicts.answer().and_then(|all| all.verdicts.get(index % PAGE).copied());
        view! {
            <Button
                class="entry"
                pressed=move || position.get() == index
                on_press=move || opening.browse(index)
            >
                {move || format!("{name}{}", verdict().map_or("checking", verdict::name))}
            </Button>
        }
    };
    view! {
        <div class="list" role="group" aria-label="Its puzzles">
            {move || page.get().map(entry).collect_view()}
        </div>
    }
}

#[component]
fn SolveEverything(collection: StoredValue<Arc<Collection>>) -> impl IntoView {
    let is_wanted = RwSignal::new(false);
    let solved = Query::new(Lane::Slow, move || {
        let collection = collection.read_value();
        is_wanted.get().then(|| SolveAll(collection.entries(0..collection.len()).into()))
    });
    let result = move || {
        let all = solved.answer()?;
        Some(view! {
            <p>{tally(&all)}</p>
            <Button
                class="primary"
                on_press=move || _ = files::download("sudoku-solutions.txt", "text/plain", &all.text)
            >
                "Download solutions"
            </Button>
        })
    };
    view! {
        <div class="row">
            <Button disabled=is_wanted on_press=move || is_wanted.set(true)>
                "Solve all"
            </Button>
            {result}
        </div>
        <Waiting on=solved.wait on_cancel=move || is_wanted.set(false) />
    }
}

fn tally(all: &SolvedAll) -> String {
    let kinds = [Verdict::Unique, Verdict::Multiple, Verdict::None, Verdict::Conflict];
    let amounts = kinds.into_iter().filter_map(|kind| {
        let amount = all.verdicts.iter().filter(|&&verdict| verdict == kind).count();
        (amount > 0)
            .then(|| format!("{} with {}", words::number(amount as u64), verdict::name(kind)))
    });
    words::list(amounts, "and") + "."
}
