//! The kinds of puzzle that newspapers print.

use std::fmt::{self, Display};

use serde::{Deserialize, Serialize};

/// A kind of puzzle that has a name of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[non_exhaustive]
pub enum Kind {
    /// Rows, columns and boxes
    Classic,
    /// Also cages, whose digits differ and add up to a sum
    Killer,
    /// Regions of any shape in place of boxes
    Jigsaw,
    /// Also the two long diagonals
    Diagonal,
    /// Also four windows, on a 9×9 grid
    Windoku,
}

/// Writes the kind in lower case, as JSON does.
impl Display for Kind {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(match self {
            Self::Classic => "classic",
            Self::Killer => "killer",
            Self::Jigsaw => "jigsaw",
            Self::Diagonal => "diagonal",
            Self::Windoku => "windoku",
        })
    }
}
