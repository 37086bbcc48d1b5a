//! A board drawn small, as layers of shapes.

use leptos::prelude::*;

use crate::engine::CellSet;

/// Draws the empty grid, with its children on top. Each cell is 10 units wide.
#[component]
pub fn MiniBoard(children: Children) -> impl IntoView {
    view! {
        <svg class="mini-board" viewBox="-1 -1 92 92" aria-hidden="true">
            <path class="paper" d="M0 0h90v90H0z" />
            <path class="boxes" d="M30 0v90M60 0v90M0 30h90M0 60h90" />
            {children()}
        </svg>
    }
}

/// Draws the same shape in each of some cells.
#[component]
pub fn Shapes(
    class: &'static str,
    #[prop(into)] cells: Signal<CellSet>,
    /// An SVG path that starts from the cell's top left corner.
    #[prop(default = "m1.2 1.2h7.6v7.6h-7.6z")]
    shape: &'static str,
) -> impl IntoView {
    let path = move || -> String {
        cells
            .get()
            .iter()
            .map(|cell| format!("M{} {}{shape}", cell.column() * 10, cell.row() * 10))
            .collect()
    };
    view! { <path class=class d=path /> }
}
