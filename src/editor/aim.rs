//! The *aim*: where the next key lands, and whether it makes a clue, a digit, a note or a sum.
//!
//! While clues are entered, each key moves the cursor on, as in a line of text. The keys since the
//! last tap or arrow are a *run*, and Erase goes backward through the run but never past its start.

use crate::engine::{Cell, CellSet, Digit};

/// Whether the user is still typing the puzzle in, or is solving it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stage {
    /// Digits are clues, and move the cursor on.
    Entering,
    /// The clues are locked, and digits are the player's.
    Playing,
}

/// What the user can draw on the board.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Shape {
    Cage,
    Region,
}

/// How the cursor came to its cell, which decides what Erase and Enter do.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Arrival {
    /// A tap or an arrow put it there.
    Placed,
    /// A run of typing moved it there.
    Typed,
    /// Enter moved it to the start of a row.
    NewRow,
    /// The run has gone off the end of the board, and the cursor stays on the last cell.
    PastEnd,
    /// A tap or a drag has picked the selected cells as a cage or a region, which further taps change.
    Picked,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Aim {
    pub cursor: Cell,
    pub(super) arrival: Arrival,
    pub(super) run_start: Cell,
    pub stage: Stage,
    /// Whether digits go in as notes. It is never set while entering.
    pub is_noting: bool,
    /// What taps and drags draw, if they do not just move the cursor. It is never set while playing.
    pub drawing: Option<Shape>,
    /// The selected cells other than the cursor's own. There are none while clues are being typed.
    pub(super) also_selected: CellSet,
    /// The digit that a tap on a cell enters, for a player who chooses the digit first.
    pub held_digit: Option<Digit>,
}

impl Aim {
    pub(super) const fn start(stage: Stage) -> Self {
        Self {
            cursor: Cell::FIRST,
            arrival: Arrival::Placed,
            run_start: Cell::FIRST,
            stage,
            is_noting: false,
            drawing: None,
            also_selected: CellSet::EMPTY,
            held_digit: None,
        }
    }

    /// Whether the selected cells are a cage or a region that the next tap changes.
    pub fn has_picked(self) -> bool {
        self.arrival == Arrival::Picked
    }

    /// Selects these cells. The cursor stays where it is if it is among them.
    pub(super) fn on_cells(self, cells: CellSet, arrival: Arrival) -> Self {
        let cursor = cells.first().filter(|_| !cells.contains(self.cursor)).unwrap_or(self.cursor);
        Self { arrival, also_selected: cells - CellSet::of(cursor), ..self.placed_at(cursor) }
    }

    /// The selected cells, which always include the cursor's.
    pub fn selection(self) -> CellSet {
        self.also_selected | CellSet::of(self.cursor)
    }

    pub fn has_several_cells(self) -> bool {
        !self.also_selected.is_empty()
    }

    /// Whether a digit goes in as a note. While playing, it always does if several cells are
    /// selected, since nobody wants the same digit placed in them all.
    pub fn makes_notes(self) -> bool {
        self.is_noting || (self.stage == Stage::Playing && self.has_several_cells())
    }

    /// Moves the cursor, and keeps the selection.
    pub(super) fn selecting(self, cursor: Cell) -> Self {
        Self { also_selected: self.selection() - CellSet::of(cursor), ..self.placed_at(cursor) }
    }

    pub(super) fn placed_at(self, cursor: Cell) -> Self {
        Self {
            cursor,
            arrival: Arrival::Placed,
            run_start: cursor,
            also_selected: CellSet::EMPTY,
            ..self
        }
    }

    pub(super) fn in_stage(self, stage: Stage) -> Self {
        if stage == self.stage { self } else { Self::start(stage).placed_at(self.cursor) }
    }

    fn running_to(self, cursor: Cell, arrival: Arrival) -> Self {
        Self { cursor, arrival, also_selected: CellSet::EMPTY, ..self }
    }

    /// Moves to the next of a grid's cells.
    pub(super) fn onward(self, cells: CellSet) -> Self {
        match cells.iter().find(|&cell| cell > self.cursor) {
            Some(cursor) => self.running_to(cursor, Arrival::Typed),
            None => self.running_to(self.cursor, Arrival::PastEnd),
        }
    }

    /// Moves to the cell that Erase clears: the one just typed or, outside a run, the cursor's own.
    pub(super) fn backward(self, cells: CellSet) -> Self {
        let cursor = match self.arrival {
            Arrival::Placed | Arrival::Picked => return self,
            Arrival::PastEnd => self.cursor,
            Arrival::Typed | Arrival::NewRow => {
                cells.iter().take_while(|&cell| cell < self.cursor).last().unwrap_or(Cell::FIRST)
            }
        };
        self.running_to(cursor.max(self.run_start), Arrival::Typed)
    }

    /// Moves to the start of the next row. If typing has just carried the cursor to the start of a
    /// row, it stays there, so that Enter after a full row does not skip one.
    pub(super) fn next_row(self, cells: CellSet) -> Self {
        let has_wrapped = self.arrival == Arrival::Typed
            && self.cursor.column() == 0
            && self.cursor != self.run_start;
        let row = if has_wrapped { self.cursor.row() } else { self.cursor.row() + 1 };
        match Cell::in_row_and_column(row, 0).filter(|&cell| cells.contains(cell)) {
            Some(cursor) => self.running_to(cursor, Arrival::NewRow),
            None => self.running_to(cells.iter().last().unwrap_or(Cell::LAST), Arrival::PastEnd),
        }
    }
}
