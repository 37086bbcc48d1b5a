//! Finds the unique rectangles that Sudoku Explainer does not know: those that have already lost
//! some of their candidates, and those in which one digit has no other place in two lines.
//!
//! Four blank cells in two rows, two columns and two boxes cannot end up with just two digits,
//! because the digits could be swapped to give a second solution. `uniqueness.rs` has the ordinary
//! cases.

use super::uniqueness::{TwoWayPattern, use_guards};
use super::*;
use crate::engine::explain::Consequence;

pub fn find(position: &Position, finds: &mut Finds) {
    if !position.allows_uniqueness() {
        return;
    }
    let blanks = position.blanks();
    let box_of = |cell| position.rules.units_of(cell).last();
    for corner in position.cells_with(2) {
        for opposite in blanks - position.rules.peers(corner) {
            let sides = [(corner, opposite), (opposite, corner)]
                .map(|(row, column)| Cell::new(row.row(), column.column()));
            let cells: CellSet = [corner, opposite].into_iter().chain(sides).collect();
            let is_in_two_boxes = sides.iter().any(|&side| box_of(side) == box_of(corner));
            if is_in_two_boxes && (cells - blanks).is_empty() {
                examine(position, cells, [corner, opposite], finds);
            }
        }
    }
}

/// Reports what follows from one rectangle. `corner` has just two candidates, and `opposite` is
/// diagonally across from it.
fn examine(position: &Position, cells: CellSet, [corner, opposite]: [Cell; 2], finds: &mut Finds) {
    let digits = position.candidates(corner);
    let diagonal = CellSet::of(corner) | CellSet::of(opposite);
    let fills = |digit, cells: CellSet| (cells - position.places(digit)).is_empty();
    let can_lead = |digit: Digit| {
        let other = (digits - DigitSet::of(digit)).first();
        fills(digit, diagonal) && other.is_some_and(|other| fills(other, cells - diagonal))
    };
    if !digits.iter().any(can_lead) {
        return;
    }
    let two_way =
        TwoWayPattern { cells, digits, guards: position.within(cells, DigitSet::ALL - digits) };
    if !digits.iter().all(|digit| fills(digit, cells)) {
        use_guards(position, &two_way, Technique::UniqueRectangle, [45; 2], finds);
    }
    let [row, own_row] = [opposite, corner].map(|cell| Unit::new(UnitKind::Row, cell.row()));
    let [column, own_column] =
        [opposite, corner].map(|cell| Unit::new(UnitKind::Column, cell.column()));
    for digit in digits {
        let is_confined = |unit: Unit| {
            let places = position.places_in(digit, unit);
            !places.is_empty() && (places - cells).is_empty()
        };
        let mut add = |technique, units, eliminations| {
            let consequence = Consequence::ConfinedInLines { digit, units };
            let guards = two_way.guards.clone();
            let pattern = Pattern::Uniqueness { cells, digits, guards, consequence };
            finds.add(two_way.guards.len(), Step::new(technique, 47, pattern, eliminations));
        };
        if position.candidates(opposite) == digits {
            for units in [[own_row, row], [own_column, column]] {
                if units.into_iter().all(is_confined) && corner < opposite {
                    let eliminations = position.within(cells - diagonal, DigitSet::of(digit));
                    add(Technique::UniqueRectangle, units, eliminations);
                }
            }
        }
        if is_confined(row) && is_confined(column) {
            let eliminations = position.within(CellSet::of(opposite), digits - DigitSet::of(digit));
            add(Technique::HiddenRectangle, [row, column], eliminations);
        }
    }
}
