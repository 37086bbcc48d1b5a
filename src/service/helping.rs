//! Help with a broken puzzle, and with a game in progress.

use super::solvers::BULK;
use super::solving::{Verdict, solve};
use crate::engine::diagnosis::{self, Diagnosis, Review};
use crate::engine::explain::{self, Position, Step};
use crate::engine::{Grid, Marks};

/// What a player should look at next.
#[doc(hidden)]
#[derive(Clone, Debug)]
pub enum Hint {
    Mistakes(Review),
    Step { verdict: Verdict, position: Box<Position>, step: Step },
    Finished,
    Stuck(Verdict),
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
    diagnosis::diagnose(BULK, puzzle)
}

/// Holds a player's marks against the puzzle's solutions. `None` if it has none.
#[doc(hidden)]
pub fn review(puzzle: &Grid, marks: &Marks) -> Option<Review> {
    diagnosis::review(BULK, puzzle, marks)
}

/// Whether the puzzle has a solution that the player's digits or small digits do not allow.
#[cfg(feature = "cli")]
pub fn marks_rule_out_a_solution(puzzle: &Grid, marks: &Marks) -> bool {
    let Some(possible) = diagnosis::possible_digits(BULK, puzzle) else { return false };
    let (position, shown) = (marks.digits.overlaid(puzzle), marks.shown(puzzle));
    // Notes in only some of the cells are jottings, which rule nothing out.
    let has_say = |cell| position.get(cell).is_some() || !shown[cell].is_empty();
    let is_complete = marks.struck.is_some() || crate::engine::Cell::all().all(has_say);
    possible.candidates().any(|it| match position.get(it.cell) {
        Some(digit) => digit != it.digit,
        None => is_complete && !shown[it.cell].contains(it.digit),
    })
}

/// Whether the steps from the player's position would differ from those from the clues.
#[cfg(feature = "cli")]
pub fn marks_make_progress(puzzle: &Grid, marks: &Marks) -> bool {
    marks.digits != Grid::EMPTY
        || marks.candidates(puzzle) != Marks::NONE.candidates(puzzle)
        || marks_rule_out_a_solution(puzzle, marks)
}

#[doc(hidden)]
pub fn hint(puzzle: &Grid, marks: &Marks) -> Hint {
    if let Some(review) = review(puzzle, marks).filter(Review::has_mistakes) {
        return Hint::Mistakes(review);
    }
    let verdict = solve(puzzle).verdict;
    let position = Position::new(puzzle, marks, verdict == Verdict::Unique);
    match (verdict != Verdict::Conflict).then(|| explain::hint(&position)).flatten() {
        Some(step) => Hint::Step { verdict, position: Box::new(position), step },
        None if verdict == Verdict::Unique && position.grid().is_full() => Hint::Finished,
        None => Hint::Stuck(verdict),
    }
}
