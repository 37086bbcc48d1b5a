//! Wraps the solvers with a budget, so that a diagnosis always ends soon.
//!
//! If a search gives up, or the budget is spent, `count` returns `None` and every `is_…` method
//! returns false. So a true answer is always certain, while a false one may only mean "not known".

use std::cell::Cell;

use crate::engine::solvers::{Search, Solver};
use crate::engine::{Grid, Rules};

/// No one search may guess more often than this, so that a hard one leaves some of the budget to
/// the others.
const GUESSES_PER_SEARCH: u64 = 40_000;

/// Makes a solver for some rules. Unless they are classic, it gives up after so many guesses, or
/// sooner if its own budget is smaller.
pub type SolverWithin = fn(&Rules, u64) -> Box<dyn Solver + '_>;

/// The work that is left to some searches, in guesses, dead ends and solutions.
pub struct Budget {
    left: Cell<u64>,
    guesses_per_search: u64,
    ran_out: Cell<bool>,
}

impl Budget {
    pub fn new(positions: u64) -> Self {
        Self {
            left: positions.into(),
            guesses_per_search: GUESSES_PER_SEARCH,
            ran_out: false.into(),
        }
    }

    /// Makes the budget for finding what a puzzle's solutions have in common. A classic puzzle needs
    /// none, since each of its searches is short.
    pub fn for_solutions(rules: &Rules, positions: u64) -> Self {
        Self::new(if rules.is_classic() { u64::MAX } else { positions })
    }

    /// Lets a search that has begun go on for as long as the solver's own budget lasts.
    pub fn with_whole_searches(self) -> Self {
        Self { guesses_per_search: u64::MAX, ..self }
    }

    /// Whether any question went unanswered.
    pub fn ran_out(&self) -> bool {
        self.ran_out.get()
    }
}

pub struct Oracle<'a> {
    pub rules: &'a Rules,
    solver: Box<dyn Solver + 'a>,
    solver_within: SolverWithin,
    budget: &'a Budget,
}

impl<'a> Oracle<'a> {
    pub fn new(solver_within: SolverWithin, rules: &'a Rules, budget: &'a Budget) -> Self {
        Self {
            rules,
            solver: solver_within(rules, budget.guesses_per_search),
            solver_within,
            budget,
        }
    }

    /// Makes an oracle for other rules, which draws on the same budget.
    pub fn under<'b>(&'b self, rules: &'b Rules) -> Oracle<'b> {
        Oracle::new(self.solver_within, rules, self.budget)
    }

    /// Whether any question went unanswered.
    pub fn ran_out(&self) -> bool {
        self.budget.ran_out()
    }

    /// Records that a question was not even asked, because there were too many.
    pub fn leave_unanswered(&self) {
        self.budget.ran_out.set(true);
    }

    pub fn count(&self, grid: &Grid, limit: u64) -> Option<u64> {
        let search = self.search(grid, limit, &mut []);
        (!search.gave_up).then_some(search.solutions)
    }

    pub fn is_unique(&self, grid: &Grid) -> bool {
        !(self.rules.is_classic() && grid.has_too_few_clues()) && self.count(grid, 2) == Some(1)
    }

    pub fn is_solvable(&self, grid: &Grid) -> bool {
        self.count(grid, 1) == Some(1)
    }

    pub fn is_unsolvable(&self, grid: &Grid) -> bool {
        self.count(grid, 1) == Some(0)
    }
}

impl Solver for Oracle<'_> {
    fn search(&self, puzzle: &Grid, limit: u64, keep: &mut [Grid]) -> Search {
        let Budget { left, ran_out, .. } = self.budget;
        let search = match left.get() {
            0 => Search { gave_up: true, ..Search::default() },
            _ => self.solver.search(puzzle, limit, keep),
        };
        let positions = search.effort.guesses + search.effort.backtracks + search.solutions;
        left.set(left.get().saturating_sub(positions));
        ran_out.set(ran_out.get() || search.gave_up);
        search
    }
}
