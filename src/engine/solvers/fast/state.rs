//! The state of one puzzle in the fast solver's search, and how a guess splits it in two.
//!
//! A *board* is a set of cells, and a *sweep* is one pass of the rules in `propagate`.

use super::layout::{self, CELLS};
use super::simd::{Lanes, Vector};
use crate::engine::Grid;

#[derive(Clone, Copy)]
pub struct State {
    /// Where each digit is or may go.
    pub boards: [Lanes; 9],
    /// The cells whose digit is known. Each is on that digit's board alone.
    pub solved: Lanes,
    /// The cells with one candidate, whose digit has not yet been removed from the rest of their
    /// row.
    pub naked: Lanes,
}

impl State {
    /// Reads a puzzle. The clues start as naked singles rather than as solved cells, so the first
    /// sweep checks them and finds any duplicate.
    #[inline(always)]
    pub fn new(puzzle: &Grid) -> Self {
        let (mut boards, clues) = layout::read(puzzle);
        for board in &mut boards {
            *board = *board | (CELLS ^ clues);
        }
        Self { boards, solved: Lanes::ZERO, naked: clues }
    }

    /// Returns `N` boards, of which board `n` holds the cells with more than `n` candidates.
    #[inline(always)]
    pub fn more_than<const N: usize>(&self) -> [Lanes; N] {
        let mut more_than = [Lanes::ZERO; N];
        for &board in &self.boards {
            for count in (1..N).rev() {
                more_than[count] = more_than[count] | (more_than[count - 1] & board);
            }
            more_than[0] = more_than[0] | board;
        }
        more_than
    }

    /// Guesses in a cell. In the first state the cell has only its lowest candidate, and in the
    /// second it has all the others.
    #[inline(always)]
    pub fn split(&self, cell: Lanes) -> [Self; 2] {
        let [_, _, three] = self.more_than();
        let mut lowest = Self { naked: cell, ..*self };
        // If the cell had just two candidates, the second state has a naked single there too.
        let mut others = Self { naked: cell.without(three), ..*self };
        // `taken` is empty until the loop has passed the lowest candidate, and then holds the cell.
        let mut taken = Lanes::ZERO;
        for (digit, &board) in self.boards.iter().enumerate() {
            lowest.boards[digit] = board.without(taken);
            others.boards[digit] = board ^ (lowest.boards[digit] & cell);
            taken = taken | (board & cell);
        }
        [lowest, others]
    }

    #[inline(always)]
    pub fn rule_out(&mut self, digit: usize, cell: Lanes) {
        self.boards[digit] = self.boards[digit].without(cell);
    }
}
