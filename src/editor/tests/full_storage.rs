//! What happens when the storage has no room.

use super::*;

#[test]
fn short_of_room_old_histories_go_before_any_board() {
    let mut user = with_puzzles(5);
    user.shared.limit.set(Some(user.shared.size()));
    user.keys("!987");
    assert_eq!((user.workspace.saving(), user.listed().len()), (Saving::HistoriesDropped, 6));
    assert_eq!(user.new_tab().pick(5).tap(1, 1).keys("u").remark, Some(Remark::OtherPuzzle));
    assert_eq!(user.new_tab().pick(1).tap(1, 1).keys("u").remark, Some(Remark::Undone));
}

#[test]
fn with_no_room_the_failure_stands_until_a_save_works() {
    let mut user = User::new();
    user.shared.limit.set(Some(0));
    assert_eq!(user.keys("12").tap(3, 3).reload().workspace.saving(), Saving::Failed);
    assert_eq!(User::new().import(&user.workspace.backup()).added, 1);
    user.shared.limit.set(None);
    assert_eq!(user.tap(1, 3).workspace.saving(), Saving::Whole);
    assert_eq!(user.listed(), ["12"]);
}

#[test]
fn a_puzzle_without_room_is_stored_as_soon_as_a_deletion_makes_some() {
    let mut user = User::new();
    user.open("123456").open("654321").keys("!");
    user.shared.limit.set(Some(user.shared.size()));
    assert_eq!(user.keys("98").workspace.saving(), Saving::Failed);
    user.delete(2).delete(1).keys("!7");
    assert_eq!(user.new_tab().listed(), ["7", "98"]);
}

#[test]
fn the_warning_stands_while_a_puzzle_that_left_the_board_waits_for_room() {
    let mut user = User::new();
    user.shared.limit.set(Some(40));
    user.keys("123456789!7").reload();
    assert_eq!(user.workspace.saving(), Saving::Failed);
    assert_eq!(user.listed(), ["7", "123456789"]);
    user.shared.limit.set(None);
    assert_eq!(user.tap(5, 5).new_tab().listed(), ["7", "123456789"]);
}

#[test]
fn a_waiting_puzzle_does_not_overwrite_what_another_tab_saved_meanwhile() {
    let mut first = User::new();
    let mut second = first.open("1").new_tab();
    first.shared.limit.set(Some(first.shared.size()));
    assert_eq!(first.keys("c.2345").workspace.saving(), Saving::Failed);
    first.shared.limit.set(None);
    second.keys("c.9");
    first.tap(5, 5);
    assert_eq!(first.new_tab().listed(), ["19", "12345"]);
}
