//! The fast solver: the nine candidate boards as one 128-bit vector each.
//!
//! Read `layout`, `rules`, `propagate`, `branch` and then the search below.

mod branch;
mod layout;
mod propagate;
mod rules;
mod simd;

use std::hint::black_box;

use super::{Search, Solver};
use crate::engine::{Candidate, Game, Grid};
use branch::Failures;
use layout::CELL_AT;
use propagate::{Propagated, State};
use rules::MASKS;
use simd::Kernel;

/// A sparse grid can hide a small contradiction under millions of harmless guesses. After this
/// many dead ends, and two more for each solution, the search guesses where guesses have failed.
const PATIENCE: u64 = 500;

pub struct FastSolver;

impl Solver for FastSolver {
    fn search(&self, puzzle: &Grid, limit: u64, keep: &mut [Grid]) -> Search {
        simd::dispatch(Job { puzzle, struck: &[], limit, keep })
    }
}

impl FastSolver {
    /// Whether some solution has the game's digits, and none of its struck candidates.
    pub fn fits(game: &Game) -> bool {
        let job =
            Job { puzzle: &game.grid(), struck: &game.tidied().struck, limit: 1, keep: &mut [] };
        simd::dispatch(job).solutions > 0
    }
}

struct Job<'a> {
    puzzle: &'a Grid,
    struck: &'a [Candidate],
    limit: u64,
    keep: &'a mut [Grid],
}

impl Kernel for Job<'_> {
    type Output = Search;

    #[inline(always)]
    fn run(self) -> Search {
        // Browsers rebuild a vector constant at every use; hidden behind a pointer, it is a load.
        let masks = if cfg!(target_arch = "wasm32") { black_box(&MASKS) } else { &MASKS };
        let mut search = Search::default();
        let mut state = State::new(self.puzzle);
        for it in self.struck {
            state.rule_out(it.digit.index(), CELL_AT[layout::position(it.cell.index())]);
        }
        // For each open guess, the state in which it went the other way, and its position.
        let mut untried: Vec<(State, usize)> = Vec::new();
        let mut failures = Failures::NONE;
        let mut position = 0;
        loop {
            let is_struggling = search.effort.backtracks > PATIENCE + 2 * search.solutions;
            match state.propagate(masks) {
                Propagated::Stuck => {
                    position = if is_struggling {
                        failures.likeliest(&state)
                    } else {
                        branch::busiest_pair(&state)
                    };
                    untried.reserve(16);
                    let (other, _) = untried.push_mut((state, position));
                    guess(position, &mut state, other);
                    search.effort.guesses += 1;
                    continue;
                }
                Propagated::Solved => {
                    search.add_solution(
                        self.keep,
                        #[inline(always)]
                        || layout::write(&state.boards),
                    );
                    if search.solutions >= self.limit {
                        return search;
                    }
                }
                Propagated::DeadEnd => {
                    search.effort.backtracks += 1;
                    if is_struggling {
                        failures.record(position);
                    }
                }
            }
            let Some(next) = untried.pop() else { return search };
            (state, position) = next;
        }
    }
}

/// Gives the cell its lowest candidate in `state`, and any but that one in `other`.
#[inline(always)]
fn guess(position: usize, state: &mut State, other: &mut State) {
    let cell = CELL_AT[position];
    let digits = branch::candidates(state, position);
    let (lowest, rest) = (digits.trailing_zeros() as usize, digits & (digits - 1));
    state.place(lowest, cell);
    if rest.is_power_of_two() {
        other.place(rest.trailing_zeros() as usize, cell);
    } else {
        other.rule_out(lowest, cell);
    }
}
