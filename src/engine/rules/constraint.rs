//! What the solvers and the explainer need to know of a rule such as a cage.

use crate::engine::{CellSet, DigitSet};

/// A rule over a few cells, which does not need every digit as a unit does.
pub trait Constraint {
    fn cells(&self) -> CellSet;

    /// Whether the cells must all have different digits, which makes them peers.
    fn forbids_repeats(&self) -> bool;

    /// Takes the digits that each of the cells may have, in reading order. It keeps exactly those
    /// that are part of some way to fill all the cells by this rule, so it empties all if there is none.
    fn narrow(&self, digits: &mut [DigitSet]);
}
