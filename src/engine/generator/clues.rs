//! Chooses a variant's clues. It removes symmetric pairs while one solution is left, and then puts
//! some back until the puzzle is no harder than is wanted.

use super::random::Random;
use super::{Aim, Symmetry};
use crate::engine::explain::Level;
use crate::engine::{CellSet, Grid, Puzzle, Rules};

/// Returns a puzzle with this solution, if these random choices lead to one of the wanted level.
pub fn with_clues(aim: &Aim, rules: &Rules, solution: Grid, random: &mut Random) -> Option<Puzzle> {
    let puzzle = |clues: CellSet| Puzzle::fitted(solution.only(clues), rules.clone());
    let mut pairs = symmetric_pairs(rules);
    random.shuffle(&mut pairs);
    let (solver, fewest) = ((aim.solver_for)(rules), fewest_clues(rules, aim.level));
    let mut clues = pairs.iter().fold(rules.cells(), |clues, &pair| {
        let fewer = clues - pair;
        let is_allowed =
            fewer.len() >= fewest && Aim::has_one_solution(&*solver, &solution.only(fewer));
        if is_allowed { fewer } else { clues }
    });
    let mut level = aim.level_of(&puzzle(clues));
    pairs.retain(|&pair| (pair & clues).is_empty());
    random.shuffle(&mut pairs);
    for pair in pairs {
        // An extreme puzzle is eased too, so that it is not far harder than any that is printed.
        if level <= aim.level && level != Level::Extreme {
            break;
        }
        let eased = aim.level_of(&puzzle(clues | pair));
        if eased >= aim.level {
            (clues, level) = (clues | pair, eased);
        } else if level == aim.level {
            break;
        }
    }
    (level == aim.level).then(|| puzzle(clues))
}

fn symmetric_pairs(rules: &Rules) -> Vec<CellSet> {
    let first_half = rules.cells().iter().take(rules.cells().len().div_ceil(2));
    first_half.map(|cell| Symmetry::HalfTurn.pair(cell, rules.size())).collect()
}

/// Easy puzzles are printed with clues to spare. A small one, for a child, is half full.
fn fewest_clues(rules: &Rules, level: Level) -> usize {
    let percent = match level {
        _ if rules.cages().next().is_some() => 25,
        Level::Easy if rules.size() < 9 => 50,
        Level::Easy => 40,
        Level::Medium if rules.size() == 9 => 30,
        _ => 0,
    };
    rules.cells().len() * percent / 100
}
