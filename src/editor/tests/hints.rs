//! What a hint has ruled out, and how long that lasts.

use super::*;
use crate::engine::explain::Technique;
use crate::engine::testing::candidate;

/// The player has put 9 in the top right cell, and a hint has ruled 5 out of the top left one.
fn after_a_hint() -> User {
    let mut user = User::playing();
    user.tap(1, 9).keys("9").edit(Edit::RuleOut(vec![candidate(1, 1, 5)]));
    user
}

fn is_ruled_out(user: &User) -> bool {
    user.board()[cell(1, 1)].ruled_out.contains(digit(5))
}

#[test]
fn it_outlasts_later_moves_a_slip_a_reload_and_another_tab() {
    let mut user = after_a_hint();
    user.tap(1, 5).keys("4").tap(9, 1).keys("5<n5n");
    assert!(is_ruled_out(user.reload()) && is_ruled_out(&user.new_tab()));
}

#[test]
fn it_goes_with_a_digit_or_a_clue_that_the_hint_went_by_and_undo_brings_it_back() {
    for keys in ["<", "4", "c8"] {
        let mut user = after_a_hint();
        assert!(!is_ruled_out(user.keys(keys)), "{keys}");
        assert!(is_ruled_out(user.keys("u")), "{keys}");
    }
    assert!(!is_ruled_out(after_a_hint().edit(Edit::Restart)));
}

#[test]
fn it_goes_when_a_strike_that_the_hint_went_by_is_restored() {
    let mut user = User::playing();
    user.edit(Edit::FillCandidates(true)).tap(1, 5).keys("n5");
    user.edit(Edit::RuleOut(vec![candidate(1, 1, 5)]));
    assert!(is_ruled_out(user.tap(9, 1).keys("55")));
    assert!(!is_ruled_out(user.tap(1, 5).keys("5")));
}

#[test]
fn a_whole_hint_is_one_undo_step() {
    let mut user = after_a_hint();
    user.edit(Edit::RuleOut(vec![candidate(1, 1, 8)])).edit(Edit::Place(vec![candidate(1, 1, 7)]));
    assert_eq!(user.digits(), "7.......9");
    assert!(!is_ruled_out(user.keys("u")));
    assert_eq!(user.digits(), "........9");
    assert!(is_ruled_out(user.keys("r")));
}

#[test]
fn it_leaves_notes_alone_but_strikes_candidates_and_is_never_the_player_s_own_strike() {
    let mut user = after_a_hint();
    assert_eq!(user.tap(1, 1).keys("n57").notes(1, 1), "57");
    assert_eq!(user.edit(Edit::FillCandidates(true)).notes(1, 1), "78");
    assert_eq!(user.board().game().struck, []);
    assert_eq!(user.keys("5").notes(1, 1), "578");
}

#[test]
fn two_tabs_both_add_to_what_has_been_practised() {
    let storage = Memory::default();
    remember_practice(&storage, Technique::XyWing).unwrap();
    remember_practice(&storage.clone(), Technique::Pointing).unwrap();
    remember_practice(&storage, Technique::XyWing).unwrap();
    assert_eq!(storage.get("practised").unwrap(), "sudoku-solver practised 1\nxy-wing\npointing");
    assert!(
        is_practised(&storage, Technique::Pointing) && !is_practised(&storage, Technique::XWing)
    );
}
