//! The list of kept puzzles in the Puzzles panel, and its backup.

use leptos::ev;
use leptos::prelude::*;

use crate::editor::Entry;
use crate::engine::Kind;
use crate::ui::browser::{self, files};
use crate::ui::components::{Button, Icon, MiniBoard, Shapes};
use crate::ui::state::asking::{Query, Queue};
use crate::ui::state::{Editing, Notices, Panels};
use crate::words::{self, capitalised, count};
use crate::worker::questions::Grade;

/// The list starts short, so that New and Open are not far below it.
const FIRST_PAGE: usize = 5;
/// Each row has a worker rate its puzzle, so a long list is shown this many rows at a time.
const PAGE: usize = 50;

#[component]
pub fn MyPuzzles() -> impl IntoView {
    let editing = expect_context::<Editing>();
    let other_tabs = Trigger::new();
    let listener = window_event_listener(ev::storage, move |_| other_tabs.notify());
    on_cleanup(move || listener.remove());
    let listing = Memo::new(move |_| {
        other_tabs.track();
        editing.with(|workspace| workspace.listing())
    });
    let shown = RwSignal::new(FIRST_PAGE);
    let entries = move || -> Vec<Entry> {
        listing.read().entries.iter().take(shown.get()).cloned().collect()
    };
    let has_any = move || {
        let is_kept = |entry: &Entry| !editing.with(|workspace| workspace.is_deleted(entry));
        let listing = listing.read();
        listing.unreadable > 0 || listing.entries.iter().any(is_kept)
    };
    let download = move || {
        let backup = editing.with(|workspace| workspace.backup());
        files::download("my-sudoku-puzzles.txt", "text/plain", &backup);
    };
    let unreadable = move || {
        let amount = listing.read().unreadable;
        (amount > 0).then(|| {
            view! { <p class="aside">{format!("Kept aside, as this version cannot read them: {amount}.")}</p> }
        })
    };
    view! {
        <ul class="my-puzzles" aria-label="My puzzles">
            <For each=entries key=|entry| (entry.key.clone(), entry.time) let:entry>
                <MyPuzzle entry />
            </For>
        </ul>
        <Show when=move || listing.read().entries.is_empty()>
            <p class="aside">"Every puzzle that you type, open or play is kept here, in this browser."</p>
        </Show>
        {unreadable}
        <div class="row">
            <Show when=move || { listing.read().entries.len() > shown.get() }>
                <Button on_press=move || *shown.write() += PAGE>"Show more"</Button>
            </Show>
            <Show when=has_any>
                <Button on_press=download>"Download all"</Button>
                <p class="aside">"Open that file to bring them back."</p>
            </Show>
        </div>
    }
}

#[component]
fn MyPuzzle(entry: Entry) -> impl IntoView {
    let editing = expect_context::<Editing>();
    let panels = expect_context::<Panels>();
    let notices = expect_context::<Notices>();
    let (clues, digits) = (entry.board.clues(), entry.board.marks().digits);
    let puzzle = StoredValue::new(entry.board.puzzle());
    let kind = if entry.board.is(Kind::Classic) {
        String::new()
    } else {
        words::editing::kind(&entry.board) + " · "
    };
    let summary = StoredValue::new(format!(
        "{kind}{} · {}",
        words::editing::how_far(&entry.board),
        ago(entry.time)
    ));
    let entry = StoredValue::new(entry);
    let level = Query::new(Queue::Slow, move || Some(Grade(puzzle.get_value())));
    let name = move || match level.answer().as_deref() {
        Some(Some(level)) => capitalised(&level.to_string()),
        Some(None) => "Not rated".into(),
        None => "Puzzle".into(),
    };
    let is_on_board = Signal::derive(move || {
        editing.with(|workspace| workspace.is_on_board(&entry.read_value()))
    });
    let is_deleted =
        Signal::derive(move || editing.with(|workspace| workspace.is_deleted(&entry.read_value())));
    let open = move || match editing.update(|workspace| workspace.open(&entry.read_value())) {
        Ok(()) => panels.close(),
        Err(error) => notices.warn(words::editing::load_error(error)),
    };
    let deleted = move || {
        view! {
            <p class="aside">"Deleted."</p>
            <Button on_press=move || {
                editing.update(|workspace| workspace.undelete(&entry.read_value().key));
            }>"Undo delete"</Button>
        }
    };
    view! {
        <li>
            <Show when=move || !is_deleted.get() fallback=deleted>
                <Button class="my-puzzle" on_press=open attr:data-puzzle=clues.to_string()>
                    <MiniBoard rules=puzzle.read_value().rules().clone()>
                        <Shapes class="clues" cells=clues.filled_cells() />
                        <Shapes class="digits" cells=digits.filled_cells() />
                    </MiniBoard>
                    <b>{name} {move || is_on_board.get().then_some(" · on the board")}</b>
                    <span class="aside">{summary.get_value()}</span>
                </Button>
                <Button
                    class="quiet"
                    icon=Icon::Delete
                    label="Delete"
                    on_press=move || editing.update(|workspace| workspace.delete(&entry.read_value()))
                />
            </Show>
        </li>
    }
}

fn ago(time: u64) -> String {
    match (browser::now().saturating_sub(time) / 60_000).min(u32::MAX.into()) as usize {
        0 => "just now".into(),
        minutes @ ..60 => format!("{} ago", count(minutes, "minute")),
        minutes @ ..1440 => format!("{} ago", count(minutes / 60, "hour")),
        _ => browser::local_date(time),
    }
}
