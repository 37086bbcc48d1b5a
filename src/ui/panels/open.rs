//! "Open": a text box, a file picker, and the boards that other tabs left.

use leptos::prelude::*;
use web_sys::HtmlInputElement;

use super::Panel;
use crate::formats::SIZE_LIMIT;
use crate::ui::app::App;
use crate::ui::widgets::{block, button, heading, nothing, paragraph};
use crate::ui::{browser, importing, persistence};
use crate::words;

pub fn open(app: App) -> AnyView {
    let text = RwSignal::new(String::new());
    let pick = move |event| {
        let picker: HtmlInputElement = event_target(&event);
        if let Some(file) = picker.files().and_then(|files| files.get(0)) {
            importing::read_file(app, file);
        }
        // So that picking the same file again counts as a change.
        picker.set_value("");
    };
    let field = view! {
        <label class="stack">
            "Paste or type a puzzle"
            <textarea
                rows="4"
                spellcheck="false"
                autocapitalize="off"
                on:input=move |event| text.set(event_target_value(&event))
            ></textarea>
        </label>
    };
    let picker = view! { <label class="file-picker">"Open a file" <input type="file" on:change=pick /></label> };
    let read =
        button("Read text", move || importing::read_text(app, "the text", text.get_untracked()));
    let collection = match &*app.opened.read() {
        Some(_) => {
            button("Back to the collection", move || app.panel.set(Some(Panel::Collection))).view()
        }
        None => nothing(),
    };
    let help = format!(
        "You can also paste or drop anywhere on this page: a line, a grid, a spreadsheet, a link \
         or a whole collection, up to {} MB.",
        SIZE_LIMIT / 1_000_000
    );
    let buttons = block("row", [read.class("primary").view(), picker.into_any(), collection]);
    block("stack", [field.into_any(), buttons, paragraph("aside", &help), other_boards(app)])
}

fn other_boards(app: App) -> AnyView {
    let mut parts = vec![heading("From other tabs and earlier visits")];
    for (time, board) in persistence::other_boards(&app.board.read()) {
        let clues = words::count(board.clues.clue_count(), "clue");
        let label = format!("{clues}, {}", browser::local_time(time));
        parts.push(button(label, move || app.open(board.clone())).class("entry").view());
    }
    if parts.len() > 1 { block("stack", parts) } else { nothing() }
}
