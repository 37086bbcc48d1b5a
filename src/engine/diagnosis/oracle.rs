//! Wraps a solver with a budget, so that a diagnosis always ends soon.
//!
//! Once the budget is spent, `count` returns `None` and every `is_…` method returns false. So a
//! true answer is always certain, while a false one may only mean "not known".

use std::cell::Cell;

use crate::engine::Grid;
use crate::engine::solvers::Solver;

pub struct Oracle<'a> {
    pub solver: &'a dyn Solver,
    budget: Cell<u64>,
    ran_out: Cell<bool>,
}

impl<'a> Oracle<'a> {
    pub fn new(solver: &'a dyn Solver, budget: u64) -> Self {
        Self { solver, budget: budget.into(), ran_out: false.into() }
    }

    /// Whether any question went unanswered.
    pub fn ran_out(&self) -> bool {
        self.ran_out.get()
    }

    pub fn count(&self, grid: &Grid, limit: u64) -> Option<u64> {
        if self.budget.get() == 0 {
            self.ran_out.set(true);
            return None;
        }
        let search = self.solver.search(grid, limit, &mut []);
        let states = search.effort.guesses + search.effort.backtracks + search.solutions;
        self.budget.set(self.budget.get().saturating_sub(states));
        Some(search.solutions)
    }

    pub fn is_unique(&self, grid: &Grid) -> bool {
        !grid.has_too_few_clues() && self.count(grid, 2) == Some(1)
    }

    pub fn is_solvable(&self, grid: &Grid) -> bool {
        self.count(grid, 1) == Some(1)
    }

    pub fn is_unsolvable(&self, grid: &Grid) -> bool {
        self.count(grid, 1) == Some(0)
    }
}
