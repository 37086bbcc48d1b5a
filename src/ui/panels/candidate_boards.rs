//! The nine candidate boards, drawn small.

use leptos::prelude::*;

use crate::engine::{Boards, CellSet, Digit};
use crate::ui::widgets::block;
use crate::words;

pub fn candidate_boards(boards: Memo<Boards>) -> AnyView {
    let board = move |digit: Digit| {
        let open = move || boards.read().places(digit);
        let placed = move || -> CellSet {
            boards.read().main().digits().filter(|it| it.digit == digit).map(|it| it.cell).collect()
        };
        let label = move || {
            let places = words::count(open().len(), "open place");
            format!("Board for {digit}: {places}, {} placed", placed().len())
        };
        view! {
            <div class="candidate-board" role="img" aria-label=label>
                <b>{digit.to_string()}</b>
                <svg viewBox="0 0 90 90">
                    <path class="open" d=move || shapes(open(), "m1 1h8v8h-8z") />
                    <path class="placed" d=move || shapes(placed(), "m5 5h.01") />
                    <path class="boxes" d="M30 0v90M60 0v90M0 30h90M0 60h90" />
                </svg>
            </div>
        }
        .into_any()
    };
    block("candidate-boards", Digit::all().map(board).collect::<Vec<_>>())
}

/// One SVG path that draws `shape` from the corner of each cell.
fn shapes(cells: CellSet, shape: &str) -> String {
    cells.iter().map(|cell| format!("M{} {}{shape}", cell.column() * 10, cell.row() * 10)).collect()
}
