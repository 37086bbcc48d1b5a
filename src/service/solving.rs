//! Turns searches into answers.

use super::{Counted, Replay, Solved, Verdict};
use crate::engine::solvers::{Solver, TracedSolver};
use crate::engine::{Grid, Trace, Validation};

/// About a megabyte, and over five minutes at the replay's top speed.
const TRACE_CAPACITY: usize = 20_000;

pub fn solve(solver: &dyn Solver, puzzle: Grid) -> Solved {
    let mut first = [Grid::EMPTY];
    let search = solver.search(&puzzle, 2, &mut first);
    let solution = (search.solutions > 0).then_some(first[0]);
    // A solution proves that there is no duplicate, which spares bulk work the check.
    let duplicates =
        if solution.is_some() { Vec::new() } else { Validation::of(&puzzle).duplicates };
    let verdict = if !duplicates.is_empty() {
        Verdict::Conflict
    } else if search.gave_up {
        Verdict::GaveUp
    } else {
        Verdict::of_count(search.solutions)
    };
    Solved { puzzle, verdict, solution, duplicates, effort: search.effort }
}

pub fn count(solver: &dyn Solver, puzzle: Grid, limit: u64) -> Counted {
    let count = solver.search(&puzzle, limit, &mut []).solutions;
    Counted { puzzle, count, at_limit: count >= limit }
}

pub fn replay(solver: &dyn TracedSolver, puzzle: Grid) -> Replay {
    let mut trace = Trace::keeping(TRACE_CAPACITY);
    let search = solver.trace(&puzzle, 1, &mut [], &mut trace);
    Replay { solved: search.solutions > 0, gave_up: search.gave_up, effort: search.effort, trace }
}
