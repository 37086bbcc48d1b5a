//! The symmetries that printed puzzles' clue patterns tend to have.

use super::{Cell, CellSet, Grid};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Symmetry {
    HalfTurn,
    LeftRight,
    TopBottom,
    Diagonal,
    AntiDiagonal,
}

impl Symmetry {
    /// Every symmetry, with the commonest first.
    const ALL: [Self; 5] =
        [Self::HalfTurn, Self::LeftRight, Self::TopBottom, Self::Diagonal, Self::AntiDiagonal];

    /// The cell to which the symmetry maps this one, in a grid with `size` rows.
    pub fn image(self, cell: Cell, size: usize) -> Cell {
        let (row, column, last) = (cell.row(), cell.column(), size - 1);
        match self {
            Self::HalfTurn => Cell::new(last - row, last - column),
            Self::LeftRight => Cell::new(row, last - column),
            Self::TopBottom => Cell::new(last - row, column),
            Self::Diagonal => Cell::new(column, row),
            Self::AntiDiagonal => Cell::new(last - column, last - row),
        }
    }

    /// The cells to which the symmetry maps these.
    pub fn images(self, cells: CellSet, size: usize) -> CellSet {
        cells.iter().map(|cell| self.image(cell, size)).collect()
    }

    /// The cell together with its image.
    pub fn pair(self, cell: Cell, size: usize) -> CellSet {
        CellSet::of(cell) | CellSet::of(self.image(cell, size))
    }

    /// Finds the symmetry that the pattern of some clues is closest to, and the cells that would
    /// have to be filled to complete it.
    pub fn closest(clues: &Grid) -> (Self, CellSet) {
        let pattern = clues.filled_cells();
        let gaps = |symmetry: Self| symmetry.images(pattern, clues.size()) - pattern;
        let all = Self::ALL.map(|symmetry| (symmetry, gaps(symmetry)));
        all.into_iter()
            .fold(all[0], |best, next| if next.1.len() < best.1.len() { next } else { best })
    }
}
