//! The three rows under the board: the keypad, the tools and the main actions.

use leptos::prelude::*;

use super::keypad::Keypad;
use super::{Button, Icon, PhotoButton};
use crate::editor::{Action, Edit};
use crate::ui::state::{BoardFocus, Editing, Hints, Panel, Panels, Solving};

/// A button that is in both stages keeps its place.
#[component]
pub fn Controls() -> impl IntoView {
    let editing = expect_context::<Editing>();
    view! {
        <div class="controls" class:playing=editing.is_playing>
            <Keypad />
            <Tools />
            <Actions />
        </div>
    }
}

#[component]
fn Tools() -> impl IntoView {
    let editing = expect_context::<Editing>();
    let panels = expect_context::<Panels>();
    let focus = expect_context::<BoardFocus>();
    // The next key is meant for the board. Left on the button, Space would press it again.
    let act = move |action| {
        editing.act(action);
        focus.take();
    };
    let edit = move |edit| act(Action::Edit(edit));
    let cannot_undo = move || !editing.with(|workspace| workspace.can_undo());
    let cannot_redo = move || !editing.with(|workspace| workspace.can_redo());
    let is_noting = move || editing.aim.get().is_noting;
    let is_more_open = move || panels.current() == Some(Panel::More);
    let toggle_more =
        move || if is_more_open() { panels.close() } else { panels.open(Panel::More) };
    let skip = move || {
        view! {
            <Button icon=Icon::Skip on_press=move || edit(Edit::Skip)>
                "Skip"
            </Button>
        }
    };
    view! {
        <div class="tools">
            <Button icon=Icon::Undo disabled=cannot_undo on_press=move || act(Action::Undo)>
                "Undo"
            </Button>
            <Button icon=Icon::Redo disabled=cannot_redo on_press=move || act(Action::Redo)>
                "Redo"
            </Button>
            <Button icon=Icon::Erase on_press=move || edit(Edit::Erase)>
                "Erase"
            </Button>
            <Show when=move || editing.is_playing.get() fallback=skip>
                <Button
                    icon=Icon::Note
                    pressed=is_noting
                    on_press=move || edit(Edit::ToggleNoting)
                >
                    "Note"
                </Button>
            </Show>
            <Button icon=Icon::More expanded=is_more_open on_press=toggle_more>
                "More"
            </Button>
        </div>
    }
}

#[component]
fn Actions() -> impl IntoView {
    let editing = expect_context::<Editing>();
    let hints = expect_context::<Hints>();
    let solving = expect_context::<Solving>();
    let focus = expect_context::<BoardFocus>();
    let clear = move || {
        editing.clear();
        focus.take();
    };
    let ways_to_begin = move || {
        view! {
            <PhotoButton name="Photo" />
            <Button on_press=move || editing.edit(Edit::Play)>"Play"</Button>
        }
    };
    let solve_or_cancel =
        move || if solving.is_slow.get() { editing.cancel_pending_work() } else { solving.solve() };
    view! {
        <div class="actions">
            <Button class="hint" on_press=move || hints.press()>
                "Hint"
            </Button>
            <Button class="clear" on_press=clear>
                "Clear"
            </Button>
            <Show when=move || editing.is_playing.get() fallback=ways_to_begin>
                <Button class="unlock" on_press=move || editing.edit(Edit::Unlock)>
                    "Edit clues"
                </Button>
            </Show>
            <Button class="solve" on_press=solve_or_cancel>
                {move || if solving.is_slow.get() { "Cancel" } else { "Solve" }}
            </Button>
        </div>
    }
}
