//! The everyday names of rows, columns and boxes, and the letters that stand for cells.

use crate::engine::{Boxes, CellSet, Rules, Unit, UnitKind};
use crate::words::list;

/// I and O look like digits, and W and X begin the names of techniques.
const LETTERS: &[u8] = b"ABCDEFGHJKLMNPQRSTUVYZ";

/// Gives the letter for the cell that is named in this place, from 0. After Z come AA, AB and so on.
pub fn letter(index: usize) -> String {
    let rounds = (index / LETTERS.len()).checked_sub(1);
    rounds.into_iter().chain([index % LETTERS.len()]).map(|at| char::from(LETTERS[at])).collect()
}

/// Writes "row 3", or "the top left box", since boxes have no numbers on the board.
pub fn unit(rules: &Rules, unit: Unit) -> String {
    match (unit.kind(), rules.boxes()) {
        // There are as many boxes side by side as a box has rows.
        (UnitKind::Box, &Boxes::Rectangles { height, width }) => {
            format!("the {} box", place(unit.position(), [width, height]))
        }
        (UnitKind::Window, _) => format!("the {} window", place(unit.position(), [2, 2])),
        (UnitKind::Diagonal, _) if unit.position() == 0 => "the falling diagonal".into(),
        (UnitKind::Diagonal, _) => "the rising diagonal".into(),
        _ => unit.to_string(),
    }
}

/// Says where one of some rectangles lies, which stand so many down and so many across.
fn place(position: usize, [down, across]: [usize; 2]) -> String {
    let name = |index: usize,
                count: usize,
                [first, second, middle, third, last]: [&'static str; 5]| match count
    {
        2 => Some([first, last][index]),
        3 => Some([first, middle, last][index]),
        4 => Some([first, second, third, last][index]),
        _ => None,
    };
    let row = name(position / across, down, ["top", "upper", "middle", "lower", "bottom"]);
    let column =
        name(position % across, across, ["left", "inner left", "middle", "inner right", "right"]);
    match (row, column) {
        (Some("middle"), Some("middle")) => "centre".into(),
        (Some(row), Some(column)) => format!("{row} {column}"),
        _ => format!("number {}", position + 1),
    }
}

/// Writes "rows 2 and 8", or "row 2 and the centre box".
pub fn units(rules: &Rules, units: &[Unit]) -> String {
    let are_all = |kind| units.len() > 1 && units.iter().all(|unit| unit.kind() == kind);
    match [UnitKind::Row, UnitKind::Column, UnitKind::Region]
        .into_iter()
        .find(|&kind| are_all(kind))
    {
        Some(numbered) => {
            format!(
                "{}s {}",
                kind(numbered),
                list(units.iter().map(|unit| unit.position() + 1), "and")
            )
        }
        None => list(units.iter().map(|&each| unit(rules, each)), "and"),
    }
}

pub fn kind(kind: UnitKind) -> &'static str {
    match kind {
        UnitKind::Row => "row",
        UnitKind::Column => "column",
        UnitKind::Box => "box",
        UnitKind::Region => "region",
        UnitKind::Diagonal => "diagonal",
        UnitKind::Window => "window",
    }
}

/// Writes all that forbids a repeat under these rules, such as "row, column or box".
pub fn groups(rules: &Rules) -> String {
    let mut kinds: Vec<&str> = rules.units().iter().map(|unit| kind(unit.kind())).collect();
    kinds.extend(rules.cages().next().map(|_| "cage"));
    kinds.dedup();
    list(kinds, "or")
}

/// Says what the cells have in common, as in "the same *row*". It prefers a line to a box.
pub fn shared(rules: &Rules, cells: CellSet) -> String {
    match rules.common_units(cells).next() {
        Some(unit) => kind(unit.kind()).into(),
        None if rules.cages().any(|(_, cage)| (cells - cage.cells).is_empty()) => "cage".into(),
        None => groups(rules),
    }
}

/// Spells out a small amount, so that it is not taken for a digit of the puzzle.
pub fn amount(amount: usize) -> &'static str {
    ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"][amount]
}
