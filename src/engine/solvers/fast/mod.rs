//! The fast solver: the nine candidate boards as one 128-bit vector each.
//!
//! Read `layout`, `rules`, `state`, `propagate`, `branch`, `search` and then `batch`.

mod batch;
mod branch;
mod layout;
mod propagate;
mod rules;
mod search;
mod simd;
mod state;
#[cfg(test)]
mod tests;

use super::{Search, Solver};
use crate::engine::{Candidate, Game, Grid};
use batch::Batch;
use layout::CELL_AT;
use search::Searcher;
use simd::{Kernel, Vector};
use state::State;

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

    /// As [`Solver::search`] on each puzzle. `firsts` is empty, or takes a solution of each.
    pub fn search_each(puzzles: &[Grid], limit: u64, firsts: &mut [Grid]) -> Vec<Search> {
        simd::dispatch(Batch { puzzles, limit, firsts })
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
    fn run<V: Vector>(self) -> Search {
        let mut state = State::new(self.puzzle);
        for it in self.struck {
            state.rule_out(it.digit.index(), CELL_AT[layout::position(it.cell.index())]);
        }
        let mut searcher = Searcher::new(self.limit);
        searcher.start(state);
        searcher.finish(self.keep)
    }
}
