//! Everything that follows without a guess: singles, and the two pairing rules.

use super::rules::Masks;
use super::simd::{Lanes, Vector};
use super::state::State;

/// A [`State`] in each slot of `V`.
pub struct Slots<V> {
    boards: [V; 9],
    /// The cells that are a digit's only place in their row.
    fixed: [V; 9],
    /// Their union.
    solved: V,
    /// The cells with one candidate.
    naked: V,
}

pub enum Propagated {
    DeadEnd,
    Solved,
    Stuck,
}

/// Where a sweep has left each slot.
pub struct Swept<V> {
    /// Any bit is a contradiction.
    faults: V,
    /// The cells with several candidates.
    open: V,
    /// Singles that have something left to rule out. Without one, what a further sweep might still
    /// find is not worth its time.
    fresh: V,
}

/// What a sweep has gathered from the boards so far.
struct Sweep<V> {
    /// The cells that the last three digits have fixed.
    just_fixed: V,
    /// Those solved before them.
    solved: V,
    /// The cells with at least one candidate, and with at least two.
    once: V,
    twice: V,
    /// The guards of the rows in which some digit has no place, among other bits.
    borrows: V,
}

impl<V: Vector> Swept<V> {
    /// Bit `n` is set if slot `n` needs no further sweep.
    #[inline(always)]
    pub fn ended(&self) -> u32 {
        (self.faults.zero_slots() ^ ((1 << V::SLOTS) - 1)) | self.fresh.zero_slots()
    }

    /// Of a slot that has ended.
    #[inline(always)]
    pub fn outcome(&self, slot: usize) -> Propagated {
        if self.faults.zero_slots() >> slot & 1 == 0 {
            Propagated::DeadEnd
        } else if self.open.zero_slots() >> slot & 1 == 1 {
            Propagated::Solved
        } else {
            Propagated::Stuck
        }
    }
}

impl<V: Vector> Slots<V> {
    #[inline(always)]
    pub fn new() -> Self {
        let none = V::zeroed();
        Self { boards: [none; 9], fixed: [none; 9], solved: none, naked: none }
    }

    /// Of a slot that has ended.
    #[inline(always)]
    pub fn get(&self, slot: usize) -> State {
        let mut boards = [Lanes::ZERO; 9];
        for (board, all) in boards.iter_mut().zip(&self.boards) {
            *board = all.slot(slot);
        }
        State { boards, solved: self.solved.slot(slot), naked: Lanes::ZERO }
    }

    #[inline(always)]
    pub fn set(&mut self, slot: usize, state: &State) {
        for (digit, &board) in state.boards.iter().enumerate() {
            self.boards[digit].set_slot(slot, board);
            self.fixed[digit].set_slot(slot, board & state.solved);
        }
        self.solved.set_slot(slot, state.solved);
        self.naked.set_slot(slot, state.naked);
    }

    /// Applies every rule once to the nine boards.
    #[inline(always)]
    pub fn sweep(&mut self, masks: &Masks<V>) -> Swept<V> {
        let (before, none) = (self.solved, V::zeroed());
        let mut sweep =
            Sweep { just_fixed: none, solved: before, once: none, twice: none, borrows: none };
        // As a loop, this is not unrolled, and is a tenth slower.
        self.narrow_three(0, &mut sweep, masks);
        self.narrow_three(3, &mut sweep, masks);
        self.narrow_three(6, &mut sweep, masks);
        let Sweep { once, twice, borrows, .. } = sweep;
        let solved = sweep.solved | sweep.just_fixed;
        // Two digits fixed in one cell, or two naked singles of one digit in a row.
        let overfull = (twice & before) | self.naked.without(solved);
        self.solved = solved;
        self.naked = once ^ twice;
        Swept {
            faults: (borrows & masks.guards) | (once ^ masks.cells) | overfull,
            open: twice,
            fresh: self.naked ^ solved,
        }
    }

    /// Applies every rule once to three digits. What the three before them solved comes in only
    /// halfway, so that the processor can start on these while it finishes those.
    #[inline(always)]
    fn narrow_three(&mut self, first: usize, sweep: &mut Sweep<V>, masks: &Masks<V>) {
        let mut boards = [V::zeroed(); 3];
        for (board, digit) in boards.iter_mut().zip(first..) {
            let naked = self.boards[digit] & self.naked;
            let free = self.boards[digit].without(sweep.solved) | self.fixed[digit];
            // A row keeps its naked single, or else all of itself.
            *board = free & (naked + masks.rows_without(naked));
        }
        boards = masks.pair_rows_with_boxes(boards);
        for board in &mut boards {
            *board = board.without(sweep.just_fixed);
        }
        (sweep.solved, sweep.just_fixed) = (sweep.solved | sweep.just_fixed, V::zeroed());
        // This comes last because it proves a full board right: one place in each box and column.
        boards = masks.pair_bands_with_columns(boards);
        for (board, digit) in boards.into_iter().zip(first..) {
            // An empty row borrows from its guard; any other loses its first place.
            let less_one = board - masks.row_starts;
            self.boards[digit] = board;
            self.fixed[digit] = board & masks.rows_without(board & less_one);
            sweep.borrows = sweep.borrows | less_one;
            sweep.just_fixed = sweep.just_fixed | self.fixed[digit];
            sweep.twice = sweep.twice | (sweep.once & board);
            sweep.once = sweep.once | board;
        }
    }
}
