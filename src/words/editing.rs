//! Words for what the editor did, refused or could not keep.

use super::{count, kinds, list, number};
use crate::editor::{Aim, Board, Imported, Lack, LoadError, Remark, Saving, Shape};
use crate::engine::{Cage, CellSet};

/// Words the editor's remark on an action, given the board before and after that action.
pub fn remark(remark: Remark, before: &Board, after: &Board) -> String {
    match remark {
        Remark::PastLastCell => "That was past the last cell, so nothing changed.".into(),
        Remark::NoPuzzle(missing) => lack(missing).into(),
        Remark::NoSuchDigit(digit) => {
            format!("This puzzle has no {digit}: its digits go up to {}.", after.rules().size())
        }
        Remark::NoSuchSum => "A sum is a number from 1 to 45.".into(),
        Remark::CageChanged(sum) => format!("That changed the {sum} cage. Undo brings it back."),
        Remark::DroppedByKind => {
            format!("What does not fit {} is gone. Undo brings it back.", kind(after))
        }
        Remark::NotesNeedPlay => "Notes are for playing. Press Play first.".into(),
        Remark::ClueIsLocked => "That is a clue. To change it, press More, then Edit clues.".into(),
        Remark::DigitIsSolved => "That digit is part of the solution. Undo hides it.".into(),
        Remark::DigitCoversNotes => "Erase the digit before you note others.".into(),
        Remark::DoesNotFit(digit) => format!("{digit} does not fit there."),
        Remark::Undone | Remark::Redone if before == after => "No digit changed.".into(),
        Remark::Undone => format!("Undo {}.", change(before, after)),
        Remark::Redone => format!("Redo {}.", change(before, after)),
        Remark::OtherPuzzle if after.is_blank() => "Back to the empty board.".into(),
        Remark::OtherPuzzle => {
            format!("Back to the puzzle with {}.", kinds::givens(&after.puzzle()))
        }
        Remark::Undeleted => "The deleted puzzle is back in My puzzles.".into(),
    }
}

/// Says what must be done before there is a puzzle to work on.
pub fn lack(lack: Lack) -> &'static str {
    match lack {
        Lack::Clues => "Type in a puzzle first.",
        Lack::Cages => "Draw the cages first.",
        Lack::Regions => "Draw the regions first.",
    }
}

/// Names the kind of puzzle on a board, as in "Killer 9×9".
pub fn kind(board: &Board) -> String {
    kinds::label(&board.kinds(), board.rules().size())
}

/// Describes a change of the kind, the cages or the regions.
fn change_of_rules(before: &Board, after: &Board) -> Option<String> {
    let only_in = |board: &Board, other: &Board| -> Vec<Cage> {
        let cages = board.rules().cages().map(|(_, cage)| cage);
        cages.filter(|&cage| other.rules().cages().all(|(_, own)| own != cage)).collect()
    };
    if kind(before) != kind(after) {
        return Some(format!("made it {}", kind(after)));
    }
    if before.rules() == after.rules() {
        return None;
    }
    Some(match (&only_in(before, after)[..], &only_in(after, before)[..]) {
        ([], []) => "changed the regions".into(),
        ([_], []) => "took out a cage".into(),
        (_, [Cage { cells, sum: Some(sum) }]) => {
            format!("left a cage of {} with the sum {sum}", count(cells.len(), "cell"))
        }
        (_, [Cage { cells, .. }]) => {
            format!("left a cage of {} with no sum", count(cells.len(), "cell"))
        }
        _ => "changed the cages".into(),
    })
}

fn change(before: &Board, after: &Board) -> String {
    if let Some(change) = change_of_rules(before, after) {
        return change;
    }
    let digits = before.grid().differences(&after.grid());
    let ruled_out = |board: &Board| board.ruled_out().candidates().count();
    let (old_notes, new_notes) = (before.small_digits(), after.small_digits());
    if let Some(cell) = digits.only() {
        return match (before.grid().get(cell), after.grid().get(cell)) {
            (_, Some(digit)) => format!("put {digit} in {cell}"),
            (gone, None) => format!("took {} out of {cell}", list(gone, "and")),
        };
    }
    match (before.solution(), after.solution(), before.differences(after).only()) {
        _ if !digits.is_empty() => format!("changed {}", count(digits.len(), "digit")),
        (None, Some(_), _) => "showed the solution".into(),
        (Some(_), None, _) => "hid the solution".into(),
        _ if before.clues() != after.clues() => "changed which digits are clues".into(),
        _ if before.unsure() != after.unsure() => "changed which cells are unsure".into(),
        _ if ruled_out(after) < ruled_out(before) => "took back what a hint had ruled out".into(),
        _ if ruled_out(after) > ruled_out(before) => "restored what a hint had ruled out".into(),
        _ if old_notes == new_notes => "changed the colours".into(),
        (.., Some(cell)) if new_notes[cell].is_empty() => format!("left no notes in {cell}"),
        (.., Some(cell)) => format!("left {} noted in {cell}", list(new_notes[cell], "and")),
        _ => "changed the notes".into(),
    }
}

/// Returns what a screen reader is told of a keystroke. Typing a clue moves the focus on, so the
/// reader would otherwise name only the next cell.
pub fn announcement(before: (&Board, Aim), after: (&Board, Aim)) -> Option<String> {
    let ((board_before, aim_before), (board, aim)) = (before, after);
    if let Some(change) = change_of_rules(board_before, board) {
        return Some(format!("That {change}."));
    }
    if let Some(cell) = board_before.clues().differences(&board.clues()).only() {
        return Some(match board[cell].clue {
            Some(digit) => format!("{digit} in {cell}."),
            None => format!("Erased {cell}."),
        });
    }
    let (cells, cells_before) = (aim.selection().len(), aim_before.selection().len());
    (cells != cells_before).then(|| format!("{} selected.", count(cells, "cell")))
}

pub fn saving(saving: Saving) -> Option<&'static str> {
    match saving {
        Saving::Whole => None,
        Saving::HistoriesDropped => Some("Storage is short: old undo histories were dropped."),
        Saving::Failed => Some("Storage is blocked or full: your work is not saved."),
    }
}

pub fn load_error(error: LoadError) -> &'static str {
    match error {
        LoadError::NewerVersion => {
            "A saved puzzle is from a newer version of this page. It is kept aside."
        }
        LoadError::Damaged => "A saved puzzle could not be read. It is kept aside.",
    }
}

pub fn imported(imported: Imported) -> String {
    let mut sentences = vec![format!("Added {} to My puzzles.", count(imported.added, "puzzle"))];
    let others = [
        ("Already here", imported.known),
        ("Unreadable", imported.unreadable),
        ("Left out for lack of room", imported.without_room),
        ("Added without undo history", imported.without_history),
    ];
    for (fate, amount) in others {
        if amount > 0 {
            sentences.push(format!("{fate}: {}.", number(amount as u64)));
        }
    }
    if imported.is_cut_short {
        sentences.insert(0, "The backup is cut short, so puzzles may be missing.".into());
    }
    sentences.join(" ")
}

/// Says what was read from a picture.
pub fn transcribed(board: &Board, has_unread_notes: bool) -> String {
    let givens = kinds::givens(&board.puzzle());
    let read = match (board.own_digits().clue_count(), board.has_small_digits()) {
        (_, true) if board.fills_candidates => {
            "Small digits read as candidates: all others are ruled out.".into()
        }
        (_, true) => "Small digits read as notes: hints ignore them.".into(),
        (0, false) => format!("Read {givens} from the picture."),
        (mine, false) => format!("Read {givens}, and {} of yours.", count(mine, "digit")),
    };
    if has_unread_notes { format!("{read} Your notes could not be read.") } else { read }
}

/// Counts what is entered so far, or what is still to be drawn. It is empty if there is nothing.
pub fn entered(board: &Board) -> String {
    let without_sum = board.cages_without_sum();
    let drawn: CellSet = without_sum.iter().copied().flatten().collect();
    let uncaged = (board.undrawn(Shape::Cage) - drawn).len();
    if !board.undrawn(Shape::Region).is_empty() {
        let size = board.rules().size();
        let whole = board.regions().iter().filter(|cells| cells.len() == size).count();
        format!("{whole} of {size} regions")
    } else if uncaged > 0 {
        format!("{} with no cage", count(uncaged, "cell"))
    } else if !without_sum.is_empty() {
        format!("{} with no sum", count(without_sum.len(), "cage"))
    } else if board.lack().is_none() {
        kinds::givens(&board.puzzle())
    } else {
        String::new()
    }
}

/// Says how far a game has come, as in "14 of 53 filled".
pub fn how_far(board: &Board) -> String {
    let (clues, grid) = (board.clues().clue_count(), board.grid());
    if board.is_finished() {
        "Finished".into()
    } else if board.solution().is_some() {
        "Solution shown".into()
    } else if board.is_played() {
        format!("{} of {} filled", grid.clue_count() - clues, grid.cells().len() - clues)
    } else {
        kinds::givens(&board.puzzle())
    }
}
