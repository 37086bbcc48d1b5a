//! The "?" panel: the rules, what the colours mean, and the keyboard's shortcuts.

use leptos::prelude::*;

use crate::ui::components::Sheet;
use crate::ui::state::Editing;
use crate::words::kinds;

/// GitHub Actions sets this variable, so a build that is made there can link to its source.
const REPOSITORY: Option<&str> = option_env!("GITHUB_REPOSITORY");

const SHORTCUTS: [(&str, &str); 17] = [
    ("1 to 9", "Enter a digit"),
    ("Space", "Skip a cell"),
    ("0 or .", "Leave a cell blank"),
    ("Enter", "Go to the next row"),
    ("Backspace", "Take back what was just typed"),
    ("Delete", "Erase this cell"),
    ("Arrows", "Move"),
    ("Shift+Arrows", "Select several cells, or draw a cage or a region"),
    ("Shift+1 to 9", "Make a note"),
    ("Home, End", "Go to either end of the row, or with Ctrl of the board"),
    ("C, M, N", "Edit clues, Play, Note"),
    ("H", "Hint"),
    ("Ctrl+Enter", "Solve"),
    ("Ctrl+Z", "Undo"),
    ("Ctrl+Y", "Redo"),
    ("Ctrl+V", "Paste a puzzle"),
    ("Escape", "Close the panel, or end the selection"),
];

/// Each entry has the CSS classes of a sample cell, its digit, and what it means.
const COLOUR_KEY: [(&str, &str, &str); 6] = [
    ("clue", "5", "A clue: a digit that the puzzle gives"),
    ("mine", "5", "A digit of yours"),
    ("solved", "5", "A digit that Solve filled in"),
    ("clue duplicate", "5", "A digit that breaks a rule, such as two 5s in a row"),
    ("clue same-digit", "5", "The same digit as in the selected cell"),
    ("highlight-area", "", "Where a hint asks you to look"),
];

#[component]
pub fn HelpPanel() -> impl IntoView {
    let editing = expect_context::<Editing>();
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
    let colour = |(class, digit, meaning)| {
        view! {
            <li>
                <span class=format!("sample {class}") aria-hidden="true">
                    {digit}
                </span>
                {meaning}
            </li>
        }
    };
    view! {
        <Sheet title="Help" is_tall=true>
            <p>{move || kinds::all_rules(&editing.rules.read()).join(" ")}</p>
            <p>
                "Enter a puzzle’s clues, then press Solve for the answer, or Play to try it yourself with hints. \
                 Tap a cell and then its digit."
            </p>
            <p>"While playing, hold a key to make a note. Drag over several cells to note them all at once."</p>
            <p>
                "For a Killer, a Jigsaw or another kind, press the button that says Classic 9×9. Drag over a cage and \
                 type its sum, or drag over a region. Tap either to change it."
            </p>
            <h3>"Colours"</h3>
            <ul class="colour-key">{COLOUR_KEY.map(colour).collect_view()}</ul>
            <h3>"Shortcuts"</h3>
            <dl class="shortcuts">{SHORTCUTS.into_iter().map(shortcut).collect_view()}</dl>
            <p class="aside">"Cmd works wherever Ctrl does."</p>
            <p class="aside">
                "This solver is free software, written in Rust. It runs on your device, works offline, and sends \
                 nothing anywhere. " {source} " " <a href="licences.txt" target="_blank">
                    "Licences and credits"
                </a>
            </p>
        </Sheet>
    }
}
