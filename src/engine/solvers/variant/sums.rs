//! The filter for a sum from the rule of 45, whose digits may repeat and may be taken away.
//!
//! A digit that is taken away counts as 10 less itself, so that every *term* has a *value* from 1
//! to 9. A set of values is a number with bit 0 for the value 1.

use std::hint::select_unpredictable;

use arrayvec::ArrayVec;

use super::board::{Board, DeadEnd, Filter, Outcome};
use super::wiring::NO_CELL;
use crate::engine::implied::{LONGEST_SUM, Sum};
use crate::engine::{Cell, Constraint};

pub struct SumFilter {
    pub cells: ArrayVec<Cell, LONGEST_SUM>,
    /// The terms, padded to one length so that their loop unrolls.
    terms: [Term; LONGEST_SUM],
    total: i32,
}

#[derive(Clone, Copy)]
struct Term {
    cell_index: u8,
    is_taken: bool,
}

/// Each set of digits with every digit turned into 10 less itself.
static MIRRORED: [u16; 512] = {
    let (mut table, mut set) = ([0; 512], 0);
    while set < 512 {
        table[set] = (set as u16).reverse_bits() >> 7;
        set += 1;
    }
    table
};

/// Four bytes for each set of digits, when added and when taken: the lowest value, the highest, 1 if
/// they differ, and their difference. So one addition for each term totals the first three.
static RANGES: [[u32; 512]; 2] = {
    let (mut table, mut set) = ([[0; 512]; 2], 1);
    while set < 512 {
        let (low, high) = (lowest(set as u16) as u8, highest(set as u16) as u8);
        let is_open = (low != high) as u8;
        table[0][set] = u32::from_le_bytes([low, high, is_open, high - low]);
        table[1][set] = u32::from_le_bytes([10 - high, 10 - low, is_open, high - low]);
        set += 1;
    }
    table
};

const fn lowest(values: u16) -> i32 {
    values.trailing_zeros() as i32 + 1
}

const fn highest(values: u16) -> i32 {
    16 - values.leading_zeros() as i32
}

/// The values that make `total` with one of `values`.
fn partners(values: u16, total: i32) -> u16 {
    (u64::from(MIRRORED[usize::from(values) % 512]) << total.clamp(0, 19) >> 10) as u16 & 511
}

impl Term {
    fn cell(self) -> Cell {
        Cell::at(self.cell_index.into())
    }

    /// Turns digits into the term's values, or values back into digits.
    fn convert(self, set: u16) -> u16 {
        select_unpredictable(self.is_taken, MIRRORED[usize::from(set) % 512], set)
    }

    fn values(self, board: &Board) -> u16 {
        self.convert(board.state.digits[usize::from(self.cell_index)])
    }

    fn range(self, board: &Board) -> u32 {
        let digits = board.state.digits[usize::from(self.cell_index)];
        RANGES[usize::from(self.is_taken)][usize::from(digits) % 512]
    }

    fn keep(self, board: &mut Board, values: u16) -> Outcome {
        board.keep(self.cell(), self.convert(values))
    }

    fn sees(self, other: Self, board: &Board) -> bool {
        board.wiring.peers[usize::from(self.cell_index)].contains(other.cell())
    }
}

impl SumFilter {
    pub fn new(sum: Sum) -> Self {
        let mut terms = [Term { cell_index: NO_CELL as u8, is_taken: false }; LONGEST_SUM];
        for (term, cell) in terms.iter_mut().zip(sum.cells()) {
            *term = Term { cell_index: cell.index() as u8, is_taken: sum.taken.contains(cell) };
        }
        Self {
            cells: sum.cells().iter().collect(),
            terms,
            total: sum.total + 10 * sum.taken.len() as i32,
        }
    }
}

impl Filter for SumFilter {
    fn apply(&self, board: &mut Board) -> Outcome {
        let ranges = self.terms.map(|term| term.range(board));
        let [least, most, open_count, _] = ranges.iter().sum::<u32>().to_le_bytes().map(i32::from);
        // Together the terms rise by `room` above their lowest values, and fall by `excess` below
        // their highest.
        let (room, excess) = (self.total - least, most - self.total);
        if room < 0 || excess < 0 {
            return Err(DeadEnd);
        }
        // With two or three terms open, each is filtered exactly. Otherwise only one whose range is
        // too wide can lose a value.
        let is_exact = matches!(open_count, 2 | 3);
        let widest_allowed = if is_exact { 0 } else { room.min(excess) as u32 };
        let is_wide =
            |(index, range): (usize, &u32)| u32::from(range >> 24 > widest_allowed) << index;
        let mut wide: u32 = ranges.iter().enumerate().map(is_wide).sum();
        let mut terms = std::iter::from_fn(|| {
            let term = self.terms.get(wide.trailing_zeros() as usize)?;
            wide &= wide - 1;
            Some(*term)
        });
        if is_exact && let (Some(one), Some(other)) = (terms.next(), terms.next()) {
            let total = room + lowest(one.values(board)) + lowest(other.values(board));
            return match terms.next() {
                Some(third) => {
                    filter_three(board, [one, other, third], total + lowest(third.values(board)))
                }
                None => filter_two(board, [one, other], total),
            };
        }
        terms.try_for_each(|term| {
            let values = term.values(board);
            let up_to = (1 << (lowest(values) + room).min(9)) - 1;
            let from = !0 << (highest(values) - excess - 1).max(0);
            term.keep(board, up_to & from)
        })
    }
}

/// The values of `one` that would give it the same digit as `other`, if the two make `total`.
fn repeating(one: Term, other: Term, total: i32) -> u16 {
    let half = (u32::from(total % 2 == 0) << (total / 2).clamp(0, 10) >> 1) as u16;
    select_unpredictable(one.is_taken == other.is_taken, half, 511 * u16::from(total == 10))
}

fn filter_two(board: &mut Board, [one, other]: [Term; 2], total: i32) -> Outcome {
    let banned = repeating(one, other, total) * u16::from(one.sees(other, board));
    let kept = one.values(board) & partners(other.values(board), total) & !banned;
    one.keep(board, kept)?;
    other.keep(board, partners(kept, total))
}

fn filter_three(board: &mut Board, terms: [Term; 3], total: i32) -> Outcome {
    let [first, second, third] = terms;
    let [mut untried, seconds, thirds] = terms.map(|term| term.values(board));
    let [first_second, first_third, second_third] =
        [(first, second), (first, third), (second, third)]
            .map(|(one, other)| 511 * u16::from(one.sees(other, board)));
    let mut kept = [0; 3];
    while untried != 0 {
        let value = untried & untried.wrapping_neg();
        untried ^= value;
        let (digit, rest) = (first.convert(value), total - lowest(value));
        let thirds = thirds & !(third.convert(digit) & first_third);
        let banned =
            second.convert(digit) & first_second | repeating(second, third, rest) & second_third;
        let seconds = seconds & partners(thirds, rest) & !banned;
        kept[0] |= value * u16::from(seconds != 0);
        kept[1] |= seconds;
        kept[2] |= partners(seconds, rest);
    }
    terms.into_iter().zip(kept).try_for_each(|(term, values)| term.keep(board, values))
}
