//! The controls that are always there: the header, the keypad and Solve.

use leptos::prelude::*;

use super::app::App;
use super::panels::hint;
use super::reactive::memo;
use super::solving::Solving;
use super::widgets::{block, button, choice, icons, live, nothing};
use crate::editor::{Action, Edit, Mode};
use crate::engine::Digit;

/// Clear is up here, out of reach of a thumb that is typing the bottom row.
pub fn header(app: App) -> AnyView {
    let undo = button("Undo", move || app.act(Action::Undo))
        .icon(icons::UNDO)
        .enabled(move || app.editor.read().can_undo());
    let redo = button("Redo", move || app.act(Action::Redo))
        .icon(icons::REDO)
        .enabled(move || app.editor.read().can_redo());
    view! {
        <header class="header">
            <h1>"Sudoku solver"</h1>
            {undo.view()}
            {redo.view()}
            {button("Clear", move || app.clear()).view()}
        </header>
    }
    .into_any()
}

pub fn keypad(app: App) -> AnyView {
    let mut keys: Vec<AnyView> = Digit::all()
        .map(|digit| button(digit.to_string(), move || app.enter(digit)).class("digit").view())
        .collect();
    keys.push(button("Skip", move || app.advance(1)).class("skip").view());
    keys.push(button("Erase", move || app.backspace()).class("erase").icon(icons::ERASE).view());
    // A tap leaves the focus on the board, so that the keyboard carries on from there.
    view! {
        <div class="keypad" role="group" aria-label="Keypad" on:mousedown=|event| event.prevent_default()>
            {keys}
        </div>
    }
    .into_any()
}

pub fn mode_name(mode: Mode) -> &'static str {
    match mode {
        Mode::Clue => "Clue",
        Mode::Digit => "My digit",
        Mode::Note => "Note",
    }
}

pub fn actions(app: App, solving: Solving) -> AnyView {
    let solve = live(move || {
        let button = if solving.is_slow.get() {
            button("Cancel", move || solving.cancel())
        } else {
            button("Solve", move || solving.solve())
        };
        button.class("primary").view()
    });
    let modes = [Mode::Clue, Mode::Digit, Mode::Note].map(|mode| (mode, mode_name(mode)));
    let is_filled = move || app.board.read().fills_candidates();
    let is_playing = memo(move || app.mode.get() != Mode::Clue || is_filled());
    let candidates = live(move || {
        let toggle = move || app.edit(Edit::FillCandidates(!untrack(is_filled)));
        let button = button("Fill in candidates", toggle).class("toggle").pressed(is_filled);
        if is_playing.get() { button.view() } else { nothing() }
    });
    block(
        "stack",
        [
            block(
                "actions",
                [
                    choice("Enter as", &modes, app.mode),
                    button("Hint", move || hint::ask(app)).view(),
                    solve,
                ],
            ),
            candidates,
        ],
    )
}
