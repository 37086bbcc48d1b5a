//! The More panel, with the less common tools of each stage.

use leptos::prelude::*;

use crate::editor::{Colour, Edit};
use crate::engine::{Digit, Notes};
use crate::ui::components::{Button, Icon, Sheet, colour_name};
use crate::ui::state::{Editing, Panel, Panels, Photos};
use crate::words::capitalised;

#[component]
pub fn MorePanel() -> impl IntoView {
    let editing = expect_context::<Editing>();
    view! {
        <Show when=move || editing.is_playing.get() fallback=|| view! { <Sheet title="More"><ClueTools /></Sheet> }>
            <CandidatesAndColours />
        </Show>
    }
}

#[component]
fn CandidatesAndColours() -> impl IntoView {
    let editing = expect_context::<Editing>();
    let is_filled = move || editing.board.read().fills_candidates;
    let bar = move || {
        view! {
            <Button
                class="toggle"
                pressed=is_filled
                on_press=move || editing.edit(Edit::FillCandidates(!is_filled()))
            >
                "Fill in candidates"
            </Button>
        }
    };
    let has_only_notes = move || !is_filled() && editing.board.read().marks().notes != Notes::EMPTY;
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
    let notes = move || editing.board.read().small_digits()[editing.cursor()];
    let note = move |digit: Digit| {
        view! {
            <Button
                label=format!("Colour note {digit}")
                disabled=move || !notes().contains(digit)
                on_press=move || paint(Some(digit))
            >
                {digit.to_string()}
            </Button>
        }
    };
    view! {
        <Sheet title="Candidates and colours" bar>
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
                {Digit::all().map(note).collect_view()}
            </div>
            <p class="aside">
                "Pick a colour and a cell, then colour the cell or one of its notes. The same again removes it. \
                 With candidates filled in, Note strikes them out."
            </p>
            <ClueTools />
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
        </Sheet>
    }
}

/// The tools for getting the clues right.
#[component]
fn ClueTools() -> impl IntoView {
    let panels = expect_context::<Panels>();
    view! {
        <div class="row">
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
