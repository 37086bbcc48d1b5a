//! What can be said about a grid without a search: duplicates and the clue count.

use serde::{Deserialize, Serialize};

use super::{CellSet, Digit, Grid, Unit};

/// No puzzle with fewer clues has exactly one solution (McGuire, Tugemann and Civario, 2012).
pub const MINIMUM_CLUES: usize = 17;

/// A digit that stands more than once in a unit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Duplicate {
    pub(crate) digit: Digit,
    pub(crate) unit: Unit,
    pub(crate) cells: CellSet,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Validation {
    pub duplicates: Vec<Duplicate>,
    pub clue_count: usize,
}

impl Validation {
    pub fn of(grid: &Grid) -> Self {
        let mut cells_of = [CellSet::EMPTY; 9];
        for placed in grid.digits() {
            cells_of[placed.digit.index()].insert(placed.cell);
        }
        let duplicates_in = |unit: Unit| {
            Digit::all()
                .map(move |digit| Duplicate {
                    digit,
                    unit,
                    cells: cells_of[digit.index()] & unit.cells(),
                })
                .filter(|found| found.cells.len() > 1)
        };
        Self {
            duplicates: Unit::all().flat_map(duplicates_in).collect(),
            clue_count: cells_of.iter().map(|cells| cells.len()).sum(),
        }
    }

    pub fn has_duplicates(&self) -> bool {
        !self.duplicates.is_empty()
    }

    pub fn has_too_few_clues(&self) -> bool {
        self.clue_count < MINIMUM_CLUES
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::UnitKind;
    use crate::engine::testing::grid;

    #[test]
    fn finds_every_duplicate_in_each_kind_of_unit() {
        let validation = Validation::of(&grid("5.5.5...7 .3....... ..3.....7"));
        let found: Vec<_> = (validation.duplicates.iter())
            .map(|it| (it.unit.kind(), it.unit.position() + 1, it.digit.value(), it.cells.len()))
            .collect();
        let expected = [
            (UnitKind::Row, 1, 5, 3),
            (UnitKind::Column, 9, 7, 2),
            (UnitKind::Box, 1, 3, 2),
            (UnitKind::Box, 1, 5, 2),
            (UnitKind::Box, 3, 7, 2),
        ];
        assert_eq!(found, expected);
    }

    #[test]
    fn seventeen_clues_are_enough() {
        assert!(Validation::of(&grid("123456789 4567891")).has_too_few_clues());
        assert!(!Validation::of(&grid("123456789 45678912")).has_too_few_clues());
    }
}
