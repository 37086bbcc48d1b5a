//! The board of an example or of practice. It stands in the place of the user's own, which it never
//! touches.

use leptos::ev;
use leptos::html::Div;
use leptos::prelude::*;

use crate::editor;
use crate::engine::{Cell, CellSet, Digit};
use crate::ui::components::{Board, Scene};
use crate::ui::state::keyboard::{BoardKey, board_key};
use crate::words::card::Overlay;

#[component]
pub fn LessonBoard(
    /// The words above the board.
    heading: String,
    /// The name that a screen reader gives the board.
    label: &'static str,
    /// All that the board shows, its rules and digits included.
    #[prop(into)]
    overlay: Signal<Overlay>,
    #[prop(default = RwSignal::new(Cell::FIRST))] cursor: RwSignal<Cell>,
    /// What a digit key does. Without this, the board is only to be looked at.
    #[prop(optional)]
    on_digit: Option<Callback<Digit>>,
) -> impl IntoView {
    let cell_refs: [NodeRef<Div>; 81] = std::array::from_fn(|_| NodeRef::new());
    let keys = window_event_listener(ev::keydown, move |event| {
        match (board_key(&event, cursor.get_untracked()), on_digit) {
            (Some(BoardKey::Digit(digit)), Some(on_digit)) => on_digit.run(digit),
            (Some(BoardKey::Go(cell)), _) => {
                if let Some(element) = cell_refs[cell.index()].get_untracked() {
                    let _ = element.focus();
                }
            }
            _ => return,
        }
        event.prevent_default();
    });
    on_cleanup(move || keys.remove());
    let rules = Memo::new(move |_| overlay.read().rules.clone().unwrap_or_default());
    let looks = Memo::new(move |_| {
        let scene = Scene {
            board: &editor::Board::default(),
            overlay: &overlay.read(),
            rules: &rules.read(),
            faults: &[],
            drawing: None,
            cursor: cursor.get(),
            selection: CellSet::of(cursor.get()),
            wrong: CellSet::EMPTY,
            chosen: None,
        };
        scene.looks()
    });
    let go = Callback::new(move |cell| cursor.set(cell));
    view! {
        <h2 class="lesson-heading">{heading}</h2>
        <div class="board-area lesson-board" class:explaining=on_digit.is_none()>
            <Board
                label
                rules
                looks
                lines=move || overlay.read().drawing.lines.clone()
                cell_refs
                on_tap=go
                on_focus=go
            />
        </div>
    }
}
