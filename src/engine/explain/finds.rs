//! What a technique hands its steps to.

use super::{Position, Step};

/// A technique, as a function.
pub type Finder = fn(&Position, &mut Finds);

/// Collects what a technique finds: all of it, or just the easiest.
pub struct Finds {
    steps: Vec<Step>,
    keeps_all: bool,
    /// The rating and size of the easiest so far.
    easiest: (u8, usize),
}

impl Finds {
    pub fn easiest() -> Self {
        Self { steps: Vec::new(), keeps_all: false, easiest: (u8::MAX, usize::MAX) }
    }

    pub fn all() -> Self {
        Self { keeps_all: true, ..Self::easiest() }
    }

    /// Lets a technique skip the work for a step that would not be kept.
    pub fn wants(&self, tenths: u8, size: usize) -> bool {
        self.keeps_all || (tenths, size) < self.easiest
    }

    /// A step that changes nothing is no find.
    pub fn add(&mut self, size: usize, step: Step) {
        if self.wants(step.rating.0, size) && step.placements.len() + step.eliminations.len() > 0 {
            if !self.keeps_all {
                self.easiest = (step.rating.0, size);
                self.steps.clear();
            }
            self.steps.push(step);
        }
    }

    pub fn into_steps(self) -> Vec<Step> {
        self.steps
    }
}
