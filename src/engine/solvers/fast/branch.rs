//! Where to guess.

use super::layout::{CELLS, PEERS_AT, POSITIONS, for_each_position};
use super::simd::{Lanes, Vector};
use super::state::State;

#[inline(always)]
fn peers_among(position: usize, [low, high]: [u64; 2]) -> u32 {
    let [low_peers, high_peers] = PEERS_AT[position % POSITIONS];
    (low & low_peers).count_ones() + (high & high_peers).count_ones()
}

/// The two-candidate cell with the most unsolved peers (FastBandSolver's rule).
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

/// How often, of late, a guess at each position has failed at once.
pub struct Failures {
    counts: [u8; POSITIONS],
    total: u8,
}

impl Failures {
    pub const NONE: Self = Self { counts: [0; POSITIONS], total: 0 };

    /// Halving the counts now and then lets the search move on, and keeps them within a byte.
    pub fn record(&mut self, position: usize) {
        self.counts[position] += 1;
        self.total = (self.total + 1) % 32;
        if self.total == 0 {
            self.counts = self.counts.map(|count| count / 2);
        }
    }

    /// The unsolved cell that has failed most, however many candidates it has.
    #[inline(always)]
    pub fn likeliest(&self, state: &State) -> usize {
        let unsolved = CELLS.without(state.solved);
        best(unsolved, |at| u32::from(self.counts[at]) * 8 + peers_among(at, unsolved.to_words()))
    }
}

#[inline(always)]
fn best(cells: Lanes, score: impl Fn(usize) -> u32) -> usize {
    let mut best = 0;
    for_each_position(cells, |at| best = best.max(score(at) as usize * POSITIONS + at));
    best % POSITIONS
}
