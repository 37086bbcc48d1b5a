//! A Sudoku board that draws what it is given. It knows nothing of the page, so any panel can have
//! one of its own.

mod arrows;
mod cell;
mod looks;

use leptos::html::Div;
use leptos::prelude::*;

use crate::engine::{Cell, Unit, UnitKind};
use crate::words::card::Arrow;
use arrows::Arrows;
use cell::GridCell;
use looks::Look;
pub use looks::{Scene, colour_name};

/// The grid follows the ARIA grid pattern, in which only the cursor's cell is a tab stop.
#[component]
pub fn Board(
    /// The name that a screen reader gives the board.
    label: &'static str,
    /// How each cell looks, in reading order.
    looks: Memo<Vec<Look>>,
    #[prop(into)] arrows: Signal<Vec<Arrow>>,
    /// The address of a picture to show under the cells.
    #[prop(optional, into)]
    underlay: Signal<Option<String>>,
    /// These receive the cells' elements, so that the caller can move the keyboard's focus.
    cell_refs: [NodeRef<Div>; 81],
    #[prop(into)] on_click: Callback<Cell>,
    #[prop(into)] on_focus: Callback<Cell>,
) -> impl IntoView {
    let grid_cell = move |cell: Cell| {
        let look = Memo::new(move |_| looks.read()[cell.index()]);
        view! { <GridCell cell look node_ref=cell_refs[cell.index()] on_click on_focus /> }
    };
    let rows = Unit::all().filter(|unit| unit.kind() == UnitKind::Row).map(|row| {
        view! { <div role="row">{row.cells().iter().map(grid_cell).collect_view()}</div> }
    });
    let picture = move || {
        let address = underlay.get()?;
        Some(view! { <img class="underlay" src=address alt="Your picture, straightened" /> })
    };
    view! {
        <div class="board-frame">
            {picture}
            <div class="board" role="grid" aria-label=label>
                {rows.collect_view()}
            </div>
            <Arrows arrows />
        </div>
    }
}
