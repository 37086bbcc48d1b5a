//! Draws a jigsaw's regions. It starts from the boxes, and lets neighbours trade cells for as long
//! as each stays in one compact piece.

use super::random::Random;
use crate::engine::{Boxes, Cell, CellSet, Rules, UnitKind};

/// This many trades are tried for each cell, which leaves no trace of the boxes.
const TRADES_PER_CELL: usize = 30;

/// Returns the rules of a jigsaw of the size of `plain`, unless too many regions are still boxes.
pub fn jigsaw(plain: &Rules, random: &mut Random) -> Option<Rules> {
    let size = plain.size();
    let boxes = plain.units().iter().filter(|unit| unit.kind() == UnitKind::Box);
    let boxes: Vec<CellSet> = boxes.map(|&unit| plain.cells_of(unit)).collect();
    let mut regions = boxes.clone();
    for _ in 0..TRADES_PER_CELL * size * size {
        let (one, other) = (random.below(size), random.below(size));
        if let Some(traded) = trade(regions[one], regions[other], random) {
            [regions[one], regions[other]] = traded;
        }
    }
    if regions.iter().filter(|region| boxes.contains(region)).count() > 1 {
        return None;
    }
    regions.sort_by_key(|region| region.first());
    Rules::new(size, Boxes::Regions(regions), Vec::new()).ok()
}

/// Lets each of two regions take a cell that borders on it from the other.
fn trade(one: CellSet, other: CellSet, random: &mut Random) -> Option<[CellSet; 2]> {
    let given = random.cell_of(one & other.neighbours())?;
    let taken = random.cell_of(other & one.neighbours())?;
    let swapping = |region: CellSet, lost: Cell, gained: Cell| {
        (region - CellSet::of(lost)) | CellSet::of(gained)
    };
    let traded = [swapping(one, given, taken), swapping(other, taken, given)];
    traded.iter().all(|&region| is_connected(region) && is_compact(region)).then_some(traded)
}

fn is_connected(cells: CellSet) -> bool {
    let mut reached: CellSet = cells.first().into_iter().collect();
    while reached.touches(cells) {
        reached |= reached.neighbours() & cells;
    }
    reached == cells
}

/// Whether a region is no thin snake, and spans at most about half of the grid each way.
fn is_compact(region: CellSet) -> bool {
    let size = region.len();
    let touching = |cell| (CellSet::of(cell).neighbours() & region).len();
    let shared_sides = region.iter().map(touching).sum::<usize>() / 2;
    let span = |line: fn(Cell) -> usize| {
        region.iter().fold(0_u16, |lines, cell| lines | 1 << line(cell)).count_ones() as usize
    };
    // Nine cells share 12 sides as a square and 8 as a snake. Four cells have no shape in between.
    let fewest_shared_sides = size + size / 3 - 2;
    shared_sides >= fewest_shared_sides && span(Cell::row).max(span(Cell::column)) <= size / 2 + 1
}
