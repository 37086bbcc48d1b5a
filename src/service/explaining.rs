//! Paths, ratings and hints. The solver only says whether a puzzle is proper, and whether the
//! player has gone wrong; the steps never see a solution.

use serde::{Deserialize, Serialize};

use super::{Report, Verdict, solving};
use crate::engine::diagnosis::review;
use crate::engine::explain::{self, Level, Path, Position, Rating, Step, Technique};
use crate::engine::solvers::Solver;
use crate::engine::{Grid, Progress};
use crate::words;
use crate::words::card::Deck;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Rated {
    pub puzzle: Grid,
    pub verdict: Verdict,
    /// An estimate of the Sudoku Explainer rating. Only a puzzle with one solution has one.
    pub(crate) rating: Option<Rating>,
    pub level: Option<Level>,
    pub(crate) hardest: Option<Technique>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Explanation {
    pub(crate) summary: Rated,
    /// Whether the steps fill the grid.
    pub(crate) finished: bool,
    pub(crate) steps: Vec<Step>,
}

pub fn explain(solver: &dyn Solver, puzzle: Grid, report: Report) -> Explanation {
    let verdict = solving::solve(solver, puzzle).verdict;
    let mut path = Path::new(&puzzle, verdict == Verdict::Unique);
    let total = path.position.notes().candidates().count();
    let mut steps = Vec::new();
    while let Some(step) = (verdict != Verdict::Conflict).then(|| path.next()).flatten() {
        if step.rating.level() == Level::Extreme {
            report(total - path.position.notes().candidates().count(), total);
        }
        steps.push(step);
    }
    let is_proper = verdict == Verdict::Unique;
    let hardest = steps.iter().rev().max_by_key(|step| step.rating).filter(|_| is_proper);
    let rating = is_proper.then(|| hardest.map_or(Rating(0), |step| step.rating));
    let summary = Rated {
        puzzle,
        verdict,
        rating,
        level: rating.map(Rating::level),
        hardest: hardest.map(|step| step.technique),
    };
    Explanation { summary, finished: is_proper && path.position.grid().is_full(), steps }
}

pub fn rate(solver: &dyn Solver, puzzle: Grid, report: Report) -> Rated {
    match solving::solve(solver, puzzle).verdict {
        Verdict::Unique => explain(solver, puzzle, report).summary,
        verdict => Rated { puzzle, verdict, rating: None, level: None, hardest: None },
    }
}

pub fn hint(solver: &dyn Solver, puzzle: Grid, progress: &Progress) -> Deck {
    let verdict = solving::solve(solver, puzzle).verdict;
    let mistakes =
        review(solver, &puzzle, progress).and_then(|review| words::hint::mistakes(&review));
    mistakes.unwrap_or_else(|| {
        let position = Position::new(&puzzle, progress, verdict == Verdict::Unique);
        let step = (verdict != Verdict::Conflict).then(|| explain::hint(&position)).flatten();
        words::hint::deck(verdict, &position, step.as_ref())
    })
}
