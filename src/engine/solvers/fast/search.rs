//! One puzzle's search: what to do each time that propagation has come to an end.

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
    /// The states that are yet to be tried, each with the position of the guess that made it.
    /// The last is the one being tried, and each before it stands for a guess in another cell.
    open: ArrayVec<(State, usize), 82>,
    /// Few searches need them.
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

    /// What to propagate, until the search is over.
    #[inline(always)]
    pub fn state(&self) -> Option<&State> {
        self.open.last().map(|(state, _)| state)
    }

    /// Searches to the end, in a vector of one slot.
    #[inline(always)]
    pub fn finish(&mut self, keep: &mut [Grid]) -> Search {
        let (mut slots, masks) = (Slots::<Lanes>::new(), Masks::new());
        let masks = masks.hidden();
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

    /// Takes what propagation has made of the [`state`](Self::state).
    #[inline(always)]
    pub fn advance(&mut self, state: &State, outcome: Propagated, keep: &mut [Grid]) {
        let Some((_, guessed)) = self.open.pop() else { return };
        let search = &mut self.search;
        let is_struggling = search.effort.backtracks > PATIENCE + 2 * search.solutions;
        match outcome {
            Propagated::Stuck => {
                let position = if is_struggling {
                    self.failures.get_or_insert(Failures::NONE).likeliest(state)
                } else {
                    branch::busiest_pair(state)
                };
                let [lowest, others] = state.split(CELL_AT[position]);
                self.open.push((others, position));
                self.open.push((lowest, position));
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
