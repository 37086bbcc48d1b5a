//! The 324 things that a solution must provide.

use serde::{Deserialize, Serialize};

use super::{Cell, Digit, Unit};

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

    pub(crate) fn index(self) -> usize {
        match self {
            Self::Cell(cell) => cell.index(),
            Self::Place { digit, unit } => 81 + digit.index() * 27 + unit.index(),
        }
    }
}
