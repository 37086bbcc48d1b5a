use leptos::prelude::*;

use super::arrows::Arrows;
use super::cell::GridCell;
use super::looks::Scene;
use crate::engine::{Unit, UnitKind};
use crate::ui::state::State;

/// The 9x9 grid, following the ARIA grid pattern.
#[component]
pub fn Board() -> impl IntoView {
    let State { editing, overlays, verdicts, photos, .. } = expect_context();
    let overlay = Memo::new(move |_| {
        overlays.current().or_else(|| Some(verdicts.unasked_help()?.1)).unwrap_or_default()
    });
    let looks = Memo::new(move |_| {
        Scene {
            board: &editing.board.get(),
            overlay: &overlay.read(),
            duplicates: &editing.duplicates.read(),
            cursor: editing.cursor(),
            chosen: editing.chosen_digit(),
        }
        .looks()
    });
    let row = move |row: Unit| {
        let cells = row.cells().iter().map(|cell| {
            view! { <GridCell cell look=Memo::new(move |_| looks.read()[cell.index()]) /> }
        });
        view! { <div role="row">{cells.collect_view()}</div> }
    };
    let underlay = move || {
        let address = photos.compared()?.straightened.to_string();
        Some(view! { <img class="underlay" src=address alt="Your picture, straightened" /> })
    };
    view! {
        <div class="board-area">
            <div class="board-frame">
                {underlay}
                <div class="board" role="grid" aria-label="Sudoku board">
                    {Unit::all()
                        .filter(|unit| unit.kind() == UnitKind::Row)
                        .map(row)
                        .collect_view()}
                </div>
                <Arrows arrows=move || overlay.read().arrows.clone() />
            </div>
        </div>
    }
}
