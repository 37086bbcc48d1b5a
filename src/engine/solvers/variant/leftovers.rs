//! The filter for the law of leftovers: two sets of cells that hold the same digits.

use arrayvec::ArrayVec;

use super::board::{Board, Filter, Outcome};
use super::groups::Tally;
use crate::engine::{Cell, CellSet};

pub struct LeftoversFilter([ArrayVec<Cell, 9>; 2]);

impl LeftoversFilter {
    pub fn new(sides: [CellSet; 2]) -> Self {
        Self(sides.map(|cells| cells.iter().collect()))
    }
}

impl Filter for LeftoversFilter {
    fn apply(&self, board: &mut Board) -> Outcome {
        let [one, other] = self.0.each_ref().map(|cells| Tally::of(cells, board));
        for (cells, own, opposite) in [(&self.0[0], one, other), (&self.0[1], other, one)] {
            // A digit that is placed on the opposite side must have a place on this one.
            let hidden = opposite.placed & !own.placed & !own.twice;
            if own.once & !opposite.once == 0 && hidden == 0 {
                continue;
            }
            for &cell in cells {
                let is_forced = board.digits(cell) & hidden != 0;
                board.keep(cell, if is_forced { hidden } else { opposite.once })?;
            }
        }
        Ok(())
    }
}
