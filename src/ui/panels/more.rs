use leptos::prelude::*;

use crate::editor::{Colour, Edit};
use crate::engine::{CellSet, Digit, Notes};
use crate::ui::components::{Button, Icon, Scrubber, Sheet, colour_name};
use crate::ui::state::{Panel, State};
use crate::words::card::{Highlight, Overlay};
use crate::words::{capitalised, count};

/// The stage's less common tools.
#[component]
pub fn MorePanel() -> impl IntoView {
    let State { editing, .. } = expect_context();
    view! {
        <Show when=move || editing.is_playing.get() fallback=ForgotToPlay>
            <CandidatesAndColours />
        </Show>
    }
}

#[component]
fn CandidatesAndColours() -> impl IntoView {
    let State { editing, .. } = expect_context();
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
            <BackToPicture />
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

/// Turns the last clues into the player's digits.
#[component]
fn ForgotToPlay() -> impl IntoView {
    let State { editing, panels, overlays, .. } = expect_context();
    let typed = Memo::new(move |_| {
        editing.board.track();
        untrack(|| editing.with(|workspace| workspace.typed_clues()))
    });
    let chosen = editing.fleeting::<Option<usize>>();
    let amount = Signal::derive(move || {
        // Clues are typed in reading order, and a game jumps about.
        let first_jump = typed.read().array_windows().rposition(|[later, earlier]| later < earlier);
        chosen.get().unwrap_or(first_jump.map_or(0, |index| index + 1))
    });
    let cells = move || -> CellSet { typed.get().into_iter().take(amount.get()).collect() };
    overlays.draw(move || Some(Overlay::highlighting([(Highlight::Focus, cells())])));
    let adopt = move || {
        editing.edit(Edit::Adopt(cells()));
        panels.close();
    };
    view! {
        <Sheet title="Forgot to press Play?">
            <div class="offer">
                <Scrubber
                    name="Last clues"
                    position=amount
                    last=move || typed.read().len()
                    on_move=move |amount| chosen.set(Some(amount))
                />
                <Button class="primary" disabled=move || amount.get() == 0 on_press=adopt>
                    "Make mine"
                </Button>
            </div>
            <p aria-live="polite">
                {move || match amount.get() {
                    0 => {
                        "Choose how many of the last clues that you typed are really your own digits."
                            .into()
                    }
                    amount => {
                        format!(
                            "Turn the last {} that you typed into your own.",
                            count(amount, "digit"),
                        )
                    }
                }}
            </p>
            <BackToPicture />
        </Sheet>
    }
}

#[component]
fn BackToPicture() -> impl IntoView {
    let State { photos, panels, .. } = expect_context();
    view! {
        <Show when=move || photos.to_mark.read().is_some()>
            <div class="row">
                <Button on_press=move || panels.open(Panel::Corners)>"Mark the picture’s corners"</Button>
            </div>
        </Show>
        <Show when=move || photos.current.read().is_some()>
            <div class="row">
                <Button on_press=move || photos.compare()>"Compare with the picture"</Button>
            </div>
        </Show>
    }
}
