use leptos::prelude::*;
use leptos::task::spawn_local;

use crate::engine::Marks;
use crate::formats::{Format, link};
use crate::service::Verdict;
use crate::ui::browser::{address, files};
use crate::ui::components::{Button, Choice, Sheet};
use crate::ui::state::State;
use crate::ui::state::asking::{Lane, Query};
use crate::worker::questions::Solve;

const FORMATS: &[(Format, &str)] = &[
    (Format::Line, "Line"),
    (Format::Grid, "Grid"),
    (Format::Csv, "CSV"),
    (Format::Json, "JSON"),
    (Format::Sdk, ".sdk"),
];

#[component]
pub fn SharePanel() -> impl IntoView {
    view! {
        <Sheet title="Share" is_tall=true>
            <h3>"Link"</h3>
            <AsLink />
            <h3>"Text"</h3>
            <AsText />
            <h3>"Paper"</h3>
            <div class="row">
                <Button on_press=|| _ = window().print()>"Print the board"</Button>
            </div>
        </Sheet>
    }
}

#[component]
fn AsLink() -> impl IntoView {
    let State { editing, .. } = expect_context();
    let has_marks = RwSignal::new(false);
    let text = Memo::new(move |_| {
        let marks = if has_marks.get() { editing.board.read().marks() } else { Marks::NONE };
        address::of_page() + &link::write(&editing.clues.get(), &marks)
    });
    view! {
        <div class="row">
            <Choice
                label="The link holds"
                options=&[(false, "Clues only"), (true, "With my marks")]
                chosen=has_marks
            />
            <CopyButton name="Copy link" text />
        </div>
        <Output label="Link" text />
    }
}

#[component]
fn AsText() -> impl IntoView {
    let State { editing, .. } = expect_context();
    let (format, wants_solution) = (RwSignal::new(Format::Line), RwSignal::new(false));
    let solved =
        Query::new(Lane::Quick, move || wants_solution.get().then(|| Solve(editing.clues.get())));
    let text = Memo::new(move |_| {
        let grid = if wants_solution.get() {
            solved.answer().as_deref().and_then(|&(_, solution)| solution)
        } else {
            Some(editing.clues.get())
        };
        grid.map(|grid| format.get().write(&grid, &Marks::NONE)).unwrap_or_default()
    });
    let caveat = move || match *solved.answer()? {
        (Verdict::Unique, _) => None,
        (Verdict::Multiple, _) => Some("This is one of several solutions."),
        _ => Some("This puzzle has no solution."),
    };
    let download = move || {
        let name = if wants_solution.get() { "sudoku-solution" } else { "sudoku" };
        files::download(&format!("{name}.{}", format.get().extension()), "text/plain", &text.get());
    };
    view! {
        <div class="row">
            <Choice
                label="What to write"
                options=&[(false, "Puzzle"), (true, "Solution")]
                chosen=wants_solution
            />
            <Choice label="Format" options=FORMATS chosen=format />
        </div>
        <div class="row">
            <CopyButton name="Copy" text />
            <Button disabled=move || text.read().is_empty() on_press=download>
                "Download"
            </Button>
            <p class="problem">{caveat}</p>
        </div>
        <Output label="Text" text />
    }
}

#[component]
fn CopyButton(name: &'static str, text: Memo<String>) -> impl IntoView {
    let State { notices, .. } = expect_context();
    let copied = RwSignal::new(None);
    let copy = move || {
        let text = text.get();
        spawn_local(async move {
            if files::copy(&text).await {
                notices.tell("Copied.");
                copied.try_set(Some(text));
            } else {
                notices.warn("The browser refused to copy. Select the text and copy it yourself.");
            }
        });
    };
    view! {
        <Button class="primary" disabled=move || text.read().is_empty() on_press=copy>
            {move || if copied.get() == Some(text.get()) { "Copied" } else { name }}
        </Button>
    }
}

/// Text to select and copy by hand.
#[component]
fn Output(label: &'static str, text: Memo<String>) -> impl IntoView {
    let rows = move || text.read().lines().count().max(3).to_string();
    view! { <textarea readonly aria-label=label rows=rows prop:value=move || text.get()></textarea> }
}
