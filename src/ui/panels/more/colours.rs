//! The tools that colour the selected cells, or one of their notes.

use leptos::prelude::*;

use crate::editor::{Colour, Edit};
use crate::engine::{Digit, DigitSet};
use crate::ui::components::{Button, Icon, colour_name};
use crate::ui::state::Editing;
use crate::words::capitalised;

#[component]
pub fn Colours() -> impl IntoView {
    let editing = expect_context::<Editing>();
    let chosen = RwSignal::new(Colour::Yellow);
    let swatch = move |colour| {
        view! {
            <Button
                class=colour_name(colour)
                label=capitalised(colour_name(colour))
                pressed=move || chosen.get() == colour
                on_press=move || chosen.set(colour)
            />
        }
    };
    let paint = move |note| editing.edit(Edit::Paint(chosen.get(), note));
    let notes = Memo::new(move |_| {
        let shown = editing.board.read().small_digits();
        editing.aim.get().selection().iter().flat_map(|cell| shown[cell]).collect::<DigitSet>()
    });
    let note = move |digit: Digit| {
        view! {
            <Button
                label=format!("Colour note {digit}")
                disabled=move || !notes.get().contains(digit)
                on_press=move || paint(Some(digit))
            >
                {digit.to_string()}
            </Button>
        }
    };
    view! {
        <div class="palette">
            <div class="swatches" role="group" aria-label="Colour">
                {Colour::ALL.map(swatch).collect_view()}
            </div>
            <Button on_press=move || paint(None)>"Colour cell"</Button>
            <Button
                label="Remove all colours"
                icon=Icon::Erase
                on_press=move || editing.edit(Edit::ClearColours)
            />
        </div>
        <div class="note-keys" role="group" aria-label="Colour a note">
            {move || editing.rules.read().digits().iter().map(note).collect_view()}
        </div>
        <p class="aside">
            "Pick a colour, then colour the selected cells or one of their notes. The same again removes it."
        </p>
    }
}
