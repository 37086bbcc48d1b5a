//! The list of the rules that a puzzle can have beyond its rows, columns and boxes.
//!
//! A new kind of rule over a few cells is a file that implements [`Constraint`], and its entries in
//! this one. The solvers and the explainer need nothing else of it.

use serde::{Deserialize, Serialize};

use super::cage::Cage;
use super::constraint::Constraint;
use super::error::RuleFault;
use super::layout::Layout;
use crate::engine::{Cell, CellSet, Unit, UnitKind};

/// One rule beyond rows, columns and boxes.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Rule {
    /// Both long diagonals hold every digit once.
    Diagonals,
    /// The diagonal from the top left holds every digit once.
    DiagonalDown,
    /// The diagonal from the bottom left holds every digit once.
    DiagonalUp,
    /// The four 3×3 windows of a 9×9 grid hold every digit once.
    Windows,
    /// Some cells have different digits, and perhaps a given sum.
    Cage(Cage),
}

impl Rule {
    /// The rule's `kind` in a record.
    pub fn keyword(&self) -> &'static str {
        match self {
            Self::Diagonals => "diagonals",
            Self::DiagonalDown => "diagonal-down",
            Self::DiagonalUp => "diagonal-up",
            Self::Windows => "windows",
            Self::Cage(Cage { sum: Some(_), .. }) => "cage",
            Self::Cage(Cage { sum: None, .. }) => "distinct",
        }
    }

    /// Reads a rule from the parts of its record. `cells` keeps the record's order.
    pub(crate) fn read(kind: &str, cells: Vec<Cell>, sum: Option<u16>) -> Result<Self, RuleFault> {
        let cage = |sum| Self::Cage(Cage { cells: cells.iter().copied().collect(), sum });
        Ok(match kind {
            "diagonals" => Self::Diagonals,
            "diagonal-down" => Self::DiagonalDown,
            "diagonal-up" => Self::DiagonalUp,
            "windows" => Self::Windows,
            "cage" => cage(Some(sum.ok_or(RuleFault::NoSum)?)),
            "distinct" => cage(None),
            _ => return Err(RuleFault::Unknown(kind.chars().take(40).collect())),
        })
    }

    pub(crate) fn constraint(&self) -> Option<&dyn Constraint> {
        match self {
            Self::Cage(cage) => Some(cage),
            Self::Diagonals | Self::DiagonalDown | Self::DiagonalUp | Self::Windows => None,
        }
    }

    pub(super) fn add_to(&self, layout: &mut Layout) -> Result<(), RuleFault> {
        let size = layout.size;
        if matches!(self, Self::Diagonals | Self::DiagonalDown) {
            layout.add_unit(
                Unit::new(UnitKind::Diagonal, 0),
                (0..size).map(|row| Cell::new(row, row)).collect(),
            );
        }
        if matches!(self, Self::Diagonals | Self::DiagonalUp) {
            let cells = (0..size).map(|row| Cell::new(row, size - 1 - row)).collect();
            layout.add_unit(Unit::new(UnitKind::Diagonal, 1), cells);
        }
        if *self == Self::Windows {
            if size != 9 {
                return Err(RuleFault::WindowsNeedNine);
            }
            for index in 0..4 {
                let corner = Cell::new(1 + index / 2 * 4, 1 + index % 2 * 4);
                layout
                    .add_unit(Unit::new(UnitKind::Window, index), CellSet::rectangle(corner, 3, 3));
            }
        }
        match self.constraint() {
            Some(constraint) if constraint.cells().is_empty() => return Err(RuleFault::NoCells),
            Some(constraint) if !(constraint.cells() - layout.cells).is_empty() => {
                return Err(RuleFault::CellOutside);
            }
            Some(constraint) if constraint.forbids_repeats() => {
                layout.add_peers(constraint.cells())
            }
            _ => {}
        }
        Ok(())
    }
}
