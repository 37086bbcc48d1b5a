//! The keyboard's focus on the board.

use leptos::html::Div;
use leptos::prelude::*;

use super::Editing;
use crate::engine::Cell;

#[derive(Clone, Copy)]
pub struct BoardFocus {
    cells: StoredValue<[NodeRef<Div>; 81]>,
    editing: Editing,
}

impl BoardFocus {
    pub(super) fn new(editing: Editing) -> Self {
        let focus = Self { cells: StoredValue::new([(); 81].map(|()| NodeRef::new())), editing };
        // The keypad moves the cursor too, and the focus must not stay behind on another cell.
        Effect::new(move || {
            focus.editing.aim.track();
            if focus.is_on_board() {
                focus.take();
            }
        });
        focus
    }

    pub fn node(self, cell: Cell) -> NodeRef<Div> {
        self.cells.read_value()[cell.index()]
    }

    /// Puts it on the cursor.
    pub fn take(self) {
        if let Some(element) = self.node(self.editing.aim.get_untracked().cursor).get_untracked() {
            let _ = element.focus();
        }
    }

    /// On a phone, a tall panel takes the board's place.
    pub fn is_covered(self) -> bool {
        let visibility = || {
            let cell = self.node(Cell::FIRST).get_untracked()?;
            window().get_computed_style(&cell).ok()??.get_property_value("visibility").ok()
        };
        visibility().is_some_and(|it| it == "hidden")
    }

    fn is_on_board(self) -> bool {
        let role = document().active_element().and_then(|element| element.get_attribute("role"));
        role.is_some_and(|role| role == "gridcell")
    }
}
