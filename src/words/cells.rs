//! What a screen reader is told of a cell's place in the rules, which others see as lines and tints.

use super::count;
use super::steps::names;
use crate::engine::{Cell, Rules, UnitKind};

/// Lists a cell's cages, region, diagonals and window, each after a comma. A classic cell has none.
pub fn setting(rules: &Rules, cell: Cell) -> String {
    let mut text = String::new();
    for (_, cage) in rules.cages().filter(|(_, cage)| cage.cells.contains(cell)) {
        let (cells, first) = (count(cage.cells.len(), "cell"), cage.cells.first().unwrap_or(cell));
        text += &match cage.sum {
            Some(sum) => format!(", in a cage of {cells} with sum {sum} that starts at {first}"),
            None => format!(", in a cage of {cells} with no sum that starts at {first}"),
        };
    }
    for unit in rules.units_of(cell) {
        if !matches!(unit.kind(), UnitKind::Row | UnitKind::Column | UnitKind::Box) {
            text += &format!(", in {}", names::unit(rules, unit));
        }
    }
    text
}
