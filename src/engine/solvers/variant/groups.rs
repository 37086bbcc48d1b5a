//! The filter for a unit, or for a cage without a sum.

use arrayvec::ArrayVec;

use super::board::{Board, DeadEnd, Outcome};
use crate::engine::{Cell, CellSet};

pub struct GroupFilter {
    pub set: CellSet,
    cells: ArrayVec<Cell, 9>,
}

impl GroupFilter {
    pub fn new(set: CellSet) -> Self {
        Self { set, cells: set.iter().collect() }
    }

    /// If the cells have only as many digits as they need, this places each that has one place.
    pub fn apply(&self, board: &mut Board) -> Outcome {
        let (mut once, mut twice, mut placed) = (0, 0, 0);
        for &cell in &self.cells {
            let digits = board.digits(cell);
            twice |= once & digits;
            once |= digits;
            placed |= if digits & (digits - 1) == 0 { digits } else { 0 };
        }
        let (count, hidden) = (once.count_ones() as usize, once & !twice & !placed);
        if count < self.cells.len() {
            return Err(DeadEnd);
        }
        if hidden != 0 && count == self.cells.len() {
            for &cell in &self.cells {
                if board.digits(cell) & hidden != 0 {
                    board.keep(cell, hidden)?;
                }
            }
        }
        Ok(())
    }
}
