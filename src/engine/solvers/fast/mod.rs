//! The fast solver. For each digit it keeps a *board*, the set of cells where that digit is or may
//! go, in one 128-bit vector.
//!
//! The files are best read in this order: `layout`, `rules`, `state`, `propagate`, `branch`,
//! `search` and `batch`.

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

    /// Runs [`Solver::search`] on each puzzle. `firsts` receives the first solution of each, and
    /// may be empty if no solutions are wanted.
    pub fn search_each(puzzles: &[Grid], limit: u64, firsts: &mut [Grid]) -> Vec<Search> {
        simd::dispatch(Batch { puzzles, limit, firsts })
    }
}

/// The search of a single puzzle, from which some candidates may be struck out.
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
        for struck in self.struck {
            state.rule_out(struck.digit.index(), CELL_AT[layout::bit_index(struck.cell.index())]);
        }
        let mut searcher = Searcher::new(self.limit);
        searcher.start(state);
        searcher.finish(self.keep)
    }
}
