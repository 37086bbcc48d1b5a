//! The digits of a puzzle or a solution.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::{Candidate, Cell, CellSet, Digit};

/// A square grid, in which each cell is blank or holds a digit. Its text goes row by row, with `.`
/// for a blank. It has 81 cells, unless it belongs to a smaller [`Puzzle`](crate::Puzzle).
///
/// A 9×9 grid also converts to and from a flat or a nested array, with 0 for a blank.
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
pub struct Grid {
    values: [u8; 81],
    size: u8,
}

impl Grid {
    /// The grid in which every cell is blank.
    pub const EMPTY: Self = Self::from_values([0; 81]);

    /// The blank grid with this many rows, which must be from 4 to 9.
    pub fn blank(size: usize) -> Option<Self> {
        (4..=9).contains(&size).then_some(Self { size: size as u8, ..Self::EMPTY })
    }

    /// Reads the text of a grid with so many rows. The error is a character that cannot stand in it.
    pub(crate) fn of_size(size: usize, text: &str) -> Result<Self, char> {
        let mut grid = Self { size: size as u8, ..Self::EMPTY };
        for (cell, character) in grid.cells().iter().zip(text.chars()) {
            let value =
                if character == '.' { Some(0) } else { character.to_digit(size as u32 + 1) };
            grid.values[cell.index()] = value.ok_or(character)? as u8;
        }
        Ok(grid)
    }

    /// The number of rows, and of columns.
    pub fn size(&self) -> usize {
        self.size.into()
    }

    /// All the cells, filled or not. Those of a small grid lie in the top left corner of the 81.
    pub fn cells(&self) -> CellSet {
        CellSet::rectangle(Cell::FIRST, self.size(), self.size())
    }

    /// The cells that have no digit.
    pub fn blank_cells(&self) -> CellSet {
        self.cells() - self.filled_cells()
    }

    /// Returns a grid of the size of `like`, with those of this one's digits that fit in it.
    pub(crate) fn resized(self, like: Self) -> Self {
        if self.size == like.size {
            self
        } else {
            like.only(CellSet::EMPTY).with_all(self.digits())
        }
    }

    /// The cell's digit, unless it is blank.
    pub fn get(&self, cell: Cell) -> Option<Digit> {
        Digit::new(self.values[cell.index()])
    }

    /// Fills the cell, or blanks it. A small grid ignores a cell or a digit that it does not have.
    pub fn set(&mut self, cell: Cell, digit: Option<Digit>) {
        let (value, size) = (digit.map_or(0, Digit::value), self.size());
        if size == 9 || cell.row() < size && cell.column() < size && value <= self.size {
            self.values[cell.index()] = value;
        }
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
        self.clue_count() == self.size().pow(2)
    }

    /// Whether this grid has every digit that `other` has.
    pub fn extends(&self, other: &Self) -> bool {
        other.digits().all(|placed| self.get(placed.cell) == Some(placed.digit))
    }

    /// Returns a copy whose blanks are filled from `other`.
    pub fn overlaid(&self, other: &Self) -> Self {
        other.resized(*self).with_all(self.digits())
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
        cells
            .iter()
            .fold(Self { values: [0; 81], ..*self }, |grid, cell| grid.with(cell, self.get(cell)))
    }

    /// The cells in which the two grids differ.
    pub fn differences(&self, other: &Self) -> CellSet {
        Cell::all().filter(|&cell| self.get(cell) != other.get(cell)).collect()
    }

    /// How many cells are not blank.
    pub fn clue_count(&self) -> usize {
        self.values.iter().filter(|&&value| value != 0).count()
    }

    /// Each cell's digit in reading order, with 0 for a blank.
    pub fn to_array(self) -> [u8; 81] {
        self.values
    }

    /// Each row's digits, with 0 for a blank.
    pub fn to_rows(self) -> [[u8; 9]; 9] {
        std::array::from_fn(|row| self.values.as_chunks().0[row])
    }

    pub(crate) fn values(&self) -> &[u8; 81] {
        &self.values
    }

    /// Gives direct access to the cells. The caller must write only values from 0 to 9.
    pub(super) fn values_mut(&mut self) -> &mut [u8; 81] {
        &mut self.values
    }

    /// Makes a 9×9 grid. The values must be from 0 to 9.
    pub(crate) const fn from_values(values: [u8; 81]) -> Self {
        Self { values, size: 9 }
    }

    pub(crate) fn to_ascii(self) -> [u8; 81] {
        self.values.map(|value| if value == 0 { b'.' } else { b'0' + value })
    }

    /// Reads exactly 81 bytes, each a digit or `.`, without a branch per cell.
    pub(crate) fn from_ascii(text: &[u8]) -> Option<Self> {
        let text: &[u8; 81] = text.try_into().ok()?;
        let values = text.map(|byte| if byte == b'.' { 0 } else { byte.wrapping_sub(b'0') });
        (values.iter().fold(0, |most, &value| value.max(most)) <= 9)
            .then_some(Self::from_values(values))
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

    /// Unlike `parse`, this also reads the text of a smaller grid.
    fn try_from(text: String) -> Result<Self, ParseGridError> {
        match (4..9).find(|size| size * size == text.len()) {
            Some(size) => Self::of_size(size, &text).map_err(ParseGridError::Character),
            None => text.parse(),
        }
    }
}

impl TryFrom<[u8; 81]> for Grid {
    type Error = ParseGridError;

    fn try_from(values: [u8; 81]) -> Result<Self, ParseGridError> {
        match Cell::all().zip(values).find(|&(_, value)| value > 9) {
            Some((cell, value)) => Err(ParseGridError::Number(cell, value)),
            None => Ok(Self::from_values(values)),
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
        let (text, size) = (grid.to_ascii(), grid.size());
        text.chunks(9)
            .take(size)
            .flat_map(|row| &row[..size])
            .map(|&byte| char::from(byte))
            .collect()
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
