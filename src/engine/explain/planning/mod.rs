//! Chooses the steps that a person would want to read, for hints and short explanations.
//!
//! The rated path always takes the easiest step, whether or not it helps. The planners here look
//! ahead for the steps that unlock the most, and then drop every step that no later one needs.

mod available;
mod hint;
mod route;
mod short_path;
mod toolbox;

use super::finds::{Finder, Finds};
use super::techniques::{grouped, singles};
use super::{Chain, Position, Step};
pub use available::{available, easy_step, instances};
pub use hint::to_next_digit;
pub use short_path::short_path;

/// Finds the easiest hidden or naked single.
fn single(position: &Position) -> Option<Step> {
    let mut finds = Finds::easiest();
    singles::hidden(position, &mut finds);
    singles::naked(position, &mut finds);
    finds.into_steps().pop()
}

fn all_finds<'a>(position: &Position, finders: impl IntoIterator<Item = &'a Finder>) -> Vec<Step> {
    let mut finds = Finds::all();
    for find in finders {
        find(position, &mut finds);
    }
    finds.into_steps()
}

/// Estimates how hard a step is to find and follow, roughly in tenths of a rating.
fn step_cost(step: &Step) -> usize {
    let links = Chain::of(step).map_or(0, |chain| grouped::cost(&chain.links));
    usize::from(step.rating.tenths()) + links
}

/// Picks the step that makes the most progress for its cost, counting the singles that follow it.
fn most_promising(position: &Position, steps: Vec<Step>) -> Option<Step> {
    let before = position.openness();
    steps.into_iter().rev().max_by_key(|step| {
        let mut after = position.after(step);
        after.fill_singles();
        (before - after.openness()) * 1000 / step_cost(step)
    })
}
