//! The service's functions that diagnose a broken puzzle, and that help with a game in progress.

use serde::{Deserialize, Serialize};

use super::solvers::{bulk, bulk_within, fits};
use super::solving::Verdict;
use crate::engine::diagnosis::{self, Contradiction, Diagnosis, Review};
use crate::engine::explain::{self, Position, Report, Step};
use crate::engine::{Candidate, CellSet, Game, Grid, Puzzle};

/// The answer of [`hint`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Hint {
    /// The game that the hint is for, without the marks that [`Game`] says are ignored.
    pub game: Game,
    /// How many solutions the clues have.
    pub verdict: Verdict,
    /// The cells with a mistake. The set is empty exactly when some solution fits the digits and
    /// candidates. If the clues have no solution, it holds the clues, cages or regions to suspect.
    pub mistakes: CellSet,
    /// Whether the grid is full, and right.
    pub finished: bool,
    /// The steps that the next digit needs, of which the last places it. There are none after a
    /// mistake, or if logic finds no digit that all solutions share.
    pub steps: Vec<Step>,
}

/// Finds a player's mistakes or, if there is none, the easiest way to one more digit.
///
/// ```
/// use sudoku_solver::{Cell, Digit, Game, hint};
///
/// let puzzle = ".162...3.34......2....91.....7.8.96.6.......3.38.7.2.....62....1......76.6...832.";
/// let mut game = Game::new(puzzle.parse()?);
/// assert_eq!(hint(&game).steps.last().unwrap().placements.len(), 1);
///
/// game.digits.set(Cell::FIRST, Digit::new(5));
/// assert_eq!(hint(&game).mistakes.only(), Some(Cell::FIRST));
/// # Ok::<(), sudoku_solver::ParseGridError>(())
/// ```
pub fn hint(game: &Game) -> Hint {
    hint_reporting(game, &|_, _| ())
}

pub fn hint_reporting(game: &Game, report: Report) -> Hint {
    let (verdict, is_sound) = (game.to_puzzle().solve().verdict, fits(game));
    let mut hint = Hint {
        game: game.tidied(),
        verdict,
        mistakes: CellSet::EMPTY,
        finished: is_sound && game.grid().is_full(),
        steps: Vec::new(),
    };
    if is_sound {
        let position = Position::new(game, verdict == Verdict::Unique);
        hint.steps = explain::to_next_digit(&position, report);
    } else {
        hint.mistakes =
            review(game).map_or_else(|| suspects(&game.to_puzzle()), |review| review.mistakes());
    }
    hint
}

/// Picks the cells to point at in a puzzle with no solution. What is plainly wrong comes first, then
/// what one change would mend, and then what cannot all be right.
fn suspects(puzzle: &Puzzle) -> CellSet {
    let Diagnosis { duplicates, flaws, sum_fixes, contradiction, .. } = puzzle.diagnose();
    let Some(Contradiction { suspects, clash, cages, .. }) = contradiction else {
        return CellSet::EMPTY;
    };
    let duplicated = duplicates.iter().flat_map(|duplicate| duplicate.cells);
    let plainly_wrong = duplicated.chain(flaws.iter().flat_map(|flaw| flaw.cells())).collect();
    let wrong_sums: CellSet = sum_fixes.iter().flat_map(|fix| fix.slip.cells()).collect();
    let clashing_cages = cages.iter().flat_map(|cage| cage.cells).collect();
    let choices = [plainly_wrong, suspects | wrong_sums, clash, clashing_cages];
    choices.into_iter().find(|cells| !cells.is_empty()).unwrap_or(puzzle.rules().cells())
}

/// Finds what is wrong with a puzzle, and the edits that would mend it.
///
/// ```
/// use sudoku_solver::{Slip, diagnose};
///
/// let typed = "....45.....1.9..2..7...14.67..3..28.1...5...7.36..4..15.24...3..6..7.5.....52....";
/// let fixes = diagnose(&typed.parse()?).fixes;
/// let Slip::WrongDigit { typed, meant } = fixes[0].slip else { panic!() };
/// assert_eq!(format!("{typed} should be {meant}"), "3 at row 4, column 4 should be 1");
/// # Ok::<(), sudoku_solver::ParseGridError>(())
/// ```
pub fn diagnose(puzzle: &Grid) -> Diagnosis {
    Puzzle::classic(*puzzle).diagnose()
}

impl Puzzle {
    /// Does the same as [`diagnose`], under the puzzle's rules.
    pub fn diagnose(&self) -> Diagnosis {
        diagnosis::diagnose(&*bulk(self.rules()), bulk_within, self)
    }
}

/// Compares a player's digits and candidates with the puzzle's solutions. Returns `None` if the
/// puzzle has no solution.
#[doc(hidden)]
pub fn review(game: &Game) -> Option<Review> {
    diagnosis::review(bulk_within, fits, game)
}

/// Finds all the cells whose digits and struck candidates must be cleared for a solution to fit. It
/// reviews the game repeatedly, because one mistake can hide another.
#[doc(hidden)]
pub fn all_mistakes(game: &Game) -> CellSet {
    let mut cells = CellSet::EMPTY;
    while let Some(review) = review(&game.marked_only_in(CellSet::ALL - cells))
        && !review.mistakes().is_empty()
    {
        cells |= review.mistakes();
    }
    cells
}

/// Lists every step that can be taken now, with the easiest first. There are none after a mistake.
#[doc(hidden)]
pub fn available_steps(game: &Game) -> Vec<Step> {
    let position = Position::new(game, game.to_puzzle().solve().verdict == Verdict::Unique);
    if fits(game) { explain::available(&position) } else { Vec::new() }
}

/// The digits that singles alone lead to. There are none after a mistake.
#[doc(hidden)]
pub fn singles(game: &Game) -> Vec<Candidate> {
    let mut position = Position::new(game, false);
    if fits(game) {
        position.fill_singles();
    }
    position.grid().only(position.grid().differences(&game.grid())).digits().collect()
}
