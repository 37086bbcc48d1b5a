//! The typing rules: what each key or tap does to the board and the *aim*. The aim is the cursor,
//! the selection and the *stage*, which is either entering clues or playing.
//!
//! While clues are entered, each key moves the cursor on. The keys since the last tap or arrow are
//! a *run*, and Erase goes backward through it.

use std::sync::Arc;

use super::aim::{Aim, Arrival, Shape, Stage};
use super::board::Board;
use super::contents::Colour;
use super::remark::Remark;
use super::{cages, checking, drawing, kinds, marking, ruled_out};
use crate::engine::{
    Cage, Candidate, Cell, CellSet, Digit, DigitSet, Doubt, Grid, Kind, Marks, Notes,
};

#[derive(Clone, Debug, PartialEq)]
pub enum Edit {
    /// Enters a clue, the player's digit, a note or a figure of a sum. The aim decides which.
    Digit(Digit),
    /// Switches a note in the selected cells, whether or not Note is on.
    Note(Digit),
    /// Chooses the *held digit*, which `Stamp` enters. `None` lets go of it.
    Hold(Option<Digit>),
    /// Goes to a cell and enters the held digit there. If the cell has that digit, it is taken out.
    Stamp(Cell),
    /// Empties the cell and moves on, as typing a clue would. While playing, it is `Delete`, and in
    /// a sum it is the figure 0.
    Blank,
    Skip,
    NextRow,
    /// Takes back the cell just typed. Outside a run of typing, it is `Delete`.
    Erase,
    Delete,
    Go(Cell),
    /// Goes to a cell as a finger does. While drawing, that picks or changes a cage or a region.
    Tap(Cell),
    /// Moves the cursor to a cell, and keeps the cells that were selected.
    Select(Cell),
    /// Leaves only the cursor's cell selected, and lets go of the held digit.
    Deselect,
    /// Adds a kind to the puzzle, or takes it away.
    ToggleKind(Kind),
    /// Gives the puzzle all of a variant's rules, even if it has some of them, such as one diagonal.
    AddKind(Kind),
    /// Changes the number of rows.
    Resize(usize),
    /// Makes taps and drags draw cages or regions. With `None` the keys type clues again.
    Draw(Option<Shape>),
    /// Draws a cage or a region over these cells.
    Enclose(CellSet),
    /// Gives these cages their sums.
    SetSums(Vec<Cage>),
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
    /// Goes to a cell with the tool that mends what may have been misread there.
    Visit(Cell),
    /// Stops drawing or noting, and goes on with the game if there is one.
    Leave,
    /// Says that the first thing in doubt at the cursor was read right.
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
    /// Makes the digits in these cells clues, or the player's.
    SetRoles {
        cells: CellSet,
        are_clues: bool,
    },
    Place(Vec<Candidate>),
    /// Remembers that a hint has ruled these candidates out.
    RuleOut(Vec<Candidate>),
    /// Replaces the player's digits and candidates with those before or after a step of the
    /// explained solution.
    Continue(Grid, Box<Notes>),
    /// Strikes out every candidate that is missing from a cell with notes.
    DeclareCandidates,
    /// Turns the candidates into notes, which rule nothing out.
    DeclareNotes,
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
    let aim = match (aim.drawing, edit) {
        (
            _,
            Edit::Go(cell)
            | Edit::Tap(cell)
            | Edit::Select(cell)
            | Edit::Stamp(cell)
            | Edit::Visit(cell),
        ) if !board.rules.cells().contains(cell) => aim,
        (Some(shape), edit) => draw(&mut board, aim, shape, edit)?,
        (None, edit) => change(&mut board, aim, edit)?,
    };
    board.uncover_notes();
    ruled_out::review(&mut board, before);
    checking::review(&mut board, before, aim);
    // If the solution was being shown, any change to the board hides it.
    if board != *before && before.solution().is_some() {
        board.set_solution(&Grid::EMPTY);
    }
    Ok((board, aim))
}

/// Applies an edit while cages or regions are being drawn.
fn draw(board: &mut Board, aim: Aim, shape: Shape, edit: Edit) -> Result<Aim, Remark> {
    Ok(match (edit, shape) {
        (Edit::Digit(digit), Shape::Cage) => {
            drawing::type_figure(board, aim, digit.value().into())?
        }
        (Edit::Blank, Shape::Cage) => drawing::type_figure(board, aim, 0)?,
        // A region has no sum, so whoever types a digit has gone on to the clues.
        (edit @ (Edit::Digit(_) | Edit::Blank), Shape::Region) => {
            change(board, Aim { drawing: None, ..aim.placed_at(aim.cursor) }, edit)?
        }
        (Edit::Tap(cell), _) => drawing::tap(board, aim, shape, cell),
        (Edit::Select(cell), _) => drawing::select(board, aim, shape, cell),
        (Edit::Enclose(cells), _) => {
            drawing::enclose(board, aim, shape, cells & board.rules.cells())
        }
        (Edit::Erase, _) => drawing::erase(board, aim, shape),
        (Edit::Delete, _) => drawing::delete(board, aim, shape),
        (Edit::Skip | Edit::NextRow, _) => drawing::go_on(board, aim, shape),
        (Edit::Deselect, _) => aim.placed_at(aim.cursor),
        (edit, _) => change(board, aim, edit)?,
    })
}

fn change(board: &mut Board, aim: Aim, edit: Edit) -> Result<Aim, Remark> {
    let (cursor, is_entering) = (aim.cursor, aim.stage == Stage::Entering);
    let cells = board.rules.cells();
    match edit {
        Edit::Digit(digit)
        | Edit::Note(digit)
        | Edit::Hold(Some(digit))
        | Edit::Correct { digit: Some(digit), .. }
            if !board.rules.digits().contains(digit) =>
        {
            return Err(Remark::NoSuchDigit(digit));
        }
        Edit::Digit(_) | Edit::Blank | Edit::Skip if aim.arrival == Arrival::PastEnd => {
            return Err(Remark::PastLastCell);
        }
        Edit::Digit(digit) if is_entering => {
            board.set_clue(cursor, Some(digit));
            board.at(cursor).settle_digit();
            return Ok(aim.onward(cells));
        }
        Edit::Blank if is_entering => {
            board.set_clue(cursor, None);
            board.at(cursor).settle_digit();
            return Ok(aim.onward(cells));
        }
        Edit::Skip if is_entering => return Ok(aim.onward(cells)),
        Edit::NextRow if is_entering => return Ok(aim.next_row(cells)),
        Edit::Skip | Edit::NextRow => {}
        Edit::Note(_) | Edit::ToggleNoting if is_entering => return Err(Remark::NotesNeedPlay),
        Edit::Note(digit) => marking::toggle_note(board, aim.selection(), digit)?,
        Edit::Digit(digit) if aim.makes_notes() => return change(board, aim, Edit::Note(digit)),
        Edit::Digit(_) if board[cursor].clue.is_some() => return Err(Remark::ClueIsLocked),
        Edit::Digit(digit) => {
            board.place(Candidate::new(cursor, digit));
            board.at(cursor).settle_digit();
        }
        Edit::Hold(held_digit) => return Ok(Aim { held_digit, ..aim }),
        Edit::Stamp(cell) => return stamp(board, aim.placed_at(cell)),
        Edit::Erase => return erase(board, aim.backward(cells)),
        Edit::Blank | Edit::Delete => return erase(board, aim.selecting(cursor)),
        Edit::Deselect => {
            return Ok(Aim { also_selected: CellSet::EMPTY, held_digit: None, ..aim });
        }
        Edit::Select(cell) => return Ok(aim.selecting(cell)),
        Edit::Go(cell) | Edit::Tap(cell) => return Ok(aim.placed_at(cell)),
        Edit::ToggleKind(kind) => {
            return Ok(change_kind(board, aim, |board| kinds::toggle(board, kind)));
        }
        Edit::AddKind(kind) => {
            return Ok(change_kind(board, aim, |board| kinds::set(board, kind, true)));
        }
        Edit::Resize(size) => {
            return Ok(change_kind(board, aim, |board| kinds::resize(board, size)));
        }
        Edit::Draw(Some(Shape::Cage)) if !board.is(Kind::Killer) => {}
        Edit::Draw(Some(Shape::Region)) if !board.is(Kind::Jigsaw) => {}
        Edit::Draw(drawing) => {
            return Ok(Aim { drawing, ..aim.in_stage(Stage::Entering).placed_at(cursor) });
        }
        Edit::Enclose(_) => {}
        Edit::SetSums(mended) => {
            for cage in mended {
                if let Some(cell) = cage.cells.first() {
                    cages::set_sum(board, cell, cage.sum);
                }
            }
            return Ok(ending_run(aim));
        }
        Edit::Unlock if is_entering => {}
        Edit::Unlock => return Ok(board.first_aim(Stage::Entering).placed_at(cursor)),
        Edit::Play if is_entering && let Some(lack) = board.lack() => {
            return Err(Remark::NoPuzzle(lack));
        }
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
        Edit::SetClues(grid) | Edit::ShowSolution(grid) if grid.cells() != cells => {}
        Edit::SetClues(clues) => {
            for cell in clues.differences(&board.clues()) {
                board.set_clue(cell, clues.get(cell));
                board.at(cell).settle_digit();
            }
            return Ok(ending_run(aim));
        }
        Edit::Visit(cell) => return Ok(checking::visit(board, aim, cell)),
        Edit::Leave => return Ok(checking::leave_tool(board, aim)),
        Edit::Confirm => checking::confirm(board, cursor),
        Edit::Correct { digit, lacks_clues } => {
            let is_clue = board[cursor].clue.is_some()
                || (is_entering || lacks_clues) && board[cursor].digit.is_none();
            board.put(cursor, digit, is_clue);
            board.at(cursor).settle_digit();
            return Ok(aim.placed_at(cursor));
        }
        Edit::SwitchRole => {
            let are_clues = board[cursor].clue.is_none();
            return change(board, aim, Edit::SetRoles { cells: CellSet::of(cursor), are_clues });
        }
        Edit::SetRoles { cells, are_clues } => {
            checking::set_roles(board, cells, are_clues);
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
        Edit::DeclareNotes => marking::keep_as_notes(board),
        Edit::Restore(earlier) => {
            *board = Arc::unwrap_or_clone(earlier).with_doubts(&board.doubts());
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
            let mut doubts = board.doubts();
            doubts[Doubt::Notes] = CellSet::EMPTY;
            let fresh = Board::of_puzzle(&board.puzzle(), &Marks::NONE).with_doubts(&doubts);
            *board = Board { is_killer: board.is_killer, ..fresh };
            return Ok(aim.in_stage(Stage::Playing));
        }
    }
    Ok(aim)
}

/// Changes the kind or the size. A game goes on under its new rules, unless there is now something
/// to type or to draw first.
fn change_kind(board: &mut Board, aim: Aim, change: impl FnOnce(&mut Board)) -> Aim {
    let before = board.clone();
    change(board);
    let has_become = |kind| board.is(kind) && !before.is(kind);
    let is_resized = board.rules.size() != before.rules.size();
    if is_resized
        || has_become(Kind::Killer)
        || has_become(Kind::Jigsaw)
        || board.lack().is_some()
        || aim.drawing.is_some()
    {
        board.first_aim(Stage::Entering)
    } else {
        ending_run(aim)
    }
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
