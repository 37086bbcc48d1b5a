//! The 81 cells of a puzzle or a solution.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::{Candidate, Cell, CellSet, Digit};

/// 81 cells, each blank or holding a digit. As text: row by row, with `.` for a blank.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Grid([u8; 81]);

impl Grid {
    pub(crate) const EMPTY: Self = Self([0; 81]);

    pub(crate) fn get(&self, cell: Cell) -> Option<Digit> {
        Digit::new(self.0[cell.index()])
    }

    pub(crate) fn set(&mut self, cell: Cell, digit: Option<Digit>) {
        self.0[cell.index()] = digit.map_or(0, Digit::value);
    }

    pub(crate) fn with(mut self, cell: Cell, digit: Option<Digit>) -> Self {
        self.set(cell, digit);
        self
    }

    /// The filled cells and their digits, in reading order.
    pub(crate) fn digits(&self) -> impl Iterator<Item = Candidate> {
        Cell::all().filter_map(|cell| Some(Candidate::new(cell, self.get(cell)?)))
    }

    pub(crate) fn filled(&self) -> CellSet {
        self.digits().map(|placed| placed.cell).collect()
    }

    pub(crate) fn is_full(&self) -> bool {
        !self.0.contains(&0)
    }

    /// Whether this has every digit that `other` has.
    pub(crate) fn extends(&self, other: &Self) -> bool {
        other.digits().all(|it| self.get(it.cell) == Some(it.digit))
    }

    /// This grid, with its blanks filled from `other`.
    pub(crate) fn overlaid(&self, other: &Self) -> Self {
        other.with_all(self.digits())
    }

    pub(crate) fn with_all(mut self, digits: impl IntoIterator<Item = Candidate>) -> Self {
        digits.into_iter().for_each(|it| self.set(it.cell, Some(it.digit)));
        self
    }

    /// With every other cell blank.
    pub(crate) fn only(&self, cells: CellSet) -> Self {
        cells.iter().fold(Self::EMPTY, |grid, cell| grid.with(cell, self.get(cell)))
    }

    pub(crate) fn differences(&self, other: &Self) -> CellSet {
        Cell::all().filter(|&cell| self.get(cell) != other.get(cell)).collect()
    }

    pub(crate) fn clue_count(&self) -> usize {
        self.0.iter().filter(|&&value| value != 0).count()
    }

    /// Each cell's digit, or 0.
    pub(crate) fn values(&self) -> &[u8; 81] {
        &self.0
    }

    pub(crate) fn from_values(values: [u8; 81]) -> Self {
        debug_assert!(values.iter().all(|&value| value <= 9));
        Self(values)
    }

    pub(crate) fn to_ascii(self) -> [u8; 81] {
        self.0.map(|value| if value == 0 { b'.' } else { b'0' + value })
    }

    /// Reads exactly 81 bytes, each a digit or `.`, without a branch per cell.
    pub(crate) fn from_ascii(text: &[u8]) -> Option<Self> {
        let text: &[u8; 81] = text.try_into().ok()?;
        let values = text.map(|byte| if byte == b'.' { 0 } else { byte.wrapping_sub(b'0') });
        (values.iter().fold(0, |most, &value| value.max(most)) <= 9).then_some(Self(values))
    }
}

/// Why a text is not a grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ParseGridError {
    /// It has this many characters instead of 81.
    Length(usize),
    /// It holds this character, which is neither a digit nor `.`.
    Character(char),
}

impl FromStr for Grid {
    type Err = ParseGridError;

    fn from_str(text: &str) -> Result<Self, ParseGridError> {
        Self::from_ascii(text.as_bytes()).ok_or_else(|| {
            let stray = text.chars().find(|&character| !matches!(character, '.' | '0'..='9'));
            stray.map_or(ParseGridError::Length(text.len()), ParseGridError::Character)
        })
    }
}

impl TryFrom<String> for Grid {
    type Error = ParseGridError;

    fn try_from(text: String) -> Result<Self, ParseGridError> {
        text.parse()
    }
}

impl From<Grid> for String {
    fn from(grid: Grid) -> Self {
        Self::from_utf8_lossy(&grid.to_ascii()).into_owned()
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&String::from(*self))
    }
}

impl fmt::Debug for Grid {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, formatter)
    }
}
