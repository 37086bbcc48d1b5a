//! The three rows under the board: the tools, the keypad and the main actions.
//!
//! While the board is blank, most tools and some actions are not drawn, but they keep their places.
//! A button that is there both while entering clues and while playing has the same place in both.
//! That way nothing moves under a finger.

use leptos::prelude::*;

use super::keypad::Keypad;
use super::{Button, Icon, PhotoButton};
use crate::editor::{Action, Edit, Shape};
use crate::engine::Kind;
use crate::ui::state::{BoardFocus, Editing, Hints, Panel, Panels, Solving};
use crate::words;

#[component]
pub fn Controls() -> impl IntoView {
    let editing = expect_context::<Editing>();
    view! {
        <div class="controls" class:playing=editing.is_playing>
            <Tools />
            <Keypad />
            <Actions />
        </div>
    }
}

#[component]
fn Tools() -> impl IntoView {
    let editing = expect_context::<Editing>();
    let panels = expect_context::<Panels>();
    let focus = expect_context::<BoardFocus>();
    // The keyboard's focus goes to the board, which the next key is meant for. If the focus stayed
    // on the button, Space would press the button again.
    let act = move |action| {
        editing.act(action);
        focus.take();
    };
    let edit = move |edit| act(Action::Edit(edit));
    let is_blank = editing.is_blank;
    let cannot_undo = Memo::new(move |_| !editing.with(|workspace| workspace.can_undo()));
    let cannot_redo = Memo::new(move |_| !editing.with(|workspace| workspace.can_redo()));
    let is_noting = move || editing.aim.get().is_noting;
    let is_more_open = move || panels.current() == Some(Panel::More);
    let toggle_more =
        move || if is_more_open() { panels.close() } else { panels.open(Panel::More) };
    let shape = Memo::new(move |_| {
        let board = editing.board.read();
        let has_regions_to_draw = !board.undrawn(Shape::Region).is_empty();
        let cages = (board.is(Kind::Killer) && !has_regions_to_draw).then_some(Shape::Cage);
        editing.aim.get().drawing.or(cages).or(board.is(Kind::Jigsaw).then_some(Shape::Region))
    });
    let skip_or_draw = move || match shape.get() {
        Some(shape) => view! { <DrawButton shape /> }.into_any(),
        None => view! {
            <Button icon=Icon::Skip undrawn=is_blank on_press=move || edit(Edit::Skip)>
                "Skip"
            </Button>
        }
        .into_any(),
    };
    view! {
        <div class="tools">
            <KindButton />
            <Button
                icon=Icon::Undo
                undrawn=move || is_blank.get() && cannot_undo.get()
                disabled=cannot_undo
                on_press=move || act(Action::Undo)
            >
                "Undo"
            </Button>
            <Button
                icon=Icon::Redo
                undrawn=move || is_blank.get() && cannot_redo.get()
                disabled=cannot_redo
                on_press=move || act(Action::Redo)
            >
                "Redo"
            </Button>
            <Button icon=Icon::Erase undrawn=is_blank on_press=move || edit(Edit::Erase)>
                "Erase"
            </Button>
            <Show when=move || editing.is_playing.get() fallback=move || skip_or_draw>
                <Button
                    icon=Icon::Note
                    pressed=is_noting
                    on_press=move || edit(Edit::ToggleNoting)
                >
                    "Note"
                </Button>
            </Show>
            <Button icon=Icon::More undrawn=is_blank expanded=is_more_open on_press=toggle_more>
                "More"
            </Button>
        </div>
    }
}

#[component]
fn KindButton() -> impl IntoView {
    let editing = expect_context::<Editing>();
    let panels = expect_context::<Panels>();
    let is_open = move || panels.current() == Some(Panel::Kinds);
    let toggle = move || if is_open() { panels.close() } else { panels.open(Panel::Kinds) };
    view! {
        <Button class="kind" icon=Icon::Grid expanded=is_open on_press=toggle attr:title="The kind of puzzle">
            <span>{move || words::editing::kind(&editing.board.read())}</span>
        </Button>
    }
}

/// Switches between drawing a shape and typing clues.
#[component]
fn DrawButton(shape: Shape) -> impl IntoView {
    let editing = expect_context::<Editing>();
    let focus = expect_context::<BoardFocus>();
    let (icon, name) = match shape {
        Shape::Cage => (Icon::Cage, "Cages"),
        Shape::Region => (Icon::Region, "Regions"),
    };
    let is_on = move || editing.aim.get().drawing.is_some();
    let toggle = move || {
        editing.edit(Edit::Draw((!is_on()).then_some(shape)));
        focus.take();
    };
    view! {
        <Button icon pressed=is_on on_press=toggle>
            {name}
        </Button>
    }
}

#[component]
fn Actions() -> impl IntoView {
    let editing = expect_context::<Editing>();
    let hints = expect_context::<Hints>();
    let solving = expect_context::<Solving>();
    let panels = expect_context::<Panels>();
    let focus = expect_context::<BoardFocus>();
    let clear = move || {
        editing.clear();
        focus.take();
    };
    let play = move || {
        view! {
            <Button undrawn=editing.is_blank on_press=move || editing.edit(Edit::Play)>
                "Play"
            </Button>
        }
    };
    let solve_or_cancel =
        move || if solving.is_slow.get() { editing.cancel_pending_work() } else { solving.solve() };
    view! {
        <div class="actions">
            <PhotoButton name="Photo" />
            <Button class="hint" undrawn=editing.is_blank on_press=move || hints.press()>
                "Hint"
            </Button>
            <Show when=move || editing.is_playing.get() fallback=play>
                <Button on_press=move || panels.open(Panel::Check)>"Check"</Button>
            </Show>
            <Button class="clear" on_press=clear>
                "Clear"
            </Button>
            <Button class="solve" on_press=solve_or_cancel>
                {move || if solving.is_slow.get() { "Cancel" } else { "Solve" }}
            </Button>
        </div>
    }
}
