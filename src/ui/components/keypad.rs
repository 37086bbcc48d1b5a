//! The nine digit keys. The page has its own, because a phone's keyboard does not report its keys.

use leptos::prelude::*;

use super::Button;
use crate::engine::Digit;
use crate::ui::state::Editing;

#[component]
pub fn Keypad() -> impl IntoView {
    let editing = expect_context::<Editing>();
    view! {
        <div
            class="keypad"
            class:noting=move || editing.aim.get().is_noting
            role="group"
            aria-label="Keypad"
        >
            {Digit::all().map(|digit| view! { <Key digit /> }).collect_view()}
        </div>
    }
}

/// While playing, a key also says how many of its digit are still to be placed.
#[component]
fn Key(digit: Digit) -> impl IntoView {
    let editing = expect_context::<Editing>();
    let left = move || {
        let board = editing.board.read();
        let placed = board
            .solution()
            .unwrap_or(board.grid())
            .digits()
            .filter(|placed| placed.digit == digit)
            .count();
        editing.is_playing.get().then(|| 9_usize.saturating_sub(placed).to_string())
    };
    view! {
        <Button
            class="key"
            on_press=move || editing.press(digit)
            attr:data-left=left
            attr:title=move || left().map(|left| format!("{left} left"))
            attr:aria-label=digit.to_string()
        >
            {digit.to_string()}
        </Button>
    }
}
