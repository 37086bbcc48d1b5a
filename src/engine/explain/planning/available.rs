//! Lists the steps that can be taken in one position, without planning ahead.

use std::iter::once;

use super::toolbox::{SINGLES, SPECIALITIES, Tier, tiers};
use super::{all_finds, single, step_cost};
use crate::engine::Need;
use crate::engine::explain::finds::Finder;
use crate::engine::explain::techniques::chains;
use crate::engine::explain::{Chain, Position, Rating, Step, Technique, ladder};

fn all_tiers() -> impl Iterator<Item = Tier> {
    once(SINGLES).chain(tiers()).chain([SPECIALITIES])
}

/// Lists every step that is found now: the singles, and then the others from the easiest. If
/// several steps use the same technique and have the same result, only the simplest is listed. A
/// net is listed only if there is nothing else, and then just one.
pub fn available(position: &Position) -> Vec<Step> {
    let mut found = all_finds(position, all_tiers().flatten());
    // A pattern that is built on a single is only a roundabout way to use that single.
    let is_single = |&need: &Need| position.options(need).is_power_of_two();
    found.retain(|step| step.technique.is_single() || !step.needs().iter().any(is_single));
    let steps = sorted(found);
    if steps.is_empty() { ladder::net(position, &mut 0).into_iter().collect() } else { steps }
}

/// Finds the easiest step of the first technique that has any. That is nearly always the first of
/// [`available`], and is far quicker to find.
pub fn easy_step(position: &Position) -> Option<Step> {
    let easiest_of = |find| all_finds(position, [find]).into_iter().min_by_key(difficulty);
    single(position)
        .or_else(|| tiers().flatten().find_map(easiest_of))
        .or_else(|| ladder::net(position, &mut 0))
}

/// Lists every step of one technique that can be taken now, from the easiest.
pub fn instances(position: &Position, technique: Technique) -> Vec<Step> {
    let found_by = |finders: &[Finder]| {
        let mut steps = all_finds(position, finders);
        steps.retain(|step| step.technique == technique);
        Some(steps).filter(|steps| !steps.is_empty())
    };
    let mut steps = all_tiers().find_map(found_by).unwrap_or_default();
    // The tiers find only the simplest chain against each candidate, and a player may see another.
    if steps.first().and_then(Chain::of).is_some() {
        steps.extend(found_by(&[chains::find]).unwrap_or_default());
    }
    sorted(steps)
}

/// Puts singles first and the other steps from the easiest, and drops those that repeat a result.
fn sorted(mut found: Vec<Step>) -> Vec<Step> {
    found.sort_by_cached_key(difficulty);
    let mut steps: Vec<Step> = Vec::new();
    for mut step in found {
        step.eliminations.sort_unstable();
        let is_alike = |other: &Step| {
            (other.technique, &other.placements, &other.eliminations)
                == (step.technique, &step.placements, &step.eliminations)
        };
        if !steps.iter().any(is_alike) {
            steps.push(step);
        }
    }
    steps
}

fn difficulty(step: &Step) -> (bool, Rating, usize) {
    (!step.technique.is_single(), step.rating, step_cost(step))
}
