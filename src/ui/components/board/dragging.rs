//! Follows a finger or the mouse over the board's cells, and tells a drag from a tap that slipped.

use leptos::ev::{PointerEvent, TouchEvent};
use leptos::prelude::*;
use web_sys::Element;

use crate::engine::{Cell, CellSet};

// These lengths are measured in cells.
/// A drag reaches a cell only this far inside it, so a diagonal stroke misses the cells whose
/// corners it grazes.
const MARGIN: f64 = 0.2;
/// A press that moves less than this is a tap, even if it ends in another cell.
const SHORTEST_DRAG: f64 = 0.7;
/// A browser may send no click for a tap that has moved more than this. Such a tap has *slipped*,
/// and `end` reports it in place of the click.
const STEADY_TAP: f64 = 0.2;
/// A quick drag gives few events, so the way between two of them is followed in steps of this length.
const STEP: f64 = 0.1;

/// What a drag over the board does.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Drag {
    /// It counts as a tap on its first cell.
    #[default]
    Taps,
    Selects,
    /// It draws a shape, which is in one piece even if the finger cuts a corner.
    Draws,
}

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
    /// How far the drag has been followed.
    latest: Point,
    /// The cells that the drag has grazed since it reached `cell`.
    grazed: CellSet,
}

#[derive(Clone, Copy)]
pub struct Dragging {
    size: Signal<usize>,
    drag: Signal<Drag>,
    press: StoredValue<Option<Press>>,
    is_handled: StoredValue<bool>,
}

/// One move of a drag.
pub struct Stroke {
    /// The cell that the move starts from, and then those that it reaches.
    pub cells: Vec<Cell>,
    /// Whether this move begins a new selection. With Shift, Ctrl or Cmd held, none does.
    pub is_first: bool,
}

impl Dragging {
    pub fn new(size: Signal<usize>, drag: Signal<Drag>) -> Self {
        Self { size, drag, press: StoredValue::new(None), is_handled: StoredValue::new(false) }
    }

    pub fn start(self, event: &PointerEvent, board: &Element) {
        let start = self.point(event.client_x(), event.client_y(), board);
        let cell = self.cell(start, 0.0).filter(|_| event.is_primary() && event.button() == 0);
        self.press.set_value(cell.map(|cell| Press {
            start,
            cell,
            latest: start,
            grazed: CellSet::EMPTY,
        }));
        self.is_handled.set_value(false);
    }

    /// Returns a stroke if the pressed pointer has reached another cell.
    pub fn follow(self, event: &PointerEvent, board: &Element) -> Option<Stroke> {
        // The mouse button may have been released outside the board, where no event of ours saw it.
        if event.buttons() == 0 {
            self.press.set_value(None);
        }
        let mut press =
            self.press.get_value().filter(|_| self.drag.get_untracked() != Drag::Taps)?;
        let point = self.point(event.client_x(), event.client_y(), board);
        if !self.is_handled() && point.distance_to(press.start) < SHORTEST_DRAG {
            return None;
        }
        let mut cells = vec![press.cell];
        let steps = (point.distance_to(press.latest) / STEP).ceil() as u32;
        for step in 1..=steps {
            let passed = press.latest.towards(point, f64::from(step) / f64::from(steps));
            press.grazed |= self.cell(passed, 0.0).into_iter().collect();
            if let Some(cell) = self.cell(passed, MARGIN).filter(|&cell| cell != press.cell) {
                if self.drag.get_untracked() == Drag::Draws {
                    cells.extend(press.grazed & between(press.cell, cell));
                }
                cells.push(cell);
                (press.cell, press.grazed) = (cell, CellSet::EMPTY);
            }
        }
        self.press.set_value(Some(Press { latest: point, ..press }));
        if cells.len() == 1 {
            return None;
        }
        let is_first = !self.is_handled() && !is_adding(event);
        self.is_handled.set_value(true);
        // The capture lets the drag end properly even if the mouse has left the board by then.
        let _ = board.set_pointer_capture(event.pointer_id());
        Some(Stroke { cells, is_first })
    }

    /// If the press was a tap that slipped, returns the cell that it began in.
    pub fn end(self, event: &PointerEvent, board: &Element) -> Option<Cell> {
        let press = self.press.write_value().take().filter(|_| !self.is_handled())?;
        let has_slipped =
            self.point(event.client_x(), event.client_y(), board).distance_to(press.start)
                > STEADY_TAP;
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
            && self.point(touch.client_x(), touch.client_y(), board).distance_to(press.start)
                > STEADY_TAP
        {
            event.prevent_default();
        }
    }

    fn point(self, client_x: i32, client_y: i32, board: &Element) -> Point {
        let (area, size) = (board.get_bounding_client_rect(), self.size.get_untracked() as f64);
        Point {
            x: (f64::from(client_x) - area.left()) / area.width() * size,
            y: (f64::from(client_y) - area.top()) / area.height() * size,
        }
    }

    /// The cell that a point lies in, unless it is within the margin of that cell's edge.
    fn cell(self, point: Point, margin: f64) -> Option<Cell> {
        let line_at = |place: f64| {
            let is_well_inside = (margin..=1.0 - margin).contains(&place.fract());
            let is_on_board = (0.0..self.size.get_untracked() as f64).contains(&place);
            (is_on_board && is_well_inside).then_some(place as usize)
        };
        Cell::in_row_and_column(line_at(point.y)?, line_at(point.x)?)
    }
}

/// The cells of the smallest rectangle that holds both of these.
fn between(one: Cell, other: Cell) -> CellSet {
    let corner = Cell::new(one.row().min(other.row()), one.column().min(other.column()));
    CellSet::rectangle(
        corner,
        one.row().abs_diff(other.row()) + 1,
        one.column().abs_diff(other.column()) + 1,
    )
}

/// Whether a key is held that adds to the selection.
pub fn is_adding(event: &web_sys::MouseEvent) -> bool {
    event.shift_key() || event.ctrl_key() || event.meta_key()
}

impl Point {
    fn distance_to(self, other: Self) -> f64 {
        (self.x - other.x).hypot(self.y - other.y)
    }

    /// The point that is this share of the way to another.
    fn towards(self, other: Self, share: f64) -> Self {
        Self { x: self.x + (other.x - self.x) * share, y: self.y + (other.y - self.y) * share }
    }
}
