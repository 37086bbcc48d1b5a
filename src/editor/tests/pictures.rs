use super::*;

/// Has just read the puzzle from a picture, with a 7 of the player's in its first cell.
fn transcribed(mut user: User) -> User {
    let marks = Marks { digits: grid("7"), ..Marks::NONE };
    user.act(Action::Transcribe(Board::new(&grid(PUZZLE), &marks).into()));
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
