//! The order in which techniques are tried. It is Sudoku Explainer's, so that ratings agree.

use super::finds::{Finder, Finds};
use super::techniques::nets::{self, Rules};
use super::techniques::{
    aligned_pair, als, chains, fish, intersections, singles, strong_links, subsets, uniqueness,
    wings,
};
use super::{Level, Position, Rating, Step};

/// Marks a technique that the rating scale lacks. It serves hints, but would lower a rating.
const HINTS_ONLY: u8 = 0;

/// Each with the lowest rating that it gives.
const LADDER: [(u8, Finder); 37] = [
    (10, singles::hidden),
    (17, intersections::direct),
    (20, |position, finds| subsets::direct_hidden(position, 2, finds)),
    (23, singles::naked),
    (25, |position, finds| subsets::direct_hidden(position, 3, finds)),
    (26, intersections::locked),
    (30, |position, finds| subsets::naked(position, 2, finds)),
    (32, |position, finds| fish::plain(position, 2, finds)),
    (34, |position, finds| subsets::hidden(position, 2, finds)),
    (36, |position, finds| subsets::naked(position, 3, finds)),
    (38, |position, finds| fish::plain(position, 3, finds)),
    (40, |position, finds| subsets::hidden(position, 3, finds)),
    (40, |position, finds| strong_links::find(position, 2, finds)),
    (42, wings::xy),
    (44, wings::xyz),
    (HINTS_ONLY, wings::w),
    (HINTS_ONLY, |position, finds| fish::finned(position, 2, finds)),
    (45, uniqueness::loops),
    (50, |position, finds| subsets::naked(position, 4, finds)),
    (52, |position, finds| fish::plain(position, 4, finds)),
    (54, |position, finds| subsets::hidden(position, 4, finds)),
    (HINTS_ONLY, |position, finds| fish::finned(position, 3, finds)),
    (54, |position, finds| strong_links::find(position, 3, finds)),
    (55, |position, finds| als::wing(position, 4, finds)),
    (56, uniqueness::bug),
    (HINTS_ONLY, |position, finds| fish::finned(position, 4, finds)),
    (58, |position, finds| strong_links::find(position, 4, finds)),
    (62, |position, finds| als::wing(position, 5, finds)),
    (62, aligned_pair::find),
    (66, |position, finds| als::wing(position, 6, finds)),
    (65, chains::find),
    (75, |position, finds| als::wing(position, 7, finds)),
    (HINTS_ONLY, als::xz),
    (75, |position, finds| nets::forcing(position, Rules::Nishio, finds)),
    (80, |position, finds| nets::forcing(position, Rules::Static, finds)),
    (85, |position, finds| nets::forcing(position, Rules::Dynamic, finds)),
    (90, |position, finds| nets::forcing(position, Rules::Patterns, finds)),
];

/// The easiest step, by any technique.
pub fn hint(position: &Position) -> Option<Step> {
    first_find(position, |_| true).or_else(|| nested(position, &mut 0))
}

/// The easiest step that the rating scale knows, trying no technique above `level`.
pub fn rated_step(position: &Position, level: Level, depth: &mut usize) -> Option<Step> {
    first_find(position, |lowest| lowest != HINTS_ONLY && Rating(lowest).level() <= level)
        .or_else(|| if level == Level::Extreme { nested(position, depth) } else { None })
}

fn first_find(position: &Position, is_allowed: impl Fn(u8) -> bool) -> Option<Step> {
    // A proper puzzle has no dead end, and the check would cost more than most steps.
    if position.grid().is_full() || !position.is_unique && position.is_dead_end() {
        return None;
    }
    LADDER.iter().filter(|&&(lowest, _)| is_allowed(lowest)).find_map(|(_, find)| {
        let mut finds = Finds::easiest();
        find(position, &mut finds);
        finds.into_steps().pop()
    })
}

/// With one solution, some depth of nesting always finds a step. With several, none need.
fn nested(position: &Position, depth: &mut usize) -> Option<Step> {
    if !position.is_unique || position.grid().is_full() {
        return None;
    }
    loop {
        if let Some(step) = nets::nested(position, *depth) {
            return Some(step);
        }
        *depth += 1;
    }
}
