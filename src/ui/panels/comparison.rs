use leptos::prelude::*;

use crate::editor::{Action, Edit};
use crate::engine::Digit;
use crate::ui::components::{Button, Icon, Sheet};
use crate::ui::state::State;
use crate::words::card::{Highlight, Overlay};
use crate::words::count;

/// While it is open, the picture lies under the board, and a digit corrects the cursor's cell.
#[component]
pub fn ComparisonPanel() -> impl IntoView {
    let State { editing, photos, hints, overlays, .. } = expect_context();
    overlays.draw(move || {
        // The digits as they were read, even where a solution is showing.
        let digits = editing.board.read().solution().map(|_| editing.game.read().digits);
        Some(Overlay { digits, ..Overlay::highlighting([(Highlight::Unsure, photos.unsure())]) })
    });
    let bar = move || {
        view! {
            <h3 aria-live="polite">
                {move || match photos.unsure().len() {
                    0 => "Compare with the picture".into(),
                    unsure => format!("{} to check", count(unsure, "marked cell")),
                }}
            </h3>
            <Button class="primary" on_press=move || hints.press()>
                "Hint"
            </Button>
        }
    };
    let key = move |digit: Digit| {
        view! {
            <Button class="key" on_press=move || photos.correct_to(Some(digit))>
                {digit.to_string()}
            </Button>
        }
    };
    let contents = move || editing.board.read()[editing.cursor()];
    view! {
        <Sheet title="Picture" bar>
            <div class="corrections">
                <div class="keypad" role="group" aria-label="Correct this cell">
                    {Digit::all().map(key).collect_view()}
                </div>
                <div class="row">
                    <Button icon=Icon::Undo label="Undo" on_press=move || editing.act(Action::Undo) />
                    <Button icon=Icon::Erase label="Erase" on_press=move || photos.correct_to(None) />
                    <Button
                        disabled=move || contents().clue.or(contents().own_digit()).is_none()
                        on_press=move || photos.correct(Edit::SwitchRole)
                    >
                        {move || if contents().own_digit().is_some() { "Make a clue" } else { "Make mine" }}
                    </Button>
                    <Button on_press=move || photos.mark_corners_again()>"Corners"</Button>
                </div>
            </div>
            <p class="aside">
                "Each small digit is what was read in its cell: square for a clue, round for yours. \
                 Tap a cell, then its right digit, even if that is the same. Notes are not read."
            </p>
        </Sheet>
    }
}
