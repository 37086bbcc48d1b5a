//! Several cells at once, notes without the Note mode, digit-first entry, and the settings.

use super::*;

/// Selects three cells of the first row: a blank one, a clue, and another blank one.
fn with_selection() -> User {
    let mut user = User::playing();
    user.edit(Edit::Select(cell(1, 2))).edit(Edit::Select(cell(1, 5)));
    user
}

#[test]
fn a_digit_is_noted_in_every_selected_blank_cell_as_one_undo_step() {
    let mut user = with_selection();
    user.keys("57");
    assert_eq!([user.notes(1, 1), user.notes(1, 5), user.digits()], ["57", "57", ""]);
    user.tap(9, 9).reload().keys("u");
    assert_eq!([user.notes(1, 1), user.notes(1, 5)], ["5", "5"]);
    assert_eq!(user.workspace.aim().selection().len(), 3);
}

#[test]
fn a_note_is_added_where_it_lacks_before_it_is_removed_from_all() {
    let mut user = User::playing();
    user.edit(Edit::Note(digit(5))).edit(Edit::Select(cell(1, 5))).keys("5");
    assert_eq!([user.notes(1, 1), user.notes(1, 5)], ["5", "5"]);
    user.keys("5");
    assert_eq!([user.notes(1, 1), user.notes(1, 5)], ["", ""]);
}

#[test]
fn candidates_are_struck_only_where_they_fit() {
    let mut user = with_selection();
    user.edit(Edit::FillCandidates(true)).keys("8");
    assert_eq!([user.notes(1, 1), user.notes(1, 5)], ["579", "45"]);
    assert_eq!(user.keys("1").remark, Some(Remark::DoesNotFit(digit(1))));
}

#[test]
fn a_selection_is_coloured_and_erased_at_once_and_keeps_its_clues() {
    let mut user = with_selection();
    user.keys("5").edit(Edit::Paint(Colour::Pink, None)).keys("<");
    let colours = [1, 2, 5, 6].map(|column| user.board()[cell(1, column)].colour.is_some());
    assert_eq!(colours, [true, true, true, false]);
    assert_eq!([user.notes(1, 1), user.notes(1, 5)], ["", ""]);
    assert_eq!((user.board().clues(), user.remark), (grid(PUZZLE), None));
    assert_eq!(user.keys("u").notes(1, 1), "5");
}

#[test]
fn while_entering_a_digit_ends_the_selection_and_erase_clears_it() {
    let select = |user: &mut User| {
        user.tap(1, 1).edit(Edit::Select(cell(1, 3)));
    };
    let mut user = User::new();
    select(user.keys("1234"));
    assert_eq!(user.keys("9<<").clues(), "12.4");
    select(&mut user);
    assert_eq!(user.keys("<").clues(), ".2.4");
}

#[test]
fn a_held_digit_goes_into_each_tapped_cell_and_a_second_tap_takes_it_out() {
    let mut user = User::playing();
    user.edit(Edit::Hold(Some(digit(7)))).edit(Edit::Stamp(cell(1, 1))).reload();
    assert_eq!(user.edit(Edit::Stamp(cell(1, 2))).remark, None);
    assert_eq!(user.digits(), "7");
    assert_eq!(user.edit(Edit::Stamp(cell(1, 1))).digits(), "");
    assert_eq!(user.keys("n").edit(Edit::Stamp(cell(1, 5))).notes(1, 5), "7");
}

#[test]
fn another_key_lets_go_of_the_held_digit_and_deselect_ends_the_selection() {
    for key in [Edit::Erase, Edit::Digit(digit(5)), Edit::Deselect] {
        let mut user = User::playing();
        user.edit(Edit::Hold(Some(digit(7)))).edit(key);
        assert_eq!(user.workspace.aim().held_digit, None);
    }
    assert_eq!(with_selection().edit(Edit::Deselect).keys("4").digits(), "....4");
}

#[test]
fn settings_are_kept_and_a_later_version_s_are_not_guessed_at() {
    let storage = Memory::default();
    let chosen = Settings { is_digit_first: true, ..Settings::default() };
    chosen.save(&storage).unwrap();
    assert_eq!(storage.get("settings").unwrap(), "sudoku-solver settings 1\ndigit-first");
    assert_eq!(Settings::load(&storage), chosen);
    storage.set("settings", "sudoku-solver settings 2\ndigit-first").unwrap();
    assert_eq!(Settings::load(&storage), Settings::default());
}
