//! Which filters watch each cell, and which cells are its peers.

use crate::engine::{CellSet, Rules};

/// This index stands for no cell. It has no candidates, and no filter watches it.
pub const NO_CELL: usize = 81;

#[derive(Clone, Copy)]
pub enum Kind {
    Cage,
    Group,
    Sum,
    Other,
}

/// A set of filters, with a word for each [`Kind`]. Where a kind has more than 64 filters, a bit
/// stands for every 64th.
pub type FilterSet = [u64; 4];

pub struct Wiring {
    pub watchers: [FilterSet; NO_CELL + 1],
    pub peers: [CellSet; 81],
}

impl Wiring {
    /// Starts with the peers that the rules give, and no filters.
    pub fn new(rules: &Rules) -> Self {
        let mut peers = [CellSet::EMPTY; 81];
        for cell in rules.cells() {
            peers[cell.index()] = rules.peers(cell);
        }
        Self { watchers: [FilterSet::default(); NO_CELL + 1], peers }
    }

    /// Makes a filter watch some cells. The index is its place among the filters of its kind.
    pub fn watch(&mut self, kind: Kind, index: usize, cells: CellSet) {
        for cell in cells {
            self.watchers[cell.index()][kind as usize] |= 1 << (index % 64);
        }
    }
}

/// Yields the index of each bit that is set.
pub fn indices(mut bits: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let index = (bits != 0).then(|| bits.trailing_zeros() as usize)?;
        bits &= bits - 1;
        Some(index)
    })
}
