//! Tests a board that was read from a picture, and its corrections. A *doubt* is something that
//! may have been misread at a cell, and a digit's *role* is whether it is a clue or the
//! player's.

use super::*;
use crate::engine::{Cell, Doubt, Doubts};

/// Opens the puzzle as a picture gives it: the first cell holds a 7 of the player's, and the first
/// three cells are unsure.
fn transcribed(mut user: User) -> User {
    let marks = Marks { digits: grid("7"), ..Marks::NONE };
    let board = Board::new(&grid(PUZZLE), &marks).with_unsure(CellSet::from_bits(0b111));
    user.act(Action::Open(board.into(), Stage::Playing));
    user
}

#[test]
fn a_reading_is_kept_at_once_and_is_one_undo_step() {
    let mut user = User::new();
    user.keys("12");
    let mut user = transcribed(user);
    assert_eq!((user.stage(), user.new_tab().listed().len()), (Stage::Playing, 2));
    assert_eq!(user.keys("u").clues(), "12");
    assert_eq!(user.keys("r").digits(), "7");
}

#[test]
fn a_correction_keeps_the_cell_s_role_and_the_cursor() {
    let mut user = transcribed(User::new());
    let correct = |to| Edit::Correct { digit: Some(digit(to)), lacks_clues: false };
    user.tap(1, 1).edit(correct(8)).edit(correct(9)).tap(1, 2).edit(correct(5));
    assert_eq!((&user.clues()[..4], &user.digits()[..]), (".562", "9"));
    user.edit(Edit::Correct { digit: None, lacks_clues: false });
    assert_eq!(&user.clues()[..4], "..62");
    assert_eq!(&user.keys("u").clues()[..4], ".562");
}

#[test]
fn a_digit_switches_between_clue_and_mine() {
    let mut user = transcribed(User::new());
    user.tap(1, 1).edit(Edit::SwitchRole).tap(1, 2).edit(Edit::SwitchRole);
    assert_eq!((&user.clues()[..4], &user.digits()[..]), ("7.62", ".1"));
    assert_eq!(user.reload().keys("uu").board().clues(), grid(PUZZLE));
}

#[test]
fn a_doubt_stays_until_the_user_settles_it_and_undo_brings_it_back() {
    let unsure = |user: &mut User| user.board().unsure().len();
    let mut user = transcribed(User::new());
    user.edit(Edit::ShowSolution(grid(SOLUTION))).edit(Edit::HideSolution).tap(1, 2).keys("cm");
    assert_eq!(unsure(&mut user.reload().new_tab()), 3);
    assert_eq!(unsure(user.edit(Edit::Confirm)), 2);
    assert_eq!(unsure(user.tap(1, 3).keys("c6")), 1);
    assert_eq!(unsure(user.reload().keys("uuu")), 3);
    assert_eq!(unsure(user.edit(Edit::Restart)), 3);
}

fn opened(board: Board, doubt: Doubt, cell: Cell) -> User {
    let mut user = User::new();
    let board = board.with_doubts(&Doubts::of(doubt, CellSet::of(cell)));
    let stage = board.likely_stage();
    user.act(Action::Open(board.into(), stage));
    user
}

#[test]
fn a_doubt_about_a_cage_outlives_a_digit_and_a_reload_and_goes_with_a_new_sum() {
    let killer = User::new().choose(Kind::Killer).drag("11 12").keys("17").board().clone();
    let mut user = opened(killer, Doubt::Cage, cell(1, 1));
    user.keys("m").tap(1, 1).keys("8");
    assert_eq!(user.reload().board()[cell(1, 1)].doubt(), Some(Doubt::Cage));
    user.edit(Edit::Visit(cell(1, 1))).keys("1");
    assert_eq!(user.board()[cell(1, 1)].doubt(), Some(Doubt::Cage), "the sum is half typed");
    user.keys("1");
    assert_eq!((user.cages(), user.board().unsure()), (vec!["11: 11 12".into()], CellSet::EMPTY));
    assert_eq!(user.edit(Edit::Leave).stage(), Stage::Playing);
}

#[test]
fn a_visit_to_unsure_notes_makes_the_keys_mend_them() {
    let noted = User::playing().tap(1, 1).keys("n57").board().clone();
    let mut user = opened(noted, Doubt::Notes, cell(1, 1));
    assert_eq!(user.edit(Edit::Visit(cell(1, 1))).keys("58").notes(1, 1), "78");
    assert_eq!(user.edit(Edit::Confirm).board().unsure(), CellSet::EMPTY);
}

#[test]
fn all_the_digits_of_a_style_change_their_role_in_one_step() {
    let mut user = opened(*board(PUZZLE), Doubt::Role, cell(1, 2));
    user.edit(Edit::SetRoles { cells: CellSet::from_bits(0b1111), are_clues: false });
    assert_eq!((&user.digits()[..], user.board().unsure()), (".162", CellSet::EMPTY));
    assert_eq!(user.keys("u").board().clues(), grid(PUZZLE));
}

#[test]
fn candidates_become_notes_that_rule_nothing_out_and_back() {
    let mut user = User::playing();
    user.edit(Edit::FillCandidates(true)).tap(1, 1).keys("n7");
    let game = user.board().game();
    assert_eq!(user.edit(Edit::DeclareNotes).notes(1, 1), "589");
    assert_eq!(user.board().game().struck, []);
    assert_eq!(user.edit(Edit::DeclareCandidates).board().game(), game);
}

#[test]
fn notes_that_become_candidates_and_notes_again_are_as_they_were() {
    let mut user = User::playing();
    let before = user.tap(1, 1).keys("n57").board().marks();
    assert_eq!(user.edit(Edit::DeclareCandidates).edit(Edit::DeclareNotes).board().marks(), before);
}

#[test]
fn a_cage_that_is_erased_stays_in_doubt() {
    let killer = User::new().choose(Kind::Killer).drag("11 12").keys("17").board().clone();
    let mut user = opened(killer, Doubt::Cage, cell(1, 1));
    user.edit(Edit::Visit(cell(1, 1))).edit(Edit::Delete);
    assert_eq!((user.cages().len(), user.board().unsure().len()), (0, 1));
}

#[test]
fn a_doubt_about_a_cage_goes_with_the_cages() {
    let killer = User::new().choose(Kind::Killer).drag("11 12").keys("17").board().clone();
    let mut user = opened(killer, Doubt::Cage, cell(5, 5));
    assert_eq!(user.choose(Kind::Killer).board().unsure(), CellSet::EMPTY);
}
