//! The grid as the solver fills it while its search is played back. It is drawn small for a phone,
//! where the panel covers the board.

use leptos::prelude::*;

use super::snapshot::Snapshot;
use crate::engine::{Candidate, CellSet, Puzzle};
use crate::ui::components::{MiniBoard, Shapes};
use crate::words::count;

#[component]
pub fn SmallGrid(puzzle: Memo<Puzzle>, snapshot: Memo<Snapshot>) -> impl IntoView {
    let grid = Memo::new(move |_| *snapshot.read().boards.main());
    let digit = move |Candidate { cell, digit }| {
        let class = if puzzle.read().clues().get(cell).is_some() { "given" } else { "found" };
        view! {
            <text class=class x=cell.column() * 10 + 5 y=cell.row() * 10 + 8>
                {digit.to_string()}
            </text>
        }
    };
    let changed =
        Signal::derive(move || snapshot.read().changed_cell().map_or(CellSet::EMPTY, CellSet::of));
    let label = move || format!("The grid, with {} filled", count(grid.get().clue_count(), "cell"));
    view! {
        <div class="small-grid" role="img" aria-label=label>
            <MiniBoard rules=Signal::derive(move || puzzle.read().rules().clone())>
                <Shapes class="changed" cells=changed shape="h10v10h-10z" />
                {move || grid.get().digits().map(digit).collect_view()}
            </MiniBoard>
        </div>
    }
}
