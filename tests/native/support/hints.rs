//! Plays a puzzle by placing the digit of hint after hint, as the page does.

use sudoku_solver::{Game, Hint};

/// Follows hints until one has no steps, and returns that one.
pub fn follow(mut game: Game, mut ask: impl FnMut(&Game) -> Hint) -> Hint {
    loop {
        let hint = ask(&game);
        let Some(last) = hint.steps.last() else { return hint };
        assert_eq!(last.placements.len(), 1, "{game:?}");
        game.digits = game.digits.with_all(last.placements.iter().copied());
    }
}
