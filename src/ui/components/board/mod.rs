//! A Sudoku board that draws what it is given. It knows nothing of the page, so any panel can have
//! one of its own.

mod cell;
mod dragging;
mod lines;
mod looks;

use leptos::ev::{MouseEvent, PointerEvent, TouchEvent};
use leptos::html::Div;
use leptos::prelude::*;

use crate::engine::{Cell, Rules, UnitKind};
use crate::words::card::Line;
use cell::GridCell;
use dragging::{Dragging, is_adding};
use lines::Lines;
use looks::Look;
pub use looks::{Scene, colour_name};

/// The grid follows the ARIA grid pattern, in which only the cursor's cell is a tab stop.
#[component]
pub fn Board(
    /// The name that a screen reader gives the board.
    label: &'static str,
    /// How each cell looks, in reading order.
    looks: Memo<Vec<Look>>,
    #[prop(into)] lines: Signal<Vec<Line>>,
    /// The address of a picture to show under the cells.
    #[prop(optional, into)]
    underlay: Signal<Option<String>>,
    /// These receive the cells' elements, so that the caller can move the keyboard's focus.
    cell_refs: [NodeRef<Div>; 81],
    /// Whether the pointer can select several cells. If not, a drag is a tap on its first cell.
    #[prop(into)]
    can_select: Signal<bool>,
    #[prop(into)] on_tap: Callback<Cell>,
    #[prop(into)] on_focus: Callback<Cell>,
    /// This runs when a drag, or a click with Shift, Ctrl or Cmd, adds a cell to the selection.
    #[prop(into)]
    on_select: Callback<Cell>,
    /// This runs when a drag begins a new selection, with the cell that it starts from.
    #[prop(into)]
    on_drag_start: Callback<Cell>,
) -> impl IntoView {
    let grid = NodeRef::<Div>::new();
    let dragging = Dragging::default();
    let start_drag = move |event: PointerEvent| {
        if let Some(grid) = grid.get() {
            dragging.start(&event, &grid);
        }
    };
    let follow_drag = move |event: PointerEvent| {
        if can_select.get()
            && let Some(stroke) = grid.get().and_then(|grid| dragging.follow(&event, &grid))
        {
            if stroke.is_first {
                on_drag_start.run(stroke.from);
            }
            on_select.run(stroke.from);
            on_select.run(stroke.to);
        }
    };
    let tap = move |cell: Cell, event: &MouseEvent| {
        if can_select.get() && is_adding(event) { on_select.run(cell) } else { on_tap.run(cell) }
    };
    let claim_touch = move |event: TouchEvent| {
        if let Some(grid) = grid.get() {
            dragging.claim_touch(&event, &grid);
        }
    };
    let end_drag = move |event: PointerEvent| {
        if let Some(cell) = grid.get().and_then(|grid| dragging.end(&event, &grid)) {
            tap(cell, &event);
        }
    };
    // A mouse press would focus its cell. That would move the cursor there, and so end the
    // selection that the click is meant to add to.
    let keep_focus = move |event: MouseEvent| {
        if can_select.get() && is_adding(&event) {
            event.prevent_default();
        }
    };
    let on_click = Callback::new(move |(cell, event): (Cell, MouseEvent)| {
        // The click after a drag or a slipped tap is ignored, since that press was already handled.
        // A screen reader's click has a `detail` of 0 and follows no press of the pointer, so it
        // always counts.
        if !dragging.is_handled() || event.detail() == 0 {
            tap(cell, &event);
        }
    });
    let grid_cell = move |cell: Cell| {
        let look = Memo::new(move |_| looks.read()[cell.index()].clone());
        view! { <GridCell cell look node_ref=cell_refs[cell.index()] on_click on_focus /> }
    };
    let rows = Rules::classic().units().iter().copied().filter(|unit| unit.kind() == UnitKind::Row).map(|row| {
        view! { <div role="row">{Rules::classic().cells_of(row).iter().map(grid_cell).collect_view()}</div> }
    });
    let picture = move || {
        let address = underlay.get()?;
        Some(view! { <img class="underlay" src=address alt="Your picture, straightened" /> })
    };
    view! {
        <div class="board-frame">
            {picture}
            <div
                class="board"
                role="grid"
                aria-label=label
                aria-multiselectable="true"
                node_ref=grid
                on:pointerdown=start_drag
                on:pointermove=follow_drag
                on:pointerup=end_drag
                on:touchmove=claim_touch
                on:mousedown=keep_focus
            >
                {rows.collect_view()}
            </div>
            <Lines lines />
            <EdgeNumbers class="row-numbers" />
            <EdgeNumbers class="column-numbers" />
        </div>
    }
}

/// Numbers the rows or the columns, since messages and hints name them. The style sheet counts.
#[component]
fn EdgeNumbers(class: &'static str) -> impl IntoView {
    view! {
        <div class=class aria-hidden="true">
            {(0..9).map(|_| view! { <i></i> }).collect_view()}
        </div>
    }
}
