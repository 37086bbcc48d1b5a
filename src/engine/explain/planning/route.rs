//! Shortens a *route*: a list of steps, other than singles, that leads from a position to a goal.
//!
//! A step can be left out if the remaining steps are still sound without it and still reach the
//! goal. A step rests on *needs*: cells that must get a digit, and digits that must get a place in
//! a unit. Each step is stored with the candidates (*options*) that could meet those needs when it
//! was found, and counts as sound wherever they are the same.

use super::toolbox::PATTERNS;
use super::{all_finds, step_cost};
use crate::engine::Need;
use crate::engine::explain::techniques::grouped;
use crate::engine::explain::{Chain, Position, Step};

/// A step, with what it relies on: some needs, and the options that each had left.
#[derive(Clone)]
pub struct PlannedStep {
    pub step: Step,
    premises: Vec<(Need, u16)>,
}

impl PlannedStep {
    pub fn new(position: &Position, step: Step) -> Self {
        let premises =
            step.needs().into_iter().map(|need| (need, position.options(need))).collect();
        Self { step, premises }
    }

    /// Whether the step is still sound in this position, and still changes something.
    pub fn applies_to(&self, position: &Position) -> bool {
        self.premises.iter().all(|&(need, options)| position.options(need) == options)
            && self
                .step
                .placements
                .iter()
                .chain(&self.step.eliminations)
                .any(|&candidate| position.has(candidate))
    }
}

/// The start and the goal of a route.
pub struct Journey<'a> {
    pub start: &'a Position,
    /// Makes the deductions that cost nothing, such as singles. It runs at the start and after each
    /// step.
    pub settle: fn(&mut Position),
    pub has_arrived: &'a dyn Fn(&Position) -> bool,
}

impl Journey<'_> {
    /// Takes the planned steps that apply, in order. Returns those used, or `None` if they do not
    /// reach the goal.
    pub fn follow<'m>(
        &self,
        plan: impl IntoIterator<Item = &'m PlannedStep>,
    ) -> Option<Vec<&'m PlannedStep>> {
        let (mut position, mut used) = (self.start.clone(), Vec::new());
        (self.settle)(&mut position);
        for next in plan {
            if (self.has_arrived)(&position) {
                break;
            }
            if next.applies_to(&position) {
                position.apply(&next.step);
                (self.settle)(&mut position);
                used.push(next);
            }
        }
        (self.has_arrived)(&position).then_some(used)
    }

    /// Drops every step that the journey can do without, trying the hardest first.
    pub fn shortened<'m>(&self, mut plan: Vec<&'m PlannedStep>) -> Vec<&'m PlannedStep> {
        let mut trials = plan.clone();
        trials.sort_by_cached_key(|planned| step_cost(&planned.step));
        loop {
            let length = plan.len();
            for &spare in trials.iter().rev() {
                let others = plan.iter().copied().filter(|&planned| !std::ptr::eq(planned, spare));
                if others.clone().count() < plan.len()
                    && let Some(fewer) = self.follow(others)
                {
                    plan = fewer;
                }
            }
            if plan.len() == length {
                return plan;
            }
        }
    }

    /// Turns a route into its final steps. The candidates that dropped steps ruled out are now
    /// back, so each remaining step is sought again, in case it rules out some of them too.
    pub fn steps(&self, mut plan: Vec<&PlannedStep>) -> Vec<Step> {
        let (mut position, mut steps) = (self.start.clone(), Vec::new());
        while !plan.is_empty() {
            (self.settle)(&mut position);
            let mut step = plan.remove(0).step.clone();
            step.eliminations.retain(|&candidate| position.has(candidate));
            if let Some(wider) = found_again(&position, &step).filter(|found| *found != step) {
                let onward = Journey { start: &position.after(&wider), ..*self };
                if let Some(rest) = onward.follow(plan.iter().copied()) {
                    (step, plan) = (wider, onward.shortened(rest));
                }
            }
            position.apply(&step);
            steps.push(step);
        }
        steps
    }
}

/// Finds the step with the same pattern in another position.
fn found_again(position: &Position, step: &Step) -> Option<Step> {
    if let Some(chain) = Chain::of(step) {
        return Some(grouped::step(position, &chain));
    }
    let is_same =
        |other: &Step| (&other.pattern, &other.placements) == (&step.pattern, &step.placements);
    let mut finders = PATTERNS.into_iter().flatten().filter(|_| step.branches.is_empty());
    finders.find_map(|find| all_finds(position, [find]).into_iter().find(is_same))
}
