//! How digits, cells and units are written.

use std::fmt::{self, Display};

use super::{Candidate, Cell, Digit, Unit, UnitKind};

impl Display for Digit {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.value().fmt(formatter)
    }
}

/// Writes "row 3, column 5", or with `{:#}` the short "r3c5".
impl Display for Cell {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (row, column) = (self.row() + 1, self.column() + 1);
        if formatter.alternate() {
            write!(formatter, "r{row}c{column}")
        } else {
            write!(formatter, "row {row}, column {column}")
        }
    }
}

/// Writes "7 at row 3, column 5", or with `{:#}` the short "7 at r3c5".
impl Display for Candidate {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{} at ", self.digit)?;
        self.cell.fmt(formatter)
    }
}

impl Display for Unit {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let kind = match self.kind() {
            UnitKind::Row => "row",
            UnitKind::Column => "column",
            UnitKind::Box => "box",
            UnitKind::Region => "region",
            UnitKind::Diagonal => "diagonal",
            UnitKind::Window => "window",
        };
        write!(formatter, "{kind} {}", self.position() + 1)
    }
}

/// Implements `Debug` as the short `Display`. A derived `Debug` would show indexes, so the digit 5
/// would appear as 4.
macro_rules! debug_as_display {
    ($($Type:ty),*) => {$(
        impl fmt::Debug for $Type {
            fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
                write!(formatter, "{self:#}")
            }
        }
    )*};
}

debug_as_display!(Digit, Cell, Unit, Candidate);
