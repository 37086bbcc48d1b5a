//! Where the search guesses next.
//!
//! It prefers a cell that has few candidates, whose guesses have often met dead ends, and whose
//! cages and sums are nearly filled. The last keeps it in one part of the grid, where sums soon tell.

use super::board::Board;
use super::filters::Filters;
use crate::engine::Cell;

/// Every cell starts with this many dead ends, so that the first few do not decide the whole search.
const STARTING_DEAD_ENDS: f32 = 10.0;

/// A cell in no cage or sum has this urgency, which is less than any of them gives.
const LEAST_URGENCY: f32 = 1e-7;

/// The digits in the order in which they are tried. Those far from 5 tell most about a sum.
const DIGIT_ORDER: [u16; 9] = [1, 9, 2, 8, 3, 7, 4, 6, 5];

pub struct Chooser {
    dead_ends: [f32; 81],
}

impl Chooser {
    pub fn new() -> Self {
        Self { dead_ends: [STARTING_DEAD_ENDS; 81] }
    }

    pub fn count_dead_end(&mut self, guessed: Cell) {
        self.dead_ends[guessed.index()] += 1.0;
    }

    /// Returns an open cell, and the bit of the digit to try in it.
    pub fn choose(&self, filters: &Filters, board: &Board) -> Option<(Cell, u16)> {
        // A filled cell counts as having no candidates.
        let counts = board.state.digits.map(|digits| {
            if digits & digits.wrapping_sub(1) == 0 { 0 } else { digits.count_ones() as u16 }
        });
        let mut urgency = [LEAST_URGENCY; 81];
        let cages = filters.cages.iter().map(|cage| &cage.cells[..]);
        for cells in cages.chain(filters.sums.iter().map(|sum| &sum.cells[..])) {
            let candidates =
                f32::from(cells.iter().map(|cell| counts[cell.index()]).sum::<u16>().max(1));
            let share = 1.0 / (candidates * candidates * candidates);
            for cell in cells {
                urgency[cell.index()] += share;
            }
        }
        let (mut best, mut highest) = (None, -1.0);
        for cell in board.state.open {
            let index = cell.index();
            let score = urgency[index] * self.dead_ends[index] / f32::from(counts[index].pow(2));
            if score > highest {
                (best, highest) = (Some(cell), score);
            }
        }
        let cell = best?;
        let mut bits = DIGIT_ORDER.iter().map(|digit| 1 << (digit - 1));
        Some((cell, bits.find(|bit| board.digits(cell) & bit != 0)?))
    }
}
