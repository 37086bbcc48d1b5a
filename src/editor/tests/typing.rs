//! Typing clues: where each key lands, and what Erase and Undo take back.

use super::super::document::UNDO_DEPTH;
use super::*;

#[test]
fn keys_type_the_clues_that_they_should() {
    for (keys, clues) in [
        ("53..8u7", "53..7"),
        ("53..8uu7", "57"),
        ("53..8ur7", "53..87"),
        ("123<4", "124"),
        ("1..<<<2", "2"),
        ("<<1", "1"),
        ("1\n2", "1........2"),
        ("123456789\n1", "1234567891"),
        ("123456789\n\n1", "123456789.........1"),
        ("1234567891<\n2", "1234567892"),
        ("\n\n1", "..................1"),
        ("12!3", "3"),
        ("12!u3", "123"),
        ("12m3c4", "124"),
    ] {
        assert_eq!(User::new().keys(keys).clues(), clues, "{keys:?}");
    }
}

#[test]
fn over_old_clues_skip_passes_and_zero_blanks() {
    assert_eq!(User::new().keys("123").tap(1, 1).keys(".0").clues(), "1.3");
}

#[test]
fn erase_takes_back_a_wrong_digit_and_spares_the_next_clue() {
    assert_eq!(User::new().keys("123").tap(1, 2).keys("9<").clues(), "1.3");
}

#[test]
fn after_a_tap_erase_clears_that_cell_alone() {
    assert_eq!(User::new().keys("123").tap(1, 3).keys("<<<").clues(), "12");
    assert_eq!(User::new().keys("123").tap(1, 4).keys("<").clues(), "123");
}

#[test]
fn erase_never_reaches_behind_the_tapped_cell() {
    assert_eq!(User::new().keys("123").tap(1, 4).keys("9<<<").clues(), "123");
    assert_eq!(
        User::new().keys("123").tap(1, 4).keys("9.8").reload().keys("<<<<<4").clues(),
        "1234"
    );
}

#[test]
fn a_stray_note_key_while_entering_changes_nothing() {
    let mut user = User::new();
    assert_eq!(user.keys("12n").remark, Some(Remark::NotesNeedPlay));
    assert_eq!(user.keys("34").clues(), "1234");
}

#[test]
fn erase_on_a_solved_digit_deletes_no_clue() {
    let mut user = User::new();
    user.keys("71").edit(Edit::ShowSolution(grid(SOLUTION))).keys("<");
    assert_eq!((&user.clues()[..], user.remark), ("71", Some(Remark::DigitIsSolved)));
    assert_eq!(user.tap(1, 2).keys("<").board().solution(), None);
}

#[test]
fn keys_past_the_last_cell_change_nothing_and_say_so() {
    let mut user = User::new();
    assert_eq!(user.keys(SOLUTION).remark, None);
    for key in ["1", "0", "."] {
        assert_eq!(user.keys(key).remark, Some(Remark::PastLastCell));
        assert_eq!(user.clues(), SOLUTION);
    }
    assert_eq!(user.keys("<").clues(), SOLUTION[..80]);
    assert_eq!(user.keys("5").clues(), SOLUTION);
}

#[test]
fn what_changes_no_board_is_no_undo_step_and_keeps_redo() {
    let mut user = User::new();
    user.keys("12u").tap(1, 1).keys("1..").tap(5, 5).keys("<");
    assert_eq!(user.keys("r").clues(), "12");
    assert!(!user.keys("uu").workspace.can_undo());
    assert!(!User::new().keys("..!").workspace.can_undo());
}

#[test]
fn the_oldest_changes_fall_off_at_the_undo_depth() {
    let mut user = User::playing();
    user.keys(&"57".repeat(UNDO_DEPTH)).keys(&"u".repeat(UNDO_DEPTH));
    assert_eq!(user.digits(), "7");
    assert_eq!(user.keys("u").remark, Some(Remark::OtherPuzzle));
}

#[test]
fn the_solution_of_another_puzzle_is_ignored() {
    assert_eq!(
        User::new().keys("4").edit(Edit::ShowSolution(grid(SOLUTION))).board().solution(),
        None
    );
}
