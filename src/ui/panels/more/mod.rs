//! The More panel, with the less common tools for entering clues and for playing.

mod colours;

use leptos::prelude::*;

use crate::editor::{Edit, Settings, Shape};
use crate::engine::{Kind, Notes};
use crate::ui::components::{Button, Sheet};
use crate::ui::state::{Editing, Panel, Panels, Photos, Preferences};
use colours::Colours;

#[component]
pub fn MorePanel() -> impl IntoView {
    let editing = expect_context::<Editing>();
    let for_entering = || {
        view! {
            <Sheet title="More">
                <ClueTools />
            </Sheet>
        }
    };
    view! {
        <Show when=move || editing.is_playing.get() fallback=for_entering>
            <Sheet title="More" bar=PuzzleButtons>
                <CandidatesSwitch />
                <Colours />
                <SettingSwitches />
                <NotesToCandidates />
                <ClueTools />
            </Sheet>
        </Show>
    }
}

#[component]
fn PuzzleButtons() -> impl IntoView {
    let editing = expect_context::<Editing>();
    let panels = expect_context::<Panels>();
    let edit_and_close = move |edit| {
        editing.edit(edit);
        panels.close();
    };
    let is_untouched =
        move || editing.board.with(|board| !board.is_played() && board.solution().is_none());
    view! {
        <Button on_press=move || edit_and_close(Edit::Unlock)>"Edit clues"</Button>
        <Button undrawn=is_untouched on_press=move || edit_and_close(Edit::Restart)>
            "Restart"
        </Button>
    }
}

#[component]
fn CandidatesSwitch() -> impl IntoView {
    let editing = expect_context::<Editing>();
    let is_filled = move || editing.board.read().fills_candidates;
    view! {
        <Button
            class="toggle"
            pressed=is_filled
            on_press=move || editing.edit(Edit::FillCandidates(!is_filled()))
        >
            "Fill in candidates"
        </Button>
        <Show when=is_filled>
            <p class="aside">"Every digit that still fits is shown. Note strikes one out."</p>
        </Show>
    }
}

#[component]
fn NotesToCandidates() -> impl IntoView {
    let editing = expect_context::<Editing>();
    let has_only_notes = move || {
        editing.board.with(|board| !board.fills_candidates && board.marks().notes != Notes::EMPTY)
    };
    view! {
        <Show when=has_only_notes>
            <div class="row">
                <Button on_press=move || editing.edit(Edit::DeclareCandidates)>
                    "Make my notes the candidates"
                </Button>
            </div>
            <p class="aside">
                "Hints and Check ignore notes, which may be partial. This strikes out every digit \
                 that is missing from a cell with notes."
            </p>
        </Show>
    }
}

#[component]
fn SettingSwitches() -> impl IntoView {
    let preferences = expect_context::<Preferences>();
    let switch = move |name: &'static str, setting: fn(&mut Settings) -> &mut bool| {
        let is_on = move || *setting(&mut preferences.settings());
        let toggle = move || {
            let turns_on = !is_on();
            preferences.change(|settings| *setting(settings) = turns_on);
        };
        view! {
            <Button class="toggle" pressed=is_on on_press=toggle>
                {name}
            </Button>
        }
    };
    view! {
        {switch("Mark wrong digits as I go", |settings| &mut settings.marks_wrong_digits)}
        {switch("Digit first", |settings| &mut settings.is_digit_first)}
        <p class="aside">"With Digit first, you choose a digit on the keypad and then tap its cells."</p>
    }
}

/// The tools for getting the clues right.
#[component]
fn ClueTools() -> impl IntoView {
    let editing = expect_context::<Editing>();
    let panels = expect_context::<Panels>();
    let drawing = move |kind: Kind, shape: Shape, name: &'static str| {
        let draw = move || {
            editing.edit(Edit::Draw(Some(shape)));
            panels.close();
        };
        view! {
            <Show when=move || editing.board.read().is(kind)>
                <Button on_press=draw>{name}</Button>
            </Show>
        }
    };
    view! {
        <div class="row">
            {drawing(Kind::Killer, Shape::Cage, "Edit cages")}
            {drawing(Kind::Jigsaw, Shape::Region, "Edit regions")}
            <Button on_press=move || panels.open(Panel::OwnDigits)>"Which digits are mine"</Button>
            <p class="aside">"For a grid that you had begun before you copied it."</p>
        </div>
        <BackToPicture />
    }
}

#[component]
fn BackToPicture() -> impl IntoView {
    let photos = expect_context::<Photos>();
    let panels = expect_context::<Panels>();
    view! {
        <Show when=move || photos.to_mark.read().is_some()>
            <div class="row">
                <Button on_press=move || panels.open(Panel::Corners)>"Mark the picture’s corners"</Button>
            </div>
        </Show>
        <Show when=move || photos.can_compare()>
            <div class="row">
                <Button on_press=move || photos.compare()>"Compare with the picture"</Button>
            </div>
        </Show>
    }
}
