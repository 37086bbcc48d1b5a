//! The *flaws* of cages and regions: what leaves a puzzle without a solution, as can be seen without
//! a search.

use serde::{Deserialize, Serialize};

use crate::engine::{Cage, CellSet, Digit, Grid, Rules};

/// Something about a puzzle's cages or regions that no solution can satisfy.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Flaw {
    /// A region has too many cells or too few.
    RegionSize {
        /// The region's number, from 1.
        number: usize,
        /// The region's cells.
        cells: CellSet,
    },
    /// A cage has more cells than there are digits.
    CageSize {
        /// The cage.
        cage: Cage,
    },
    /// No different digits, one for each of a cage's cells, add up to its sum.
    ImpossibleSum {
        /// The cage.
        cage: Cage,
        /// The lowest sum that so many cells can have.
        lowest: u16,
        /// The highest sum that so many cells can have.
        highest: u16,
    },
    /// Each cell is in exactly one cage with a sum, but the sums do not total what a full grid does.
    WrongTotal {
        /// The total of the cages' sums.
        total: u32,
        /// The total of a full grid's digits, such as 405.
        expected: u32,
    },
    /// A digit stands more than once in a cage.
    RepeatInCage {
        /// The cage.
        cage: Cage,
        /// The digit that is repeated.
        digit: Digit,
        /// The two or more cells that hold it.
        cells: CellSet,
    },
}

impl Flaw {
    /// Lists a puzzle's flaws, in the order of this type's variants.
    pub(crate) fn all(rules: &Rules, clues: &Grid) -> Vec<Self> {
        let cages = || rules.cages().map(|(_, cage)| cage);
        let regions = rules.misshapen_regions();
        let regions = regions.map(|(index, cells)| Self::RegionSize { number: index + 1, cells });
        let too_large = cages().filter(|cage| cage.cells.len() > rules.size());
        let impossible = cages().filter_map(|cage| {
            let (lowest, highest) = sum_range(rules, cage)?;
            let is_possible = (lowest..=highest).contains(&cage.sum?);
            (!is_possible).then_some(Self::ImpossibleSum { cage, lowest, highest })
        });
        regions
            .chain(too_large.map(|cage| Self::CageSize { cage }))
            .chain(impossible)
            .chain(wrong_total(rules))
            .chain(cages().flat_map(|cage| repeats(cage, clues)))
            .collect()
    }

    /// The cells in which the flaw lies. A wrong total has none.
    pub fn cells(self) -> CellSet {
        match self {
            Self::RegionSize { cells, .. } | Self::RepeatInCage { cells, .. } => cells,
            Self::CageSize { cage } | Self::ImpossibleSum { cage, .. } => cage.cells,
            Self::WrongTotal { .. } => CellSet::EMPTY,
        }
    }

    /// Whether the flaw would go if the clues did.
    pub(crate) fn is_in_clues(self) -> bool {
        matches!(self, Self::RepeatInCage { .. })
    }
}

/// The lowest and the highest sum that a cage's cells can have, unless it has too many. Every sum
/// between the two is possible too.
pub(super) fn sum_range(rules: &Rules, cage: Cage) -> Option<(u16, u16)> {
    let (count, size) = (cage.cells.len() as u16, rules.size() as u16);
    let lowest = count * (count + 1) / 2;
    Some((lowest, lowest + count * size.checked_sub(count)?))
}

/// The cells that are in no cage with a sum. The set is empty if the rules have no such cage.
pub(super) fn uncaged(rules: &Rules) -> CellSet {
    let uncaged = rules.uncaged();
    if uncaged == rules.cells() { CellSet::EMPTY } else { uncaged }
}

/// How much the sums total and should total, if each cell is in exactly one cage with a sum.
pub(super) fn totals(rules: &Rules) -> Option<(u32, u32)> {
    let summed = rules.cages().filter_map(|(_, cage)| Some((cage.cells.len(), cage.sum?)));
    let cell_count: usize = summed.clone().map(|(count, _)| count).sum();
    (cell_count == rules.cells().len() && uncaged(rules).is_empty()).then(|| {
        let total = summed.map(|(_, sum)| u32::from(sum)).sum();
        (total, u32::from(rules.unit_sum()) * rules.size() as u32)
    })
}

fn wrong_total(rules: &Rules) -> Option<Flaw> {
    let (total, expected) = totals(rules)?;
    (total != expected).then_some(Flaw::WrongTotal { total, expected })
}

fn repeats(cage: Cage, clues: &Grid) -> impl Iterator<Item = Flaw> {
    Digit::all().filter_map(move |digit| {
        let cells: CellSet =
            cage.cells.iter().filter(|&cell| clues.get(cell) == Some(digit)).collect();
        (cells.len() > 1).then_some(Flaw::RepeatInCage { cage, digit, cells })
    })
}
