//! Locked candidates: what follows when all of a digit's places in a unit or a cage lie close together.

use super::board::{Board, Outcome};
use super::cages::CageFilter;
use super::groups::GroupFilter;
use super::wiring::{Kind, indices};
use crate::engine::CellSet;

/// Looks at each unit and cage that needs a digit, if it has lost a place for it since the last time.
pub fn apply(
    board: &mut Board,
    size: usize,
    units: &[GroupFilter],
    cages: &[CageFilter],
) -> Outcome {
    let every_unit = (1 << units.len()) - 1;
    for index in 0..size {
        let digit = 1 << index;
        let places = board.places(digit) & board.state.open;
        let lost = std::mem::replace(&mut board.state.checked_places[index], places) - places;
        let (mut touched_groups, mut touched_cages) =
            (0, std::mem::take(&mut board.newly_holding[index]));
        for cell in lost {
            touched_groups |= board.wiring.watchers[cell.index()][Kind::Group as usize];
            touched_cages |= board.wiring.watchers[cell.index()][Kind::Cage as usize];
        }
        let [placed_cages, placed_groups] = board.state.placed_in[index];
        for unit in indices(touched_groups & every_unit & !placed_groups) {
            let inside = places & units[unit].set;
            claim(board, cages, index, inside);
            point(board, digit, inside, places)?;
        }
        for cage in indices(touched_cages & board.state.holding[index] & !placed_cages) {
            point(board, digit, places & cages[cage].set, places)?;
        }
    }
    Ok(())
}

/// The indices of a set's first and last cells. These alone nearly always show that nothing follows.
fn ends(cells: CellSet) -> Option<[usize; 2]> {
    Some([cells.first()?.index(), cells.bits().ilog2() as usize])
}

/// The digit is in one of the cells `inside`, so a cage that has them all holds it.
fn claim(board: &mut Board, cages: &[CageFilter], digit_index: usize, inside: CellSet) {
    let Some(ends) = ends(inside) else { return };
    let [first, last] = ends.map(|index| board.wiring.watchers[index][Kind::Cage as usize]);
    for cage in indices(first & last & !board.state.holding[digit_index]) {
        if (inside - cages[cage].set).is_empty() {
            board.hold(cage, 1 << digit_index);
            board.waiting[Kind::Cage as usize] |= 1 << cage;
        }
    }
}

/// The digit is in one of the cells `inside`, so it is in none of its `places` that see them all.
#[inline]
fn point(board: &mut Board, digit: u16, inside: CellSet, places: CellSet) -> Outcome {
    let peers = &board.wiring.peers;
    let Some([first, last]) = ends(inside) else { return Ok(()) };
    let seeing_ends = (places - inside) & peers[first] & peers[last];
    if seeing_ends.is_empty() {
        return Ok(());
    }
    let seeing = inside.iter().fold(seeing_ends, |seeing, cell| seeing & peers[cell.index()]);
    seeing.iter().try_for_each(|cell| board.keep(cell, !digit))
}
