//! The typing rules: what each key or tap does to the board and the aim.

use std::sync::Arc;

use super::aim::{Aim, Arrival, Stage};
use super::board::{Board, Colour};
use crate::engine::{Boards, Candidate, Cell, CellSet, Digit, DigitSet, Grid, Marks, Notes};

#[derive(Clone, Debug, PartialEq)]
pub enum Edit {
    /// A clue, the player's digit or a note, as the aim has it.
    Digit(Digit),
    /// As a clue that leaves the cell empty. While playing, as `Delete`.
    Blank,
    Skip,
    NextRow,
    /// Backward in a run of typing, and otherwise as `Delete`.
    Erase,
    Delete,
    Go(Cell),
    /// Edit clues.
    Unlock,
    Play,
    ToggleNoting,
    FillCandidates(bool),
    /// Toggles the colour of the cursor's cell, or of one of its notes.
    Paint(Colour, Option<Digit>),
    ClearColours,
    /// Other clues, under the same digits and notes.
    SetClues(Grid),
    /// These clues were meant as the player's digits.
    Adopt(CellSet),
    /// What the cursor's cell should have been read as, in the role that it has.
    Correct {
        digit: Option<Digit>,
        /// A blank cell then takes a clue, in either stage.
        lacks_clues: bool,
    },
    /// The cursor's clue is the player's digit, or the other way round.
    SwitchRole,
    Place(Vec<Candidate>),
    /// Just these digits, and these candidates.
    Continue(Grid, Box<Notes>),
    /// The notes are all the candidates of the cells that have any.
    DeclareCandidates,
    /// An earlier board of this puzzle.
    Restore(Arc<Board>),
    /// Takes the digits and the striking out of these cells.
    Retract(CellSet),
    ShowSolution(Grid),
    HideSolution,
    Restart,
}

/// What the user should be told about an action, since the board alone does not show it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Remark {
    PastLastCell,
    NoClues,
    ClueIsLocked,
    DigitIsSolved,
    DigitCoversNotes,
    DoesNotFit(Digit),
    Undone,
    Redone,
    /// Undo or Redo brought another puzzle.
    OtherPuzzle,
    Undeleted,
}

/// An edit either applies whole, or is refused with the reason.
pub fn apply(before: &Board, aim: Aim, edit: Edit) -> Result<(Board, Aim), Remark> {
    let mut board = before.clone();
    let aim = change(&mut board, aim, edit)?;
    board.uncover_notes();
    // A solution never outlives the board that it was shown on.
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
            return Ok(aim.onward());
        }
        Edit::Blank if is_entering => {
            board.set_clue(cursor, None);
            return Ok(aim.onward());
        }
        Edit::Skip if is_entering => return Ok(aim.onward()),
        Edit::NextRow if is_entering => return Ok(aim.next_row()),
        Edit::Skip | Edit::NextRow => {}
        Edit::Digit(_) if board[cursor].clue.is_some() => return Err(Remark::ClueIsLocked),
        Edit::Digit(digit) if aim.is_noting => toggle_note(board, cursor, digit)?,
        Edit::Digit(digit) => board.place(Candidate::new(cursor, digit)),
        Edit::Erase => return erase(board, aim.backward()),
        Edit::Blank | Edit::Delete => return erase(board, aim.placed_at(cursor)),
        Edit::Go(cell) => return Ok(aim.placed_at(cell)),
        Edit::Unlock => return Ok(aim.in_stage(Stage::Entering)),
        Edit::Play | Edit::ToggleNoting if is_entering && board.clues() == Grid::EMPTY => {
            return Err(Remark::NoClues);
        }
        Edit::Play => return Ok(Aim { is_noting: false, ..aim.in_stage(Stage::Playing) }),
        Edit::ToggleNoting => {
            return Ok(Aim { is_noting: !aim.is_noting, ..aim.in_stage(Stage::Playing) });
        }
        Edit::FillCandidates(is_on) => board.fills_candidates = is_on,
        Edit::Paint(colour, note) => {
            let contents = board.at(cursor);
            let painted = match note {
                Some(digit) => &mut contents.note_colours[digit.index()],
                None => &mut contents.colour,
            };
            *painted = (*painted != Some(colour)).then_some(colour);
        }
        Edit::ClearColours => {
            board.cells.iter_mut().for_each(|it| (it.colour, it.note_colours) = Default::default());
        }
        Edit::SetClues(clues) => {
            Cell::all().for_each(|cell| board.set_clue(cell, clues.get(cell)));
            return Ok(ending_run(aim));
        }
        Edit::Adopt(cells) => {
            for clue in board.clues().only(cells).digits() {
                board.set_clue(clue.cell, None);
                board.place(clue);
            }
            return Ok(aim.in_stage(Stage::Playing));
        }
        Edit::Correct { digit, lacks_clues } => {
            let is_clue = board[cursor].clue.is_some()
                || (is_entering || lacks_clues) && board[cursor].digit.is_none();
            board.put(cursor, digit, is_clue);
            return Ok(aim.placed_at(cursor));
        }
        Edit::SwitchRole => {
            board.put(cursor, board.grid().get(cursor), board[cursor].clue.is_none());
            return Ok(if board.is_played() { aim.in_stage(Stage::Playing) } else { aim });
        }
        Edit::Place(digits) => {
            digits.into_iter().for_each(|digit| board.place(digit));
            return Ok(aim.in_stage(Stage::Playing));
        }
        Edit::Continue(digits, candidates) => {
            board.retract(CellSet::ALL - board.clues().filled_cells());
            digits.digits().for_each(|digit| board.place(digit));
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
            *board = Arc::unwrap_or_clone(earlier);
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
            *board = Board::new(&board.clues(), &Marks::NONE);
            return Ok(aim.in_stage(Stage::Playing));
        }
    }
    Ok(aim)
}

/// Once something else has written on the board, Erase must not reach behind the cursor.
fn ending_run(aim: Aim) -> Aim {
    if aim.arrival == Arrival::PastEnd { aim } else { aim.placed_at(aim.cursor) }
}

/// Takes away what is seen in the cell, and leaves what that covered.
fn erase(board: &mut Board, aim: Aim) -> Result<Aim, Remark> {
    let fills_candidates = board.fills_candidates;
    let contents = board.at(aim.cursor);
    match (contents.clue, contents.digit) {
        (Some(_), _) if aim.stage == Stage::Playing => return Err(Remark::ClueIsLocked),
        (Some(_), _) => contents.clue = None,
        _ if contents.solved.is_some_and(|solved| contents.digit != Some(solved)) => {
            return Err(Remark::DigitIsSolved);
        }
        // A run of typing passes over the player's marks, backward as it did forward.
        _ if aim.arrival != Arrival::Placed => {}
        (_, Some(_)) => contents.digit = None,
        _ if fills_candidates => contents.struck = DigitSet::EMPTY,
        _ => (contents.notes, contents.hidden) = Default::default(),
    }
    Ok(aim)
}

fn toggle_note(board: &mut Board, cell: Cell, digit: Digit) -> Result<(), Remark> {
    let toggle = |digits: &mut DigitSet| {
        if digits.contains(digit) { digits.remove(digit) } else { digits.insert(digit) }
    };
    if board[cell].digit.is_some() {
        return Err(Remark::DigitCoversNotes);
    } else if !board.fills_candidates {
        board.at(cell).hidden.remove(digit);
        toggle(&mut board.at(cell).notes);
    } else if Boards::new(&board.grid()).places(digit).contains(cell) {
        toggle(&mut board.at(cell).struck);
    } else {
        return Err(Remark::DoesNotFit(digit));
    }
    Ok(())
}
