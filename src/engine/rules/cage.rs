//! A killer's cage.

use serde::{Deserialize, Serialize};

use super::constraint::Constraint;
use super::family::Family;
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

    /// Fills the cells in order. What can follow depends only on the set of digits used so far, so it
    /// goes forward to the sets that can be reached, and back from those that have the right sum.
    fn narrow(&self, digits: &mut [DigitSet]) {
        if digits.len() > 9 {
            return digits.fill(DigitSet::EMPTY);
        }
        let mut reached = [Family::ONLY_THE_EMPTY_SET; 10];
        for (index, own) in digits.iter().enumerate() {
            let grown = own.iter().map(|digit| reached[index].adding(digit));
            reached[index + 1] = grown.fold(Family::NONE, Family::union);
        }
        let mut wanted = self.sum.map_or(reached[digits.len()], Family::with_sum);
        for (index, own) in digits.iter_mut().enumerate().rev() {
            let after = std::mem::replace(&mut wanted, Family::NONE);
            for digit in *own {
                let before = after.removing(digit).intersection(reached[index]);
                wanted = wanted.union(before);
                if before == Family::NONE {
                    own.remove(digit);
                }
            }
        }
    }
}
