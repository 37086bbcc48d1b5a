//! What can be said about a grid without a search: duplicates and the clue count.

use serde::{Deserialize, Serialize};

use super::{CellSet, Constraint, Digit, DigitSet, Grid, Rules, Unit};

/// No classic puzzle with fewer clues has exactly one solution (McGuire, Tugemann and Civario, 2012).
pub const MINIMUM_CLUES: usize = 17;

/// A digit that stands more than once in a unit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Duplicate {
    /// The digit that is repeated.
    pub digit: Digit,
    /// The unit in which it is repeated.
    pub unit: Unit,
    /// The two or more cells that hold it.
    pub cells: CellSet,
}

impl Rules {
    /// Lists the digits that stand twice in a unit, ordered by unit and then by digit.
    pub fn duplicates(&self, grid: &Grid) -> Vec<Duplicate> {
        let mut cells_of = [CellSet::EMPTY; 9];
        for placed in grid.digits() {
            cells_of[placed.digit.index()].insert(placed.cell);
        }
        let duplicates_in = |unit: Unit| {
            Digit::all()
                .map(move |digit| Duplicate {
                    digit,
                    unit,
                    cells: cells_of[digit.index()] & self.cells_of(unit),
                })
                .filter(|found| found.cells.len() > 1)
        };
        self.units().iter().copied().flat_map(duplicates_in).collect()
    }

    /// Whether some digit stands twice in a unit or a cage.
    pub fn has_conflict(&self, grid: &Grid) -> bool {
        let mut cells_of = [CellSet::EMPTY; 9];
        grid.digits().any(|placed| {
            let alike = &mut cells_of[placed.digit.index()];
            alike.insert(placed.cell);
            !(*alike & self.peers(placed.cell)).is_empty()
        })
    }

    /// Whether the rules or the grid's own digits leave no solution, as can be seen without a search.
    pub(crate) fn is_plainly_unsolvable(&self, grid: &Grid) -> bool {
        let is_broken = |constraint: &dyn Constraint| {
            let digits_of = |cell| grid.get(cell).map_or(self.digits(), DigitSet::of);
            let mut digits: Vec<DigitSet> = constraint.cells().iter().map(digits_of).collect();
            constraint.narrow(&mut digits);
            digits.contains(&DigitSet::EMPTY)
        };
        self.has_conflict(grid)
            || self.misshapen_regions().next().is_some()
            || self.constraints().any(|(_, constraint)| is_broken(constraint))
    }
}

impl Grid {
    /// Whether the grid has fewer than 17 clues, which is too few for a classic puzzle to have
    /// exactly one solution.
    pub fn has_too_few_clues(&self) -> bool {
        self.clue_count() < MINIMUM_CLUES
    }
}

#[cfg(test)]
mod tests {
    use crate::engine::testing::grid;
    use crate::engine::{Rules, UnitKind};

    #[test]
    fn finds_every_duplicate_in_each_kind_of_unit() {
        let duplicates = Rules::classic().duplicates(&grid("5.5.5...7 .3....... ..3.....7"));
        let found: Vec<_> = (duplicates.iter())
            .map(|found| {
                (
                    found.unit.kind(),
                    found.unit.position() + 1,
                    found.digit.value(),
                    found.cells.len(),
                )
            })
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
        assert!(grid("123456789 4567891").has_too_few_clues());
        assert!(!grid("123456789 45678912").has_too_few_clues());
    }
}
