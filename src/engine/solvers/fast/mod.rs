//! The fast solver: the nine candidate boards as one 128-bit vector each.
//!
//! Read `layout`, `propagate`, `branch` and then the search below.

mod branch;
mod layout;
mod propagate;
mod simd;

use super::{Search, Solver};
use crate::engine::Grid;
use branch::Failures;
use layout::{CELL_AT, POSITIONS};
use propagate::{MASKS, Outcome, State};
use simd::Kernel;

/// A sparse grid can hide a small contradiction under millions of harmless guesses. After this
/// many more dead ends than solutions, the search turns to guessing where guesses have failed.
const PATIENCE: u64 = 500;

pub struct FastSolver;

impl Solver for FastSolver {
    fn search(&self, puzzle: &Grid, limit: u64, keep: &mut [Grid]) -> Search {
        simd::dispatch(Job { puzzle, limit, keep })
    }
}

struct Job<'a> {
    puzzle: &'a Grid,
    limit: u64,
    keep: &'a mut [Grid],
}

impl Kernel for Job<'_> {
    type Output = Search;

    #[inline(always)]
    fn run(self) -> Search {
        let masks =
            if cfg!(target_arch = "wasm32") { std::hint::black_box(&MASKS) } else { &MASKS };
        let mut search = Search::default();
        let mut state = State::new(self.puzzle);
        // For each open guess, its position and the state in which it is ruled out instead.
        let mut untried: Vec<(State, usize)> = Vec::new();
        let mut failures: Option<Failures> = None;
        let mut position = 0;
        loop {
            match state.propagate(masks) {
                Outcome::Stuck => {
                    position = match &failures {
                        None => branch::busiest_pair(&state),
                        Some(failures) => failures.likeliest(&state),
                    };
                    let cell = CELL_AT[position];
                    let mut digits = 0u32;
                    for (digit, &board) in state.boards.iter().enumerate() {
                        digits |= u32::from(!(board & cell).is_zero()) << digit;
                    }
                    let digit = digits.trailing_zeros() as usize;
                    let others = digits & (digits - 1);
                    if untried.capacity() == 0 {
                        untried.reserve(16);
                    }
                    let (other, _) = untried.push_mut((state, position));
                    if others.is_power_of_two() {
                        other.place(others.trailing_zeros() as usize, cell);
                    } else {
                        other.rule_out(digit, cell);
                    }
                    state.place(digit, cell);
                    search.effort.guesses += 1;
                    continue;
                }
                Outcome::Solved => {
                    search.add_solution(
                        self.keep,
                        #[inline(always)]
                        || layout::write(&state.boards),
                    );
                    if search.solutions >= self.limit {
                        return search;
                    }
                }
                Outcome::Contradiction => {
                    search.effort.backtracks += 1;
                    if search.effort.backtracks > PATIENCE + search.solutions {
                        let count =
                            &mut failures.get_or_insert(Failures([0; POSITIONS])).0[position];
                        *count = count.saturating_add(1);
                    }
                }
            }
            let Some(next) = untried.pop() else { return search };
            (state, position) = next;
        }
    }
}
