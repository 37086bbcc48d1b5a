//! Ratings of difficulty on the scale of the program Sudoku Explainer, and the *levels*, such as
//! easy and hard, into which they fall.

use std::fmt::{self, Debug, Display};

use serde::{Deserialize, Serialize};

/// An estimate on the Sudoku Explainer scale, such as 7.2. In JSON it is that number.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(from = "f64", into = "f64")]
pub struct Rating(pub(crate) u8);

impl From<Rating> for f64 {
    fn from(rating: Rating) -> Self {
        Self::from(rating.tenths()) / 10.0
    }
}

impl From<f64> for Rating {
    fn from(value: f64) -> Self {
        Self((value * 10.0 + 0.5) as u8)
    }
}

/// How hard a puzzle is: a band of ratings.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[non_exhaustive]
pub enum Level {
    /// Up to 1.5: hidden singles
    Easy,
    /// Up to 2.8: naked singles, pointing, claiming, and direct pairs and triples
    Medium,
    /// Up to 6.4: subsets, fish, wings and uniqueness
    Hard,
    /// Up to 7.9: chains
    Expert,
    /// From 8.0: forcing chains and nets
    Extreme,
}

impl Rating {
    /// Returns the rating in tenths, such as 72 for 7.2.
    pub fn tenths(self) -> u8 {
        self.0
    }

    /// The level that the rating falls in.
    pub fn level(self) -> Level {
        match self.0 {
            ..=15 => Level::Easy,
            16..=28 => Level::Medium,
            29..=64 => Level::Hard,
            65..=79 => Level::Expert,
            _ => Level::Extreme,
        }
    }
}

impl Display for Rating {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}.{}", self.0 / 10, self.0 % 10)
    }
}

impl Debug for Rating {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        Display::fmt(self, formatter)
    }
}

/// Writes the level in lower case, as JSON does.
impl Display for Level {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::Expert => "expert",
            Self::Extreme => "extreme",
        })
    }
}

/// Adds Sudoku Explainer's surcharge for length to a chain's base rating. The chain's length is its
/// number of nodes less two, and it costs a tenth for each of 4, 6, 8, 12, 16, 24, … that it
/// exceeds.
pub fn with_length(base: u8, nodes: usize) -> u8 {
    let thresholds = (0..40).map(|step| (4 + step % 2 * 2_u64) << (step / 2));
    base + thresholds.take_while(|threshold| nodes as u64 > threshold + 2).count() as u8
}
