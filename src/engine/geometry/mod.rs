//! Cells, digits and units. Indexes count from 0; what is serialised or shown counts from 1.

mod serialised;

use serde::{Deserialize, Serialize};

use serialised::{NumberedUnit, RowColumn, RowColumnDigit};

/// A digit from 1 to 9.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "u8", into = "u8")]
pub struct Digit(u8);

impl Digit {
    /// The digit written as `value`, from 1 to 9.
    pub const fn new(value: u8) -> Option<Self> {
        if value >= 1 && value <= 9 { Some(Self(value - 1)) } else { None }
    }

    /// The digit written as a character from `1` to `9`.
    pub fn from_char(character: char) -> Option<Self> {
        Self::new(character.to_digit(10)? as u8)
    }

    pub(crate) const fn at(index: usize) -> Self {
        debug_assert!(index < 9);
        Self(index as u8)
    }

    /// Yields the digits from 1 to 9.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..9).map(Self)
    }

    pub(crate) const fn index(self) -> usize {
        self.0 as usize
    }

    /// The digit as a number from 1 to 9.
    pub const fn value(self) -> u8 {
        self.0 + 1
    }
}

/// One of the 81 squares. Its row and column count from 0, but from 1 in text and JSON.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "RowColumn", into = "RowColumn")]
pub struct Cell(u8);

impl Cell {
    /// The top left cell.
    pub const FIRST: Self = Self(0);
    /// The bottom right cell.
    pub const LAST: Self = Self(80);

    /// The cell in a row and a column that count from 0, if that is on the board.
    pub fn in_row_and_column(row: usize, column: usize) -> Option<Self> {
        (row < 9 && column < 9).then(|| Self::new(row, column))
    }

    pub(crate) const fn new(row: usize, column: usize) -> Self {
        Self::at(row * 9 + column)
    }

    pub(crate) const fn at(index: usize) -> Self {
        debug_assert!(index < 81);
        Self(index as u8)
    }

    /// Yields the 81 cells in reading order.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..81).map(Self)
    }

    /// The cell's index in reading order, from 0 to 80.
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The cell's row, counted from 0 at the top.
    pub const fn row(self) -> usize {
        self.index() / 9
    }

    /// The cell's column, counted from 0 at the left.
    pub const fn column(self) -> usize {
        self.index() % 9
    }

    /// The cell's row, column and box.
    pub const fn units(self) -> [Unit; 3] {
        let (row, column) = (self.0 / 9, self.0 % 9);
        [Unit(row), Unit(9 + column), Unit(18 + row / 3 * 3 + column / 3)]
    }

    /// The cell so many rows down and columns right, if that is on the board.
    pub fn offset(self, rows: isize, columns: isize) -> Option<Self> {
        let row = self.row().checked_add_signed(rows)?;
        let column = self.column().checked_add_signed(columns)?;
        Self::in_row_and_column(row, column)
    }
}

/// Which way a unit runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum UnitKind {
    /// Nine cells across.
    Row,
    /// Nine cells down.
    Column,
    /// Three by three cells.
    Box,
}

/// A row, column or box. They sort as rows, then columns, then boxes in reading order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "NumberedUnit", into = "NumberedUnit")]
pub struct Unit(u8);

impl Unit {
    pub(crate) const fn new(kind: UnitKind, position: usize) -> Self {
        Self::at(kind as usize * 9 + position)
    }

    pub(crate) const fn at(index: usize) -> Self {
        debug_assert!(index < 27);
        Self(index as u8)
    }

    /// Yields the nine rows, then the nine columns, then the nine boxes.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..27).map(Self)
    }

    pub(crate) const fn index(self) -> usize {
        self.0 as usize
    }

    /// Whether the unit is a row, a column or a box.
    pub const fn kind(self) -> UnitKind {
        [UnitKind::Row, UnitKind::Column, UnitKind::Box][self.index() / 9]
    }

    /// Which of the nine units of its kind this is, from 0.
    pub const fn position(self) -> usize {
        self.index() % 9
    }

    /// Returns one of the unit's nine cells, which count from 0 in reading order.
    pub(crate) const fn cell(self, at: usize) -> Cell {
        let position = self.position();
        match self.kind() {
            UnitKind::Row => Cell::new(position, at),
            UnitKind::Column => Cell::new(at, position),
            UnitKind::Box => Cell::new(position / 3 * 3 + at / 3, position % 3 * 3 + at % 3),
        }
    }
}

/// A digit in a cell.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "RowColumnDigit", into = "RowColumnDigit")]
pub struct Candidate {
    /// The cell that would hold the digit.
    pub cell: Cell,
    /// The digit that the cell would hold.
    pub digit: Digit,
}

impl Candidate {
    /// Pairs a cell with a digit.
    pub const fn new(cell: Cell, digit: Digit) -> Self {
        Self { cell, digit }
    }

    pub(crate) const fn at(index: usize) -> Self {
        Self::new(Cell::at(index / 9), Digit::at(index % 9))
    }

    pub(crate) const fn index(self) -> usize {
        self.cell.index() * 9 + self.digit.index()
    }
}
