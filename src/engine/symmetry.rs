//! The symmetries that printed puzzles' clue patterns tend to have.

use super::{Cell, CellSet};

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

    /// The cell to which the symmetry maps this one.
    pub fn image(self, cell: Cell) -> Cell {
        let (row, column) = (cell.row(), cell.column());
        match self {
            Self::HalfTurn => Cell::new(8 - row, 8 - column),
            Self::LeftRight => Cell::new(row, 8 - column),
            Self::TopBottom => Cell::new(8 - row, column),
            Self::Diagonal => Cell::new(column, row),
            Self::AntiDiagonal => Cell::new(8 - column, 8 - row),
        }
    }

    /// The cell together with its image.
    pub fn pair(self, cell: Cell) -> CellSet {
        CellSet::of(cell) | CellSet::of(self.image(cell))
    }

    /// Finds the symmetry that a pattern is closest to, and the cells that would have to be added
    /// to complete it.
    pub fn closest(pattern: CellSet) -> (Self, CellSet) {
        let gaps = |symmetry: Self| {
            pattern.iter().map(|cell| symmetry.image(cell)).collect::<CellSet>() - pattern
        };
        let all = Self::ALL.map(|symmetry| (symmetry, gaps(symmetry)));
        all.into_iter()
            .fold(all[0], |best, next| if next.1.len() < best.1.len() { next } else { best })
    }
}
