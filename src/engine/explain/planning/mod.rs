//! Paths for people. The rating's path takes the easiest step, whether or not it helps. These look
//! ahead for the steps that unlock the most, and then drop all that no later step needs.

mod hint;
mod route;
mod short_path;
mod toolbox;

use super::finds::{Finder, Finds};
use super::techniques::{grouped, singles};
use super::{Chain, Position, Step, ladder};
pub use hint::to_next_digit;
pub use short_path::short_path;
use toolbox::{SPECIALITIES, shelves};

/// The easiest single of either kind.
fn single(position: &Position) -> Option<Step> {
    let mut finds = Finds::easiest();
    singles::hidden(position, &mut finds);
    singles::naked(position, &mut finds);
    finds.into_steps().pop()
}

/// Every step that can be taken now, easiest first. Of those that use one technique to one end,
/// only the simplest counts. Nets come only if there is nothing else, and then just one.
pub fn available(position: &Position) -> Vec<Step> {
    let singles: &[Finder] = &[singles::hidden, singles::naked];
    let finders = [singles].into_iter().chain(shelves()).chain([SPECIALITIES]).flatten();
    let mut found = all_finds(position, finders);
    found.sort_by_cached_key(effort);
    let mut steps: Vec<Step> = Vec::new();
    for mut step in found {
        step.eliminations.sort_unstable();
        let is_alike = |it: &Step| {
            (it.technique, &it.placements, &it.eliminations)
                == (step.technique, &step.placements, &step.eliminations)
        };
        if !steps.iter().any(is_alike) {
            steps.push(step);
        }
    }
    if steps.is_empty() { ladder::net(position, &mut 0).into_iter().collect() } else { steps }
}

fn all_finds<'a>(position: &Position, finders: impl IntoIterator<Item = &'a Finder>) -> Vec<Step> {
    let mut finds = Finds::all();
    finders.into_iter().for_each(|find| find(position, &mut finds));
    finds.into_steps()
}

/// The trouble of finding and following a step, in about tenths of a rating.
fn effort(step: &Step) -> usize {
    let links = Chain::of(step).map_or(0, |chain| grouped::cost(&chain.links));
    usize::from(step.rating.tenths()) + links
}

/// The step that unlocks the most for its effort.
fn most_promising(position: &Position, steps: Vec<Step>) -> Option<Step> {
    let before = position.openness();
    steps.into_iter().rev().max_by_key(|step| {
        let mut after = position.after(step);
        after.fill_singles();
        (before - after.openness()) * 1000 / effort(step)
    })
}
