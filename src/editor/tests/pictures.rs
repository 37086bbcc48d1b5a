//! Tests a board that was read from a picture, and its corrections. A *doubt* is a cell that may
//! have been misread, and a digit's *role* is whether it is a clue or the player's.

use super::*;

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
