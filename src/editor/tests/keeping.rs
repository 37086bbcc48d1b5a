//! Tests which puzzles are kept in the browser's storage, and how they come back.

use super::*;

#[test]
fn typing_goes_on_where_it_was_after_a_reload_or_on_a_new_visit() {
    assert_eq!(User::new().keys("12..").reload().keys("3").clues(), "12..3");
    assert_eq!(User::new().keys("12..").new_tab().keys("<3").clues(), "12.3");
    assert_eq!(User::playing().keys("n").reload().keys("5").notes(1, 1), "5");
}

#[test]
fn every_typed_puzzle_is_kept_with_its_own_history() {
    let mut user = with_puzzles(40).new_tab();
    assert_eq!(user.listed().len(), 40);
    assert_eq!(user.pick(39).clues(), "1");
    assert_eq!(user.tap(5, 5).keys("u").clues(), "12");
    assert_eq!(user.listed()[0], "12");
}

#[test]
fn undo_runs_through_an_opened_puzzle_s_history_and_then_brings_back_the_one_before() {
    let mut user = User::new();
    user.keys("12!34");
    assert_eq!(user.pick(1).reload().keys("u").clues(), "1");
    assert_eq!(user.keys("uu").clues(), "34");
    assert_eq!(user.keys("rrr").clues(), "12");
}

#[test]
fn a_puzzle_that_is_opened_is_kept_before_any_move_and_only_once() {
    let mut user = User::new();
    user.act(Action::Open(board("12"), Stage::Entering));
    assert_eq!(user.new_tab().listed(), ["12"]);
    assert_eq!(User::new().import(&user.workspace.backup()).added, 1);
    assert_eq!(user.keys("!").open("12").open("12").listed(), ["12"]);
    assert_eq!(user.new_tab().open("3").open("12").listed(), ["12", "3"]);
}

#[test]
fn a_link_opened_again_leaves_the_game_that_was_played_from_it() {
    let mut user = User::new();
    user.open(".2").keys("7").open(".2");
    assert_eq!((user.digits(), user.listed().len()), ("".into(), 2));
    assert_eq!(user.pick(1).digits(), "7");
}

#[test]
fn the_puzzle_on_the_board_is_deleted_and_comes_back_whole() {
    for is_reloaded in [false, true] {
        let mut user = User::new();
        let entry = user.keys("12").workspace.listing().entries.remove(0);
        user.workspace.delete(&entry);
        if is_reloaded {
            user.reload();
        }
        assert!(user.board().is_blank() && user.listed().is_empty());
        assert_eq!((user.keys("u").clues(), user.listed()), ("12".into(), vec!["12".into()]));
        assert_eq!(user.workspace.can_redo(), is_reloaded);
    }
}

#[test]
fn an_untouched_example_takes_no_place_but_survives_a_reload() {
    let mut user = User::new();
    user.keys("1").act(Action::TryExample(board(PUZZLE))).tap(5, 5).keys("n").reload();
    assert_eq!((user.board().clues(), user.listed()), (grid(PUZZLE), vec!["1".into()]));
    assert_eq!(user.keys("5").listed().len(), 2);
}

#[test]
fn undo_and_redo_walk_across_puzzles_and_a_reload() {
    let mut user = User::new();
    user.keys("123u!4").open("5").reload();
    for (key, clues) in "uuuurrrrr".chars().zip(["4", "", "12", "1", "12", "", "4", "5", "5"]) {
        assert_eq!(user.keys(&key.to_string()).clues(), clues);
    }
}

#[test]
fn browsing_a_collection_saves_nothing_and_is_one_undo_step() {
    let mut user = User::new();
    user.keys("12");
    for index in 0..300 {
        user.act(Action::Browse { collection: 1, board: board(&PUZZLE[index % 50..]) });
    }
    user.act(Action::Browse { collection: 2, board: board("9") });
    assert_eq!(user.listed(), ["12"]);
    assert_eq!(user.keys("uu").clues(), "12");
    assert_eq!(user.keys("u").clues(), "1");
}

#[test]
fn a_browsed_puzzle_that_was_touched_is_kept() {
    let browse = |clues| Action::Browse { collection: 1, board: board(clues) };
    let mut user = User::new();
    user.act(browse(".1")).keys("7").act(browse(".2"));
    assert_eq!(user.listed(), ["71"]);
    assert_eq!(user.keys("u").clues(), "71");
}

#[test]
fn each_tab_keeps_its_board_and_neither_overwrites_the_other() {
    let mut first = User::new();
    let mut second = first.keys("1").new_tab();
    second.keys("2");
    assert_eq!(first.reload().clues(), "1");
    assert_eq!(first.keys("3").listed(), ["13", "12"]);
    assert_eq!(second.keys("4").listed(), ["124", "13"]);
}

#[test]
fn an_idle_tab_does_not_pose_as_the_newest() {
    let mut idle = User::new();
    let mut busy = idle.keys("1").new_tab();
    busy.keys("!2");
    idle.reload().tap(4, 4).keys("..");
    assert_eq!(busy.new_tab().clues(), "2");
}

#[test]
fn a_puzzle_that_undo_emptied_is_still_listed_and_opens_whole() {
    let mut user = User::new();
    user.keys("9!").keys(PUZZLE).keys(&"u".repeat(29)).keys("8");
    assert_eq!(user.clues(), "98");
    assert_eq!(user.pick(1).board().clues(), grid(PUZZLE));
    assert_eq!(User::new().keys("5u").listed(), [""; 0]);
}

#[test]
fn deleting_can_be_undone() {
    let mut user = with_puzzles(3);
    let (listed, entries) = (user.listed(), user.workspace.listing().entries);
    user.workspace.delete(&entries[1]);
    user.workspace.delete(&entries[2]);
    assert_eq!(user.new_tab().listed(), listed[..1]);
    assert_eq!(user.workspace.listing().entries, entries);
    assert_eq!(user.keys("u").remark, Some(Remark::Undeleted));
    user.workspace.undelete(&entries[1].key);
    assert_eq!(user.new_tab().listed(), listed);
    assert_eq!(user.pick(2).tap(1, 1).keys("u").clues(), "12");
}

#[test]
fn what_cannot_be_read_is_reported_and_never_written_over() {
    for (text, error) in
        [("{", LoadError::Damaged), ("sudoku-solver 99 later", LoadError::NewerVersion)]
    {
        let mut user = User::new();
        let key = user.keys("1").shared.keys().remove(0);
        user.shared.set(&key, text).unwrap();
        assert_eq!(
            (user.new_tab().load_error, user.reload().load_error),
            (Some(error), Some(error))
        );
        assert_eq!(user.keys("2").listed(), ["12"]);
        assert_eq!(
            (user.shared.get(&key).unwrap(), user.workspace.listing().unreadable),
            (text.into(), 1)
        );
    }
}
