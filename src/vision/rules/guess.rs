//! One way to read a part of the rules.

use crate::engine::CellSet;

#[derive(Clone)]
pub struct Guess<T> {
    pub value: T,
    /// How well it fits the picture, as log-odds against the other ways.
    pub score: f32,
    /// The cells at which the picture does not look quite so.
    pub unsure: CellSet,
}
