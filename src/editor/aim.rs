//! The *aim*: where the next key lands, and whether it makes a clue, a digit or a note.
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
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Aim {
    pub cursor: Cell,
    pub(super) arrival: Arrival,
    pub(super) run_start: Cell,
    pub stage: Stage,
    /// Whether digits go in as notes. It is never set while entering.
    pub is_noting: bool,
    /// The selected cells other than the cursor's own. There are none during a run of typing.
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
            also_selected: CellSet::EMPTY,
            held_digit: None,
        }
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

    pub(super) fn onward(self) -> Self {
        match Cell::all().nth(self.cursor.index() + 1) {
            Some(cursor) => self.running_to(cursor, Arrival::Typed),
            None => self.running_to(self.cursor, Arrival::PastEnd),
        }
    }

    /// Moves to the cell that Erase clears: the one just typed or, outside a run, the cursor's own.
    pub(super) fn backward(self) -> Self {
        let index = match self.arrival {
            Arrival::Placed => return self,
            Arrival::PastEnd => self.cursor.index(),
            Arrival::Typed | Arrival::NewRow => self.cursor.index().saturating_sub(1),
        };
        let cursor = Cell::at(index.max(self.run_start.index()));
        self.running_to(cursor, Arrival::Typed)
    }

    /// Moves to the start of the next row. If typing has just carried the cursor to the start of a
    /// row, it stays there, so that Enter after a full row does not skip one.
    pub(super) fn next_row(self) -> Self {
        let has_wrapped = self.arrival == Arrival::Typed
            && self.cursor.column() == 0
            && self.cursor != self.run_start;
        let row = if has_wrapped { self.cursor.row() } else { self.cursor.row() + 1 };
        match Cell::in_row_and_column(row, 0) {
            Some(cursor) => self.running_to(cursor, Arrival::NewRow),
            None => self.running_to(Cell::LAST, Arrival::PastEnd),
        }
    }
}
