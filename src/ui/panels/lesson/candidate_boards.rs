use leptos::prelude::*;

use super::frame::Frame;
use crate::engine::{Cell, CellSet, Digit};
use crate::ui::components::{MiniBoard, Shapes};
use crate::words::count;

/// The nine candidate boards, with what the last event did to them.
#[component]
pub fn CandidateBoards(frame: Memo<Frame>) -> impl IntoView {
    view! {
        <div class="candidate-boards" role="group" aria-label="Candidate boards">
            {Digit::all().map(|digit| view! { <CandidateBoard digit frame /> }).collect_view()}
        </div>
    }
}

#[component]
fn CandidateBoard(digit: Digit, frame: Memo<Frame>) -> impl IntoView {
    let layer = move |cells: fn(&Frame, Digit) -> CellSet| {
        Signal::derive(move || cells(&frame.read(), digit))
    };
    let (open, placed) = (layer(|frame, digit| frame.boards.places(digit)), layer(Frame::placed));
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
            class:active=move || frame.read().digit() == Some(digit)
            role="img"
            aria-label=label
        >
            <b>{digit.to_string()}</b>
            <MiniBoard>
                <Shapes class="source" cells=layer(Frame::source) shape="h10v10h-10z" />
                <Shapes class="open" cells=open />
                <Shapes class="reopened" cells=layer(Frame::reopened) />
                <Shapes class="closed" cells=layer(Frame::closed) shape="m2 2 6 6m0-6-6 6" />
                {move || placed.get().iter().map(glyph).collect_view()}
            </MiniBoard>
        </div>
    }
}
