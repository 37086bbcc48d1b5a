//! Says which cells each unit has, and so which cells see each other.

use super::{Candidate, Cell, CellSet, Unit};

impl Cell {
    /// The 20 other cells that share a unit with this one.
    pub fn peers(self) -> CellSet {
        PEERS[self.index()]
    }
}

impl Unit {
    /// The unit's nine cells.
    pub fn cells(self) -> CellSet {
        CellSet::from_bits(UNIT_CELLS[self.index()])
    }
}

impl Candidate {
    /// Whether the two candidates cannot both be true.
    pub fn rules_out(self, other: Self) -> bool {
        if self.digit == other.digit {
            self.cell.peers().contains(other.cell)
        } else {
            self.cell == other.cell
        }
    }
}

static UNIT_CELLS: [u128; 27] = {
    let mut units = [0; 27];
    let mut index = 0;
    while index < 81 {
        let [row, column, block] = Cell::at(index).units();
        units[row.index()] |= 1 << index;
        units[column.index()] |= 1 << index;
        units[block.index()] |= 1 << index;
        index += 1;
    }
    units
};

static PEERS: [CellSet; 81] = {
    let mut peers = [CellSet::EMPTY; 81];
    let mut index = 0;
    while index < 81 {
        let [row, column, block] = Cell::at(index).units();
        let seen = UNIT_CELLS[row.index()] | UNIT_CELLS[column.index()] | UNIT_CELLS[block.index()];
        peers[index] = CellSet::from_bits(seen & !(1 << index));
        index += 1;
    }
    peers
};
