//! Solves many puzzles at once, with one in each *slot* (128 bits) of a wide SIMD vector.
//!
//! One *sweep* applies the solver's rules once to every slot, and a slot whose search is over takes
//! the next puzzle. Each search makes exactly the moves that it would make alone.

use super::propagate::Slots;
use super::rules::Masks;
use super::search::Searcher;
use super::simd::{Kernel, Vector};
use super::state::State;
use crate::engine::Grid;
use crate::engine::solvers::Search;

pub struct Batch<'a> {
    pub puzzles: &'a [Grid],
    pub limit: u64,
    /// Receives the first solution of each puzzle. It may be empty if no solutions are wanted.
    pub firsts: &'a mut [Grid],
}

impl Batch<'_> {
    fn keep(&mut self, index: usize) -> &mut [Grid] {
        self.firsts.get_mut(index..=index).unwrap_or_default()
    }
}

impl Kernel for Batch<'_> {
    type Output = Vec<Search>;

    #[inline(always)]
    fn run<V: Vector>(mut self) -> Vec<Search> {
        let mut searches = vec![Search::default(); self.puzzles.len()];
        let mut waiting = self.puzzles.iter().enumerate();
        // For each slot, this holds the index of its puzzle and the searcher.
        let mut running = Vec::with_capacity(V::SLOTS);
        let (mut slots, masks) = (Slots::<V>::new(), Masks::new());
        let masks = masks.opaque();
        for (index, puzzle) in waiting.by_ref().take(V::SLOTS) {
            let (state, mut searcher) = (State::new(puzzle), Searcher::new(self.limit));
            slots.set(index, &state);
            searcher.start(state);
            running.push((index, searcher));
        }
        let mut all_are_busy = running.len() == V::SLOTS;
        while all_are_busy {
            let swept = slots.sweep(masks);
            let mut ended = swept.ended();
            // Each set bit is a slot whose propagation has ended. The loop takes them lowest first.
            while ended != 0 {
                let slot = ended.trailing_zeros() as usize;
                ended &= ended - 1;
                let (index, searcher) = &mut running[slot];
                searcher.advance(&slots.get(slot), swept.outcome(slot), self.keep(*index));
                if searcher.state().is_none()
                    && let Some((next, puzzle)) = waiting.next()
                {
                    searches[*index] = searcher.search;
                    *index = next;
                    searcher.start(State::new(puzzle));
                }
                match searcher.state() {
                    Some(state) => slots.set(slot, state),
                    None => all_are_busy = false,
                }
            }
        }
        // The last few puzzles are finished one by one, because sweeping idle slots would waste
        // time.
        for (index, searcher) in &mut running {
            searches[*index] = searcher.finish(self.keep(*index));
        }
        searches
    }
}
