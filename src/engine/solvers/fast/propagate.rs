//! Everything that follows without a guess.
//!
//! Within a band, a digit pairs the three rows off with the three boxes. Within a stack, it pairs
//! the three bands off with the three columns. Dropping whatever is in no such pairing does the
//! work of elimination, pointing and claiming, and leaves every hidden single alone in its row.
//! (The band layout is Zhou Yundong's idea, and the pairing rules are Helmut Simonis's.)

use super::layout::{self, CELLS, each_row};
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

pub enum Outcome {
    Contradiction,
    Solved,
    Stuck,
}

/// The constants of the rules.
pub struct Masks {
    cells: Lanes,
    guards: Lanes,
    row_starts: Lanes,
    /// The first, second and third cell of every triad.
    in_triad: [Lanes; 3],
    triad_fronts: Lanes,
    first_two_triads: Lanes,
    last_triad: Lanes,
}

pub static MASKS: Masks = Masks {
    cells: CELLS,
    guards: each_row(0x200),
    row_starts: each_row(1),
    in_triad: [each_row(0o111), each_row(0o222), each_row(0o444)],
    triad_fronts: each_row(0o333),
    first_two_triads: each_row(0o077),
    last_triad: each_row(0o700),
};

impl State {
    #[inline(always)]
    pub fn new(puzzle: &Grid) -> Self {
        let (fixed, solved) = layout::read(puzzle);
        Self { boards: [CELLS; 9], fixed, solved, naked: solved }
    }

    #[inline(always)]
    pub fn place(&mut self, digit: usize, cell: Lanes) {
        self.fixed[digit] = self.fixed[digit] | cell;
        self.solved = self.solved | cell;
        self.naked = cell;
    }

    #[inline(always)]
    pub fn rule_out(&mut self, digit: usize, cell: Lanes) {
        self.boards[digit] = self.boards[digit].without(cell);
    }

    /// Sweeps the nine boards, three at a time, until no single has anything left to rule out.
    #[inline(always)]
    pub fn propagate(&mut self, masks: &Masks) -> Outcome {
        loop {
            let solved_before = self.solved;
            let (mut once, mut twice, mut borrows) = (Lanes::ZERO, Lanes::ZERO, Lanes::ZERO);
            let mut solved = self.solved;
            for first in [0, 3, 6] {
                let mut boards = [Lanes::ZERO; 3];
                for (board, digit) in boards.iter_mut().zip(first..) {
                    let free = self.boards[digit].without(solved ^ self.fixed[digit]);
                    let naked = free & self.naked;
                    *board = free.without(masks.rows_with(naked) ^ naked);
                }
                boards = masks.pair_bands_with_columns(masks.pair_rows_with_boxes(boards));
                for (board, digit) in boards.into_iter().zip(first..) {
                    // An empty row borrows from its guard; any other loses its first place.
                    let less_one = board - masks.row_starts;
                    borrows = borrows | less_one;
                    self.boards[digit] = board;
                    self.fixed[digit] = board.without(masks.rows_with(board & less_one));
                    solved = solved | self.fixed[digit];
                    twice = twice | (once & board);
                    once = once | board;
                }
            }
            self.solved = solved;
            // Two digits fixed in one cell, or two naked singles of one digit in a row.
            let clashes = (twice & solved_before) | self.naked.without(solved);
            if !((borrows & masks.guards) | (once ^ masks.cells) | clashes).is_zero() {
                return Outcome::Contradiction;
            }
            if twice.is_zero() {
                return Outcome::Solved;
            }
            self.naked = once.without(twice | solved);
            // What one more sweep might still find is not worth its time.
            if (self.naked | (solved & twice)).is_zero() {
                return Outcome::Stuck;
            }
        }
    }
}

impl Masks {
    /// The whole of every row that is not empty.
    #[inline(always)]
    fn rows_with(&self, board: Lanes) -> Lanes {
        let carries = (board + self.cells) & self.guards;
        carries - (carries >> 9)
    }

    /// Works on three digits at once: each takes one of the three bits of every triad.
    #[inline(always)]
    fn pair_rows_with_boxes(&self, [a, b, c]: [Lanes; 3]) -> [Lanes; 3] {
        let [first, second, third] = self.in_triad;
        let occupied =
            |board: Lanes| (((board & self.triad_fronts) + self.triad_fronts) | board) & third;
        let kept = pairings(
            (occupied(a) >> 2) | (occupied(b) >> 1) | occupied(c),
            Lanes::pick::<1, 2, 0>,
            |triads| ((triads >> 3) & self.first_two_triads) | ((triads << 6) & self.last_triad),
        );
        let (for_a, for_b, for_c) = (kept & first, kept & second, kept & third);
        [
            a & ((for_a << 3) - for_a),
            b & ((for_b << 2) - (for_b >> 1)),
            c & ((for_c << 1) - (for_c >> 2)),
        ]
    }

    /// Works on three digits at once: each takes one lane.
    #[inline(always)]
    fn pair_bands_with_columns(&self, [a, b, c]: [Lanes; 3]) -> [Lanes; 3] {
        let kept = pairings(
            Lanes::unions([a, b, c]),
            |bands| (bands >> 10) | (bands << 20),
            |columns| ((columns >> 1) & self.triad_fronts) | ((columns << 2) & self.in_triad[2]),
        );
        [a & kept.pick::<0, 0, 0>(), b & kept.pick::<1, 1, 1>(), c & kept.pick::<2, 2, 2>()]
    }
}

/// In 3x3 tables of bits, the entries whose other two rows and columns can be paired off:
/// (r+1, c+1) with (r+2, c+2), or (r+1, c+2) with (r+2, c+1). `down` and `across` bring each
/// entry its neighbour, wrapping round.
#[inline(always)]
fn pairings(table: Lanes, down: impl Fn(Lanes) -> Lanes, across: impl Fn(Lanes) -> Lanes) -> Lanes {
    let beside = across(table);
    down(across((table & down(beside)) | (beside & down(table))))
}
