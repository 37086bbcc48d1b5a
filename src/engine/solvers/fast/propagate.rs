//! Makes the deductions between guesses: singles, and the two pairing rules of `rules`.
//!
//! A digit's *board* is the set of cells where it is or may go, and a *sweep* applies every rule
//! once to all nine boards. The caller sweeps until there is a contradiction or no new single. Each
//! *slot* (128 bits) of the vector holds its own puzzle, and all slots are swept together.
//!
//! # Invariants
//!
//! - A board only ever loses cells, and its carry bits (see `layout`) are zero.
//! - `fixed[digit]` is part of `boards[digit]`, and `solved` is the union of all nine `fixed`.
//! - A solved cell is removed from the other digits' boards by the end of the next sweep. If two
//!   digits are fixed in it, that sweep reports a contradiction instead.
//!
//! # Example
//!
//! No digit is ever placed as such. It is *fixed* once its board has one cell left in a row.
//! Suppose that the third cell of a row has no candidate but 5:
//!
//! ```text
//! board of 5 in that row    x . x . . x . . .
//! naked singles             . . x . . . . . .
//! after the sweep           . . x . . . . . .   one cell is left, so it is fixed
//! ```
//!
//! In the same sweep, the pairing rules remove 5 from the rest of that cell's box and column.
//!
//! # Testing nine rows at once
//!
//! Subtracting 1 from a row clears its lowest set bit and sets the bits below that. It follows that
//! `row & (row - 1)` is zero exactly if the row has at most one cell. An empty row has to borrow,
//! which sets its carry bit and reveals the contradiction.

use super::rules::Masks;
use super::simd::{Lanes, Vector};
use super::state::State;

/// The working form of a [`State`], for as many puzzles as `V` has slots.
pub struct Slots<V> {
    /// For each digit, the cells where it is or may go.
    boards: [V; 9],
    /// For each digit, the cells that are its only place in their row.
    fixed: [V; 9],
    /// The cells in which some digit is fixed.
    solved: V,
    /// The cells with one candidate.
    naked: V,
}

/// How propagation ended. `Stuck` means that a guess is needed.
pub enum Propagated {
    DeadEnd,
    Solved,
    Stuck,
}

/// Where a sweep has left each slot.
pub struct Swept<V> {
    /// A slot has a contradiction if any of its bits is set here.
    faults: V,
    /// The cells with several candidates.
    open: V,
    /// The singles that still have something to rule out. If a slot has none, another sweep would
    /// find too little to be worth its time.
    fresh: V,
}

/// What a sweep has gathered from the boards so far.
struct Sweep<V> {
    /// The cells that are fixed for the three digits that were narrowed most recently.
    just_fixed: V,
    /// The cells that were solved before those three digits were narrowed.
    solved: V,
    /// The cells with at least one candidate.
    once: V,
    /// The cells with at least two candidates.
    twice: V,
    /// A row's carry bit is set here if some digit has no place in that row. The other bits mean
    /// nothing.
    borrows: V,
}

impl<V: Vector> Swept<V> {
    /// Returns a mask in which bit `n` is set if slot `n` needs no further sweep.
    #[inline(always)]
    pub fn ended(&self) -> u32 {
        // A slot has ended if it has a fault or no fresh single. The `^` flips each slot's bit.
        (self.faults.zero_slots() ^ ((1 << V::SLOTS) - 1)) | self.fresh.zero_slots()
    }

    /// Says how propagation ended in a slot. The slot must be one that has [ended](Self::ended).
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

    /// Copies out the state of a slot whose propagation has ended.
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
        // These calls are written out because the compiler does not unroll a loop here, which costs
        // a tenth of the speed.
        self.narrow_three(0, &mut sweep, masks);
        self.narrow_three(3, &mut sweep, masks);
        self.narrow_three(6, &mut sweep, masks);
        let Sweep { once, twice, borrows, .. } = sweep;
        let solved = sweep.solved | sweep.just_fixed;
        // Two contradictions come from too many candidates. A cell that was solved before this
        // sweep still has two digits, so both are fixed in it. Or a naked single was not fixed,
        // because its row has another of the same digit.
        let overfull = (twice & before) | self.naked.without(solved);
        self.solved = solved;
        // `twice` is part of `once`, so this leaves the cells with exactly one candidate.
        self.naked = once ^ twice;
        Swept {
            // The faults are a digit with no place in a row, a cell with no candidate, and the
            // overfull cells.
            faults: (borrows & masks.carry_bits) | (once ^ masks.cells) | overfull,
            open: twice,
            // These cells have one candidate but are not fixed yet, or are fixed but still have
            // others.
            fresh: self.naked ^ solved,
        }
    }

    /// Applies every rule once to the three digits from `first` on. The cells that the previous
    /// three digits fixed are removed only halfway through, so that the processor can start on
    /// these digits while it finishes those.
    #[inline(always)]
    fn narrow_three(&mut self, first: usize, sweep: &mut Sweep<V>, masks: &Masks<V>) {
        let mut boards = [V::zeroed(); 3];
        for (board, digit) in boards.iter_mut().zip(first..) {
            let naked = self.boards[digit] & self.naked;
            // The digit leaves every solved cell, except those where it is fixed itself.
            let free = self.boards[digit].without(sweep.solved) | self.fixed[digit];
            // A row with a naked single keeps only that cell, and any other row keeps all of its
            // cells. The sum acts as an "or", because its two terms share no bits.
            *board = free & (naked + masks.rows_without(naked));
        }
        boards = masks.pair_rows_with_boxes(boards);
        for board in &mut boards {
            *board = board.without(sweep.just_fixed);
        }
        (sweep.solved, sweep.just_fixed) = (sweep.solved | sweep.just_fixed, V::zeroed());
        // This rule checks that a digit has a place in each box and column, which proves a solution
        // right. It must come last, so that no cell is removed after the check.
        boards = masks.pair_bands_with_columns(boards);
        for (board, digit) in boards.into_iter().zip(first..) {
            // Subtracting 1 makes an empty row borrow from its carry bit, and clears the first cell
            // of any other row.
            let less_one = board - masks.row_starts;
            self.boards[digit] = board;
            // `board & less_one` is empty in the rows that have one cell left, so that cell is
            // fixed.
            self.fixed[digit] = board & masks.rows_without(board & less_one);
            sweep.borrows = sweep.borrows | less_one;
            sweep.just_fixed = sweep.just_fixed | self.fixed[digit];
            // A cell that was already on an earlier board now has at least two candidates.
            sweep.twice = sweep.twice | (sweep.once & board);
            sweep.once = sweep.once | board;
        }
    }
}
