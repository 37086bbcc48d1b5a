//! The filter for a *group* of cells with different digits: a unit, or a cage without a sum.

use arrayvec::ArrayVec;

use super::board::{Board, DeadEnd, Filter, Outcome};
use crate::engine::{Cell, CellSet};

pub struct GroupFilter {
    pub set: CellSet,
    cells: ArrayVec<Cell, 9>,
}

/// The digits that are candidates in some cells: at least once, at least twice, and alone in a cell.
#[derive(Clone, Copy, Default)]
pub struct Tally {
    pub once: u16,
    pub twice: u16,
    pub placed: u16,
}

impl Tally {
    #[inline]
    pub fn of(cells: &[Cell], board: &Board) -> Self {
        let mut tally = Self::default();
        for &cell in cells {
            let digits = board.digits(cell);
            tally.twice |= tally.once & digits;
            tally.once |= digits;
            tally.placed |= if digits & (digits - 1) == 0 { digits } else { 0 };
        }
        tally
    }
}

impl GroupFilter {
    pub fn new(set: CellSet) -> Self {
        Self { set, cells: set.iter().collect() }
    }
}

impl Filter for GroupFilter {
    /// If the cells have only as many digits as they need, this places each that has one place.
    fn apply(&self, board: &mut Board) -> Outcome {
        let Tally { once, twice, placed } = Tally::of(&self.cells, board);
        let (count, hidden) = (once.count_ones() as usize, once & !twice & !placed);
        if count < self.cells.len() {
            return Err(DeadEnd);
        }
        if hidden == 0 || count > self.cells.len() {
            return Ok(());
        }
        for &cell in &self.cells {
            match board.digits(cell) & hidden {
                0 => {}
                digit if digit.is_power_of_two() => board.keep(cell, digit)?,
                _ => return Err(DeadEnd),
            }
        }
        Ok(())
    }
}
