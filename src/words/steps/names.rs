//! The everyday names of rows, columns and boxes, and the letters that stand for cells.

use crate::engine::{CellSet, Unit, UnitKind};
use crate::words::list;

/// I and O look like digits, and W and X begin the names of techniques.
const LETTERS: &[u8] = b"ABCDEFGHJKLMNPQRSTUVYZ";

const BOXES: [&str; 9] = [
    "top left",
    "top middle",
    "top right",
    "middle left",
    "centre",
    "middle right",
    "bottom left",
    "bottom middle",
    "bottom right",
];

/// Gives the letter for the cell that is named in this place, from 0. After Z come AA, AB and so on.
pub fn letter(index: usize) -> String {
    let rounds = (index / LETTERS.len()).checked_sub(1);
    rounds.into_iter().chain([index % LETTERS.len()]).map(|at| char::from(LETTERS[at])).collect()
}

/// Writes "row 3", or "the top left box", since boxes have no numbers on the board.
pub fn unit(unit: Unit) -> String {
    match unit.kind() {
        UnitKind::Box => format!("the {} box", BOXES[unit.position()]),
        _ => unit.to_string(),
    }
}

/// Writes "rows 2 and 8", or "row 2 and the centre box".
pub fn units(units: &[Unit]) -> String {
    let are_parallel_lines = |kind| units.len() > 1 && units.iter().all(|unit| unit.kind() == kind);
    match [UnitKind::Row, UnitKind::Column].into_iter().find(|&kind| are_parallel_lines(kind)) {
        Some(lines) => {
            format!(
                "{}s {}",
                kind(lines),
                list(units.iter().map(|unit| unit.position() + 1), "and")
            )
        }
        None => list(units.iter().copied().map(unit), "and"),
    }
}

pub fn kind(kind: UnitKind) -> &'static str {
    match kind {
        UnitKind::Row => "row",
        UnitKind::Column => "column",
        UnitKind::Box => "box",
    }
}

/// Finds a unit that holds all the cells, preferring a row or a column to a box.
pub fn common_unit(cells: CellSet) -> Option<Unit> {
    cells.first()?.units().into_iter().find(|unit| (cells - unit.cells()).is_empty())
}

/// Says what the cells have in common, as in "the same *row*".
pub fn shared(cells: CellSet) -> &'static str {
    common_unit(cells).map_or("row, column or box", |unit| kind(unit.kind()))
}

/// Spells out a small amount, so that it is not taken for a digit of the puzzle.
pub fn amount(amount: usize) -> &'static str {
    ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"][amount]
}
