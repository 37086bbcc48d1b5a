//! The 324 things that a solution must provide.

use serde::{Deserialize, Serialize};

use super::{Candidate, Cell, CellSet, Digit, DigitSet, Unit};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Need {
    /// The cell needs a digit.
    Cell(Cell),
    /// The digit needs a place in the unit.
    Place { digit: Digit, unit: Unit },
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

    pub(crate) fn cells(self) -> CellSet {
        match self {
            Self::Cell(cell) => CellSet::of(cell),
            Self::Place { unit, .. } => unit.cells(),
        }
    }

    /// The nine candidates that could meet it on an empty board.
    pub(crate) fn options(self) -> impl Iterator<Item = Candidate> {
        let digits = match self {
            Self::Cell(_) => DigitSet::ALL,
            Self::Place { digit, .. } => DigitSet::of(digit),
        };
        self.cells()
            .iter()
            .flat_map(move |cell| digits.iter().map(move |digit| Candidate::new(cell, digit)))
    }

    pub(crate) fn index(self) -> usize {
        match self {
            Self::Cell(cell) => cell.index(),
            Self::Place { digit, unit } => 81 + digit.index() * 27 + unit.index(),
        }
    }
}
