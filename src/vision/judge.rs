//! Asks a solver whether a way of reading a picture makes a puzzle. Scores are on the scale of
//! log-odds.

use crate::engine::solvers::Solver;
use crate::engine::{Grid, Rules};

/// The score that a reading gains by having exactly one solution.
pub const PROPER: f32 = 7.0;
/// A part of a reading is unsure if a reading that differs there scores within this of the best.
pub const CLOSE_CALL: f32 = 2.0;

/// Gives the solver for some rules. Its searches must be short, so it may give up.
pub type SolverFor = fn(&Rules) -> Box<dyn Solver + '_>;

pub struct Judge<'a> {
    pub rules: &'a Rules,
    solver: Box<dyn Solver + 'a>,
}

impl<'a> Judge<'a> {
    pub fn new(rules: &'a Rules, solver_for: SolverFor) -> Self {
        Self { rules, solver: solver_for(rules) }
    }

    /// Whether the clues have exactly one solution, or the search gave up before it could tell.
    pub fn may_be_proper(&self, clues: &Grid) -> bool {
        let search = self.solver.search(clues, 2, &mut []);
        search.solutions == 1 || search.gave_up
    }

    pub fn may_be_solvable(&self, clues: &Grid) -> bool {
        let search = self.solver.search(clues, 1, &mut []);
        search.solutions > 0 || search.gave_up
    }

    pub fn only_solution(&self, clues: &Grid) -> Option<Grid> {
        let mut found = [*clues];
        let search = self.solver.search(clues, 2, &mut found);
        (search.solutions == 1 && !search.gave_up).then_some(found[0])
    }
}
