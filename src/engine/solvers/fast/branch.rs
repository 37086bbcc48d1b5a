//! Where to guess.

use super::layout::{CELLS, PEERS_AT, POSITIONS, for_each_position};
use super::propagate::State;
use super::simd::Lanes;

/// `more_than[n]` holds the cells with more than `n` candidates.
#[inline(always)]
fn more_than<const N: usize>(state: &State) -> [Lanes; N] {
    let mut more_than = [Lanes::ZERO; N];
    for &board in &state.boards {
        for count in (1..N).rev() {
            more_than[count] = more_than[count] | (more_than[count - 1] & board);
        }
        more_than[0] = more_than[0] | board;
    }
    more_than
}

#[inline(always)]
fn peers_among(position: usize, [low, high]: [u64; 2]) -> u32 {
    let [low_peers, high_peers] = PEERS_AT[position % POSITIONS];
    (low & low_peers).count_ones() + (high & high_peers).count_ones()
}

/// The two-candidate cell with the most unsolved peers (FastBandSolver's rule).
#[inline(always)]
pub fn busiest_pair(state: &State) -> usize {
    let [_, unsolved, three, four] = more_than(state);
    let mut cells = unsolved.without(three);
    if cells.is_zero() {
        cells = three.without(four);
    }
    if cells.is_zero() {
        cells = unsolved;
    }
    let unsolved = unsolved.to_words();
    let mut best = 0;
    for_each_position(cells, |position| {
        best = best.max(peers_among(position, unsolved) as usize * POSITIONS + position);
    });
    best % POSITIONS
}

/// How often a guess at each position has failed at once.
pub struct Failures(pub [u32; POSITIONS]);

impl Failures {
    /// The cell with the most failures for its number of candidates.
    #[inline(never)]
    pub fn likeliest(&self, state: &State) -> usize {
        let more_than: [Lanes; 10] = more_than(state);
        let unsolved = CELLS.without(state.solved).to_words();
        let mut best = (0, 0);
        for count in 2..=9 {
            for_each_position(more_than[count - 1].without(more_than[count]), |position| {
                let weight = u64::from(self.0[position]) * 8
                    + u64::from(peers_among(position, unsolved))
                    + 1;
                best = best.max((weight * (25_200 / (count * count) as u64), position));
            });
        }
        best.1
    }
}
