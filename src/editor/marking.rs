//! The edits that work on every selected cell at once: notes, colours and erasing.
//!
//! A note or a colour is switched the same way in all the cells. It is removed if all of them have
//! it already, and is otherwise added to those that lack it.

use super::aim::{Aim, Arrival, Stage};
use super::board::Board;
use super::contents::{Colour, Contents};
use super::remark::Remark;
use crate::engine::{Boards, CellSet, Digit, DigitSet, Notes};

/// Switches a note or, while the candidates are filled in, strikes a candidate out or restores it.
pub fn toggle_note(board: &mut Board, cells: CellSet, digit: Digit) -> Result<(), Remark> {
    let unlocked = cells - board.clues().filled_cells();
    let blank = cells - board.grid().filled_cells();
    if unlocked.is_empty() {
        return Err(Remark::ClueIsLocked);
    }
    if blank.is_empty() {
        return Err(Remark::DigitCoversNotes);
    }
    if board.fills_candidates {
        let fitting = blank & Boards::new(&board.rules, &board.grid()).places(digit);
        if fitting.is_empty() {
            return Err(Remark::DoesNotFit(digit));
        }
        // The player may restore a candidate that a hint has ruled out, like any struck one.
        for cell in fitting {
            let contents = board.at(cell);
            contents.struck |= contents.ruled_out & DigitSet::of(digit);
            contents.ruled_out.remove(digit);
        }
        toggle_in_all(board, fitting, digit, |contents| &mut contents.struck);
    } else {
        for cell in blank {
            board.at(cell).hidden.remove(digit);
        }
        toggle_in_all(board, blank, digit, |contents| &mut contents.notes);
    }
    Ok(())
}

fn toggle_in_all(
    board: &mut Board,
    cells: CellSet,
    digit: Digit,
    digits_of: fn(&mut Contents) -> &mut DigitSet,
) {
    let is_in_all = cells.iter().all(|cell| digits_of(board.at(cell)).contains(digit));
    for cell in cells {
        let digits = digits_of(board.at(cell));
        if is_in_all { digits.remove(digit) } else { digits.insert(digit) }
    }
}

/// Makes the candidates the notes, and forgets what was struck out. If the candidates were made from
/// notes, a cell that had none and has lost none gets none.
pub fn keep_as_notes(board: &mut Board) {
    let (shown, notes) = (board.small_digits(), board.marks().notes);
    let is_untouched =
        |contents: &Contents| contents.notes.is_empty() && contents.struck.is_empty();
    for cell in board.grid().blank_cells() {
        let contents = board.at(cell);
        if notes != Notes::EMPTY && is_untouched(contents) {
            continue;
        }
        (contents.notes, contents.hidden, contents.struck) =
            (shown[cell], DigitSet::EMPTY, DigitSet::EMPTY);
    }
    board.fills_candidates = false;
}

/// Switches the colour of the cells or, if a digit is given, of that note in those that show it.
pub fn toggle_colour(board: &mut Board, cells: CellSet, colour: Colour, note: Option<Digit>) {
    let shown = board.small_digits();
    let has_the_note = |&cell: &_| note.is_none_or(|digit| shown[cell].contains(digit));
    let cells: CellSet = cells.iter().filter(has_the_note).collect();
    let is_on_all = cells.iter().all(|cell| *colour_of(board.at(cell), note) == Some(colour));
    for cell in cells {
        *colour_of(board.at(cell), note) = (!is_on_all).then_some(colour);
    }
}

fn colour_of(contents: &mut Contents, note: Option<Digit>) -> &mut Option<Colour> {
    match note {
        Some(digit) => &mut contents.note_colours[digit.index()],
        None => &mut contents.colour,
    }
}

/// Erases the top layer of each selected cell: its clue, else the player's digit, else its notes or
/// strikes. Cells that cannot be erased are skipped, and the edit is refused only if all are.
pub fn erase(board: &mut Board, aim: Aim) -> Result<(), Remark> {
    let fills_candidates = board.fills_candidates;
    let mut erase_at = |cell| erase_cell(board.at(cell), aim, fills_candidates);
    let mut outcome = erase_at(aim.cursor);
    for cell in aim.also_selected {
        outcome = outcome.or(erase_at(cell));
    }
    outcome
}

fn erase_cell(contents: &mut Contents, aim: Aim, fills_candidates: bool) -> Result<(), Remark> {
    match (contents.clue, contents.digit) {
        (Some(_), _) if aim.stage == Stage::Playing => return Err(Remark::ClueIsLocked),
        (Some(_), _) => {
            contents.clue = None;
            contents.settle_digit();
        }
        _ if contents.solved.is_some_and(|solved| contents.digit != Some(solved)) => {
            return Err(Remark::DigitIsSolved);
        }
        // Typing clues leaves the player's digits and notes alone, so Erase does too while it goes
        // back over the cells just typed.
        _ if aim.arrival != Arrival::Placed => {}
        (_, Some(_)) => {
            contents.digit = None;
            contents.settle_digit();
        }
        _ if fills_candidates => contents.struck = DigitSet::EMPTY,
        _ => (contents.notes, contents.hidden) = Default::default(),
    }
    Ok(())
}
