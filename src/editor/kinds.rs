//! Changes the kind or the size of the puzzle on the board, and keeps whatever still fits.

use super::board::Board;
use crate::engine::{Boxes, CellSet, Grid, Kind, Rule};

/// Windows, and so the classic rules too, need this many rows.
const FULL_SIZE: usize = 9;

/// Adds a kind to the puzzle, or takes it away if it is there. Classic takes all the others away.
pub fn toggle(board: &mut Board, kind: Kind) {
    if kind == Kind::Classic {
        for variant in board.kinds() {
            toggle(board, variant);
        }
        return resize(board, FULL_SIZE);
    }
    set(board, kind, !board.is(kind));
}

/// Gives the puzzle all of a variant's rules, or none of them.
pub fn set(board: &mut Board, kind: Kind, is_added: bool) {
    if is_added && kind == Kind::Windoku {
        resize(board, FULL_SIZE);
    }
    let size = board.rules.size();
    let mut boxes = board.rules.boxes().clone();
    let mut extras = board.rules.extras().to_vec();
    extras.retain(|rule| Kind::of_rule(rule) != kind);
    match (kind, is_added) {
        (Kind::Killer, _) => board.is_killer = is_added,
        (Kind::Jigsaw, true) => boxes = undrawn_regions(size),
        (Kind::Jigsaw, false) => match Boxes::usual(size) {
            Some(usual) => boxes = usual,
            // A grid of five or seven rows has no boxes, so it becomes one that has.
            None => {
                resize(board, FULL_SIZE);
                return set(board, kind, false);
            }
        },
        (Kind::Diagonal, true) => extras.push(Rule::Diagonals),
        (Kind::Windoku, true) => extras.push(Rule::Windows),
        _ => {}
    }
    board.set_rules(size, boxes, extras);
}

/// Changes the number of rows. A jigsaw's regions would all have the wrong size, so they go.
pub fn resize(board: &mut Board, size: usize) {
    let Some(grid) = Grid::blank(size).filter(|_| size != board.rules.size()) else { return };
    let usual = Boxes::usual(size).filter(|_| !board.is(Kind::Jigsaw));
    let mut extras = board.rules.extras().to_vec();
    extras.retain(|rule| match rule {
        Rule::Cage(cage) => (cage.cells - grid.cells()).is_empty(),
        Rule::Windows => size == FULL_SIZE,
        _ => true,
    });
    board.set_rules(size, usual.unwrap_or_else(|| undrawn_regions(size)), extras);
}

/// Whether a change of kind or size has taken away any digit, note, cage or region.
pub fn has_dropped(before: &Board, after: &Board) -> bool {
    let amounts = |board: &Board| {
        let notes = board.marks().notes.candidates().count();
        [board.grid().clue_count(), notes, board.rules().cages().count(), board.regions().len()]
    };
    amounts(before).into_iter().zip(amounts(after)).any(|(old, new)| new < old)
}

/// The board that Clear leaves. It is of the same kind, unless the board was blank already.
pub fn cleared(board: &Board) -> Board {
    if board.is_blank() {
        return Board::default();
    }
    let size = board.rules.size();
    let boxes =
        if board.is(Kind::Jigsaw) { undrawn_regions(size) } else { board.rules.boxes().clone() };
    let mut extras = board.rules.extras().to_vec();
    extras.retain(|rule| Kind::of_rule(rule) != Kind::Killer);
    let mut cleared = Board { is_killer: board.is_killer, ..Board::default() };
    cleared.set_rules(size, boxes, extras);
    cleared
}

fn undrawn_regions(size: usize) -> Boxes {
    let mut regions = vec![CellSet::EMPTY; size];
    regions[size - 1] = Grid::blank(size).unwrap_or(Grid::EMPTY).cells();
    Boxes::Regions(regions)
}
