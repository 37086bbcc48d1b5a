//! Chooses the cell in which the fast solver guesses. Cells are given by their bit index (see
//! `layout`).

use super::layout::{BIT_INDEXES, CELLS, PEERS_AT, for_each_bit_index};
use super::simd::{Lanes, Vector};
use super::state::State;

/// Counts the cell's peers on a board, which is given as two words.
#[inline(always)]
fn peers_among(bit_index: usize, [low, high]: [u64; 2]) -> u32 {
    let [low_peers, high_peers] = PEERS_AT[bit_index % BIT_INDEXES];
    (low & low_peers).count_ones() + (high & high_peers).count_ones()
}

/// Picks the two-candidate cell with the most unsolved peers, as FastBandSolver does. If no cell
/// has two candidates, it picks among those with three, and failing that among all unsolved cells.
#[inline(always)]
pub fn busiest_pair(state: &State) -> usize {
    let [_, unsolved, three, four] = state.more_than();
    let mut cells = unsolved.without(three);
    if cells.is_zero() {
        cells = three.without(four);
    }
    if cells.is_zero() {
        cells = unsolved;
    }
    best(cells, |at| peers_among(at, unsolved.to_words()))
}

/// How often a guess in each cell has recently led straight to a dead end.
pub struct Failures {
    counts: [u8; BIT_INDEXES],
    total: u8,
}

impl Failures {
    pub const NONE: Self = Self { counts: [0; BIT_INDEXES], total: 0 };

    /// Counts a failure. All counts are halved now and then, so that old failures fade and each
    /// count fits in a byte.
    pub fn record(&mut self, bit_index: usize) {
        self.counts[bit_index] += 1;
        self.total = (self.total + 1) % 32;
        if self.total == 0 {
            self.counts = self.counts.map(|count| count / 2);
        }
    }

    /// Picks the unsolved cell with the most failures and unsolved peers, however many candidates
    /// it has. One failure counts as much as eight peers.
    #[inline(always)]
    pub fn likeliest(&self, state: &State) -> usize {
        let unsolved = CELLS.without(state.solved);
        best(unsolved, |at| u32::from(self.counts[at]) * 8 + peers_among(at, unsolved.to_words()))
    }
}

/// Returns the bit index of the cell with the highest score. Score and index are packed into one
/// number, so that `max` needs no branch.
#[inline(always)]
fn best(cells: Lanes, score: impl Fn(usize) -> u32) -> usize {
    let mut best = 0;
    for_each_bit_index(cells, |at| best = best.max(score(at) as usize * BIT_INDEXES + at));
    best % BIT_INDEXES
}
