//! Plans a hint: the easiest series of steps that leads to one more digit.

use super::route::{Journey, PlannedStep};
use super::toolbox::tiers;
use super::{all_finds, most_promising, single, step_cost};
use crate::engine::explain::{Position, Report, Step, ladder};

/// Nobody knows how many nets a digit will take, so progress is shown as if this many were left.
const NETS_EXPECTED: usize = 10;

/// Returns just the steps that the next digit needs, of which the last places it. The list is empty
/// if logic finds no digit.
pub fn to_next_digit(start: &Position, report: Report) -> Vec<Step> {
    let has_arrived =
        &|position: &Position| position.grid() != start.grid() || position.next_single().is_some();
    let journey = Journey { start, settle: |_| (), has_arrived };
    let mut steps = if has_arrived(start) { Vec::new() } else { explore(&journey, report) };
    let end = steps.iter().fold(start.clone(), |position, step| position.after(step));
    steps.extend(single(&end).filter(|_| end.grid() == start.grid()));
    steps
}

/// Takes steps until one of them reaches the goal, and returns the cheapest route to it. A
/// technique is tried only when the easier ones are used up, so that the hardest step is as easy as
/// it can be.
fn explore(journey: &Journey, report: Report) -> Vec<Step> {
    let (mut position, mut plan, mut depth) = (journey.start.clone(), Vec::new(), 0);
    loop {
        let finds = |find| Some(all_finds(&position, [find])).filter(|steps| !steps.is_empty());
        let steps = tiers().flatten().find_map(finds).unwrap_or_else(|| {
            report(plan.len(), plan.len() + NETS_EXPECTED);
            ladder::net(&position, &mut depth).into_iter().collect()
        });
        let arriving = steps.iter().filter(|step| (journey.has_arrived)(&position.after(step)));
        let last_steps: Vec<PlannedStep> =
            arriving.map(|step| PlannedStep::new(&position, step.clone())).collect();
        let routes =
            last_steps.iter().map(|last| journey.shortened(plan.iter().chain([last]).collect()));
        let total_cost = |route: &Vec<&PlannedStep>| {
            route.iter().map(|planned| step_cost(&planned.step)).sum::<usize>()
        };
        if let Some(route) = routes.min_by_key(total_cost) {
            return journey.steps(route);
        }
        let Some(step) = most_promising(&position, steps) else { return Vec::new() };
        plan.push(PlannedStep::new(&position, step.clone()));
        position.apply(&step);
    }
}
