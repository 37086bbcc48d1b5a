//! The tables that say which cells each unit has, and so which cells are each other's peers.
//!
//! They are built by `const` functions, so that the classic ones are ready when the program starts.

use crate::engine::{Cell, CellSet, Unit, UnitKind};

/// The centre cell can be in a row, a column, a box and both diagonals. No cell is in more units.
const MOST_UNITS_OF_A_CELL: usize = 5;

pub struct Layout {
    pub size: usize,
    pub cells: CellSet,
    pub peers: [CellSet; 81],
    /// Each unit's cells in reading order. This and the next two are indexed by [`Unit::index`].
    pub members: [[Cell; 9]; Unit::COUNT],
    /// The unit that has each index. A box and a region share theirs, since no grid has both.
    pub named: [Unit; Unit::COUNT],
    unit_cells: [CellSet; Unit::COUNT],
    units: [Unit; Unit::COUNT],
    unit_count: usize,
    memberships: [Memberships; 81],
}

/// The units that hold one cell, each with the cell's index in it.
#[derive(Clone, Copy)]
struct Memberships {
    list: [(Unit, u8); MOST_UNITS_OF_A_CELL],
    count: u8,
}

impl Layout {
    pub const fn with_boxes(size: usize, height: usize, width: usize) -> Self {
        let mut layout = Self::with_lines(size);
        let mut index = 0;
        while index < size {
            // There are as many boxes side by side as a box has rows.
            let corner = Cell::new(index / height * height, index % height * width);
            layout.add_unit(
                Unit::new(UnitKind::Box, index),
                CellSet::rectangle(corner, height, width),
            );
            index += 1;
        }
        layout
    }

    pub fn with_regions(size: usize, regions: &[CellSet]) -> Self {
        let mut layout = Self::with_lines(size);
        for (index, &cells) in regions.iter().enumerate() {
            if cells.len() == size {
                layout.add_unit(Unit::new(UnitKind::Region, index), cells);
            }
        }
        layout
    }

    const fn with_lines(size: usize) -> Self {
        let mut layout = Self {
            size,
            cells: CellSet::rectangle(Cell::FIRST, size, size),
            peers: [CellSet::EMPTY; 81],
            members: [[Cell::FIRST; 9]; Unit::COUNT],
            named: [Unit::at(0); Unit::COUNT],
            unit_cells: [CellSet::EMPTY; Unit::COUNT],
            units: [Unit::at(0); Unit::COUNT],
            unit_count: 0,
            memberships: [Memberships { list: [(Unit::at(0), 0); MOST_UNITS_OF_A_CELL], count: 0 };
                81],
        };
        let mut row = 0;
        while row < size {
            layout.add_unit(
                Unit::new(UnitKind::Row, row),
                CellSet::rectangle(Cell::new(row, 0), 1, size),
            );
            row += 1;
        }
        let mut column = 0;
        while column < size {
            let cells = CellSet::rectangle(Cell::new(0, column), size, 1);
            layout.add_unit(Unit::new(UnitKind::Column, column), cells);
            column += 1;
        }
        layout
    }

    /// Adds a unit, unless it is there already. It must have as many cells as the grid has rows.
    pub const fn add_unit(&mut self, unit: Unit, cells: CellSet) {
        if !self.unit_cells[unit.index()].is_empty() {
            return;
        }
        self.unit_cells[unit.index()] = cells;
        self.named[unit.index()] = unit;
        self.units[self.unit_count] = unit;
        self.unit_count += 1;
        let (mut left, mut at) = (cells.bits(), 0);
        while left != 0 {
            let index = left.trailing_zeros() as usize;
            self.members[unit.index()][at] = Cell::at(index);
            let own = &mut self.memberships[index];
            own.list[own.count as usize] = (unit, at as u8);
            own.count += 1;
            (left, at) = (left & (left - 1), at + 1);
        }
        self.add_peers(cells);
    }

    /// Makes all of these cells peers of each other.
    pub const fn add_peers(&mut self, cells: CellSet) {
        let mut left = cells.bits();
        while left != 0 {
            let index = left.trailing_zeros() as usize;
            self.peers[index] =
                CellSet::from_bits((self.peers[index].bits() | cells.bits()) & !(1 << index));
            left &= left - 1;
        }
    }

    pub fn units(&self) -> &[Unit] {
        &self.units[..self.unit_count]
    }

    pub fn cells_of(&self, unit: Unit) -> CellSet {
        self.unit_cells[unit.index()]
    }

    pub fn memberships(&self, cell: Cell) -> impl Iterator<Item = (Unit, usize)> + Clone + use<> {
        let Memberships { list, count } = self.memberships[cell.index()];
        list.into_iter().take(count.into()).map(|(unit, at)| (unit, at.into()))
    }
}
