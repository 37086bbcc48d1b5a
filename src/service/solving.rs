//! The service's functions that solve a puzzle, count its solutions and record a solver's moves.

use std::fmt::{self, Display};

use serde::{Deserialize, Serialize};

use super::solvers::{
    BULK, Patience, SolverKind, bulk, search_each, watched, with_reporting_solver,
};
use crate::engine::explain::{Level, Report, Technique};
use crate::engine::solvers::{Effort, Search, Solver};
use crate::engine::{Duplicate, Grid, Kind, Puzzle, Rules, RulesError, Trace};

/// The most events that a replay keeps. They take about a megabyte, and over five minutes to watch
/// at top speed.
const TRACE_CAPACITY: usize = 20_000;

/// How many solutions a puzzle has. It displays as its [keyword](Self::keyword).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Verdict {
    /// A digit stands twice in a unit or a cage.
    Conflict,
    /// There is no duplicate, but no solution either.
    None,
    /// There is exactly one solution.
    Unique,
    /// There are two or more solutions.
    Multiple,
    /// The solver's budget ran out before it could tell.
    GaveUp,
}

/// The answer of [`solve`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Solved {
    /// The puzzle that was solved.
    pub puzzle: Grid,
    /// How many solutions the puzzle has.
    pub verdict: Verdict,
    /// The first solution found.
    pub solution: Option<Grid>,
    /// The digits that are repeated in a unit. The list is empty unless the verdict is a conflict.
    pub duplicates: Vec<Duplicate>,
    /// The work of the search, which goes on until it has two solutions or can find no more.
    pub effort: Effort,
}

/// The answer of [`count`].
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Counted {
    /// The puzzle whose solutions were counted.
    pub puzzle: Grid,
    /// The number of solutions found.
    pub count: u64,
    /// Whether the count stopped at the limit, in which case there may be more.
    pub at_limit: bool,
    /// Whether the solver's budget ran out, in which case there may be more. That never happens to a
    /// classic puzzle.
    #[serde(default)]
    pub gave_up: bool,
}

/// The answer of [`replay`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Replay {
    /// Whether the search found a solution.
    pub solved: bool,
    /// Whether the solver's budget ran out first.
    pub gave_up: bool,
    /// The work of the whole search, even where the trace is cut short.
    pub effort: Effort,
    /// The first 20,000 moves.
    pub trace: Trace,
}

/// Why a request has no answer. A broken puzzle is not an error: it has a [`Verdict`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, thiserror::Error)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum ServiceError {
    /// A count was asked to stop at 0.
    #[error("The limit must be at least 1.")]
    ZeroLimit,
    /// A replay was asked of the fast solver.
    #[error("This solver keeps no record of its moves.")]
    NoReplay,
    /// A position was asked for a technique that the generator has never found to be the easiest.
    #[error("No position is known in which “{}” is the easiest step.", .0.keyword())]
    NoPosition(Technique),
    /// The rules and the clues of a request do not go together.
    #[error("The puzzle is refused: {0}.")]
    Rules(RulesError),
    /// A new puzzle was asked for in a size that its kind is not made in.
    #[error("A new {kind} puzzle cannot have size {size}. Its size can be {}.", choices(.sizes))]
    NoSuchSize {
        /// The kind that was asked for.
        kind: Kind,
        /// The number of rows that was asked for.
        size: usize,
        /// The sizes in which that kind is made.
        sizes: Vec<usize>,
    },
    /// A new puzzle was asked for at a level that its kind and size do not reach.
    #[error("A new {size}×{size} {kind} puzzle cannot be {level}. It can be {}.", choices(.levels))]
    NoSuchLevel {
        /// The kind that was asked for.
        kind: Kind,
        /// The number of rows that was asked for.
        size: usize,
        /// The level that was asked for.
        level: Level,
        /// The levels that the kind and size reach.
        levels: Vec<Level>,
    },
    /// The generator reached its limit of attempts.
    #[error("No such puzzle was found from this seed. Try another seed.")]
    NoPuzzle,
}

/// Writes "a", "a or b" or "a, b or c".
fn choices(items: &[impl Display]) -> String {
    let names: Vec<String> = items.iter().map(ToString::to_string).collect();
    match names.split_last() {
        Some((last, others)) if !others.is_empty() => format!("{} or {last}", others.join(", ")),
        _ => names.concat(),
    }
}

/// Finds a solution, and whether there is a second.
///
/// ```
/// use sudoku_solver::{Verdict, solve};
///
/// let solved = solve(&format!("{:.<81}", "55").parse()?);
/// assert_eq!(solved.verdict, Verdict::Conflict);
/// assert_eq!(solved.duplicates[0].unit.to_string(), "row 1");
/// # Ok::<(), sudoku_solver::ParseGridError>(())
/// ```
pub fn solve(puzzle: &Grid) -> Solved {
    solve_with(puzzle, SolverKind::default())
}

/// Does the same as [`solve`], with the solver whose search the page can replay.
#[doc(hidden)]
pub fn solve_watchably(puzzle: &Grid) -> Solved {
    Solved::by(&watched(), Rules::classic(), puzzle)
}

/// Does the same as [`Puzzle::solve`] within some patience, and reports a long search's progress.
#[doc(hidden)]
pub fn solve_reporting(puzzle: &Puzzle, patience: Patience, report: Report) -> Solved {
    let (rules, clues) = (puzzle.rules(), puzzle.clues());
    with_reporting_solver(rules, patience, report, |solver| Solved::by(solver, rules, clues))
}

/// Does the same as [`Puzzle::count`] within some patience, and reports a long search's progress.
#[doc(hidden)]
pub fn count_reporting(puzzle: &Puzzle, limit: u64, patience: Patience, report: Report) -> Counted {
    let search = |solver: &dyn Solver| solver.search(puzzle.clues(), limit, &mut []);
    let search = with_reporting_solver(puzzle.rules(), patience, report, search);
    Counted::new(puzzle.clues(), &search, limit)
}

/// Does the same as [`solve`], with a solver of your choice.
pub fn solve_with(puzzle: &Grid, solver: SolverKind) -> Solved {
    Puzzle::classic(*puzzle).solve_with(solver)
}

/// Gives the answer of [`solve`] for each puzzle. It is faster where the processor has AVX2 or
/// AVX-512.
///
/// ```
/// use sudoku_solver::{Level, generate, solve, solve_all};
///
/// let puzzles = [generate(Level::Easy, 1), generate(Level::Hard, 2)];
/// assert_eq!(solve_all(&puzzles), puzzles.map(|puzzle| solve(&puzzle)));
/// ```
pub fn solve_all(puzzles: &[Grid]) -> Vec<Solved> {
    let mut firsts = vec![Grid::EMPTY; puzzles.len()];
    let searches = search_each(puzzles, 2, &mut firsts);
    let each = puzzles.iter().zip(&searches).zip(&firsts);
    each.map(|((puzzle, search), first)| Solved::new(Rules::classic(), puzzle, search, first))
        .collect()
}

/// Counts solutions, stopping at `limit`, which must be at least 1.
///
/// ```
/// let counted = sudoku_solver::count(&sudoku_solver::Grid::EMPTY, 50)?;
/// assert_eq!((counted.count, counted.at_limit), (50, true));
/// # Ok::<(), sudoku_solver::ServiceError>(())
/// ```
pub fn count(puzzle: &Grid, limit: u64) -> Result<Counted, ServiceError> {
    Counted::by(BULK, puzzle, limit)
}

/// Gives the answer of [`count`] for each puzzle. It is faster where the processor has AVX2 or
/// AVX-512.
pub fn count_all(puzzles: &[Grid], limit: u64) -> Result<Vec<Counted>, ServiceError> {
    if limit == 0 {
        return Err(ServiceError::ZeroLimit);
    }
    let each = puzzles.iter().zip(search_each(puzzles, limit, &mut []));
    Ok(each.map(|(puzzle, search)| Counted::new(puzzle, &search, limit)).collect())
}

/// Records the search for the first solution. The fast solver keeps no record.
///
/// ```
/// use sudoku_solver::{Event, Grid, SolverKind, replay};
///
/// let replay = replay(&Grid::EMPTY, SolverKind::History)?;
/// assert_eq!(replay.trace.events.last(), Some(&Event::Solved));
/// # Ok::<(), sudoku_solver::ServiceError>(())
/// ```
pub fn replay(puzzle: &Grid, solver: SolverKind) -> Result<Replay, ServiceError> {
    Puzzle::classic(*puzzle).replay(solver)
}

impl Puzzle {
    /// Does the same as [`solve`], under the puzzle's rules.
    pub fn solve(&self) -> Solved {
        self.solve_with(SolverKind::default())
    }

    /// Does the same as [`solve_with`], under the puzzle's rules.
    pub fn solve_with(&self, solver: SolverKind) -> Solved {
        Solved::by(&*solver.solver(self.rules()), self.rules(), self.clues())
    }

    /// Does the same as [`count`], under the puzzle's rules.
    pub fn count(&self, limit: u64) -> Result<Counted, ServiceError> {
        Counted::by(&*bulk(self.rules()), self.clues(), limit)
    }

    /// Does the same as [`replay`], under the puzzle's rules.
    pub fn replay(&self, solver: SolverKind) -> Result<Replay, ServiceError> {
        let solver = solver.traced_solver(self.rules()).ok_or(ServiceError::NoReplay)?;
        let mut trace = Trace::keeping(TRACE_CAPACITY);
        let search = solver.trace(self.clues(), 1, &mut [], &mut trace);
        Ok(Replay {
            solved: search.solutions > 0,
            gave_up: search.gave_up,
            effort: search.effort,
            trace,
        })
    }
}

impl Solved {
    fn by(solver: &dyn Solver, rules: &Rules, puzzle: &Grid) -> Self {
        let mut first = [rules.blank_grid()];
        let search = solver.search(puzzle, 2, &mut first);
        Self::new(rules, puzzle, &search, &first[0])
    }

    fn new(rules: &Rules, puzzle: &Grid, search: &Search, first: &Grid) -> Self {
        let solution = (search.solutions > 0).then_some(*first);
        // A puzzle with a solution has no duplicate. Skipping the check saves time on many puzzles.
        let has_conflict = solution.is_none() && rules.has_conflict(puzzle);
        let duplicates = if has_conflict { rules.duplicates(puzzle) } else { Vec::new() };
        let verdict = if has_conflict {
            Verdict::Conflict
        } else if search.gave_up {
            Verdict::GaveUp
        } else {
            Verdict::of_count(search.solutions)
        };
        Self { puzzle: *puzzle, verdict, solution, duplicates, effort: search.effort }
    }
}

impl Counted {
    /// What a count up to a limit of at least 2 shows. The clues must have no duplicates.
    #[cfg(any(feature = "page", test))]
    pub(crate) fn verdict(&self) -> Verdict {
        if self.gave_up && self.count < 2 { Verdict::GaveUp } else { Verdict::of_count(self.count) }
    }

    fn by(solver: &dyn Solver, puzzle: &Grid, limit: u64) -> Result<Self, ServiceError> {
        if limit == 0 {
            return Err(ServiceError::ZeroLimit);
        }
        Ok(Self::new(puzzle, &solver.search(puzzle, limit, &mut []), limit))
    }

    fn new(puzzle: &Grid, search: &Search, limit: u64) -> Self {
        Self {
            puzzle: *puzzle,
            count: search.solutions,
            at_limit: search.solutions >= limit,
            gave_up: search.gave_up,
        }
    }
}

impl Verdict {
    /// The word that scripts see: in JSON, on the command line and in the page's `data-verdict`.
    pub fn keyword(self) -> &'static str {
        match self {
            Self::Conflict => "conflict",
            Self::None => "none",
            Self::Unique => "unique",
            Self::Multiple => "multiple",
            Self::GaveUp => "gave-up",
        }
    }

    /// Turns a count into a verdict. The search must have finished, and the grid must have no
    /// duplicates.
    pub(crate) fn of_count(solutions: u64) -> Self {
        match solutions {
            0 => Self::None,
            1 => Self::Unique,
            _ => Self::Multiple,
        }
    }
}

impl Display for Verdict {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(self.keyword())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::service::solvers::bulk_within;

    #[test]
    fn a_small_budget_gives_the_right_verdict_or_gives_up() {
        let rules = Rules::plain(6).unwrap();
        let solve = |budget| Solved::by(&*bulk_within(&rules, budget), &rules, &rules.blank_grid());
        let mut answers: Vec<_> =
            (0..100).map(solve).map(|solved| (solved.verdict, solved.solution.is_some())).collect();
        answers.dedup();
        assert_eq!(answers.first(), Some(&(Verdict::GaveUp, false)));
        assert_eq!(answers.last(), Some(&(Verdict::Multiple, true)));
        assert!(
            answers
                .iter()
                .all(|(verdict, _)| matches!(verdict, Verdict::GaveUp | Verdict::Multiple))
        );
    }
}
