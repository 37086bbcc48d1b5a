//! What each key, tap and drag does while cages or regions are being drawn.
//!
//! A drag draws a whole shape. A tap *picks* the shape at its cell, or starts a new one. Further taps
//! then add a free neighbour to the picked shape, or take one of its cells out.

use super::aim::{Aim, Arrival, Shape, Stage};
use super::board::Board;
use super::remark::Remark;
use super::{cages, regions};
use crate::engine::{Cell, CellSet};

/// Draws a shape over these cells, and picks it.
pub fn enclose(board: &mut Board, aim: Aim, shape: Shape, cells: CellSet) -> Aim {
    let Some(first) = cells.first() else { return aim };
    let before = board.rules.clone();
    match shape {
        Shape::Cage => cages::enclose(board, cells),
        Shape::Region => regions::enclose(board, cells),
    }
    let drawn = shape_at(board, shape, first).unwrap_or(cells);
    if board.rules == before {
        aim.on_cells(drawn, Arrival::Picked)
    } else {
        after_change(board, aim, shape, drawn)
    }
}

pub fn tap(board: &mut Board, aim: Aim, shape: Shape, cell: Cell) -> Aim {
    let (picked, tapped) = (aim.selection(), CellSet::of(cell));
    let other = shape_at(board, shape, cell);
    // A region that is short of cells may take them from its neighbours.
    let has_room = shape == Shape::Region && picked.len() < board.rules.size();
    // In reading order, a new shape's next cell need not touch those before it.
    let (is_new, columns_apart) = match shape {
        Shape::Cage => ((picked - board.rules.uncaged()).is_empty(), 2),
        Shape::Region => (has_room && other.is_none(), 4),
    };
    let is_near = |own: Cell| {
        own.row().abs_diff(cell.row()) <= 1 && own.column().abs_diff(cell.column()) <= columns_apart
    };
    let is_in_reach = picked.touches(tapped) || is_new && picked.iter().any(is_near);
    let joins =
        is_in_reach && !picked.contains(cell) && (other.is_none() || has_room && picked.len() > 1);
    let leaves = picked.contains(cell) && picked.len() > 1;
    if !aim.has_picked() || !(joins || leaves) {
        return aim.placed_at(cell).on_cells(other.unwrap_or(tapped), Arrival::Picked);
    }
    let cells = if joins { picked | tapped } else { picked - tapped };
    match shape {
        Shape::Cage => cages::reshape(board, aim.cursor, cells),
        Shape::Region => {
            regions::replace(board, regions::at(board, aim.cursor).unwrap_or_default(), cells);
        }
    }
    after_change(board, aim.placed_at(cell), shape, cells)
}

/// Adds a cell to the keyboard's selection, which becomes a region as soon as it is large enough.
pub fn select(board: &mut Board, aim: Aim, shape: Shape, cell: Cell) -> Aim {
    let aim = aim.selecting(cell);
    if shape == Shape::Region && aim.selection().len() == board.rules.size() {
        enclose(board, aim, shape, aim.selection())
    } else {
        aim
    }
}

/// Types one figure of a sum. Cells that were selected with the keyboard first become a cage.
pub fn type_figure(board: &mut Board, aim: Aim, figure: u16) -> Result<Aim, Remark> {
    let aim = with_selection_drawn(board, aim, Shape::Cage);
    match cages::with_figure(board, aim, figure) {
        0 => Err(Remark::NoSuchSum),
        sum => Ok(set_sum(board, aim, Some(sum), Arrival::Typed)),
    }
}

pub fn set_sum(board: &mut Board, aim: Aim, sum: Option<u16>, arrival: Arrival) -> Aim {
    cages::set_sum(board, aim.cursor, sum);
    aim.on_cells(shape_at(board, Shape::Cage, aim.cursor).unwrap_or_default(), arrival)
}

/// Takes back the figure that was just typed. Otherwise it does the same as [`delete`].
pub fn erase(board: &mut Board, aim: Aim, shape: Shape) -> Aim {
    match cages::typed_sum(board, aim) {
        Some(sum @ 10..) => set_sum(board, aim, Some(sum / 10), Arrival::Typed),
        Some(_) => set_sum(board, aim, None, Arrival::Picked),
        None => delete(board, aim, shape),
    }
}

/// Removes the selected shapes.
pub fn delete(board: &mut Board, aim: Aim, shape: Shape) -> Aim {
    match shape {
        Shape::Cage => cages::remove(board, aim.selection()),
        Shape::Region => regions::remove(board, aim.selection()),
    }
    aim.placed_at(aim.cursor)
}

/// Draws what the keyboard has selected, and goes to the first cell that is still to be drawn.
pub fn go_on(board: &mut Board, aim: Aim, shape: Shape) -> Aim {
    let aim = with_selection_drawn(board, aim, shape);
    aim.placed_at(board.undrawn(shape).first().unwrap_or(aim.cursor))
}

fn with_selection_drawn(board: &mut Board, aim: Aim, shape: Shape) -> Aim {
    let is_new = aim.has_several_cells() && aim.arrival == Arrival::Placed;
    if is_new { enclose(board, aim, shape, aim.selection()) } else { aim }
}

fn shape_at(board: &Board, shape: Shape, cell: Cell) -> Option<CellSet> {
    match shape {
        Shape::Cage => board.rules.cage_at(cell).map(|cage| cage.cells),
        Shape::Region => regions::at(board, cell),
    }
}

/// A shape stays picked while there is more to do to it. Once all the regions are right, the keys
/// go on to the cages or the clues.
fn after_change(board: &Board, aim: Aim, shape: Shape, cells: CellSet) -> Aim {
    if shape == Shape::Cage || cells.len() != board.rules.size() {
        aim.on_cells(cells, Arrival::Picked)
    } else if board.rules.misshapen_regions().next().is_some() {
        aim.placed_at(aim.cursor)
    } else {
        board.first_aim(Stage::Entering)
    }
}
