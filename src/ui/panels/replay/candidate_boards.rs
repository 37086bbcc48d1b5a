//! Draws the nine *candidate boards*: one small grid for each digit, which shows where it can still
//! go. While a recorded search is played back, they also show what its last move changed.

use leptos::prelude::*;

use super::snapshot::Snapshot;
use crate::engine::{Cell, CellSet, Digit, Rules};
use crate::ui::components::{MiniBoard, Shapes};
use crate::words::count;

#[component]
pub fn CandidateBoards(snapshot: Memo<Snapshot>) -> impl IntoView {
    let rules = Memo::new(move |_| snapshot.read().boards.rules().clone());
    let digits = Memo::new(move |_| rules.read().digits());
    view! {
        <div class="candidate-boards" role="group" aria-label="Candidate boards">
            {move || digits.get().iter().map(|digit| view! { <CandidateBoard digit rules snapshot /> }).collect_view()}
        </div>
    }
}

#[component]
fn CandidateBoard(digit: Digit, rules: Memo<Rules>, snapshot: Memo<Snapshot>) -> impl IntoView {
    let layer = move |cells: fn(&Snapshot, Digit) -> CellSet| {
        Signal::derive(move || cells(&snapshot.read(), digit))
    };
    let (open, placed) =
        (layer(|snapshot, digit| snapshot.boards.places(digit)), layer(Snapshot::placed));
    let label = move || {
        format!(
            "Board for {digit}: {}, {} placed",
            count(open.get().len(), "open place"),
            placed.get().len()
        )
    };
    let glyph = move |cell: Cell| {
        let (x, y) = (cell.column() * 10 + 5, cell.row() * 10 + 9);
        view! {
            <text x=x.to_string() y=y.to_string()>
                {digit.to_string()}
            </text>
        }
    };
    view! {
        <div
            class="candidate-board"
            class:active=move || snapshot.read().digit() == Some(digit)
            role="img"
            aria-label=label
        >
            <b>{digit.to_string()}</b>
            <MiniBoard rules>
                <Shapes class="source" cells=layer(Snapshot::source) shape="h10v10h-10z" />
                <Shapes class="open" cells=open />
                <Shapes class="reopened" cells=layer(Snapshot::reopened) />
                <Shapes class="closed" cells=layer(Snapshot::closed) shape="m2 2 6 6m0-6-6 6" />
                {move || placed.get().iter().map(glyph).collect_view()}
            </MiniBoard>
        </div>
    }
}
