//! The kinds of puzzle that newspapers print.

use std::fmt::{self, Display};

use serde::{Deserialize, Serialize};

#[cfg(any(feature = "web", test))]
use super::{Boxes, Rule, Rules};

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

#[cfg(any(feature = "web", test))]
impl Kind {
    /// The kinds that add a rule to the classic ones. They can be combined.
    pub(crate) const VARIANTS: [Self; 4] =
        [Self::Killer, Self::Jigsaw, Self::Diagonal, Self::Windoku];

    /// The kind that a rule belongs to.
    pub(crate) fn of_rule(rule: &Rule) -> Self {
        match rule {
            Rule::Cage(_) => Self::Killer,
            Rule::Diagonals | Rule::DiagonalDown | Rule::DiagonalUp => Self::Diagonal,
            Rule::Windows => Self::Windoku,
        }
    }

    /// Whether the rules have what makes a puzzle of this kind.
    pub(crate) fn is_in(self, rules: &Rules) -> bool {
        match self {
            Self::Classic => rules.is_classic(),
            Self::Jigsaw => matches!(rules.boxes(), Boxes::Regions(_)),
            _ => rules.extras().iter().any(|rule| Self::of_rule(rule) == self),
        }
    }

    /// Lists the variants that some rules combine.
    pub(crate) fn all_in(rules: &Rules) -> Vec<Self> {
        Self::VARIANTS.into_iter().filter(|kind| kind.is_in(rules)).collect()
    }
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
