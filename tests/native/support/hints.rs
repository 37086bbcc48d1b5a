//! Plays a puzzle by taking hint after hint, as the page does.

use sudoku_solver::internal::{Hint, Marks};
use sudoku_solver::{Grid, Technique};

/// Returns the finished grid, and each hint's technique.
pub fn follow(puzzle: &Grid, mut ask: impl FnMut(&Grid, &Marks) -> Hint) -> (Grid, Vec<Technique>) {
    let (mut marks, mut techniques) = (Marks::NONE, Vec::new());
    loop {
        match ask(puzzle, &marks) {
            Hint::Step { position, step, .. } => {
                techniques.push(step.technique);
                if step.placements.is_empty() {
                    marks.notes = position.after(&step).notes();
                }
                marks.digits = marks.digits.with_all(step.placements);
            }
            Hint::Finished => return (puzzle.overlaid(&marks.digits), techniques),
            other => panic!("{puzzle}: {other:?}"),
        }
    }
}
