//! The edits with which the user checks a board that was read from a picture.

use super::aim::{Aim, Shape, Stage};
use super::board::Board;
use super::{cages, drawing, regions};
use crate::engine::{Cell, CellSet, Doubt, Kind};

/// Goes to a cell with the tool that mends what is in doubt there.
pub fn visit(board: &mut Board, aim: Aim, cell: Cell) -> Aim {
    let doubt = board[cell].doubt();
    let mut drawing = |shape| {
        let aim = Aim { drawing: Some(shape), ..Aim::start(Stage::Entering) };
        drawing::tap(board, aim, shape, cell)
    };
    match doubt {
        Some(Doubt::Cage) => drawing(Shape::Cage),
        Some(Doubt::Region) => drawing(Shape::Region),
        Some(Doubt::Notes) => Aim { is_noting: true, ..Aim::start(Stage::Playing).placed_at(cell) },
        _ => leave_tool(board, aim).placed_at(cell),
    }
}

/// Makes the keys enter digits again. A game that was left for drawing goes on.
pub fn leave_tool(board: &Board, aim: Aim) -> Aim {
    let stage = if aim.drawing.is_some() { board.likely_stage() } else { aim.stage };
    Aim::start(stage).placed_at(aim.cursor)
}

/// Takes the first of a cell's doubts away.
pub fn confirm(board: &mut Board, cell: Cell) {
    if let Some(doubt) = board[cell].doubt() {
        board.at(cell).settle(doubt);
    }
}

/// Makes the digits in these cells clues, or the player's.
pub fn set_roles(board: &mut Board, cells: CellSet, are_clues: bool) {
    for filled in board.grid().only(cells).digits() {
        if board[filled.cell].clue.is_some() != are_clues {
            board.put(filled.cell, Some(filled.digit), are_clues);
        }
        board.at(filled.cell).settle(Doubt::Role);
    }
}

/// Drops the doubts about a cage, a region or the kind once the user has changed it, and those about
/// notes once their cell is filled.
pub fn review(board: &mut Board, before: &Board, aim: Aim) {
    let half_typed = cages::unfinished_sum(board, aim);
    for cell in board.unsure() {
        let cage = board.rules.cage_at(cell);
        let has_new_cage = cage.is_some_and(|cage| cage.sum.is_some())
            && cage != half_typed
            && cage != before.rules.cage_at(cell);
        let settled = [
            (Doubt::Notes, board.grid().get(cell).is_some()),
            (Doubt::Cage, has_new_cage || !board.is(Kind::Killer)),
            (Doubt::Region, regions::at(board, cell) != regions::at(before, cell)),
            (Doubt::Kind, board.kinds() != before.kinds()),
        ];
        for (doubt, _) in settled.into_iter().filter(|&(_, is_settled)| is_settled) {
            board.at(cell).settle(doubt);
        }
    }
}
