//! The service's functions that explain, rate and generate puzzles.
//!
//! For an explanation or a rating, a solver is asked only for the *verdict* (whether there are no,
//! one or several solutions) and whether a player has made a mistake. So the steps never see a
//! solution.

use serde::{Deserialize, Serialize};

use super::solvers::{BULK, Patience, fits};
use super::solving::{Verdict, solve_reporting};
use crate::engine::explain::{
    Level, Position, Rating, Report, Step, Technique, level_up_to, rated_path, short_path,
};
use crate::engine::{Game, Grid, Puzzle, generator};

/// The answer of [`rate`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Rated {
    /// The puzzle that was rated.
    pub puzzle: Grid,
    /// How many solutions the puzzle has. Only a puzzle with exactly one has a rating, a level and
    /// a hardest technique.
    pub verdict: Verdict,
    /// The rating of the puzzle's hardest step. A variant whose steps are not all found within the
    /// explainer's budget has none, and its level is extreme.
    pub rating: Option<Rating>,
    /// The band that the rating falls in.
    pub level: Option<Level>,
    /// The technique of the hardest step. A full grid has none.
    pub hardest: Option<Technique>,
}

/// The answer of [`explain`] and [`explain_short`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Explanation {
    /// The puzzle's rating, as [`rate`] gives it.
    pub summary: Rated,
    /// Whether the steps fill the grid.
    pub finished: bool,
    /// The steps, in the order in which they are taken.
    pub steps: Vec<Step>,
}

/// Solves step by step, always by the easiest step there is. This is the path that [`rate`] rates.
/// A puzzle with several solutions or none goes as far as logic does, but one with a duplicate gets
/// no steps.
///
/// ```
/// use sudoku_solver::{Pattern, explain};
///
/// let puzzle = "...2..7...6.78..2.12..9.......5.4.6.3.......2.9.8.3.......3..96.8..59.7...6..8...";
/// let steps = explain(&puzzle.parse()?).steps;
/// let fish = steps.iter().find_map(|step| match &step.pattern {
///     Pattern::Fish { base, cover, .. } => Some((step.technique.to_string(), base, cover)),
///     _ => None,
/// });
/// let (name, base, cover) = fish.unwrap();
/// assert_eq!((&name[..], base.len(), cover.len()), ("X-Wing", 2, 2));
/// # Ok::<(), sudoku_solver::ParseGridError>(())
/// ```
pub fn explain(puzzle: &Grid) -> Explanation {
    Puzzle::classic(*puzzle).explain()
}

pub(super) fn explain_reporting(puzzle: &Puzzle, report: Report) -> Explanation {
    follow_path(puzzle, puzzle.solve().verdict, report)
}

/// Solves step by step like [`explain`], but by a path that is easier to read. It prefers patterns
/// to chains and chains to nets, and leaves out the steps that nothing later needs.
///
/// ```
/// use sudoku_solver::{explain, explain_short};
///
/// let puzzle = "...2..7...6.78..2.12..9.......5.4.6.3.......2.9.8.3.......3..96.8..59.7...6..8...";
/// let (short, rated) = (explain_short(&puzzle.parse()?), explain(&puzzle.parse()?));
/// assert!(short.finished && short.steps.len() < rated.steps.len());
/// # Ok::<(), sudoku_solver::ParseGridError>(())
/// ```
pub fn explain_short(puzzle: &Grid) -> Explanation {
    Puzzle::classic(*puzzle).explain_short()
}

/// Explains the path of `explain_short` from a game in progress, and rates the game's clues. There
/// are no steps if the player has made a mistake, or if the clues have a duplicate.
#[doc(hidden)]
pub fn explain_from(game: &Game, report: Report) -> Explanation {
    // For progress, the rating and the path each count as half of the work.
    let summary = rate_reporting(&game.to_puzzle(), &|done, total| report(done, 2 * total));
    let mut position = Position::new(game, summary.verdict == Verdict::Unique);
    let steps = if summary.verdict == Verdict::None || fits(game) {
        short_path(&position, &|done, total| report(total + done, 2 * total))
    } else {
        Vec::new()
    };
    for step in &steps {
        position.apply(step);
    }
    let finished = position.grid().is_full() && fits(game);
    Explanation { summary, finished, steps }
}

/// Estimates the Sudoku Explainer rating.
///
/// ```
/// use sudoku_solver::{Level, rate};
///
/// let puzzle = "...2..7...6.78..2.12..9.......5.4.6.3.......2.9.8.3.......3..96.8..59.7...6..8...";
/// let rated = rate(&puzzle.parse()?);
/// assert_eq!((rated.rating.map(f64::from), rated.level), (Some(5.6), Some(Level::Hard)));
/// # Ok::<(), sudoku_solver::ParseGridError>(())
/// ```
pub fn rate(puzzle: &Grid) -> Rated {
    Puzzle::classic(*puzzle).rate()
}

pub fn rate_reporting(puzzle: &Puzzle, report: Report) -> Rated {
    match puzzle.solve().verdict {
        Verdict::Unique => follow_path(puzzle, Verdict::Unique, report).summary,
        verdict => {
            Rated { puzzle: *puzzle.clues(), verdict, rating: None, level: None, hardest: None }
        }
    }
}

/// Returns the same level as [`rate`], in a fraction of its time on the hardest puzzles.
#[doc(hidden)]
pub fn level(puzzle: &Puzzle, report: Report) -> Option<Level> {
    let verdict = solve_reporting(puzzle, Patience::Listing, report).verdict;
    (verdict == Verdict::Unique).then(|| level_up_to(puzzle, Level::Extreme))
}

/// Makes a puzzle with one solution and a symmetric pattern. The same level and seed give the same
/// one on every platform.
///
/// ```
/// use sudoku_solver::{Level, generate, rate};
///
/// assert_eq!(rate(&generate(Level::Hard, 7)).level, Some(Level::Hard));
/// ```
pub fn generate(level: Level, seed: u64) -> Grid {
    generator::generate(BULK, level, seed)
}

impl Puzzle {
    /// Does the same as [`explain`], under the puzzle's rules.
    pub fn explain(&self) -> Explanation {
        explain_reporting(self, &|_, _| ())
    }

    /// Does the same as [`explain_short`], under the puzzle's rules.
    pub fn explain_short(&self) -> Explanation {
        explain_from(&self.clone().into(), &|_, _| ())
    }

    /// Does the same as [`rate`], under the puzzle's rules. Sudoku Explainer knows no cages or regions,
    /// so beyond classic puzzles the scale is this crate's own.
    pub fn rate(&self) -> Rated {
        rate_reporting(self, &|_, _| ())
    }
}

fn follow_path(puzzle: &Puzzle, verdict: Verdict, report: Report) -> Explanation {
    let is_proper = verdict == Verdict::Unique;
    let steps = if verdict == Verdict::Conflict {
        Vec::new()
    } else {
        rated_path(puzzle, is_proper, report)
    };
    let placed = steps.iter().flat_map(|step| step.placements.iter().copied());
    let finished = is_proper && puzzle.clues().with_all(placed).is_full();
    let hardest = steps.iter().rev().max_by_key(|step| step.rating).filter(|_| finished);
    let rating = finished.then(|| hardest.map_or(Rating(0), |step| step.rating));
    let summary = Rated {
        puzzle: *puzzle.clues(),
        verdict,
        rating,
        level: is_proper.then(|| rating.map_or(Level::Extreme, Rating::level)),
        hardest: hardest.map(|step| step.technique),
    };
    Explanation { summary, finished, steps }
}
