//! Finds the fixes for a miscopied puzzle: the edits that undo one *slip* (a mistake in copying)
//! and leave exactly one solution. They are ranked by *surprise*, a score that is lower for a
//! likelier slip.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::{Oracle, Slip};
use crate::engine::symmetry::Symmetry;
use crate::engine::{Cell, Grid, MINIMUM_CLUES};

/// The penalty for a fix whose clues are not symmetric, since symmetry hardly ever arises by
/// chance. All weights here are in points of [`Slip::surprise`].
const ASYMMETRY: u32 = 70;
/// The penalty for each clue, or symmetric pair of clues, that the mended puzzle does not need.
/// Setters remove clues until no more can go, so such a clue speaks a little against a fix.
const SPARE_CLUE: u32 = 6;
const MOST_SPARE_CLUES: usize = 4;
/// The surprise of a missing clue, in place of the usual one, if the clues are symmetric both with
/// and without it. Such a clue lies in the centre or on a mirror's axis, so its loss leaves no gap
/// in the symmetry, which makes it the easiest to overlook.
const UNPARTNERED_CLUE: u32 = 42;
/// `slack` counts solutions for every clue, which is slow, so it is worked out for at most this
/// many of the best fixes.
const FINALISTS: usize = 12;
/// A clue adds nothing to `slack` if the puzzle has at least this many solutions without it.
const MANY_SOLUTIONS: u64 = 32;

/// An edit that undoes one slip and leaves exactly one solution.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Fix {
    /// The mended puzzle.
    pub grid: Grid,
    /// The copying mistake that this fix undoes.
    pub slip: Slip,
    /// Whether the mended puzzle's clue pattern is symmetric.
    pub symmetric: bool,
}

/// Finds every fix, and returns the likeliest first.
pub fn ranked(oracle: &Oracle, puzzle: &Grid) -> Vec<Fix> {
    // A puzzle with no clues at all, such as most killers, is taken to be printed that way.
    let fewest_typed = if oracle.rules.is_classic() { MINIMUM_CLUES - 1 } else { 1 };
    if puzzle.clue_count() < fewest_typed {
        return Vec::new();
    }
    // Where two slips come to the same grid, the likelier one explains it.
    let mut slips = Slip::all(puzzle);
    slips.sort_by_cached_key(|slip| slip.surprise(puzzle.size()));
    let mut tried = BTreeSet::from([*puzzle.values()]);
    let mut fixes = Vec::new();
    for slip in slips {
        let grid = slip.undone(puzzle);
        if tried.insert(*grid.values()) && oracle.is_unique(&grid) {
            fixes.push(Fix { grid, slip, symmetric: symmetry_of(&grid).is_some() });
        }
    }
    let mut scored: Vec<(u32, Fix)> =
        fixes.into_iter().map(|fix| (surprise(oracle, puzzle, &fix), fix)).collect();
    scored.sort_by_key(|(surprise, _)| *surprise);
    // The symmetric fixes at the head of the list are sorted again, with their slack added. The
    // other fixes keep their order, because among them slack would count for more than the kind of
    // slip.
    let finalists = scored.iter().take(FINALISTS).take_while(|(_, fix)| fix.symmetric).count();
    scored[..finalists].sort_by_cached_key(|(surprise, fix)| surprise + slack(oracle, &fix.grid));
    scored.into_iter().map(|(_, fix)| fix).collect()
}

/// How unlikely it is that the fix's grid was printed, and then copied as `typed`.
fn surprise(oracle: &Oracle, typed: &Grid, fix: &Fix) -> u32 {
    let of_slip = match fix.slip {
        Slip::Missing { .. } if fix.symmetric && symmetry_of(typed).is_some() => UNPARTNERED_CLUE,
        slip => slip.surprise(typed.size()),
    };
    let of_pattern = if fix.symmetric { 0 } else { ASYMMETRY };
    let spare = without_each_clue(&fix.grid).filter(|thinner| oracle.is_unique(thinner));
    of_slip + of_pattern + SPARE_CLUE * spare.take(MOST_SPARE_CLUES).count() as u32
}

/// How little a puzzle needs its clues, in points of surprise. The fewer solutions there are
/// without a clue, the more it adds. A setter who removes clues at random mostly ends with clues
/// that each rule out many solutions, while a grid that has one solution by chance has weaker
/// clues.
fn slack(oracle: &Oracle, puzzle: &Grid) -> u32 {
    let of_clue = |thinner: Grid| {
        let solutions = oracle.count(&thinner, MANY_SOLUTIONS).unwrap_or(MANY_SOLUTIONS);
        (MANY_SOLUTIONS as f64 / solutions as f64).log2()
    };
    without_each_clue(puzzle).map(of_clue).sum::<f64>().round() as u32
}

/// Yields the puzzle without each clue in turn. In a symmetric puzzle, a clue is removed together
/// with its image under the symmetry.
fn without_each_clue(puzzle: &Grid) -> impl Iterator<Item = Grid> {
    let symmetry = symmetry_of(puzzle);
    let image =
        move |cell: Cell| symmetry.map_or(cell, |symmetry| symmetry.image(cell, puzzle.size()));
    let firsts = puzzle.filled_cells().iter().filter(move |&cell| cell <= image(cell));
    firsts.map(move |cell| puzzle.with(cell, None).with(image(cell), None))
}

fn symmetry_of(puzzle: &Grid) -> Option<Symmetry> {
    let (symmetry, gaps) = Symmetry::closest(puzzle);
    gaps.is_empty().then_some(symmetry)
}
