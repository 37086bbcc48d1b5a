//! The "?" panel: what the page does, and its keyboard shortcuts.

use leptos::prelude::*;

use crate::ui::components::Sheet;

/// GitHub Actions names the repository to the build that it publishes.
const REPOSITORY: Option<&str> = option_env!("GITHUB_REPOSITORY");

const SHORTCUTS: [(&str, &str); 15] = [
    ("1 to 9", "Enter a digit"),
    ("Space", "Skip a cell"),
    ("0 or .", "Leave a cell blank"),
    ("Enter", "Go to the next row"),
    ("Backspace", "Take back what was just typed"),
    ("Delete", "Erase this cell"),
    ("Arrows", "Move"),
    ("Home, End", "Go to either end of the row, or with Ctrl of the board"),
    ("C, M, N", "Edit clues, Play, Note"),
    ("H", "Hint"),
    ("Ctrl+Enter", "Solve"),
    ("Ctrl+Z", "Undo"),
    ("Ctrl+Y", "Redo"),
    ("Ctrl+V", "Paste a puzzle"),
    ("Escape", "Close the panel"),
];

#[component]
pub fn HelpPanel() -> impl IntoView {
    let source = REPOSITORY
        .map(|name| view! { <a href=format!("https://github.com/{name}")>"Read its source."</a> });
    let shortcut = |(keys, effect)| {
        view! {
            <dt>
                <kbd>{keys}</kbd>
            </dt>
            <dd>{effect}</dd>
        }
    };
    view! {
        <Sheet title="Help" is_tall=true>
            <p>
                "Enter a puzzle’s clues, then press Solve for the answer, or Play to try it yourself with hints. \
                 On a touch screen, tap a cell and then its digit."
            </p>
            <p class="aside">
                "This solver is free software, written in Rust. It runs on your device, works offline, and sends \
                 nothing anywhere. " {source} " " <a href="licences.txt" target="_blank">
                    "Licences and credits"
                </a>
            </p>
            <h3>"Shortcuts"</h3>
            <dl class="shortcuts">{SHORTCUTS.into_iter().map(shortcut).collect_view()}</dl>
            <p class="aside">"Cmd works wherever Ctrl does."</p>
        </Sheet>
    }
}
