//! The 81 cells of a puzzle or a solution.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::{Candidate, Cell, CellSet, Digit};

/// A grid of 81 cells, each blank or holding a digit. Its text goes row by row, with `.` for a
/// blank.
///
/// It also converts to and from a flat or a nested array, with 0 for a blank.
///
/// ```
/// use sudoku_solver::Grid;
///
/// let mut rows = [[0; 9]; 9];
/// rows[0][2] = 7;
/// let grid = Grid::try_from(rows)?;
/// assert!(grid.to_string().starts_with("..7."));
/// assert_eq!(grid.to_rows(), rows);
/// assert_eq!(grid.to_array()[2], 7);
/// # Ok::<(), sudoku_solver::ParseGridError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
// The alignment lets a grid be copied in whole vectors, which avoids stalls on overlapping stores.
#[repr(align(16))]
pub struct Grid([u8; 81]);

impl Grid {
    /// The grid in which every cell is blank.
    pub const EMPTY: Self = Self([0; 81]);

    /// The cell's digit, unless it is blank.
    pub fn get(&self, cell: Cell) -> Option<Digit> {
        Digit::new(self.0[cell.index()])
    }

    /// Fills the cell, or blanks it.
    pub fn set(&mut self, cell: Cell, digit: Option<Digit>) {
        self.0[cell.index()] = digit.map_or(0, Digit::value);
    }

    /// Returns a copy in which the cell is filled or blanked.
    pub fn with(mut self, cell: Cell, digit: Option<Digit>) -> Self {
        self.set(cell, digit);
        self
    }

    /// The filled cells and their digits, in reading order.
    pub fn digits(&self) -> impl Iterator<Item = Candidate> {
        Cell::all().filter_map(|cell| Some(Candidate::new(cell, self.get(cell)?)))
    }

    /// The cells that are not blank.
    pub fn filled_cells(&self) -> CellSet {
        self.digits().map(|placed| placed.cell).collect()
    }

    /// Whether no cell is blank.
    pub fn is_full(&self) -> bool {
        !self.0.contains(&0)
    }

    /// Whether this grid has every digit that `other` has.
    pub fn extends(&self, other: &Self) -> bool {
        other.digits().all(|placed| self.get(placed.cell) == Some(placed.digit))
    }

    /// Returns a copy whose blanks are filled from `other`.
    pub fn overlaid(&self, other: &Self) -> Self {
        other.with_all(self.digits())
    }

    /// Returns a copy with these digits written in.
    pub fn with_all(mut self, digits: impl IntoIterator<Item = Candidate>) -> Self {
        for Candidate { cell, digit } in digits {
            self.set(cell, Some(digit));
        }
        self
    }

    /// Returns a copy that keeps only these cells, and is blank elsewhere.
    pub fn only(&self, cells: CellSet) -> Self {
        cells.iter().fold(Self::EMPTY, |grid, cell| grid.with(cell, self.get(cell)))
    }

    /// The cells in which the two grids differ.
    pub fn differences(&self, other: &Self) -> CellSet {
        Cell::all().filter(|&cell| self.get(cell) != other.get(cell)).collect()
    }

    /// How many cells are not blank.
    pub fn clue_count(&self) -> usize {
        self.0.iter().filter(|&&value| value != 0).count()
    }

    /// Each cell's digit in reading order, with 0 for a blank.
    pub fn to_array(self) -> [u8; 81] {
        self.0
    }

    /// Each row's digits, with 0 for a blank.
    pub fn to_rows(self) -> [[u8; 9]; 9] {
        std::array::from_fn(|row| self.0.as_chunks().0[row])
    }

    pub(crate) fn values(&self) -> &[u8; 81] {
        &self.0
    }

    /// Gives direct access to the cells. The caller must write only values from 0 to 9.
    pub(super) fn values_mut(&mut self) -> &mut [u8; 81] {
        &mut self.0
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

/// Why a text or an array is not a grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParseGridError {
    /// The text has this many characters instead of 81.
    #[error("{0} cells, not 81")]
    Length(usize),
    /// The text holds this character, which is neither a digit nor `.`.
    #[error("“{0}” is not a digit or a dot")]
    Character(char),
    /// An array has this number above 9 in this cell.
    #[error("{0} holds {1}, not a digit or 0")]
    Number(Cell, u8),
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

impl TryFrom<[u8; 81]> for Grid {
    type Error = ParseGridError;

    fn try_from(values: [u8; 81]) -> Result<Self, ParseGridError> {
        match Cell::all().zip(values).find(|&(_, value)| value > 9) {
            Some((cell, value)) => Err(ParseGridError::Number(cell, value)),
            None => Ok(Self(values)),
        }
    }
}

impl TryFrom<[[u8; 9]; 9]> for Grid {
    type Error = ParseGridError;

    fn try_from(rows: [[u8; 9]; 9]) -> Result<Self, ParseGridError> {
        Self::try_from(std::array::from_fn::<_, 81, _>(|index| rows[index / 9][index % 9]))
    }
}

impl From<Grid> for [u8; 81] {
    fn from(grid: Grid) -> Self {
        grid.to_array()
    }
}

impl From<Grid> for [[u8; 9]; 9] {
    fn from(grid: Grid) -> Self {
        grid.to_rows()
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
