//! A Sudoku board that draws what it is given. It knows nothing of the page, so any panel can have
//! one of its own.

mod cell;
mod dragging;
mod lines;
mod looks;

use leptos::ev::{MouseEvent, PointerEvent, TouchEvent};
use leptos::html::Div;
use leptos::prelude::*;

use super::rule_lines::RuleLines;
use crate::engine::{Cell, Kind, Rules};
use crate::words::card::Line;
use cell::GridCell;
pub use dragging::{Drag, Stroke};
use dragging::{Dragging, is_adding};
use lines::Lines;
use looks::Look;
pub use looks::{Scene, colour_name};

/// The grid follows the ARIA grid pattern, in which only the cursor's cell is a tab stop.
#[component]
pub fn Board(
    /// The name that a screen reader gives the board.
    label: &'static str,
    #[prop(into)] rules: Signal<Rules>,
    /// How each of the 81 cells looks, in reading order. A small grid uses only its own.
    looks: Memo<Vec<Look>>,
    #[prop(into)] lines: Signal<Vec<Line>>,
    /// The address of a picture to show under the cells.
    #[prop(optional, into)]
    underlay: Signal<Option<String>>,
    /// These receive the cells' elements, so that the caller can move the keyboard's focus.
    cell_refs: [NodeRef<Div>; 81],
    #[prop(optional, into)] drag: Signal<Drag>,
    #[prop(into)] on_tap: Callback<Cell>,
    #[prop(into)] on_focus: Callback<Cell>,
    /// This runs when a drag reaches more cells, or a click with Shift, Ctrl or Cmd selects one.
    #[prop(optional, into)]
    on_stroke: Option<Callback<Stroke>>,
    #[prop(optional, into)] on_drag_end: Option<Callback<()>>,
) -> impl IntoView {
    let grid = NodeRef::<Div>::new();
    let size = Memo::new(move |_| rules.read().size());
    let dragging = Dragging::new(size.into(), drag);
    let can_select = move || drag.get() == Drag::Selects;
    let stroke = move |stroke| {
        if let Some(on_stroke) = on_stroke {
            on_stroke.run(stroke);
        }
    };
    let start_drag = move |event: PointerEvent| {
        if let Some(grid) = grid.get() {
            dragging.start(&event, &grid);
        }
    };
    let follow_drag = move |event: PointerEvent| {
        if let Some(reached) = grid.get().and_then(|grid| dragging.follow(&event, &grid)) {
            stroke(reached);
        }
    };
    let tap = move |cell: Cell, event: &MouseEvent| {
        if can_select() && is_adding(event) {
            stroke(Stroke { cells: vec![cell], is_first: false });
        } else {
            on_tap.run(cell);
        }
    };
    let claim_touch = move |event: TouchEvent| {
        if let Some(grid) = grid.get() {
            dragging.claim_touch(&event, &grid);
        }
    };
    let end_stroke = move || {
        if let Some(on_drag_end) = on_drag_end {
            on_drag_end.run(());
        }
    };
    let end_drag = move |event: PointerEvent| {
        if let Some(cell) = grid.get().and_then(|grid| dragging.end(&event, &grid)) {
            tap(cell, &event);
        }
        end_stroke();
    };
    // A mouse press would focus its cell. That would move the cursor there, and so end the
    // selection that the click is meant to add to.
    let keep_focus = move |event: MouseEvent| {
        if can_select() && is_adding(&event) {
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
    let looks = relayed(Signal::<Vec<Look>>::from(looks));
    let cells_rules = relayed(rules);
    let grid_cell = move |cell: Cell| {
        let look = Memo::new(move |_| looks.read()[cell.index()].clone());
        view! { <GridCell cell look rules=cells_rules node_ref=cell_refs[cell.index()] on_click on_focus /> }
    };
    let rows = move || {
        let row = |row| {
            let cells = (0..size.get()).map(|column| grid_cell(Cell::new(row, column)));
            view! { <div role="row">{cells.collect_view()}</div> }
        };
        (0..size.get()).map(row).collect_view()
    };
    let view_box = move || format!("0 0 {0} {0}", size.get() * 100);
    let picture = move || {
        let address = underlay.get()?;
        Some(view! { <img class="underlay" src=address alt="Your picture, straightened" /> })
    };
    view! {
        <div class="board-frame" class:caged=move || Kind::Killer.is_in(&rules.read()) data-size=move || size.get().to_string()>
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
                on:pointercancel=move |_| end_stroke()
                on:touchmove=claim_touch
                on:mousedown=keep_focus
            >
                {rows}
            </div>
            <svg class="rule-lines" viewBox=view_box aria-hidden="true">
                <RuleLines rules />
            </svg>
            <svg class="lines" viewBox=view_box aria-hidden="true">
                <Lines lines />
            </svg>
            <EdgeNumbers class="row-numbers" size />
            <EdgeNumbers class="column-numbers" size />
        </div>
    }
}

/// Copies a value into a signal of its own, within the same frame. Leptos notifies a subscriber once
/// for each path from the changed signal, so without this a key would notify each of the 81 cells
/// many times, and a tap's script would take three times as long.
fn relayed<T: Clone + PartialEq + Send + Sync + 'static>(source: Signal<T>) -> Signal<T> {
    let relay = RwSignal::new(source.get_untracked());
    Effect::new(move || {
        let value = source.get();
        if *relay.read_untracked() != value {
            relay.set(value);
        }
    });
    relay.into()
}

/// Numbers the rows or the columns, since messages and hints name them. CSS counters supply the
/// numbers.
#[component]
fn EdgeNumbers(class: &'static str, size: Memo<usize>) -> impl IntoView {
    view! {
        <div class=class aria-hidden="true">
            {move || (0..size.get()).map(|_| view! { <i></i> }).collect_view()}
        </div>
    }
}
