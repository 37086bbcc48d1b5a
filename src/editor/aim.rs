//! Where the next key lands, and as what.

use crate::engine::Cell;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stage {
    /// Digits are clues, and move the cursor on.
    Entering,
    /// The clues are locked.
    Playing,
}

/// How the cursor came to its cell, which decides what Erase and Enter do.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Arrival {
    /// By a tap or an arrow.
    Placed,
    /// In a run of typing.
    Typed,
    /// In a run of typing, by Enter.
    NewRow,
    /// The run has gone off the end of the board, and the cursor stays on the last cell.
    PastEnd,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Aim {
    pub cursor: Cell,
    pub(super) arrival: Arrival,
    pub stage: Stage,
    /// Only while playing.
    pub is_noting: bool,
}

impl Aim {
    pub(super) const fn start(stage: Stage) -> Self {
        Self { cursor: Cell::FIRST, arrival: Arrival::Placed, stage, is_noting: false }
    }

    pub(super) fn placed_at(self, cursor: Cell) -> Self {
        Self { cursor, arrival: Arrival::Placed, ..self }
    }

    pub(super) fn in_stage(self, stage: Stage) -> Self {
        if stage == self.stage { self } else { Self::start(stage).placed_at(self.cursor) }
    }

    pub(super) fn onward(self) -> Self {
        match Cell::all().nth(self.cursor.index() + 1) {
            Some(cursor) => Self { cursor, arrival: Arrival::Typed, ..self },
            None => Self { arrival: Arrival::PastEnd, ..self },
        }
    }

    /// On the cell that Erase clears: the one just typed or, outside a run, the cursor's own.
    pub(super) fn backward(self) -> Self {
        let index = match self.arrival {
            Arrival::Placed => return self,
            Arrival::PastEnd => self.cursor.index(),
            Arrival::Typed | Arrival::NewRow => self.cursor.index().saturating_sub(1),
        };
        Self { cursor: Cell::at(index), arrival: Arrival::Typed, ..self }
    }

    /// A row that was typed to its end has brought the cursor to the next one already.
    pub(super) fn next_row(self) -> Self {
        let row = self.cursor.row();
        let has_wrapped = self.arrival == Arrival::Typed && self.cursor.column() == 0 && row > 0;
        match Cell::in_row_and_column(row + usize::from(!has_wrapped), 0) {
            Some(cursor) => Self { cursor, arrival: Arrival::NewRow, ..self },
            None => Self { cursor: Cell::LAST, arrival: Arrival::PastEnd, ..self },
        }
    }
}
