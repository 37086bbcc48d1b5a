//! "Keys": the list of keyboard shortcuts.

use leptos::prelude::*;

use crate::ui::widgets::{block, paragraph};

const SHORTCUTS: [(&str, &str); 15] = [
    ("1 to 9", "Enter a digit"),
    ("Space", "Skip a cell"),
    ("0 or .", "Leave a cell blank"),
    ("Backspace", "Take back the last cell"),
    ("Delete", "Erase this cell"),
    ("Arrows", "Move"),
    ("Home, End", "Go to either end of the row"),
    ("Ctrl+Home, Ctrl+End", "Go to the first or last cell"),
    ("C, M, N", "Enter clues, my digits or notes"),
    ("H", "Hint"),
    ("Escape", "Close the panel"),
    ("Ctrl+Enter", "Solve"),
    ("Ctrl+Z", "Undo"),
    ("Ctrl+Y", "Redo"),
    ("Ctrl+V", "Paste a puzzle"),
];

pub fn shortcuts() -> AnyView {
    let entry = |(keys, effect)| view! { <dt>{keys}</dt><dd>{effect}</dd> };
    let list =
        view! { <dl class="shortcuts">{SHORTCUTS.into_iter().map(entry).collect_view()}</dl> };
    let note = "Cmd works wherever Ctrl does. Letters work while the board has the focus.";
    block("stack", [list.into_any(), paragraph("aside", note)])
}
