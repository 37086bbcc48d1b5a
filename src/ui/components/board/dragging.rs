//! Follows a finger or the mouse over the board's cells, and tells a drag from a tap that slipped.

use leptos::ev::{PointerEvent, TouchEvent};
use leptos::prelude::*;
use web_sys::Element;

use crate::engine::Cell;

// These lengths are measured in cells.
/// A drag reaches a cell only this far inside it, so a diagonal stroke misses the cells whose
/// corners it grazes.
const MARGIN: f64 = 0.2;
/// A press that moves less than this is a tap, even if it ends in another cell.
const SHORTEST_DRAG: f64 = 0.7;
/// A browser may send no click for a tap that has moved more than this. Such a tap has *slipped*,
/// and `end` reports it in place of the click.
const STEADY_TAP: f64 = 0.2;

/// A place on the board, in cells from its top left corner.
#[derive(Clone, Copy)]
struct Point {
    x: f64,
    y: f64,
}

#[derive(Clone, Copy)]
struct Press {
    start: Point,
    /// The cell that the pointer went down on, or that the drag reached last.
    cell: Cell,
}

#[derive(Clone, Copy, Default)]
pub struct Dragging {
    press: StoredValue<Option<Press>>,
    is_handled: StoredValue<bool>,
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
        let start = Point::of(event, board);
        let cell = start.cell(0.0).filter(|_| event.is_primary() && event.button() == 0);
        self.press.set_value(cell.map(|cell| Press { start, cell }));
        self.is_handled.set_value(false);
    }

    /// Returns a stroke if the pressed pointer has reached another cell.
    pub fn follow(self, event: &PointerEvent, board: &Element) -> Option<Stroke> {
        // The mouse button may have been released outside the board, where no event of ours saw it.
        if event.buttons() == 0 {
            self.press.set_value(None);
        }
        let (press, point) = (self.press.get_value()?, Point::of(event, board));
        let is_drag = self.is_handled() || point.distance_to(press.start) >= SHORTEST_DRAG;
        let to = point.cell(MARGIN).filter(|&cell| is_drag && cell != press.cell)?;
        let is_first = !self.is_handled() && !is_adding(event);
        self.press.set_value(Some(Press { cell: to, ..press }));
        self.is_handled.set_value(true);
        Some(Stroke { from: press.cell, to, is_first })
    }

    /// If the press was a tap that slipped, returns the cell that it began in.
    pub fn end(self, event: &PointerEvent, board: &Element) -> Option<Cell> {
        let press = self.press.write_value().take().filter(|_| !self.is_handled())?;
        let has_slipped = Point::of(event, board).distance_to(press.start) > STEADY_TAP;
        self.is_handled.set_value(has_slipped);
        has_slipped.then_some(press.cell)
    }

    /// Whether the latest press was a drag or a slip. A click that follows it must then be ignored.
    pub fn is_handled(self) -> bool {
        self.is_handled.get_value()
    }

    /// Keeps a sliding finger from the browser. Chromium would otherwise take a quick slide for a
    /// fling, and the next tap, on the keypad, would only stop that fling.
    pub fn claim_touch(self, event: &TouchEvent, board: &Element) {
        let touches = event.touches();
        if let (Some(press), Some(touch), 1) =
            (self.press.get_value(), touches.get(0), touches.length())
            && Point::at(touch.client_x(), touch.client_y(), board).distance_to(press.start)
                > STEADY_TAP
        {
            event.prevent_default();
        }
    }
}

/// Whether a key is held that adds to the selection.
pub fn is_adding(event: &web_sys::MouseEvent) -> bool {
    event.shift_key() || event.ctrl_key() || event.meta_key()
}

impl Point {
    fn of(event: &PointerEvent, board: &Element) -> Self {
        Self::at(event.client_x(), event.client_y(), board)
    }

    fn at(client_x: i32, client_y: i32, board: &Element) -> Self {
        let area = board.get_bounding_client_rect();
        Self {
            x: (f64::from(client_x) - area.left()) / area.width() * 9.0,
            y: (f64::from(client_y) - area.top()) / area.height() * 9.0,
        }
    }

    fn distance_to(self, other: Self) -> f64 {
        (self.x - other.x).hypot(self.y - other.y)
    }

    /// The cell that this point lies in, unless it is within the margin of that cell's edge.
    fn cell(self, margin: f64) -> Option<Cell> {
        let line_at = |place: f64| {
            let is_well_inside = (margin..=1.0 - margin).contains(&place.fract());
            ((0.0..9.0).contains(&place) && is_well_inside).then_some(place as usize)
        };
        Cell::in_row_and_column(line_at(self.y)?, line_at(self.x)?)
    }
}
