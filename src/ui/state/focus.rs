//! The keyboard's focus on the board.

use leptos::ev;
use leptos::html::Div;
use leptos::prelude::*;

use super::Editing;
use crate::engine::Cell;
use crate::ui::browser;

#[derive(Clone, Copy)]
pub struct BoardFocus {
    cells: StoredValue<[NodeRef<Div>; 81]>,
    editing: Editing,
}

impl BoardFocus {
    pub(super) fn new(editing: Editing) -> Self {
        let focus =
            Self { cells: StoredValue::new(std::array::from_fn(|_| NodeRef::new())), editing };
        // The keypad moves the cursor too, and the focus must not stay behind on another cell.
        Effect::new(move || {
            focus.editing.aim.track();
            if browser::has_focus("[role=gridcell]") {
                focus.take();
            }
        });
        // A grid of another size has new cells, and the focus goes with the old ones.
        let size = Memo::new(move |_| editing.rules.read().size());
        Effect::watch(
            move || size.get(),
            move |_, _, _| request_animation_frame(move || focus.recover()),
            false,
        );
        window_event_listener(ev::click, move |event| {
            // A click whose `detail` (its count of presses) is 0 comes from the keyboard.
            if event.detail() == 0 {
                request_animation_frame(move || focus.recover());
            } else if browser::has_focus(".panel-body") {
                // A click on a panel's text focuses the panel. The board takes the focus back, so
                // that the arrow keys still move the cursor.
                focus.take();
            }
        });
        focus
    }

    /// A button that is pressed by keyboard may vanish, and take the focus with it. The focus then
    /// goes to the open panel, or else to the board.
    pub(super) fn recover(self) {
        if browser::has_focus("body") && !browser::focus(".panel-body") {
            self.take();
        }
    }

    pub fn cell_refs(self) -> [NodeRef<Div>; 81] {
        self.cells.get_value()
    }

    fn node(self, cell: Cell) -> NodeRef<Div> {
        self.cells.read_value()[cell.index()]
    }

    /// Moves the focus to the cursor's cell.
    pub fn take(self) {
        if let Some(element) = self.node(self.editing.aim.get_untracked().cursor).get_untracked() {
            let _ = element.focus();
        }
    }

    /// Whether the board is hidden, as it is on a phone while a tall panel is open.
    pub fn is_covered(self) -> bool {
        let visibility = || {
            let cell = self.node(Cell::FIRST).get_untracked()?;
            window().get_computed_style(&cell).ok()??.get_property_value("visibility").ok()
        };
        visibility().is_some_and(|value| value == "hidden")
    }
}
