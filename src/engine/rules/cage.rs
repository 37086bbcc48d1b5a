//! A killer's cage.

use serde::{Deserialize, Serialize};

use super::constraint::Constraint;
use crate::engine::{CellSet, DigitSet};

/// Some cells whose digits are all different.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Cage {
    /// The cells. They need not touch, and may be in other cages too.
    pub cells: CellSet,
    /// What the digits add up to, if the cage says so.
    pub sum: Option<u16>,
}

impl Cage {
    /// Lists the sets of different digits, taken from `digits`, that have the cage's size and sum.
    pub fn combinations(self, digits: DigitSet) -> impl Iterator<Item = DigitSet> {
        (0..512).map(DigitSet::from_bits).filter(move |&set| {
            set.len() == self.cells.len()
                && (set - digits).is_empty()
                && self.sum.is_none_or(|sum| set.sum() == sum)
        })
    }
}

impl Constraint for Cage {
    fn cells(&self) -> CellSet {
        self.cells
    }

    fn forbids_repeats(&self) -> bool {
        true
    }

    fn narrow(&self, digits: &mut [DigitSet]) {
        let mut filling =
            Filling { sum: self.sum, digits, kept: [DigitSet::EMPTY; 9], known: [None; 512] };
        if digits.len() <= 9 {
            filling.can_finish(DigitSet::EMPTY);
        }
        let kept = filling.kept;
        for (index, own) in digits.iter_mut().enumerate() {
            *own = kept.get(index).copied().unwrap_or_default();
        }
    }
}

/// Fills a cage's cells in order. What can follow depends only on the set of digits used so far, so
/// each set is tried once.
struct Filling<'a> {
    sum: Option<u16>,
    digits: &'a [DigitSet],
    /// The digits of each cell that have been seen in a whole filling.
    kept: [DigitSet; 9],
    /// For each set of used digits that has been tried, whether the cage could be finished.
    known: [Option<bool>; 512],
}

impl Filling<'_> {
    fn can_finish(&mut self, used: DigitSet) -> bool {
        let Some(&choices) = self.digits.get(used.len()) else {
            return self.sum.is_none_or(|sum| used.sum() == sum);
        };
        if self.sum.is_some_and(|sum| used.sum() >= sum) {
            return false;
        }
        if let Some(answer) = self.known[usize::from(used.bits())] {
            return answer;
        }
        let good: DigitSet = (choices - used)
            .iter()
            .filter(|&digit| self.can_finish(used | DigitSet::of(digit)))
            .collect();
        self.kept[used.len()] |= good;
        self.known[usize::from(used.bits())] = Some(!good.is_empty());
        !good.is_empty()
    }
}
