//! Makes new puzzles. Each has one solution and symmetric clues, and the same seed always gives the
//! same puzzle. This file makes the classic 9×9 ones, and `variants` the others. `positions` makes games in progress in which a chosen technique comes next.

mod cages;
mod clues;
mod disguise;
mod filling;
mod positions;
mod random;
mod regions;
mod seeds;
mod variant_positions;
mod variants;

use super::explain::{Level, level_up_to};
use super::solvers::Solver;
use super::symmetry::Symmetry;
use super::{Cell, CellSet, Digit, Grid, Puzzle, Rules};
#[cfg(feature = "cli")]
pub use positions::has_positions;
pub use positions::{easiest_techniques, position};
use random::Random;
pub use variant_positions::variant_position;
pub use variants::{generate_variant, levels};

/// Makes a solver for some rules.
type SolverFor = fn(&Rules) -> Box<dyn Solver + '_>;

/// The level that a new variant should have, and the means to tell how a draft stands to it.
struct Aim {
    solver_for: SolverFor,
    level: Level,
}

impl Aim {
    /// The solver is asked only for a count, and has a budget far above what a draft needs. So a
    /// change in how it guesses cannot change any seed's puzzle.
    fn has_one_solution(solver: &dyn Solver, clues: &Grid) -> bool {
        let search = solver.search(clues, 2, &mut []);
        search.solutions == 1 && !search.gave_up
    }

    fn is_unique(&self, puzzle: &Puzzle) -> bool {
        Self::has_one_solution(&*(self.solver_for)(puzzle.rules()), puzzle.clues())
    }

    /// The level of a puzzle with one solution. Any level above the wanted one may come as extreme.
    fn level_of(&self, puzzle: &Puzzle) -> Level {
        level_up_to(puzzle, self.level)
    }
}

/// Makes random puzzles until one has the wanted level.
pub fn generate(solver: &dyn Solver, level: Level, seed: u64) -> Grid {
    let random = &mut Random::new(seed ^ (level as u64) << 56);
    let fewest_clues = match level {
        Level::Easy => 34,
        Level::Medium => 27,
        _ => 0,
    };
    loop {
        let solution = random_solution(solver, random);
        let puzzle = thinned(solver, solution, fewest_clues, random);
        if level_up_to(&Puzzle::classic(puzzle), level) == level {
            return puzzle;
        }
    }
}

/// Fills a grid at random. The solver is asked only whether a solution exists, so a change in how
/// it guesses cannot change any seed's puzzle.
fn random_solution(solver: &dyn Solver, random: &mut Random) -> Grid {
    Cell::all().fold(Grid::EMPTY, |grid, cell| {
        let mut digits: Vec<Digit> = Digit::all().collect();
        random.shuffle(&mut digits);
        let mut tries = digits.into_iter().map(|digit| grid.with(cell, Some(digit)));
        tries.find(|grid| solver.search(grid, 1, &mut []).solutions == 1).unwrap_or(grid)
    })
}

/// Tries to remove each symmetric pair of clues, in random order. A pair stays if removing it would
/// leave several solutions, or fewer than `fewest_clues` clues.
fn thinned(solver: &dyn Solver, solution: Grid, fewest_clues: usize, random: &mut Random) -> Grid {
    let mut cells: Vec<Cell> = Cell::all().take(41).collect();
    random.shuffle(&mut cells);
    let clues = cells.into_iter().fold(CellSet::ALL, |clues, cell| {
        let fewer = clues - Symmetry::HalfTurn.pair(cell, 9);
        let is_allowed = fewer.len() >= fewest_clues
            && solver.search(&solution.only(fewer), 2, &mut []).solutions == 1;
        if is_allowed { fewer } else { clues }
    });
    solution.only(clues)
}
