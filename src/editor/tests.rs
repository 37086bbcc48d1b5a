use super::*;
use crate::engine::testing::{cell, digit, grid};

fn after(edits: impl IntoIterator<Item = Edit>) -> Editor {
    edits.into_iter().fold(Editor::default(), |editor, edit| editor.apply(Action::Edit(edit)))
}

fn clue(column: usize, value: u8) -> Edit {
    Edit::Enter(Mode::Clue, cell(1, column), digit(value))
}

#[test]
fn undo_and_redo_walk_through_every_change() {
    let edits = [clue(1, 5), Edit::ShowSolution(grid("512")), Edit::Clear];
    let boards: Vec<Board> = (0..=3).map(|count| after(edits[..count].to_vec()).board).collect();
    let mut editor = after(edits);
    for board in boards.iter().rev().skip(1) {
        editor = editor.apply(Action::Undo);
        assert_eq!(editor.board(), board);
    }
    assert!(!editor.can_undo());
    for board in &boards[1..] {
        editor = editor.apply(Action::Redo);
        assert_eq!(editor.board(), board);
    }
    assert!(!editor.can_redo());
}

#[test]
fn a_change_that_changes_nothing_adds_no_entry_and_keeps_redo() {
    let editor = after([clue(1, 5), clue(2, 6)]).apply(Action::Undo);
    for edit in [clue(1, 5), Edit::Erase(Mode::Clue, cell(9, 9))] {
        assert_eq!(editor.apply(Action::Edit(edit)), editor);
    }
    assert!(!after([Edit::Clear]).can_undo());
}

#[test]
fn editing_a_clue_takes_the_solution_away() {
    let solve = || Edit::ShowSolution(grid("512"));
    assert_eq!(after([clue(1, 5), solve()]).board.solution, Some(grid("512")));
    assert_eq!(after([clue(1, 5), solve(), clue(2, 1)]).board.solution, None);
}

#[test]
fn the_solution_of_another_puzzle_is_ignored() {
    assert_eq!(after([clue(1, 4), Edit::ShowSolution(grid("512"))]), after([clue(1, 4)]));
}

#[test]
fn the_oldest_changes_fall_off_at_the_undo_depth() {
    let editor = after((0..UNDO_DEPTH + 10).map(|count| clue(1, count as u8 % 2 + 1)));
    assert_eq!(editor.past.len(), UNDO_DEPTH);
}

fn notes_in(editor: &Editor, column: usize) -> String {
    editor.board.marks().notes[cell(1, column)].iter().map(|it| it.to_string()).collect()
}

fn enter(mode: Mode, column: usize, value: u8) -> Edit {
    Edit::Enter(mode, cell(1, column), digit(value))
}

#[test]
fn only_clue_mode_changes_a_clue() {
    let attempts =
        [enter(Mode::Digit, 1, 6), enter(Mode::Note, 1, 6), Edit::Erase(Mode::Digit, cell(1, 1))];
    assert_eq!(after([clue(1, 5)].into_iter().chain(attempts)), after([clue(1, 5)]));
}

#[test]
fn notes_toggle_and_give_way_to_a_digit_in_their_unit() {
    let notes = [3, 4, 5, 4].map(|value| enter(Mode::Note, 1, value));
    assert_eq!(notes_in(&after(notes.clone()), 1), "35");
    assert_eq!(notes_in(&after(notes.into_iter().chain([enter(Mode::Digit, 9, 3)])), 1), "5");
}

#[test]
fn automatic_candidates_stay_current_and_keep_what_was_struck_out() {
    let mut edits = vec![enter(Mode::Note, 1, 7), Edit::FillCandidates(true), clue(2, 1)];
    edits.extend([enter(Mode::Note, 1, 9), enter(Mode::Digit, 3, 2)]);
    assert_eq!(notes_in(&after(edits.clone()), 1), "345678");
    edits.push(Edit::Erase(Mode::Digit, cell(1, 3)));
    assert_eq!(notes_in(&after(edits.clone()), 1), "2345678");
    edits.push(Edit::FillCandidates(false));
    assert_eq!(notes_in(&after(edits), 1), "7");
}
