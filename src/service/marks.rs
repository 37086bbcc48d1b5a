//! Checks whether a player's *marks* (digits, notes and struck candidates) would change an answer
//! that rests on the clues alone, so that the command can warn when it ignores them.

use super::Verdict;
use super::solvers::{BULK, fits};
use crate::engine::diagnosis::possible_digits;
use crate::engine::{Cell, Marks, Puzzle, Rules};

/// Whether the puzzle has a solution that the player's digits, notes or struck candidates exclude.
pub fn marks_rule_out_a_solution(puzzle: &Puzzle, marks: &Marks) -> bool {
    if !puzzle.rules().is_classic() {
        let game = marks.game(puzzle.clone());
        return match puzzle.solve().verdict {
            Verdict::Conflict | Verdict::None => false,
            Verdict::Unique => !fits(&game),
            // Listing every solution's digits could take long here, so any mark counts.
            Verdict::Multiple | Verdict::GaveUp => game.has_progress(),
        };
    }
    let puzzle = puzzle.clues();
    let Some(possible) = possible_digits(BULK, Rules::classic(), puzzle) else { return false };
    let (grid, shown) = (marks.digits.overlaid(puzzle), marks.shown(&Puzzle::classic(*puzzle)));
    // Notes in only some of the cells are jottings, which rule nothing out.
    let has_say = |cell| grid.get(cell).is_some() || !shown[cell].is_empty();
    let is_complete = marks.struck.is_some() || Cell::all().all(has_say);
    possible.candidates().any(|option| match grid.get(option.cell) {
        Some(digit) => digit != option.digit,
        None => is_complete && !shown[option.cell].contains(option.digit),
    })
}

/// Whether the steps from the player's position would differ from those from the clues.
pub fn marks_make_progress(puzzle: &Puzzle, marks: &Marks) -> bool {
    marks.game(puzzle.clone()).has_progress() || marks_rule_out_a_solution(puzzle, marks)
}
