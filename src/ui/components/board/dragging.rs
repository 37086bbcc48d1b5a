//! Follows a finger or the mouse as it is dragged over the board's cells.

use leptos::ev::PointerEvent;
use leptos::prelude::*;
use web_sys::Element;

use crate::engine::Cell;

/// A drag reaches a cell only this far inside it, as a part of its width. So a tap that slips stays
/// a tap, and a diagonal stroke misses the cells whose corners it grazes.
const MARGIN: f64 = 0.2;

#[derive(Clone, Copy, Default)]
pub struct Dragging {
    /// The cell that the pointer went down on, or reached last.
    last_cell: StoredValue<Option<Cell>>,
    has_moved: StoredValue<bool>,
}

/// One move of a drag, from a cell to the next.
#[derive(Clone, Copy)]
pub struct Stroke {
    pub from: Cell,
    pub to: Cell,
    /// Whether this move begins a new selection. With Shift, Ctrl or Cmd held, none does.
    pub is_first: bool,
}

impl Dragging {
    pub fn start(self, event: &PointerEvent, board: &Element) {
        let is_main_press = event.is_primary() && event.button() == 0;
        self.last_cell.set_value(cell_under(event, board, 0.0).filter(|_| is_main_press));
        self.has_moved.set_value(false);
    }

    /// Returns a stroke if the pressed pointer has reached another cell.
    pub fn follow(self, event: &PointerEvent, board: &Element) -> Option<Stroke> {
        // A button may have been released outside the board, where no event of ours saw it.
        if event.buttons() == 0 {
            self.last_cell.set_value(None);
        }
        let from = self.last_cell.get_value()?;
        let to = cell_under(event, board, MARGIN).filter(|&cell| cell != from)?;
        let is_first = !self.has_moved.get_value() && !is_adding(event);
        self.last_cell.set_value(Some(to));
        self.has_moved.set_value(true);
        Some(Stroke { from, to, is_first })
    }

    /// Whether the latest press became a drag. The click that may end it is then no tap.
    pub fn has_moved(self) -> bool {
        self.has_moved.get_value()
    }
}

/// Whether a key is held that adds to the selection.
pub fn is_adding(event: &web_sys::MouseEvent) -> bool {
    event.shift_key() || event.ctrl_key() || event.meta_key()
}

fn cell_under(event: &PointerEvent, board: &Element, margin: f64) -> Option<Cell> {
    let area = board.get_bounding_client_rect();
    let line_at = |offset: f64, length: f64| {
        let place = offset / length * 9.0;
        let is_well_inside = (margin..=1.0 - margin).contains(&place.fract());
        ((0.0..9.0).contains(&place) && is_well_inside).then_some(place as usize)
    };
    let row = line_at(f64::from(event.client_y()) - area.top(), area.height())?;
    let column = line_at(f64::from(event.client_x()) - area.left(), area.width())?;
    Cell::in_row_and_column(row, column)
}
