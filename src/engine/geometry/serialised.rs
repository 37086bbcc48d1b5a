//! How cells, digits and units are serialised: counted from 1, and checked when read.

use serde::{Deserialize, Serialize};

use super::{Candidate, Cell, Digit, Unit, UnitKind};

type OutOfRange = &'static str;

fn index_of(number: u8) -> Result<usize, OutOfRange> {
    Digit::try_from(number).map(Digit::index)
}

impl TryFrom<u8> for Digit {
    type Error = OutOfRange;

    fn try_from(value: u8) -> Result<Self, OutOfRange> {
        Self::new(value).ok_or("not in 1..=9")
    }
}

impl From<Digit> for u8 {
    fn from(digit: Digit) -> Self {
        digit.value()
    }
}

#[derive(Serialize, Deserialize)]
pub struct RowColumn {
    row: u8,
    column: u8,
}

impl From<Cell> for RowColumn {
    fn from(cell: Cell) -> Self {
        Self { row: cell.row() as u8 + 1, column: cell.column() as u8 + 1 }
    }
}

impl TryFrom<RowColumn> for Cell {
    type Error = OutOfRange;

    fn try_from(RowColumn { row, column }: RowColumn) -> Result<Self, OutOfRange> {
        Ok(Self::new(index_of(row)?, index_of(column)?))
    }
}

#[derive(Serialize, Deserialize)]
pub struct RowColumnDigit {
    row: u8,
    column: u8,
    digit: Digit,
}

impl From<Candidate> for RowColumnDigit {
    fn from(Candidate { cell, digit }: Candidate) -> Self {
        let RowColumn { row, column } = cell.into();
        Self { row, column, digit }
    }
}

impl TryFrom<RowColumnDigit> for Candidate {
    type Error = OutOfRange;

    fn try_from(RowColumnDigit { row, column, digit }: RowColumnDigit) -> Result<Self, OutOfRange> {
        Ok(Self::new(RowColumn { row, column }.try_into()?, digit))
    }
}

#[derive(Serialize, Deserialize)]
pub struct NumberedUnit {
    kind: UnitKind,
    number: u8,
}

impl From<Unit> for NumberedUnit {
    fn from(unit: Unit) -> Self {
        Self { kind: unit.kind(), number: unit.position() as u8 + 1 }
    }
}

impl TryFrom<NumberedUnit> for Unit {
    type Error = OutOfRange;

    fn try_from(NumberedUnit { kind, number }: NumberedUnit) -> Result<Self, OutOfRange> {
        let position = Some(index_of(number)?).filter(|&position| position < kind.most());
        Ok(Self::new(kind, position.ok_or("no such unit")?))
    }
}
