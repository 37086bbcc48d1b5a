//! Playing: the player's digits, notes, candidates and colours.

use super::*;
use crate::engine::testing::candidate;

#[test]
fn the_clues_are_locked_and_the_cursor_stays() {
    let mut user = User::playing();
    assert_eq!(user.keys("5.\n7").digits(), "7");
    for key in ["9", "<", "0", "n9"] {
        assert_eq!(user.tap(1, 2).keys(key).remark, Some(Remark::ClueIsLocked));
    }
    assert_eq!(user.board().clues(), grid(PUZZLE));
}

#[test]
fn undo_brings_back_the_stage_of_the_change() {
    assert_eq!(User::playing().keys("!u7").digits(), "7");
    assert_eq!(User::new().keys("12").open(PUZZLE).keys("u3").clues(), "123");
    assert_eq!(User::playing().keys("n5mu7").notes(1, 1), "7");
}

#[test]
fn a_hint_s_digit_starts_the_game_and_solve_does_not() {
    let mut user = User::new();
    assert_eq!(user.keys("7").edit(Edit::ShowSolution(grid(SOLUTION))).stage(), Stage::Entering);
    assert_eq!(user.edit(Edit::Place(vec![candidate(1, 2, 1)])).stage(), Stage::Playing);
    assert_eq!((&user.digits()[..], user.board().solution()), (".1", None));
}

#[test]
fn play_puts_the_solution_away() {
    let mut user = User::new();
    user.keys("7").edit(Edit::ShowSolution(grid(SOLUTION))).keys("m");
    assert_eq!((user.stage(), user.board().solution()), (Stage::Playing, None));
}

#[test]
fn there_is_nothing_to_play_without_a_clue() {
    let mut user = User::new();
    assert_eq!(
        (user.keys("m").remark, user.stage()),
        (Some(Remark::NoPuzzle(Lack::Clues)), Stage::Entering)
    );
}

#[test]
fn a_digit_hides_the_notes_that_it_rules_out_until_it_goes() {
    let mut user = User::playing();
    user.keys("n578").tap(1, 5).keys("45m5");
    assert_eq!((user.notes(1, 1), user.notes(1, 5)), ("78".into(), "".into()));
    assert_eq!(user.keys("7").notes(1, 1), "58");
    assert_eq!(user.tap(1, 6).keys("7<").notes(1, 1), "58");
    user.tap(1, 5).keys("<");
    assert_eq!((user.notes(1, 1), user.notes(1, 5)), ("578".into(), "45".into()));
    assert_eq!(user.keys("<").notes(1, 5), "");
}

#[test]
fn any_note_can_be_jotted_but_not_under_a_digit() {
    let mut user = User::playing();
    assert_eq!(user.keys("5").tap(1, 5).keys("n15").notes(1, 5), "15");
    assert_eq!(user.tap(1, 1).keys("7").remark, Some(Remark::DigitCoversNotes));
}

#[test]
fn automatic_candidates_stay_current_and_keep_what_was_struck_out() {
    let mut user = User::playing();
    assert_eq!(user.keys("n4").edit(Edit::FillCandidates(true)).notes(1, 1), "5789");
    assert_eq!(user.keys("1").remark, Some(Remark::DoesNotFit(digit(1))));
    assert_eq!(user.keys("8m").tap(1, 5).keys("5").notes(1, 1), "79");
    assert_eq!(user.keys("<").notes(1, 1), "579");
    assert_eq!(user.edit(Edit::FillCandidates(false)).notes(1, 1), "4");
    assert_eq!(user.edit(Edit::FillCandidates(true)).notes(1, 1), "579");
}

#[test]
fn editing_the_clues_keeps_digits_and_notes() {
    let mut user = User::playing();
    user.keys("7").tap(1, 5).keys("n45c").tap(1, 1).keys("0..24<<<<<");
    assert_eq!((user.digits(), user.notes(1, 5)), ("7".into(), "45".into()));
}

#[test]
fn a_clue_typed_over_my_digit_hides_it_until_it_is_erased() {
    let mut user = User::playing();
    assert_eq!(user.keys("7c8").digits(), "");
    assert_eq!(user.reload().keys("<").digits(), "7");
}

#[test]
fn undo_after_play_goes_back_to_entering_and_keeps_every_clue() {
    let mut user = User::new();
    user.keys("12mu");
    assert_eq!((&user.clues()[..], user.stage()), ("12", Stage::Entering));
    assert_eq!(user.keys("3").clues(), "123");
}

#[test]
fn digits_placed_before_the_clues_changed_are_told_from_later_ones() {
    let mut user = User::playing();
    assert!(user.keys("7").workspace.digits_older_than_clues().is_empty());
    user.keys("c").tap(1, 2).keys("9m").tap(1, 5).keys("4");
    assert_eq!(user.workspace.digits_older_than_clues().only(), Some(cell(1, 1)));
}

#[test]
fn making_notes_the_candidates_keeps_earlier_strikes() {
    let mut user = User::playing();
    user.edit(Edit::FillCandidates(true)).keys("n8").edit(Edit::FillCandidates(false));
    user.tap(1, 5).keys("45").edit(Edit::DeclareCandidates);
    assert_eq!((user.notes(1, 1), user.notes(1, 5)), ("579".into(), "45".into()));
}

#[test]
fn colours_toggle_and_restart_leaves_the_clues_alone() {
    let mut user = User::playing();
    let paint = |note| Edit::Paint(Colour::Green, note);
    let first = |user: &User| user.board()[cell(1, 1)];
    user.keys("n5").edit(paint(None)).edit(paint(Some(digit(5))));
    assert_eq!(
        (first(&user).colour, first(&user).note_colours[4]),
        (Some(Colour::Green), Some(Colour::Green))
    );
    assert_eq!(first(user.edit(paint(None))).colour, None);
    assert_eq!(user.edit(Edit::Restart).board(), &*board(PUZZLE));
    assert_eq!(first(user.keys("u").edit(Edit::ClearColours)).note_colours, [None; 9]);
}
