//! The panel that checks a picture's reading. While it is open, the picture lies under the board,
//! and a digit corrects the cursor's cell. After a reload the picture is gone, but the unsure cells
//! can still be checked against the paper.

use leptos::prelude::*;

use crate::editor::{Action, Edit};
use crate::engine::Digit;
use crate::ui::components::{Button, Icon, Sheet};
use crate::ui::state::{Editing, Hints, Overlays, Photos, Solving};
use crate::words::card::Overlay;
use crate::words::with_article;

#[component]
pub fn ComparisonPanel() -> impl IntoView {
    let editing = expect_context::<Editing>();
    let photos = expect_context::<Photos>();
    let overlays = expect_context::<Overlays>();
    overlays.draw(|| Some(Overlay { hides_solution: true, ..Overlay::default() }));
    let key = move |digit: Digit| {
        view! {
            <Button class="key" on_press=move || photos.correct_to(Some(digit))>
                {digit.to_string()}
            </Button>
        }
    };
    let is_empty = move || editing.board.read().grid().get(editing.cursor()).is_none();
    let is_mine = move || editing.board.read()[editing.cursor()].own_digit().is_some();
    view! {
        <Sheet title="Picture" bar=Question>
            <div class="corrections">
                <div class="keypad" role="group" aria-label="Correct this cell">
                    {Digit::all().map(key).collect_view()}
                </div>
                <div class="row">
                    <Button icon=Icon::Undo label="Undo" on_press=move || editing.act(Action::Undo) />
                    <Button icon=Icon::Erase label="Erase" on_press=move || photos.correct_to(None) />
                    <Button disabled=is_empty on_press=move || editing.edit(Edit::SwitchRole)>
                        {move || if is_mine() { "Make a clue" } else { "Make mine" }}
                    </Button>
                    <Show when=move || photos.current.read().is_some()>
                        <Button on_press=move || photos.mark_corners_again()>"Corners"</Button>
                    </Show>
                </div>
            </div>
            <Show when=move || photos.current.read().is_some()>
                <p class="aside">
                    "Each small digit is what was read in its cell: square for a clue, round for yours. \
                     Notes are not read."
                </p>
            </Show>
        </Sheet>
    }
}

/// Asks about the cursor's cell if it is unsure, or else leads to the next one that is.
#[component]
fn Question() -> impl IntoView {
    let editing = expect_context::<Editing>();
    let photos = expect_context::<Photos>();
    let hints = expect_context::<Hints>();
    let solving = expect_context::<Solving>();
    let is_asking = move || editing.unsure.get().contains(editing.cursor());
    let has_doubts = move || !editing.unsure.get().is_empty();
    let question = move || {
        let digit = editing.board.read().grid().get(editing.cursor());
        match (is_asking(), digit, editing.unsure.get().len()) {
            (true, Some(digit), _) => format!("Is it {}?", with_article(digit)),
            (true, None, _) => "Is it empty?".into(),
            (false, _, 0) => "Compare".into(),
            (false, _, left) => format!("{left} to check"),
        }
    };
    let answer = move || if is_asking() { photos.confirm() } else { photos.go_to_unsure() };
    view! {
        <h3 aria-live="polite">{question}</h3>
        <Show when=has_doubts>
            <Button class="primary" on_press=answer>
                {move || if is_asking() { "Yes" } else { "Next" }}
            </Button>
        </Show>
        <Button on_press=move || hints.press()>"Hint"</Button>
        <Button on_press=move || solving.solve()>"Solve"</Button>
    }
}
