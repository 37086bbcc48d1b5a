//! The *ladder* is the order in which techniques are tried when a puzzle is rated. It is the order
//! of the program Sudoku Explainer, so that the ratings agree with that program's. The techniques of
//! variants stand between those at ratings of our own, and find nothing in a classic puzzle.

use super::finds::{Finder, Finds};
use super::techniques::nets::{self, NetRules};
use super::techniques::{
    aligned_pair, aligned_triple, als, cages, chains, fish, intersections, leftovers, singles,
    strong_links, subsets, sums, uniqueness, wings,
};
use super::{Level, Position, Rating, Step};

/// The techniques short of nets, each with the lowest rating that it gives, in tenths.
const LADDER: &[(u8, Finder)] = &[
    (10, singles::hidden),
    (11, cages::last_cell),
    (14, |position, finds| cages::fillings(position, 14, finds)),
    (17, intersections::direct),
    (20, |position, finds| subsets::direct_hidden(position, 2, finds)),
    (20, |position, finds| cages::fillings(position, 20, finds)),
    (23, singles::naked),
    (24, |position, finds| sums::find(position, 24, finds)),
    (24, |position, finds| cages::fillings(position, 24, finds)),
    (25, |position, finds| subsets::direct_hidden(position, 3, finds)),
    (26, intersections::locked),
    (26, leftovers::of_one_cell),
    (27, cages::needed_digits),
    (29, intersections::shared_peers),
    (30, |position, finds| subsets::naked(position, 2, finds)),
    (31, |position, finds| cages::fillings(position, 31, finds)),
    (32, |position, finds| sums::find(position, 32, finds)),
    (32, |position, finds| fish::plain(position, 2, finds)),
    (33, leftovers::find),
    (34, |position, finds| subsets::hidden(position, 2, finds)),
    (36, |position, finds| subsets::naked(position, 3, finds)),
    (36, |position, finds| cages::fillings(position, 36, finds)),
    (35, cages::overlaps),
    (37, |position, finds| sums::find(position, 37, finds)),
    (38, |position, finds| fish::plain(position, 3, finds)),
    (40, |position, finds| subsets::hidden(position, 3, finds)),
    (40, |position, finds| strong_links::find(position, 2, finds)),
    (42, wings::xy),
    (42, |position, finds| sums::find(position, 42, finds)),
    (44, wings::xyz),
    (45, uniqueness::loops),
    (47, |position, finds| sums::find(position, 47, finds)),
    (50, |position, finds| subsets::naked(position, 4, finds)),
    (52, |position, finds| fish::plain(position, 4, finds)),
    (54, |position, finds| subsets::hidden(position, 4, finds)),
    (54, |position, finds| strong_links::find(position, 3, finds)),
    (55, |position, finds| als::wing(position, 4, finds)),
    (56, uniqueness::bug),
    (58, |position, finds| strong_links::find(position, 4, finds)),
    (62, |position, finds| als::wing(position, 5, finds)),
    (62, aligned_pair::find),
    (65, |position, finds| sums::find(position, 65, finds)),
    (66, |position, finds| als::wing(position, 6, finds)),
    (65, chains::find),
    (67, |position, finds| sums::find(position, 68, finds)),
    (70, |position, finds| sums::find(position, u8::MAX, finds)),
    (75, |position, finds| als::wing(position, 7, finds)),
    (75, aligned_triple::find),
];

/// The forcing chains and *nets*, which are proofs that follow an assumption along many paths. They
/// are listed in the same form, and are tried last.
const NETS: [(u8, Finder); 4] = [
    (75, |position, finds| nets::forcing(position, NetRules::Nishio, finds)),
    (80, |position, finds| nets::forcing(position, NetRules::Static, finds)),
    (85, |position, finds| nets::forcing(position, NetRules::Dynamic, finds)),
    (90, |position, finds| nets::with_patterns(position, finds)),
];

/// Finds the easiest step of the first technique that has any. It skips the techniques whose lowest
/// rating is above `level`. For `depth`, see [`net`].
pub fn rated_step(position: &Position, level: Level, depth: &mut usize) -> Option<Step> {
    let rungs = LADDER.iter().chain(&NETS).filter(|&&(lowest, _)| Rating(lowest).level() <= level);
    first_find(position, rungs)
        .or_else(|| if level == Level::Extreme { nested(position, depth) } else { None })
}

/// Finds the easiest forcing chain or net. Nested nets are tried from `depth` on, and `depth` is
/// left at the depth that succeeded.
pub fn net(position: &Position, depth: &mut usize) -> Option<Step> {
    first_find(position, NETS.iter()).or_else(|| nested(position, depth))
}

fn first_find<'a>(
    position: &Position,
    mut rungs: impl Iterator<Item = &'a (u8, Finder)>,
) -> Option<Step> {
    if position.is_over() {
        return None;
    }
    rungs.find_map(|(_, find)| {
        let mut finds = Finds::easiest();
        find(position, &mut finds);
        finds.into_steps().pop()
    })
}

/// Tries ever deeper nesting until a net is found. That is sure to end only if the puzzle has one
/// solution, so other puzzles get no nested nets. With sums each depth would be far too slow, so
/// there the inner nets go cell by cell, within a budget.
fn nested(position: &Position, depth: &mut usize) -> Option<Step> {
    if !position.is_unique || position.grid().is_full() {
        return None;
    }
    if !position.areas().is_empty() {
        return nets::cell_by_cell(position);
    }
    loop {
        if let Some(step) = nets::nested(position, *depth) {
            return Some(step);
        }
        *depth += 1;
    }
}

/// Lists every step that the ladder's techniques find, short of nets.
#[cfg(test)]
pub fn all_ladder_steps(position: &Position) -> Vec<Step> {
    let mut finds = Finds::all();
    for (_, find) in LADDER {
        find(position, &mut finds);
    }
    finds.into_steps()
}
