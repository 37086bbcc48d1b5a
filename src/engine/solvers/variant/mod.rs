//! The fast solver for every puzzle that is not classic.
//!
//! Each cell's candidates are the bits of one number. When a cell loses some, the *filters* that
//! watch it wait their turn, and each then removes what its own rule forbids. When none is waiting,
//! the search tries a digit in a cell, and then goes on without that candidate.

mod board;
mod cages;
mod choice;
mod filters;
mod groups;
mod leftovers;
mod locked;
mod search;
mod sums;
#[cfg(test)]
mod tests;
mod wiring;

use super::{Search, Solver};
use crate::engine::{Candidate, Game, Grid, Rules};
use filters::Filters;

/// A solver for one set of rules, which can be used for any number of grids.
pub struct VariantSolver<'a> {
    filters: Filters<'a>,
    budget: u64,
    on_progress: &'a dyn Fn(u64),
}

impl<'a> VariantSolver<'a> {
    /// The search gives up after this many guesses. The hardest known killer takes a fortieth of them.
    pub const BUDGET: u64 = 5_000_000;

    pub fn new(rules: &'a Rules) -> Self {
        Self::with_budget(rules, Self::BUDGET)
    }

    /// Makes a solver that gives up after `budget` guesses in any one search.
    pub fn with_budget(rules: &'a Rules, budget: u64) -> Self {
        Self { filters: Filters::new(rules), budget, on_progress: &|_| () }
    }

    /// Makes a long search call `on_progress` from time to time, with its guesses so far.
    pub fn reporting(self, on_progress: &'a dyn Fn(u64)) -> Self {
        Self { on_progress, ..self }
    }

    /// Does the same as [`Solver::search`], for the solutions that have no `struck` candidate.
    pub fn search_without(
        &self,
        puzzle: &Grid,
        struck: &[Candidate],
        limit: u64,
        keep: &mut [Grid],
    ) -> Search {
        search::run(&self.filters, puzzle, struck, self.budget, self.on_progress, limit, keep)
    }

    /// Whether some solution has the game's digits and none of its struck candidates. If the search
    /// gives up, nothing is known against the game, and so it fits.
    pub fn fits(game: &Game) -> bool {
        let solver = VariantSolver::new(&game.rules);
        let search = solver.search_without(&game.grid(), &game.tidied().struck, 1, &mut []);
        search.solutions > 0 || search.gave_up
    }
}

impl Solver for VariantSolver<'_> {
    fn search(&self, puzzle: &Grid, limit: u64, keep: &mut [Grid]) -> Search {
        self.search_without(puzzle, &[], limit, keep)
    }
}
