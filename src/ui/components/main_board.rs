//! The user's own board: the editor's puzzle, with whatever a hint or a panel draws over it.

use leptos::prelude::*;

use super::board::{Board, Scene};
use crate::editor::Edit;
use crate::engine::Cell;
use crate::ui::state::{
    BoardFocus, Editing, Overlays, Panel, Panels, Photos, Preferences, Verdicts,
};
use crate::words::card::Drawing;

#[component]
pub fn MainBoard() -> impl IntoView {
    let editing = expect_context::<Editing>();
    let overlays = expect_context::<Overlays>();
    let verdicts = expect_context::<Verdicts>();
    let photos = expect_context::<Photos>();
    let panels = expect_context::<Panels>();
    let focus = expect_context::<BoardFocus>();
    let preferences = expect_context::<Preferences>();
    let overlay = Memo::new(move |_| {
        let unasked = || verdicts.unasked_help().map(|(_, overlay)| overlay);
        overlays.current().or_else(unasked).unwrap_or_default()
    });
    let looks = Memo::new(move |_| {
        let scene = Scene {
            board: &editing.board.get(),
            overlay: &overlay.read(),
            duplicates: &editing.duplicates.read(),
            cursor: editing.cursor(),
            selection: editing.aim.get().selection(),
            wrong: preferences.wrong_digits.get(),
            chosen: preferences.held_digit().or(editing.chosen_digit()),
        };
        scene.looks()
    });
    let underlay = Signal::derive(move || Some(photos.compared()?.straightened.to_string()));
    // A drag selects nothing where a tap or the next key acts on just one cell. Otherwise a finger
    // that slides would move the cursor off the cell that was meant.
    let can_select = Signal::derive(move || {
        let is_picking = matches!(panels.current(), Some(Panel::OwnDigits | Panel::Comparison));
        editing.is_playing.get() && preferences.held_digit().is_none() && !is_picking
    });
    let tap = Callback::new(move |cell: Cell| match panels.current() {
        Some(Panel::OwnDigits) => {
            editing.edit(Edit::Go(cell));
            editing.edit(Edit::SwitchRole);
        }
        // A tap enters the digit chosen on the keypad only while no panel is open. A panel may hide
        // the keypad, and the user would not see that a digit is chosen.
        None if preferences.held_digit().is_some() => editing.edit(Edit::Stamp(cell)),
        _ => editing.edit(Edit::Go(cell)),
    });
    // On a return to the tab the cursor's own cell gets the focus again. That must not count as a
    // tap, after which Erase could no longer go back through the clues just typed.
    let follow_focus = Callback::new(move |cell: Cell| {
        if editing.aim.get_untracked().cursor != cell {
            editing.edit(Edit::Go(cell));
        }
    });
    view! {
        <div
            class="board-area"
            class:blank=editing.is_blank
            class:explaining=move || overlay.read().drawing != Drawing::default()
        >
            <Board
                label="Sudoku board"
                looks
                lines=move || overlay.read().drawing.lines.clone()
                underlay
                cell_refs=focus.cell_refs()
                can_select
                on_tap=tap
                on_drag_start=move |cell| editing.edit(Edit::Go(cell))
                on_select=move |cell| editing.edit(Edit::Select(cell))
                on_focus=follow_focus
            />
        </div>
    }
}
