//! The *needs* that a solution must meet: a digit for each cell, and a place for each digit in each
//! unit. The candidates that could meet a need are its *options*.

use serde::{Deserialize, Serialize};

use super::{Cell, Digit, Unit};

/// One of the things that a solution must provide.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Need {
    /// The cell needs a digit.
    Cell(Cell),
    /// The digit needs a place in the unit.
    Place {
        /// The digit that needs a place.
        digit: Digit,
        /// The unit that must hold it.
        unit: Unit,
    },
}

impl Need {
    /// The most needs that one puzzle can have.
    pub(crate) const COUNT: usize = 81 + 9 * Unit::COUNT;

    /// The need with this [`index`](Self::index), taking a region for a box as [`Unit::at`] does.
    pub(super) fn at(index: usize) -> Self {
        match index.checked_sub(81) {
            None => Self::Cell(Cell::at(index)),
            Some(place) => Self::Place {
                digit: Digit::at(place / Unit::COUNT),
                unit: Unit::at(place % Unit::COUNT),
            },
        }
    }

    pub(crate) const fn index(self) -> usize {
        match self {
            Self::Cell(cell) => cell.index(),
            Self::Place { digit, unit } => 81 + digit.index() * Unit::COUNT + unit.index(),
        }
    }
}
