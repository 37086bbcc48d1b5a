//! The collector to which every technique hands the steps that it finds.

use super::{Position, Step};

/// A function that searches a position for the steps of one technique.
pub type Finder = fn(&Position, &mut Finds);

/// Collects the steps that techniques find. It keeps either all of them or just the easiest, which
/// is the one with the lowest rating and then the smallest pattern.
pub struct Finds {
    steps: Vec<Step>,
    keeps_all: bool,
    /// The rating and size of the easiest step so far.
    easiest: (u8, usize),
}

impl Finds {
    pub fn easiest() -> Self {
        Self { steps: Vec::new(), keeps_all: false, easiest: (u8::MAX, usize::MAX) }
    }

    pub fn all() -> Self {
        Self { keeps_all: true, ..Self::easiest() }
    }

    /// Whether a step of this rating and size would be kept. A technique asks this to skip needless
    /// work.
    pub fn wants(&self, tenths: u8, size: usize) -> bool {
        self.keeps_all || (tenths, size) < self.easiest
    }

    /// Offers a step, whose pattern has the given size. A step that changes nothing is ignored.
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
