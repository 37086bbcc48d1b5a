//! The steps beyond singles that lead somewhere, and which of them can be left out.

use super::toolbox::PATTERNS;
use super::{all_finds, effort};
use crate::engine::Need;
use crate::engine::explain::techniques::grouped;
use crate::engine::explain::{Chain, Position, Step};

/// A step, with what it relies on: some needs, and the options that each had left.
#[derive(Clone)]
pub struct Move {
    pub step: Step,
    premises: Vec<(Need, u16)>,
}

impl Move {
    pub fn new(position: &Position, step: Step) -> Self {
        let premises = step.needs().into_iter().map(|it| (it, position.options(it))).collect();
        Self { step, premises }
    }

    /// Whether it is still sound, and still changes something.
    pub fn applies_to(&self, position: &Position) -> bool {
        self.premises.iter().all(|&(need, options)| position.options(need) == options)
            && self
                .step
                .placements
                .iter()
                .chain(&self.step.eliminations)
                .any(|&it| position.has(it))
    }
}

/// Where a route starts, and what it is for.
pub struct Journey<'a> {
    pub start: &'a Position,
    /// Runs at the start and after each move.
    pub settle: fn(&mut Position),
    pub has_arrived: &'a dyn Fn(&Position) -> bool,
}

impl Journey<'_> {
    /// The moves that get used, if they arrive.
    pub fn follow<'m>(&self, moves: impl IntoIterator<Item = &'m Move>) -> Option<Vec<&'m Move>> {
        let (mut position, mut used) = (self.start.clone(), Vec::new());
        (self.settle)(&mut position);
        for next in moves {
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

    /// Drops every move that the journey can do without, trying the hardest first.
    pub fn shortened<'m>(&self, mut moves: Vec<&'m Move>) -> Vec<&'m Move> {
        let mut trials = moves.clone();
        trials.sort_by_cached_key(|it| effort(&it.step));
        loop {
            let length = moves.len();
            for &spare in trials.iter().rev() {
                let others = moves.iter().copied().filter(|&it| !std::ptr::eq(it, spare));
                if others.clone().count() < moves.len()
                    && let Some(fewer) = self.follow(others)
                {
                    moves = fewer;
                }
            }
            if moves.len() == length {
                return moves;
            }
        }
    }

    /// The steps of some moves that arrive. Each was found with more ruled out than is now, and
    /// so may rule out more than it did.
    pub fn steps(&self, mut moves: Vec<&Move>) -> Vec<Step> {
        let (mut position, mut steps) = (self.start.clone(), Vec::new());
        while !moves.is_empty() {
            (self.settle)(&mut position);
            let mut step = moves.remove(0).step.clone();
            step.eliminations.retain(|&it| position.has(it));
            if let Some(wider) = found_again(&position, &step).filter(|it| *it != step) {
                let onward = Journey { start: &position.after(&wider), ..*self };
                if let Some(rest) = onward.follow(moves.iter().copied()) {
                    (step, moves) = (wider, onward.shortened(rest));
                }
            }
            position.apply(&step);
            steps.push(step);
        }
        steps
    }
}

fn found_again(position: &Position, step: &Step) -> Option<Step> {
    if let Some(chain) = Chain::of(step) {
        return Some(grouped::step(position, &chain));
    }
    let is_same = |it: &Step| (&it.pattern, &it.placements) == (&step.pattern, &step.placements);
    let mut finders = PATTERNS.into_iter().flatten().filter(|_| step.branches.is_empty());
    finders.find_map(|find| all_finds(position, [find]).into_iter().find(is_same))
}
