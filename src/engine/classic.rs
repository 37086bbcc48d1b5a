//! Shorthand for library users who have only classic puzzles. Inside this crate Clippy forbids these
//! methods, because a call that forgets a puzzle's rules would still compile.

use super::{Candidate, Cell, CellSet, Duplicate, Grid, Need, Rules, Unit, UnitKind};

impl Cell {
    /// The 20 other cells that share a unit with this one, in classic Sudoku.
    pub fn peers(self) -> CellSet {
        Rules::classic().peers(self)
    }

    /// The cell's row, column and box, in classic Sudoku.
    pub const fn units(self) -> [Unit; 3] {
        let (row, column) = (self.row(), self.column());
        let block = Unit::new(UnitKind::Box, row / 3 * 3 + column / 3);
        [Unit::new(UnitKind::Row, row), Unit::new(UnitKind::Column, column), block]
    }
}

impl Unit {
    /// Yields the nine rows, the nine columns and the nine boxes of classic Sudoku.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        Rules::classic().units().iter().copied()
    }

    /// The unit's nine cells, in classic Sudoku.
    pub fn cells(self) -> CellSet {
        Rules::classic().cells_of(self)
    }
}

impl Need {
    /// The cells in which the need could be met, in classic Sudoku.
    pub fn cells(self) -> CellSet {
        Rules::classic().cells_for(self)
    }
}

impl Candidate {
    /// Whether the two candidates cannot both be true, in classic Sudoku.
    pub fn rules_out(self, other: Self) -> bool {
        Rules::classic().rules_out(self, other)
    }
}

impl Grid {
    /// Lists the duplicates of a classic grid, ordered by unit and then by digit.
    pub fn duplicates(&self) -> Vec<Duplicate> {
        Rules::classic().duplicates(self)
    }

    /// Whether some digit stands twice in a unit of a classic grid.
    pub fn has_duplicates(&self) -> bool {
        Rules::classic().has_conflict(self)
    }
}
