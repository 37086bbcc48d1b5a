//! Opens version 1 of the saved text, which has a whole board on each line. It has no *aims* (the
//! cursor and the typing mode), so those are inferred from the boards.

use crate::editor::aim::{Aim, Stage};
use crate::editor::board::Board;
use crate::editor::document::{Change, Document, UNDO_DEPTH};
use crate::engine::{Cell, CellSet, Grid, Marks, Notes};

/// This stands for an empty grid or empty notes.
const EMPTY: &str = "-";
/// This stands for no automatic candidates, or no solution.
const OFF: &str = "off";

/// `counts` says how many lines are undos, and how many redos.
pub fn read<'a>(counts: &str, lines: impl Iterator<Item = &'a str>) -> Option<Document> {
    let (undos, redos) = counts.split_once(' ')?;
    let (undos, redos): (usize, usize) = (undos.parse().ok()?, redos.parse().ok()?);
    let boards: Vec<Board> = lines.take(UNDO_DEPTH + 2).map(board).collect::<Option<_>>()?;
    if undos.checked_add(redos)? > UNDO_DEPTH || boards.len() != undos + 1 + redos {
        return None;
    }
    let change = |[before, after]: &[Board; 2], far_side: &Board| {
        let (aim_before, aim_after) = aims(before, after);
        Change { board: far_side.clone().into(), aim_before, aim_after }
    };
    Some(Document {
        aim: resting_aim(&boards[undos]),
        past: boards[..=undos].array_windows().rev().map(|pair| change(pair, &pair[0])).collect(),
        future: boards[undos..].array_windows().map(|pair| change(pair, &pair[1])).collect(),
        ..Document::new(boards[undos].clone(), Stage::Entering)
    })
}

/// Puts the cursor after the last clue, so that further typing overwrites nothing. A board that has
/// been played has its cursor in the first cell.
fn resting_aim(board: &Board) -> Aim {
    let aim = Aim::start(board.likely_stage());
    match board.clues().filled_cells().iter().last() {
        Some(last) if aim.stage == Stage::Entering => aim.placed_at(last).onward(CellSet::ALL),
        _ => aim,
    }
}

/// Infers the aims before and after a change. If just one cell's digit changed, the cursor was in
/// that cell, and clues were being entered if its clue changed.
fn aims(before: &Board, after: &Board) -> (Aim, Aim) {
    let at = |stage, cell| Aim::start(stage).placed_at(cell);
    match before.grid().differences(&after.grid()).only() {
        Some(cell) if before[cell].clue == after[cell].clue => {
            (at(Stage::Playing, cell), at(Stage::Playing, cell))
        }
        Some(cell) => (at(Stage::Entering, cell), at(Stage::Entering, cell).onward(CellSet::ALL)),
        None => (resting_aim(before), resting_aim(after)),
    }
}

fn board(line: &str) -> Option<Board> {
    let fields: Vec<&str> = line.splitn(5, ' ').collect();
    let [clues, digits, own_notes, struck, solution] = fields[..] else { return None };
    let grid = |text: &str| if text == EMPTY { Some(Grid::EMPTY) } else { text.parse().ok() };
    let notes =
        |text: &str| if text == EMPTY { Some(Notes::EMPTY) } else { Notes::from_text(text) };
    let clues = grid(clues)?;
    let mut board = Board::new(
        &clues,
        &Marks { digits: grid(digits)?, notes: notes(own_notes)?, struck: None },
    );
    if struck != OFF {
        let struck = notes(struck)?;
        board.fills_candidates = true;
        for cell in Cell::all() {
            board.at(cell).struck = struck[cell];
        }
    }
    if solution != OFF {
        board.set_solution(&grid(solution).filter(|solved| solved.extends(&clues))?);
    }
    Some(board)
}
