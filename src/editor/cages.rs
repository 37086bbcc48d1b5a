//! Draws a killer's cages, and types their sums.
//!
//! A cage that is drawn over others takes their cells. One cell with no sum says nothing, so it is
//! never kept as a cage.

use super::aim::{Aim, Arrival, Shape};
use super::board::Board;
use crate::engine::{Cage, Cell, CellSet, Rule};

/// No nine different digits add up to more. A figure that would pass this starts a new sum.
const HIGHEST_SUM: u16 = 45;

/// Makes a cage of these cells. If they are much the same as one cage's, they mend it, and it keeps
/// its sum.
pub fn enclose(board: &mut Board, cells: CellSet) {
    let is_redrawn = |cage: &Cage| {
        // A cage that is cut in half goes with its first cell, where its sum is printed.
        let has_first = cage.cells.first().is_some_and(|first| cells.contains(first));
        let shared = (cage.cells & cells).len();
        2 * shared + usize::from(has_first) > cage.cells.len() && 2 * shared >= cells.len()
    };
    let redrawn: Vec<Cage> = board.rules.cages().map(|(_, cage)| cage).filter(is_redrawn).collect();
    let sum = if let [cage] = redrawn[..] { cage.sum } else { None };
    replace(board, redrawn.iter().flat_map(|cage| cage.cells).collect(), Cage { cells, sum });
}

/// The sum of a cage that was finished before a change, and is no longer as it was.
pub fn disturbed(before: &Board, after: &Board) -> Option<u16> {
    let is_gone = |cage: &Cage| !after.rules.extras().contains(&Rule::Cage(*cage));
    before.rules.cages().map(|(_, cage)| cage).filter(is_gone).find_map(|cage| cage.sum)
}

/// Gives the cage at `old` these cells in place of its own.
pub fn reshape(board: &mut Board, old: Cell, cells: CellSet) {
    let cage = board.rules.cage_at(old);
    let sum = cage.and_then(|cage| cage.sum);
    replace(board, cage.map_or(CellSet::EMPTY, |cage| cage.cells), Cage { cells, sum });
}

/// Removes every cage that has one of the cells.
pub fn remove(board: &mut Board, cells: CellSet) {
    change_each(board, |cage| (cage.cells & cells).is_empty().then_some(cage), None);
}

/// Sets the sum of the cage at a cell. A cell in no cage becomes a cage of its own.
pub fn set_sum(board: &mut Board, cell: Cell, sum: Option<u16>) {
    let old = board.rules.cage_at(cell);
    let cells = old.map_or(CellSet::of(cell), |cage| cage.cells);
    change_each(board, |cage| (Some(cage) != old).then_some(cage), Some(Cage { cells, sum }));
}

/// The sum after one more figure is typed. The first figure replaces any sum that the cage had.
pub fn with_figure(board: &Board, aim: Aim, figure: u16) -> u16 {
    let continued = typed_sum(board, aim).map(|sum| sum.min(HIGHEST_SUM) * 10 + figure);
    continued.filter(|&sum| sum <= HIGHEST_SUM).unwrap_or(figure)
}

/// The sum that the latest keys have typed.
pub fn typed_sum(board: &Board, aim: Aim) -> Option<u16> {
    let is_typing = aim.drawing == Some(Shape::Cage) && aim.arrival == Arrival::Typed;
    board.rules.cage_at(aim.cursor).filter(|_| is_typing)?.sum
}

/// The cage whose sum has only its first figure so far, as when 1 is typed on the way to 17.
pub fn unfinished_sum(board: &Board, aim: Aim) -> Option<Cage> {
    let (first, cage) = (typed_sum(board, aim)?, board.rules.cage_at(aim.cursor)?);
    let mut sets = Cage { sum: None, ..cage }.combinations(board.rules.digits());
    sets.any(|set| first > 0 && set.sum() / 10 == first).then_some(cage)
}

/// The only cage that still has no sum, with the sum that the others leave for it.
pub fn last_sum(board: &Board) -> Option<Cage> {
    let (rules, cells) = (&board.rules, board.undrawn(Shape::Cage));
    let is_one_cage = cells.len() == 1 || rules.cage_at(cells.first()?)?.cells == cells;
    let others = rules.cages().filter_map(|(_, cage)| Some((cage.cells.len(), cage.sum?)));
    let do_overlap =
        others.clone().map(|(count, _)| count).sum::<usize>() + cells.len() > rules.cells().len();
    let mut sums = others.map(|(_, sum)| sum);
    let sum = sums.try_fold(rules.unit_sum() * rules.size() as u16, u16::checked_sub)?;
    let cage = Cage { cells, sum: Some(sum) };
    (is_one_cage && !do_overlap && cage.combinations(rules.digits()).next().is_some())
        .then_some(cage)
}

/// Takes the `freed` cells and those of the new cage out of all cages, and adds the new one.
fn replace(board: &mut Board, freed: CellSet, new: Cage) {
    change_each(
        board,
        |cage| Some(Cage { cells: cage.cells - freed - new.cells, ..cage }),
        Some(new),
    );
}

/// Changes or drops each cage, and then perhaps adds one.
fn change_each(board: &mut Board, change: impl Fn(Cage) -> Option<Cage>, new: Option<Cage>) {
    let rules = board.rules.clone();
    let mut extras = rules.extras().to_vec();
    extras.retain(|rule| !matches!(rule, Rule::Cage(_)));
    for cage in rules.cages().filter_map(|(_, cage)| change(cage)).chain(new) {
        if cage.cells.len() > usize::from(cage.sum.is_none()) {
            extras.push(Rule::Cage(cage));
        }
    }
    board.set_rules(rules.size(), rules.boxes().clone(), extras);
}
