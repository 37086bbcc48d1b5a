//! Plans a short explanation of a whole puzzle, in which every step is needed.

use super::route::{Journey, PlannedStep};
use super::toolbox::tiers;
use super::{all_finds, most_promising, single};
use crate::engine::explain::{Position, Report, Step, ladder};

/// Returns the steps to the solution. If the puzzle does not have exactly one, they go as far as
/// the last digit that logic finds.
pub fn short_path(start: &Position, report: Report) -> Vec<Step> {
    let (plan, end) = explore(start, report);
    let has_arrived = &|position: &Position| position.grid() == end.grid();
    let journey = Journey { start, settle: Position::fill_singles, has_arrived };
    let (mut position, mut steps) = (start.clone(), Vec::new());
    let mut route = journey.steps(journey.shortened(plan.iter().collect())).into_iter();
    while let Some(step) = single(&position).or_else(|| route.next()) {
        position.apply(&step);
        steps.push(step);
    }
    steps
}

/// Repeatedly takes the most promising step of the easiest group of techniques that has one.
/// Returns the steps and the position that they reach.
fn explore(start: &Position, report: Report) -> (Vec<PlannedStep>, Position) {
    let (mut position, mut plan, mut depth) = (start.clone(), Vec::new(), 0);
    let total = start.openness();
    loop {
        position.fill_singles();
        if position.is_over() {
            return (plan, position);
        }
        let best = |tier| most_promising(&position, all_finds(&position, tier));
        let step = tiers().find_map(best).or_else(|| {
            report(total - position.openness(), total);
            ladder::net(&position, &mut depth)
        });
        let Some(step) = step else { return (plan, position) };
        plan.push(PlannedStep::new(&position, step.clone()));
        position.apply(&step);
    }
}
