//! Makes a game look like another one, with the same logic.
//!
//! Renaming the digits, mirroring the grid in its diagonal, and reordering the lines within each
//! band of three, or the bands themselves, all keep every row, column and box whole.

use std::array;

use super::random::Random;
use crate::engine::{Candidate, Cell, Digit, Game, Grid};

pub fn disguised(game: &Game, random: &mut Random) -> Game {
    let (rows, columns) = (line_order(random), line_order(random));
    let digits: [usize; 9] = shuffled_indexes(random);
    let is_mirrored = random.below(2) == 1;
    let moved = |Candidate { cell, digit }: Candidate| {
        let (row, column) = (rows[cell.row()], columns[cell.column()]);
        let cell = if is_mirrored { Cell::new(column, row) } else { Cell::new(row, column) };
        Candidate::new(cell, Digit::at(digits[digit.index()]))
    };
    let moved_grid = |grid: &Grid| Grid::EMPTY.with_all(grid.digits().map(moved));
    let mut struck: Vec<Candidate> = game.struck.iter().copied().map(moved).collect();
    struck.sort_unstable();
    Game {
        puzzle: moved_grid(&game.puzzle),
        digits: moved_grid(&game.digits),
        struck,
        ..game.clone()
    }
}

/// Reorders the nine rows or columns so that those of one band stay together.
fn line_order(random: &mut Random) -> [usize; 9] {
    let bands: [usize; 3] = shuffled_indexes(random);
    let within_bands: [[usize; 3]; 3] = array::from_fn(|_| shuffled_indexes(random));
    array::from_fn(|line| bands[line / 3] * 3 + within_bands[line / 3][line % 3])
}

fn shuffled_indexes<const COUNT: usize>(random: &mut Random) -> [usize; COUNT] {
    let mut indexes = array::from_fn(|index| index);
    random.shuffle(&mut indexes);
    indexes
}
