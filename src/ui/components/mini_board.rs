//! A board drawn small, as layers of shapes.

use leptos::prelude::*;

use super::rule_lines::RuleLines;
use crate::engine::{CellSet, Rules};

/// Draws the empty grid, with its children on top. Each cell is 10 units wide.
#[component]
pub fn MiniBoard(
    #[prop(into)] rules: Signal<Rules>,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    let side = move || rules.read().size() * 10;
    let cell_lines = move || -> String {
        (0..side()).step_by(10).map(|at| format!("M{at} 0v{0}M0 {at}h{0}", side())).collect()
    };
    view! {
        <svg class="mini-board" viewBox=move || format!("-1 -1 {0} {0}", side() + 2) aria-hidden="true">
            <path class="paper" d=move || format!("M0 0h{0}v{0}H0z", side()) />
            <path class="cell-lines" d=cell_lines />
            <g class="rule-lines" transform="scale(.1)">
                <RuleLines rules />
            </g>
            {children.map(|children| children())}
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
