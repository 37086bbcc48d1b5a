//! The *doubts* about a puzzle that was read from a picture: what may have been misread, and where.

use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

use super::CellSet;

/// What may have been misread at a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Doubt {
    /// Its digit, or whether it has one.
    Digit,
    /// Whether its digit is a clue or the player's.
    Role,
    Notes,
    /// Its cage's sum or outline.
    Cage,
    Region,
    /// Whether the puzzle has the diagonal, window, box or region that it lies in.
    Kind,
}

impl Doubt {
    pub const ALL: [Self; 6] =
        [Self::Digit, Self::Role, Self::Notes, Self::Cage, Self::Region, Self::Kind];
}

/// The cells that have each doubt.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Doubts([CellSet; Doubt::ALL.len()]);

impl Doubts {
    pub fn of(doubt: Doubt, cells: CellSet) -> Self {
        let mut doubts = Self::default();
        doubts[doubt] = cells;
        doubts
    }

    /// The *unsure* cells, which are those with any doubt.
    pub fn cells(&self) -> CellSet {
        self.0.into_iter().flatten().collect()
    }
}

impl Index<Doubt> for Doubts {
    type Output = CellSet;

    fn index(&self, doubt: Doubt) -> &CellSet {
        &self.0[doubt as usize]
    }
}

impl IndexMut<Doubt> for Doubts {
    fn index_mut(&mut self, doubt: Doubt) -> &mut CellSet {
        &mut self.0[doubt as usize]
    }
}
