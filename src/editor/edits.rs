//! The typing rules: what each key or tap does to the board and the *aim*. The aim is the cursor,
//! the selection and the *stage*, which is either entering clues or playing.
//!
//! While clues are entered, each key moves the cursor on. The keys since the last tap or arrow are
//! a *run*, and Erase goes backward through it.

use std::sync::Arc;

use super::aim::{Aim, Arrival, Stage};
use super::board::{Board, Colour};
use super::remark::Remark;
use super::{marking, ruled_out};
use crate::engine::{Candidate, Cell, CellSet, Digit, DigitSet, Grid, Marks, Notes};

#[derive(Clone, Debug, PartialEq)]
pub enum Edit {
    /// Enters a clue, the player's digit or a note. The aim decides which.
    Digit(Digit),
    /// Switches a note in the selected cells, whether or not Note is on.
    Note(Digit),
    /// Chooses the *held digit*, which `Stamp` enters. `None` lets go of it.
    Hold(Option<Digit>),
    /// Goes to a cell and enters the held digit there. If the cell has that digit, it is taken out.
    Stamp(Cell),
    /// Empties the cell and moves on, as typing a clue would. While playing, it is `Delete`.
    Blank,
    Skip,
    NextRow,
    /// Takes back the cell just typed. Outside a run of typing, it is `Delete`.
    Erase,
    Delete,
    Go(Cell),
    /// Moves the cursor to a cell, and keeps the cells that were selected.
    Select(Cell),
    /// Leaves only the cursor's cell selected, and lets go of the held digit.
    Deselect,
    /// Goes back to entering clues.
    Unlock,
    Play,
    ToggleNoting,
    FillCandidates(bool),
    /// Switches the colour of the selected cells, or of one of their notes.
    Paint(Colour, Option<Digit>),
    ClearColours,
    /// Replaces the clues, and keeps the player's digits and notes.
    SetClues(Grid),
    /// Says that the cursor's cell was read right.
    Confirm,
    /// Says what the cursor's cell should have been read as. A clue stays a clue.
    Correct {
        digit: Option<Digit>,
        /// Whether the puzzle is short of clues. If so, a digit for a blank cell becomes a clue
        /// even while playing.
        lacks_clues: bool,
    },
    /// Makes the cursor's clue the player's digit, or the other way round.
    SwitchRole,
    Place(Vec<Candidate>),
    /// Remembers that a hint has ruled these candidates out.
    RuleOut(Vec<Candidate>),
    /// Replaces the player's digits and candidates with those before or after a step of the
    /// explained solution.
    Continue(Grid, Box<Notes>),
    /// Strikes out every candidate that is missing from a cell with notes.
    DeclareCandidates,
    /// Goes back to an earlier board of this puzzle.
    Restore(Arc<Board>),
    /// Removes the player's digits from these cells, and restores their struck candidates.
    Retract(CellSet),
    ShowSolution(Grid),
    HideSolution,
    Restart,
}

/// An edit either applies whole, or is refused with the reason.
pub fn apply(before: &Board, aim: Aim, edit: Edit) -> Result<(Board, Aim), Remark> {
    let mut board = before.clone();
    // Typing or erasing lets go of the held digit, since a later tap that still entered it would be
    // a surprise.
    let is_other_key =
        matches!(edit, Edit::Digit(_) | Edit::Note(_) | Edit::Erase | Edit::Delete | Edit::Blank);
    let aim = Aim { held_digit: aim.held_digit.filter(|_| !is_other_key), ..aim };
    let aim = change(&mut board, aim, edit)?;
    board.uncover_notes();
    ruled_out::review(&mut board, before);
    // If the solution was being shown, any change to the board hides it.
    if board != *before && before.solution().is_some() {
        board.set_solution(&Grid::EMPTY);
    }
    Ok((board, aim))
}

fn change(board: &mut Board, aim: Aim, edit: Edit) -> Result<Aim, Remark> {
    let (cursor, is_entering) = (aim.cursor, aim.stage == Stage::Entering);
    match edit {
        Edit::Digit(_) | Edit::Blank | Edit::Skip if aim.arrival == Arrival::PastEnd => {
            return Err(Remark::PastLastCell);
        }
        Edit::Digit(digit) if is_entering => {
            board.set_clue(cursor, Some(digit));
            board.at(cursor).is_unsure = false;
            return Ok(aim.onward());
        }
        Edit::Blank if is_entering => {
            board.set_clue(cursor, None);
            board.at(cursor).is_unsure = false;
            return Ok(aim.onward());
        }
        Edit::Skip if is_entering => return Ok(aim.onward()),
        Edit::NextRow if is_entering => return Ok(aim.next_row()),
        Edit::Skip | Edit::NextRow => {}
        Edit::Note(_) | Edit::ToggleNoting if is_entering => return Err(Remark::NotesNeedPlay),
        Edit::Note(digit) => marking::toggle_note(board, aim.selection(), digit)?,
        Edit::Digit(digit) if aim.makes_notes() => return change(board, aim, Edit::Note(digit)),
        Edit::Digit(_) if board[cursor].clue.is_some() => return Err(Remark::ClueIsLocked),
        Edit::Digit(digit) => {
            board.place(Candidate::new(cursor, digit));
            board.at(cursor).is_unsure = false;
        }
        Edit::Hold(held_digit) => return Ok(Aim { held_digit, ..aim }),
        Edit::Stamp(cell) => return stamp(board, aim.placed_at(cell)),
        Edit::Erase => return erase(board, aim.backward()),
        Edit::Blank | Edit::Delete => return erase(board, aim.selecting(cursor)),
        Edit::Deselect => {
            return Ok(Aim { also_selected: CellSet::EMPTY, held_digit: None, ..aim });
        }
        Edit::Select(cell) => return Ok(aim.selecting(cell)),
        Edit::Go(cell) => return Ok(aim.placed_at(cell)),
        Edit::Unlock => return Ok(aim.in_stage(Stage::Entering)),
        Edit::Play if is_entering && board.clues() == Grid::EMPTY => return Err(Remark::NoClues),
        Edit::Play => {
            board.set_solution(&Grid::EMPTY);
            return Ok(Aim { is_noting: false, ..aim.in_stage(Stage::Playing) });
        }
        Edit::ToggleNoting => return Ok(Aim { is_noting: !aim.is_noting, ..aim }),
        Edit::FillCandidates(is_on) => board.fills_candidates = is_on,
        Edit::Paint(colour, note) => marking::toggle_colour(board, aim.selection(), colour, note),
        Edit::ClearColours => {
            for contents in &mut board.cells {
                contents.colour = None;
                contents.note_colours = [None; 9];
            }
        }
        Edit::SetClues(clues) => {
            for cell in clues.differences(&board.clues()) {
                board.set_clue(cell, clues.get(cell));
                board.at(cell).is_unsure = false;
            }
            return Ok(ending_run(aim));
        }
        Edit::Confirm => board.at(cursor).is_unsure = false,
        Edit::Correct { digit, lacks_clues } => {
            let is_clue = board[cursor].clue.is_some()
                || (is_entering || lacks_clues) && board[cursor].digit.is_none();
            board.put(cursor, digit, is_clue);
            board.at(cursor).is_unsure = false;
            return Ok(aim.placed_at(cursor));
        }
        Edit::SwitchRole => {
            board.put(cursor, board.grid().get(cursor), board[cursor].clue.is_none());
            return Ok(if board.is_played() { aim.in_stage(Stage::Playing) } else { aim });
        }
        Edit::Place(digits) => {
            for digit in digits {
                board.place(digit);
            }
            return Ok(aim.in_stage(Stage::Playing));
        }
        Edit::RuleOut(eliminations) => ruled_out::add(board, &eliminations),
        Edit::Continue(digits, candidates) => {
            ruled_out::forget(board);
            board.retract(CellSet::ALL - board.clues().filled_cells());
            for digit in digits.digits() {
                board.place(digit);
            }
            board.strike_all_but(&candidates);
            return Ok(aim.in_stage(Stage::Playing));
        }
        Edit::DeclareCandidates => {
            let notes = board.marks().notes;
            let kept = |cell| if notes[cell].is_empty() { DigitSet::ALL } else { notes[cell] };
            board.strike_all_but(&Notes::from_fn(kept));
            board.fills_candidates = true;
        }
        Edit::Restore(earlier) => {
            *board = Arc::unwrap_or_clone(earlier).with_unsure(board.unsure());
            board.set_solution(&Grid::EMPTY);
        }
        Edit::Retract(cells) => board.retract(cells),
        Edit::ShowSolution(solution) if solution.extends(&board.clues()) => {
            board.set_solution(&solution);
            return Ok(ending_run(aim));
        }
        Edit::ShowSolution(_) => {}
        Edit::HideSolution => board.set_solution(&Grid::EMPTY),
        Edit::Restart => {
            *board = Board::new(&board.clues(), &Marks::NONE).with_unsure(board.unsure());
            return Ok(aim.in_stage(Stage::Playing));
        }
    }
    Ok(aim)
}

/// Ends the run, so that Erase does not go back over cells that were changed other than by typing.
/// A run that has gone past the last cell is kept.
fn ending_run(aim: Aim) -> Aim {
    if aim.arrival == Arrival::PastEnd { aim } else { aim.placed_at(aim.cursor) }
}

fn erase(board: &mut Board, aim: Aim) -> Result<Aim, Remark> {
    marking::erase(board, aim)?;
    Ok(aim)
}

/// Enters the held digit at the cursor, or takes it out if it is there already. A clue is left
/// alone.
fn stamp(board: &mut Board, aim: Aim) -> Result<Aim, Remark> {
    let contents = board[aim.cursor];
    match aim.held_digit.filter(|_| contents.clue.is_none()) {
        None => Ok(aim),
        Some(digit) if contents.digit == Some(digit) && !aim.is_noting => erase(board, aim),
        Some(digit) => change(board, aim, Edit::Digit(digit)),
    }
}
