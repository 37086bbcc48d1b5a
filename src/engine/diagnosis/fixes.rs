//! The slips whose undoing leaves exactly one solution, likeliest first.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::{Oracle, Slip};
use crate::engine::symmetry::Symmetry;
use crate::engine::{Grid, MINIMUM_CLUES};

/// Points of surprise, as in [`Slip::surprise`]. A pattern is hardly ever symmetric by chance.
const ASYMMETRY: u32 = 70;
/// Setters remove clues until no more can go, so each spare one speaks a little against a fix.
const SPARE_CLUE: u32 = 6;
const MOST_SPARE_CLUES: usize = 4;

/// An edit that undoes one slip and leaves exactly one solution.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Fix {
    /// The mended puzzle.
    pub grid: Grid,
    /// What it supposes went wrong.
    pub slip: Slip,
    /// Whether the mended puzzle's clue pattern is symmetric.
    pub symmetric: bool,
}

pub fn ranked(oracle: &Oracle, puzzle: &Grid) -> Vec<Fix> {
    if puzzle.clue_count() + 1 < MINIMUM_CLUES {
        return Vec::new();
    }
    // Where two slips come to the same grid, the likelier one explains it.
    let mut slips = Slip::all(puzzle);
    slips.sort_by_cached_key(|slip| slip.surprise());
    let mut tried = BTreeSet::from([*puzzle.values()]);
    let mut fixes = Vec::new();
    for slip in slips {
        let grid = slip.undone(puzzle);
        if tried.insert(*grid.values()) && oracle.is_unique(&grid) {
            fixes.push(Fix {
                grid,
                slip,
                symmetric: Symmetry::closest(grid.filled_cells()).1.is_empty(),
            });
        }
    }
    fixes.sort_by_cached_key(|fix| {
        fix.slip.surprise()
            + if fix.symmetric { 0 } else { ASYMMETRY }
            + SPARE_CLUE * spare_clues(oracle, fix)
    });
    fixes
}

/// In a symmetric puzzle, a clue can only be spared together with its image.
fn spare_clues(oracle: &Oracle, fix: &Fix) -> u32 {
    let clues = fix.grid.filled_cells();
    let symmetry = fix.symmetric.then(|| Symmetry::closest(clues).0);
    let image = |cell| symmetry.map_or(cell, |symmetry| symmetry.image(cell));
    let is_spare = |&cell: &_| {
        cell <= image(cell) && oracle.is_unique(&fix.grid.with(cell, None).with(image(cell), None))
    };
    clues.iter().filter(is_spare).take(MOST_SPARE_CLUES).count() as u32
}
