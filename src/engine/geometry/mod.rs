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

    /// The cell so many rows down and columns right, if that is on the board.
    pub fn offset(self, rows: isize, columns: isize) -> Option<Self> {
        let row = self.row().checked_add_signed(rows)?;
        let column = self.column().checked_add_signed(columns)?;
        Self::in_row_and_column(row, column)
    }
}

/// What sort of cells make up a unit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum UnitKind {
    /// The cells lie across the grid.
    Row,
    /// The cells lie down the grid.
    Column,
    /// The cells form a rectangle, such as three by three.
    Box,
    /// The cells form one piece of a jigsaw.
    Region,
    /// The first diagonal starts at the top left, and the second at the bottom left.
    Diagonal,
    /// The cells form one of a windoku's four windows.
    Window,
}

/// Some cells that hold every digit once, such as a row. Units sort by kind, and then in reading order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "NumberedUnit", into = "NumberedUnit")]
pub struct Unit(u8);

impl UnitKind {
    const ALL: [Self; 6] =
        [Self::Row, Self::Column, Self::Box, Self::Region, Self::Diagonal, Self::Window];

    /// The most units of this kind that a grid can have.
    const fn most(self) -> usize {
        match self {
            Self::Diagonal => 2,
            Self::Window => 4,
            _ => 9,
        }
    }
}

impl Unit {
    /// The most units that one grid can have.
    pub(crate) const COUNT: usize = 3 * 9 + 2 + 4;

    pub(crate) const fn new(kind: UnitKind, position: usize) -> Self {
        debug_assert!(position < kind.most());
        Self((kind as u8) << 4 | position as u8)
    }

    /// The unit with this [`index`](Self::index). Where that is a box's or a region's, it is the box.
    pub(crate) const fn at(index: usize) -> Self {
        match index {
            ..27 => Self::new(UnitKind::ALL[index / 9], index % 9),
            27..29 => Self::new(UnitKind::Diagonal, index - 27),
            _ => Self::new(UnitKind::Window, index - 29),
        }
    }

    /// The unit's index in a table of [`COUNT`](Self::COUNT) entries. A region has a box's index.
    pub(crate) const fn index(self) -> usize {
        const FIRST_OF_KIND: [usize; 8] = [0, 9, 18, 18, 27, 29, 0, 0];
        FIRST_OF_KIND[(self.0 >> 4 & 7) as usize] + self.position()
    }

    /// Whether the unit is a row, a column, a box or something else.
    pub const fn kind(self) -> UnitKind {
        UnitKind::ALL[(self.0 >> 4) as usize]
    }

    /// Which of the units of its kind this is, from 0.
    pub const fn position(self) -> usize {
        (self.0 & 15) as usize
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
