//! The depth-first search of one puzzle. Each time that the rules in `propagate` can deduce no
//! more, it makes a guess, counts a solution or goes back.

use arrayvec::ArrayVec;

use super::branch::{self, Failures};
use super::layout::{self, CELL_AT};
use super::propagate::{Propagated, Slots};
use super::rules::Masks;
use super::simd::Lanes;
use super::state::State;
use crate::engine::Grid;
use crate::engine::solvers::Search;

/// A sparse grid can hide a small contradiction under millions of harmless guesses. After this
/// many dead ends, and two more for each solution, the search guesses where guesses have failed.
const PATIENCE: u64 = 500;

pub struct Searcher {
    pub search: Search,
    limit: u64,
    /// A stack of the states that are yet to be tried, each with the bit index of the guess that
    /// made it. The last is being tried now. Each earlier one comes from a guess in a different
    /// cell, so 82 entries are enough.
    open: ArrayVec<(State, usize), 82>,
    /// Where guesses have failed. This stays `None` until the search runs out of patience, as few
    /// do.
    failures: Option<Failures>,
}

impl Searcher {
    #[inline(always)]
    pub fn new(limit: u64) -> Self {
        Self { search: Search::default(), limit, open: ArrayVec::new(), failures: None }
    }

    #[inline(always)]
    pub fn start(&mut self, state: State) {
        (self.search, self.failures) = (Search::default(), None);
        self.open.clear();
        self.open.push((state, 0));
    }

    /// Returns the state to propagate next, or `None` if the search is over.
    #[inline(always)]
    pub fn state(&self) -> Option<&State> {
        self.open.last().map(|(state, _)| state)
    }

    /// Searches to the end, in a vector that holds only this puzzle.
    #[inline(always)]
    pub fn finish(&mut self, keep: &mut [Grid]) -> Search {
        let (mut slots, masks) = (Slots::<Lanes>::new(), Masks::new());
        let masks = masks.opaque();
        while let Some(state) = self.state() {
            slots.set(0, state);
            let outcome = loop {
                let swept = slots.sweep(masks);
                if swept.ended() != 0 {
                    break swept.outcome(0);
                }
            };
            self.advance(&slots.get(0), outcome, keep);
        }
        self.search
    }

    /// Moves the search on, given the result of propagating the current [`state`](Self::state).
    #[inline(always)]
    pub fn advance(&mut self, state: &State, outcome: Propagated, keep: &mut [Grid]) {
        let Some((_, guessed)) = self.open.pop() else { return };
        let search = &mut self.search;
        let is_struggling = search.effort.backtracks > PATIENCE + 2 * search.solutions;
        match outcome {
            Propagated::Stuck => {
                let bit_index = if is_struggling {
                    self.failures.get_or_insert(Failures::NONE).likeliest(state)
                } else {
                    branch::busiest_pair(state)
                };
                let [lowest, others] = state.split(CELL_AT[bit_index]);
                self.open.push((others, bit_index));
                self.open.push((lowest, bit_index));
                search.effort.guesses += 1;
            }
            Propagated::Solved => {
                if let Some(solution) = search.add_solution(keep) {
                    layout::write(&state.boards, solution);
                }
                if search.solutions >= self.limit {
                    self.open.clear();
                }
            }
            Propagated::DeadEnd => {
                search.effort.backtracks += 1;
                if is_struggling {
                    self.failures.get_or_insert(Failures::NONE).record(guessed);
                }
            }
        }
    }
}
