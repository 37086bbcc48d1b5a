//! A set of sets of digits, on all of which one operation can act at once.

use std::array::from_fn;

use crate::engine::Digit;

/// One bit for each of the 512 sets of digits. A set's digits from 1 to 6 choose the bit, and its
/// digits from 7 to 9 choose the word.
#[derive(Clone, Copy, PartialEq)]
pub struct Family([u64; 8]);

/// For each digit from 1 to 6, the bits of the sets that lack it.
const LACKING: [u64; 6] = [
    0x5555_5555_5555_5555,
    0x3333_3333_3333_3333,
    0x0f0f_0f0f_0f0f_0f0f,
    0x00ff_00ff_00ff_00ff,
    0x0000_ffff_0000_ffff,
    0x0000_0000_ffff_ffff,
];

/// For each sum, the bits of the sets whose digits from 1 to 6 make it.
const BITS_WITH_SUM: [u64; 22] = {
    let (mut table, mut digit) = ([0; 22], 1);
    table[0] = 1;
    while digit <= 6 {
        let mut sum = 21;
        while sum >= digit {
            table[sum] |= table[sum - digit] << (1 << (digit - 1));
            sum -= 1;
        }
        digit += 1;
    }
    table
};

/// For each word, what its digits from 7 to 9 make.
const WORD_SUMS: [usize; 8] = [0, 7, 8, 15, 9, 16, 17, 24];

impl Family {
    pub const NONE: Self = Self([0; 8]);
    pub const ONLY_THE_EMPTY_SET: Self = Self([1, 0, 0, 0, 0, 0, 0, 0]);

    pub fn with_sum(sum: u16) -> Self {
        let bits = |high| BITS_WITH_SUM.get(usize::from(sum).checked_sub(high)?).copied();
        Self(WORD_SUMS.map(|high| bits(high).unwrap_or(0)))
    }

    /// The sets that lack the digit, with the digit put in.
    pub fn adding(self, digit: Digit) -> Self {
        let step = 1 << digit.index();
        Self(match LACKING.get(digit.index()) {
            Some(lacking) => self.0.map(|bits| (bits & lacking) << step),
            None => {
                from_fn(|word| if word & (step / 64) != 0 { self.0[word ^ (step / 64)] } else { 0 })
            }
        })
    }

    /// The sets that have the digit, with the digit taken out.
    pub fn removing(self, digit: Digit) -> Self {
        let step = 1 << digit.index();
        Self(match LACKING.get(digit.index()) {
            Some(lacking) => self.0.map(|bits| (bits >> step) & lacking),
            None => {
                from_fn(|word| if word & (step / 64) == 0 { self.0[word ^ (step / 64)] } else { 0 })
            }
        })
    }

    pub fn union(self, other: Self) -> Self {
        Self(from_fn(|word| self.0[word] | other.0[word]))
    }

    pub fn intersection(self, other: Self) -> Self {
        Self(from_fn(|word| self.0[word] & other.0[word]))
    }
}
