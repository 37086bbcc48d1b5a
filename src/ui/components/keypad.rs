//! The digit keys. The page has its own, because a phone's on-screen keyboard does not tell
//! the page which key was pressed.

use std::time::Duration;

use leptos::ev::{MouseEvent, PointerEvent};
use leptos::prelude::*;

use super::Button;
use crate::editor::{Edit, Shape};
use crate::engine::Digit;
use crate::ui::state::{Editing, Preferences};

/// While playing, a key that is pressed for this long makes a note.
const LONG_PRESS: Duration = Duration::from_millis(450);

#[component]
pub fn Keypad() -> impl IntoView {
    let editing = expect_context::<Editing>();
    let types_sums = Memo::new(move |_| editing.aim.get().drawing == Some(Shape::Cage));
    // A sum may have any figure, however small the grid.
    let count = Memo::new(move |_| if types_sums.get() { 9 } else { editing.rules.read().size() });
    view! {
        <div
            class="keypad"
            class:noting=move || editing.aim.get().makes_notes()
            role="group"
            aria-label="Keypad"
            // A phone would open its menu on a long press.
            on:contextmenu=|event: MouseEvent| event.prevent_default()
        >
            <For each=move || Digit::all().take(count.get()) key=|digit| *digit let:digit>
                <Key digit />
            </For>
            <Show when=move || types_sums.get()>
                <Button class="key" on_press=move || editing.edit(Edit::Blank)>
                    "0"
                </Button>
            </Show>
        </div>
    }
}

/// While playing, a key also says how many of its digit are still to be placed.
#[component]
fn Key(digit: Digit) -> impl IntoView {
    let editing = expect_context::<Editing>();
    let preferences = expect_context::<Preferences>();
    let left = move || {
        let board = editing.board.read();
        let grid = board.solution().unwrap_or(board.grid());
        let placed = grid.digits().filter(|placed| placed.digit == digit).count();
        editing.is_playing.get().then(|| grid.size().saturating_sub(placed).to_string())
    };
    let is_held = move || preferences.held_digit() == Some(digit);

    let timer = StoredValue::new(None::<TimeoutHandle>);
    let was_long_press = StoredValue::new(false);
    let start_timer = move |event: PointerEvent| {
        was_long_press.set_value(false);
        let make_note = move || {
            was_long_press.set_value(true);
            editing.edit(Edit::Note(digit));
        };
        // While clues are entered, or the Digit first setting is on, a long press is just a tap.
        if editing.is_playing.get() && !preferences.is_digit_first() && event.button() == 0 {
            timer.set_value(set_timeout_with_handle(make_note, LONG_PRESS).ok());
        }
    };
    let stop_timer = move |_| {
        if let Some(timer) = timer.write_value().take() {
            timer.clear();
        }
    };
    let press = move || {
        if was_long_press.get_value() {
            was_long_press.set_value(false);
        } else if preferences.is_digit_first() && !editing.aim.get().has_several_cells() {
            editing.edit(Edit::Hold((!is_held()).then_some(digit)));
        } else {
            editing.press(digit);
        }
    };
    view! {
        <Button
            class="key"
            pressed=move || preferences.is_digit_first().then(is_held)
            on_press=press
            on:pointerdown=start_timer
            on:pointerup=stop_timer
            on:pointerleave=stop_timer
            attr:data-left=left
            attr:title=move || left().map(|left| format!("{left} left"))
            attr:aria-label=digit.to_string()
        >
            {digit.to_string()}
        </Button>
    }
}
