//! Draws a jigsaw's regions.
//!
//! The cells that are not drawn yet wait in the last region. So the rules are well formed after
//! every stroke, and the last region fills itself.

use super::board::Board;
use crate::engine::{Boxes, Cell, CellSet};

/// The region that is drawn around a cell.
pub fn at(board: &Board, cell: Cell) -> Option<CellSet> {
    board.regions().into_iter().find(|cells| cells.contains(cell))
}

/// Draws a stroke. It carries on a region that it touches, if that has room for it. Otherwise it
/// mends the region of which it covers most, or else it starts a new one.
pub fn enclose(board: &mut Board, stroke: CellSet) {
    let (size, drawn) = (board.rules.size(), board.regions());
    let has_room = |&&region: &&CellSet| {
        let meets = region.touches(stroke) || !(region & stroke).is_empty();
        meets && region.len() < size && (region | stroke).len() <= size
    };
    let is_redrawn = |&&region: &&CellSet| 2 * (region & stroke).len() > region.len();
    if let Some(&region) = drawn.iter().find(has_room) {
        replace(board, region, region | stroke);
    } else {
        replace(board, drawn.iter().find(is_redrawn).copied().unwrap_or_default(), stroke);
    }
}

/// Removes every region that has one of the cells.
pub fn remove(board: &mut Board, cells: CellSet) {
    for region in board.regions() {
        if !(region & cells).is_empty() {
            replace(board, region, CellSet::EMPTY);
        }
    }
}

/// Gives a region new cells, which it takes from the others. If `old` is empty, the region is new.
pub fn replace(board: &mut Board, old: CellSet, new: CellSet) {
    let rules = board.rules.clone();
    let Boxes::Regions(mut regions) = rules.boxes().clone() else { return };
    let last = regions.len() - 1;
    // With no place left for a new region, the cells go to the one that has most of them already.
    let fullest = (0..=last).max_by_key(|&index| (regions[index] & new).len()).unwrap_or(last);
    let index = regions.iter().position(|&region| region == old).unwrap_or(fullest);
    for region in &mut regions {
        *region -= old | new;
    }
    regions[index] |= new;
    regions[last] |= old - new;
    board.set_rules(rules.size(), Boxes::Regions(regions), rules.extras().to_vec());
}
