//! The user's own board: the editor's puzzle, with whatever a hint or a panel draws over it.

use leptos::prelude::*;

use super::board::{Board, Drag, Scene, Stroke};
use crate::editor::Edit;
use crate::engine::{Cell, CellSet};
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
    let rules =
        Memo::new(move |_| overlay.read().rules.clone().unwrap_or_else(|| editing.rules.get()));
    // A drag that draws becomes one edit when it ends. Until then its cells are only shown.
    let stroke = RwSignal::new(CellSet::EMPTY);
    let looks = Memo::new(move |_| {
        let aim = editing.aim.get();
        let scene = Scene {
            board: &editing.board.get(),
            overlay: &overlay.read(),
            rules: &rules.read(),
            faults: &editing.faults.read(),
            drawing: aim.drawing,
            cursor: aim.cursor,
            selection: if stroke.get().is_empty() { aim.selection() } else { stroke.get() },
            wrong: preferences.wrong_digits.get(),
            chosen: preferences.held_digit().or(editing.chosen_digit()),
        };
        scene.looks()
    });
    let underlay = Signal::derive(move || Some(photos.compared()?.straightened.to_string()));
    // A drag selects nothing where a tap or the next key acts on just one cell. Otherwise a finger
    // that slides would move the cursor off the cell that was meant.
    let drag = Signal::derive(move || {
        let is_picking = matches!(panels.current(), Some(Panel::OwnDigits | Panel::Comparison));
        if editing.aim.get().drawing.is_some() && panels.current() != Some(Panel::OwnDigits) {
            Drag::Draws
        } else if is_picking || preferences.held_digit().is_some() {
            Drag::Taps
        } else if editing.is_playing.get() {
            Drag::Selects
        } else {
            Drag::Taps
        }
    });
    let follow_drag = move |Stroke { cells, is_first }| {
        if drag.get() == Drag::Draws {
            return *stroke.write() |= cells.into_iter().collect();
        }
        for (index, cell) in cells.into_iter().enumerate() {
            editing.edit(if is_first && index == 0 { Edit::Go(cell) } else { Edit::Select(cell) });
        }
    };
    let end_drag = move || {
        let cells = std::mem::take(&mut *stroke.write());
        if !cells.is_empty() {
            editing.edit(Edit::Enclose(cells));
        }
    };
    let tap = Callback::new(move |cell: Cell| match panels.current() {
        Some(Panel::OwnDigits) => {
            editing.edit(Edit::Go(cell));
            editing.edit(Edit::SwitchRole);
        }
        // A tap enters the digit chosen on the keypad only while no panel is open. A panel may hide
        // the keypad, and the user would not see that a digit is chosen.
        None if preferences.held_digit().is_some() => editing.edit(Edit::Stamp(cell)),
        _ if photos.visits(cell) => editing.edit(Edit::Visit(cell)),
        _ => editing.edit(Edit::Tap(cell)),
    });
    // On a return to the tab the cursor's own cell gets the focus again. That must not count as a
    // tap, after which Erase could no longer go back through the clues just typed. While drawing,
    // the focus that comes before a tap would let go of the shape that the tap is meant to change.
    let follow_focus = Callback::new(move |cell: Cell| {
        let aim = editing.aim.get_untracked();
        if aim.cursor != cell && aim.drawing.is_none() {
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
                rules
                looks
                lines=move || overlay.read().drawing.lines.clone()
                underlay
                cell_refs=focus.cell_refs()
                drag
                on_tap=tap
                on_stroke=follow_drag
                on_drag_end=end_drag
                on_focus=follow_focus
            />
        </div>
    }
}
