//! The 9x9 grid, following the ARIA grid pattern.

use leptos::prelude::*;

use super::app::App;
use super::arrows::arrows;
use super::browser;
use super::cell_view::{CellView, Content, cell_views};
use super::diagnosing::Diagnosing;
use super::panels::Panel;
use super::reactive::memo;
use super::widgets::{block, live, nothing, paragraph};
use crate::engine::{Cell, Digit};

pub fn cell_id(cell: Cell) -> String {
    format!("cell-{}", cell.index())
}

pub fn board(app: App, diagnosing: Diagnosing) -> AnyView {
    let overlay = memo(move || {
        let unasked = || diagnosing.overlay().filter(|_| app.panel.get() != Some(Panel::Check));
        app.overlay.get().or_else(unasked).unwrap_or_default()
    });
    let views = memo(move || cell_views(app, &overlay.read()));
    let row = move |row| {
        let cells = (0..9).map(|column| cell(app, Cell::new(row, column), views)).collect_view();
        view! { <div role="row">{cells}</div> }
    };
    view! {
        <div class="board" role="grid" aria-label="Sudoku board">
            {(0..9).map(row).collect_view()}
        </div>
        {arrows(overlay)}
    }
    .into_any()
}

fn select(app: App, cell: Cell) {
    app.focus(cell);
    // On a phone the hint has scrolled the keypad away, and now the user wants to act on it.
    if app.panel.get_untracked() == Some(Panel::Hint) {
        browser::reveal(".keypad");
    }
}

fn cell(app: App, cell: Cell, views: Memo<Vec<CellView>>) -> AnyView {
    let view = memo(move || views.read()[cell.index()].clone());
    let content = memo(move || view.read().content);
    let digit = move || match content.get() {
        Content::Digit(digit) => digit.to_string(),
        Content::Notes(..) => String::new(),
    };
    let notes = live(move || match content.get() {
        Content::Notes(notes, classes) if !notes.is_empty() => {
            let note = |digit: Digit| {
                paragraph(
                    classes[digit.index()],
                    &if notes.contains(digit) { format!("{digit}") } else { String::new() },
                )
            };
            block("notes", Digit::all().map(note).collect::<Vec<_>>())
        }
        _ => nothing(),
    });
    view! {
        <div
            role="gridcell"
            id=cell_id(cell)
            class=move || view.read().class.clone()
            data-digit=digit
            aria-label=move || view.read().label.clone()
            aria-invalid=move || view.read().is_duplicate.then_some("true")
            aria-selected=move || view.read().is_selected.to_string()
            tabindex=move || if view.read().is_selected { "0" } else { "-1" }
            on:focus=move |_| app.cursor.set(cell)
            on:click=move |_| select(app, cell)
        >
            {digit}
            {notes}
        </div>
    }
    .into_any()
}
