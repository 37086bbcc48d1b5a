//! Solving as a person would: the easiest step, again and again. It never sees the solution.

mod finds;
mod graph;
mod ladder;
mod pattern;
mod pattern_json;
mod position;
mod rating;
mod step;
mod technique;
mod techniques;

use super::{Grid, Marks};
pub use ladder::hint;
pub use pattern::{Consequence, Pattern, StrongLink};
pub use position::Position;
pub use rating::{Level, Rating};
pub use step::{Because, Branch, Link, Step};
pub use technique::Technique;

/// The steps from a puzzle to its solution or, if it has not exactly one, as far as logic goes.
/// The hardest of them is the puzzle's rating.
pub struct Path {
    pub position: Position,
    /// The depth of nesting that was needed so far. Shallower nets would be searched in vain.
    depth: usize,
}

impl Path {
    /// The puzzle has no duplicates.
    pub fn new(puzzle: &Grid, is_unique: bool) -> Self {
        Self { position: Position::new(puzzle, &Marks::NONE, is_unique), depth: 0 }
    }

    /// The next step, if one is to be had without a technique above `level`.
    pub fn next_up_to(&mut self, level: Level) -> Option<Step> {
        let step = ladder::rated_step(&self.position, level, &mut self.depth)?;
        self.position.apply(&step);
        Some(step)
    }
}

impl Iterator for Path {
    type Item = Step;

    fn next(&mut self) -> Option<Step> {
        self.next_up_to(Level::Extreme)
    }
}

/// A proper puzzle's level, or `Extreme` if it is above `highest`. It never searches for a net: a
/// puzzle that the techniques below them cannot finish is extreme.
pub fn level_up_to(puzzle: &Grid, highest: Level) -> Level {
    let mut path = Path::new(puzzle, true);
    let steps = std::iter::from_fn(|| path.next_up_to(highest.min(Level::Expert)));
    let needed = steps.map(|step| step.rating.level()).max().unwrap_or(Level::Easy);
    if path.position.grid().is_full() { needed } else { Level::Extreme }
}

#[cfg(test)]
mod regression_library;
