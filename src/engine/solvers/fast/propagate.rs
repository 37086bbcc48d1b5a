//! Everything that follows without a guess: singles, and the two pairing rules.

use super::layout::{self, CELLS};
use super::rules::Masks;
use super::simd::Lanes;
use crate::engine::Grid;

#[derive(Clone, Copy)]
pub struct State {
    /// Where each digit is or may go.
    pub boards: [Lanes; 9],
    /// The cells that are a digit's only place in their row.
    fixed: [Lanes; 9],
    /// Their union.
    pub solved: Lanes,
    /// Cells with one candidate, whose rows are yet to be told.
    naked: Lanes,
}

pub enum Propagated {
    DeadEnd,
    Solved,
    Stuck,
}

/// What a sweep has gathered from the boards so far.
struct Sweep {
    solved: Lanes,
    /// The same, without the work of the last three digits.
    solved_earlier: Lanes,
    /// The cells with at least one candidate, and with at least two.
    once: Lanes,
    twice: Lanes,
    /// The guards of the rows in which some digit has no place, among other bits.
    borrows: Lanes,
}

impl State {
    #[inline(always)]
    pub fn new(puzzle: &Grid) -> Self {
        let (fixed, solved) = layout::read(puzzle);
        let mut boards = fixed;
        for board in &mut boards {
            *board = *board | (CELLS ^ solved);
        }
        Self { boards, fixed, solved, naked: solved }
    }

    #[inline(always)]
    pub fn place(&mut self, digit: usize, cell: Lanes) {
        let own = self.boards[digit];
        for board in &mut self.boards {
            *board = board.without(cell);
        }
        self.boards[digit] = own;
        self.naked = cell;
    }

    #[inline(always)]
    pub fn rule_out(&mut self, digit: usize, cell: Lanes) {
        self.boards[digit] = self.boards[digit].without(cell);
    }

    /// Sweeps the nine boards until no single has anything left to rule out.
    #[inline(always)]
    pub fn propagate(&mut self, masks: &Masks) -> Propagated {
        loop {
            let (before, none) = (self.solved, Lanes::ZERO);
            let mut sweep = Sweep {
                solved: before,
                solved_earlier: before,
                once: none,
                twice: none,
                borrows: none,
            };
            // As a loop, this is not unrolled, and is a tenth slower.
            self.narrow_three(0, &mut sweep, masks);
            self.narrow_three(3, &mut sweep, masks);
            self.narrow_three(6, &mut sweep, masks);
            let Sweep { solved, once, twice, borrows, .. } = sweep;
            self.solved = solved;
            // Two digits fixed in one cell, or two naked singles of one digit in a row.
            let overfull = (twice & before) | self.naked.without(solved);
            if !((borrows & masks.guards) | (once ^ masks.cells) | overfull).is_zero() {
                return Propagated::DeadEnd;
            }
            if twice.is_zero() {
                return Propagated::Solved;
            }
            self.naked = once.without(twice | solved);
            // What one more sweep might still find is not worth its time.
            if (self.naked | (solved & twice)).is_zero() {
                return Propagated::Stuck;
            }
        }
    }

    /// Applies every rule once to three digits. What the three before them solved comes in only
    /// halfway, so that the processor can start on these while it finishes those.
    #[inline(always)]
    fn narrow_three(&mut self, first: usize, sweep: &mut Sweep, masks: &Masks) {
        let mut boards = [Lanes::ZERO; 3];
        for (board, digit) in boards.iter_mut().zip(first..) {
            let naked = self.boards[digit] & self.naked;
            let taken = sweep.solved_earlier ^ self.fixed[digit];
            *board = self.boards[digit].without(masks.rows_with(naked) ^ naked).without(taken);
        }
        boards = masks.pair_rows_with_boxes(boards);
        for board in &mut boards {
            *board = board.without(sweep.solved ^ sweep.solved_earlier);
        }
        sweep.solved_earlier = sweep.solved;
        // This comes last because it proves a full board right: one place in each box and column.
        boards = masks.pair_bands_with_columns(boards);
        for (board, digit) in boards.into_iter().zip(first..) {
            // An empty row borrows from its guard; any other loses its first place.
            let less_one = board - masks.row_starts;
            self.boards[digit] = board;
            self.fixed[digit] = board & masks.rows_without(board & less_one);
            sweep.borrows = sweep.borrows | less_one;
            sweep.solved = sweep.solved | self.fixed[digit];
            sweep.twice = sweep.twice | (sweep.once & board);
            sweep.once = sweep.once | board;
        }
    }
}
