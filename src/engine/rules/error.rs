//! The reasons why some rules, or a record, are not a puzzle that can be worked on.

use serde::{Deserialize, Serialize};

/// Why rules or a record are refused.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum RulesError {
    /// The grid has this many rows.
    #[error("a {0}×{0} grid is not supported; sizes go from 4×4 to 9×9")]
    Size(u64),
    /// The grid has neither boxes nor regions.
    #[error("a {size}×{size} grid needs its “box” or its “regions”")]
    NoBoxes {
        /// The number of rows.
        size: usize,
    },
    /// A box's height and width do not multiply to the size.
    #[error("a box of a {size}×{size} grid must have {size} cells")]
    BoxShape {
        /// The number of rows.
        size: usize,
    },
    /// The regions do not hold each cell once, or are too many or too few.
    #[error("“regions” must give each cell a number from 0 to {}", size - 1)]
    Regions {
        /// The number of rows.
        size: usize,
    },
    /// One of the further rules is refused.
    #[error("rule {number} {cause}")]
    Rule {
        /// The rule's place in the list, from 1.
        number: usize,
        /// What is wrong with it.
        cause: RuleFault,
    },
    /// The clues are not as many as the grid has cells.
    #[error("{found} cells, not {}", size * size)]
    ClueCount {
        /// The number of characters.
        found: usize,
        /// The number of rows.
        size: usize,
    },
    /// A clue is neither a blank nor one of the grid's digits.
    #[error("“{found}” is not a dot or a digit from 1 to {size}")]
    Clue {
        /// The character that stands there.
        found: char,
        /// The number of rows.
        size: usize,
    },
}

/// What is wrong with one rule.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum RuleFault {
    /// No rule of this kind is known.
    #[error("is of the kind “{0}”, which is not supported")]
    Unknown(String),
    /// A cage has no sum, or one that is no whole number from 0 to 999.
    #[error("needs a “sum” from 0 to 999")]
    NoSum,
    /// A rule over cells has none.
    #[error("has no cells")]
    NoCells,
    /// A cell is not on the grid.
    #[error("has a cell outside the grid")]
    CellOutside,
    /// A cell is listed twice.
    #[error("lists a cell twice")]
    CellRepeated,
    /// Windows were asked of a smaller grid.
    #[error("asks for windows, which only a 9×9 grid has")]
    WindowsNeedNine,
}
