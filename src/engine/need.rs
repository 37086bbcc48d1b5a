//! The 324 *needs* that a solution must meet: a digit for each of the 81 cells, and a place for
//! each digit in each of the 27 units. The candidates that could meet a need are its *options*.

use serde::{Deserialize, Serialize};

use super::{Candidate, Cell, CellSet, Digit, Unit};

/// One of the 324 things that a solution must provide.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Need {
    /// The cell needs a digit.
    Cell(Cell),
    /// The digit needs a place in the unit.
    Place {
        /// The digit that needs a place.
        digit: Digit,
        /// The row, column or box that must hold it.
        unit: Unit,
    },
}

impl Need {
    pub(crate) const COUNT: usize = 81 + 9 * 27;

    pub(crate) fn all() -> impl Iterator<Item = Self> {
        (0..Self::COUNT).map(Self::at)
    }

    pub(crate) fn at(index: usize) -> Self {
        match index.checked_sub(81) {
            None => Self::Cell(Cell::at(index)),
            Some(place) => Self::Place { digit: Digit::at(place / 27), unit: Unit::at(place % 27) },
        }
    }

    /// The cells in which the need could be met.
    pub fn cells(self) -> CellSet {
        match self {
            Self::Cell(cell) => CellSet::of(cell),
            Self::Place { unit, .. } => unit.cells(),
        }
    }

    /// Returns one of the nine candidates that could meet the need on an empty board.
    pub(crate) fn option(self, at: usize) -> Candidate {
        match self {
            Self::Cell(cell) => Candidate::new(cell, Digit::at(at)),
            Self::Place { digit, unit } => Candidate::new(unit.cell(at), digit),
        }
    }

    pub(crate) fn options(self) -> impl Iterator<Item = Candidate> {
        (0..9).map(move |at| self.option(at))
    }

    /// Returns the four needs that a candidate would meet, each with the candidate's index among
    /// that need's options.
    pub(crate) const fn met_by(Candidate { cell, digit }: Candidate) -> [(Self, usize); 4] {
        let [row, column, block] = cell.units();
        [
            (Self::Cell(cell), digit.index()),
            (Self::Place { digit, unit: row }, cell.column()),
            (Self::Place { digit, unit: column }, cell.row()),
            (Self::Place { digit, unit: block }, cell.row() % 3 * 3 + cell.column() % 3),
        ]
    }

    pub(crate) const fn index(self) -> usize {
        match self {
            Self::Cell(cell) => cell.index(),
            Self::Place { digit, unit } => 81 + digit.index() * 27 + unit.index(),
        }
    }
}
