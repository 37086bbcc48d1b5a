//! Defines the *strong links* that a chain's pattern lists: pairs of claims of which at least one
//! is true. `chain.rs` reasons with them.

use serde::{Deserialize, Serialize};

use crate::engine::{CellSet, Digit, Need};

/// The claim that a digit is in one of some cells, which all lie in one unit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Node {
    /// The digit that is claimed.
    pub digit: Digit,
    /// The cells of which one holds it.
    pub cells: CellSet,
}

/// A strong link: if one node is false, the other is true.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct EitherOr {
    /// The end that the chain reaches first, and supposes to be false.
    pub from: Node,
    /// The end that must then be true.
    pub to: Node,
    /// Why the two ends cannot both be false.
    pub bond: Bond,
}

/// What makes a link strong.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Bond {
    /// The need has no option outside the two nodes.
    Need(Need),
    /// These cells of a unit have one more digit than cells, so they can lose one digit but not
    /// two.
    AlmostLockedSet(CellSet),
}
