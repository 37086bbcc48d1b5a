//! The filter for a sum from the rule of 45, whose digits may repeat and may be taken away.
//!
//! A digit that is taken away counts as 10 less itself, so that every *term* is from 1 to 9.

use arrayvec::ArrayVec;

use super::board::{Board, DeadEnd, Outcome};
use crate::engine::solvers::implied::{LONGEST_SUM, Sum};
use crate::engine::{Cell, CellSet, Constraint};

pub struct SumFilter {
    pub set: CellSet,
    terms: ArrayVec<Term, LONGEST_SUM>,
    total: i32,
}

#[derive(Clone, Copy)]
struct Term {
    cell: Cell,
    is_taken: bool,
}

/// Turns each digit of a set into 10 less itself.
fn mirrored(digits: u16) -> u16 {
    static TABLE: [u16; 512] = {
        let (mut table, mut set) = ([0; 512], 0);
        while set < 512 {
            table[set] = (set as u16).reverse_bits() >> 7;
            set += 1;
        }
        table
    };
    TABLE[usize::from(digits) % 512]
}

fn lowest(values: u16) -> i32 {
    values.trailing_zeros() as i32 + 1
}

fn highest(values: u16) -> i32 {
    16 - values.leading_zeros() as i32
}

/// The values that make `total` with one of `values`.
fn partners(values: u16, total: i32) -> u16 {
    if (2..=18).contains(&total) { (u32::from(mirrored(values)) << total >> 10) as u16 } else { 0 }
}

impl Term {
    /// Turns digits into the term's values, or values back into digits.
    fn convert(self, set: u16) -> u16 {
        std::hint::select_unpredictable(self.is_taken, mirrored(set), set)
    }
}

impl SumFilter {
    pub fn new(sum: Sum) -> Self {
        let term = |cell| Term { cell, is_taken: sum.taken.contains(cell) };
        Self {
            set: sum.cells(),
            terms: sum.cells().iter().map(term).collect(),
            total: sum.total + 10 * sum.taken.len() as i32,
        }
    }

    pub fn apply(&self, board: &mut Board) -> Outcome {
        // The terms can rise by `room` above their lowest values, and fall by `excess` below their highest.
        let (mut room, mut excess) = (self.total, -self.total);
        let (mut open, mut open_count, mut open_total) =
            ([(self.terms[0], 0); LONGEST_SUM], 0, self.total);
        for &term in &self.terms {
            let values = term.convert(board.digits(term.cell));
            let (low, high) = (lowest(values), highest(values));
            room -= low;
            excess += high;
            open[open_count] = (term, values);
            open_count += usize::from(low != high);
            open_total -= if low == high { low } else { 0 };
        }
        if room < 0 || excess < 0 {
            return Err(DeadEnd);
        }
        if let [(one, first), (other, second)] = open[..open_count] {
            board.keep(one.cell, one.convert(partners(second, open_total)))?;
            return board.keep(other.cell, other.convert(partners(first, open_total)));
        }
        if room < 8 || excess < 8 {
            for &(term, values) in &open[..open_count] {
                let up_to = (1 << (lowest(values) + room).min(9)) - 1;
                let from = !0 << (highest(values) - excess - 1).max(0);
                board.keep(term.cell, term.convert(up_to & from))?;
            }
        }
        Ok(())
    }
}
