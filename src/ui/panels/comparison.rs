//! The panel that checks a picture's reading. While it is open, the picture lies under the board,
//! and a digit corrects the cursor's cell, its notes or its cage's sum. After a reload the picture
//! is gone, but the unsure cells can still be checked against the paper.

use leptos::prelude::*;

use crate::editor::{Action, Edit, Shape};
use crate::engine::{Digit, Doubt, Kind};
use crate::ui::components::{Button, Icon, Sheet};
use crate::ui::state::{Editing, Hints, Overlays, Photos, Solving};
use crate::words::card::Overlay;
use crate::words::comparing;

#[component]
pub fn ComparisonPanel() -> impl IntoView {
    let editing = expect_context::<Editing>();
    let photos = expect_context::<Photos>();
    let overlays = expect_context::<Overlays>();
    overlays.draw(|| Some(Overlay { hides_solution: true, ..Overlay::default() }));
    let has_picture = move || photos.current.read().is_some();
    // On a phone, the buttons that say whose a digit is need the whole row.
    let asks_whose = move || {
        photos.corrects_digits()
            && editing.board.read()[editing.cursor()].doubt() == Some(Doubt::Role)
    };
    let erase = move || {
        if photos.corrects_digits() { photos.correct_to(None) } else { editing.edit(Edit::Erase) }
    };
    view! {
        <Sheet title="Picture" bar=Question>
            <div class="corrections">
                <Keys />
                <div class="row">
                    <Button icon=Icon::Undo label="Undo" on_press=move || editing.act(Action::Undo) />
                    <Button icon=Icon::Erase label="Erase" on_press=erase />
                    <Show when=move || !asks_whose()>
                        <Tools />
                    </Show>
                    <Roles />
                    {move || {
                        let (name, edit) = photos.small_digit_switch()?;
                        Some(view! { <Button on_press=move || editing.edit(edit.clone())>{name}</Button> })
                    }}
                    <Show when=has_picture>
                        <Button on_press=move || photos.mark_corners_again()>"Corners"</Button>
                    </Show>
                </div>
            </div>
            <Show when=has_picture>
                <p class="aside">
                    "Each small tag is what was read in its cell: square for a clue, round for yours."
                </p>
            </Show>
        </Sheet>
    }
}

/// While notes are being mended, the keys of those that were read in the cursor's cell are pressed.
#[component]
fn Keys() -> impl IntoView {
    let editing = expect_context::<Editing>();
    let photos = expect_context::<Photos>();
    let types_sums = Memo::new(move |_| editing.aim.get().drawing == Some(Shape::Cage));
    // A region has no number, and a key would write a clue.
    let draws_regions = move || editing.aim.get().drawing == Some(Shape::Region);
    let count = Memo::new(move |_| if types_sums.get() { 9 } else { editing.rules.read().size() });
    let notes = Memo::new(move |_| {
        editing.aim.get().is_noting.then(|| editing.board.read().small_digits()[editing.cursor()])
    });
    let key = move |digit: Digit| {
        let press = move || {
            if photos.corrects_digits() {
                photos.correct_to(Some(digit))
            } else {
                editing.press(digit)
            }
        };
        view! {
            <Button class="key" disabled=draws_regions pressed=move || notes.get().map(|notes| notes.contains(digit)) on_press=press>
                {digit.to_string()}
            </Button>
        }
    };
    view! {
        <div class="keypad" role="group" aria-label="Correct this cell">
            {move || Digit::all().take(count.get()).map(key).collect_view()}
            <Show when=move || types_sums.get()>
                <Button class="key" on_press=move || editing.edit(Edit::Blank)>"0"</Button>
            </Show>
        </div>
    }
}

/// Switches the keys and the board from digits to notes, cages or regions, if the puzzle has those.
#[component]
fn Tools() -> impl IntoView {
    let editing = expect_context::<Editing>();
    let drawing = move |kind: Kind, shape: Shape, name: &'static str| {
        let is_on = move || editing.aim.get().drawing == Some(shape);
        let toggle =
            move || editing.edit(if is_on() { Edit::Leave } else { Edit::Draw(Some(shape)) });
        view! {
            <Show when=move || editing.board.read().is(kind)>
                <Button pressed=is_on on_press=toggle>{name}</Button>
            </Show>
        }
    };
    let toggle_noting = move || {
        if !editing.is_playing.get() {
            editing.edit(Edit::Play);
        }
        editing.edit(Edit::ToggleNoting);
    };
    view! {
        {drawing(Kind::Killer, Shape::Cage, "Cages")}
        {drawing(Kind::Jigsaw, Shape::Region, "Regions")}
        <Show when=move || editing.board.read().has_small_digits() || editing.aim.get().is_noting>
            <Button pressed=move || editing.aim.get().is_noting on_press=toggle_noting>"Notes"</Button>
        </Show>
    }
}

/// Switches the cursor's digit between a clue and the player's, alone or with all that look like it.
#[component]
fn Roles() -> impl IntoView {
    let editing = expect_context::<Editing>();
    let photos = expect_context::<Photos>();
    let is_empty = move || editing.board.read().grid().get(editing.cursor()).is_none();
    let is_mine = move || editing.board.read()[editing.cursor()].own_digit().is_some();
    let switch_all =
        move || editing.edit(Edit::SetRoles { cells: photos.alike(), are_clues: is_mine() });
    let name_of_all = move || match (photos.alike().len(), is_mine()) {
        (..=1, true) => "Make all clues".into(),
        (..=1, false) => "Make all mine".into(),
        (amount, true) => format!("Make all {amount} clues"),
        (amount, false) => format!("Make all {amount} mine"),
    };
    view! {
        <Show when=move || photos.corrects_digits()>
            <Button class="role" disabled=is_empty on_press=move || editing.edit(Edit::SwitchRole)>
                {move || if is_mine() { "Make a clue" } else { "Make mine" }}
            </Button>
            <Show when=move || photos.current.read().is_some()>
                <Button class="roles" disabled=move || photos.alike().len() == 1 on_press=switch_all attr:title="All the digits that look like this one">
                    {name_of_all}
                </Button>
            </Show>
        </Show>
    }
}

/// Asks about the cursor's cell if it is unsure, or else leads to the next one that is.
#[component]
fn Question() -> impl IntoView {
    let editing = expect_context::<Editing>();
    let photos = expect_context::<Photos>();
    let hints = expect_context::<Hints>();
    let solving = expect_context::<Solving>();
    let asking = Memo::new(move |_| comparing::question(&editing.board.read(), editing.aim.get()));
    let is_asking = move || asking.read().is_some();
    let has_doubts = move || !editing.unsure.get().is_empty();
    let question = move || match (asking.get(), editing.unsure.get().len()) {
        (Some(question), _) => question,
        (None, 0) => "Compare".into(),
        (None, left) => format!("{left} to check"),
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
