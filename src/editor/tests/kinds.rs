//! Changing the kind and the size of a puzzle.

use super::*;
use crate::engine::{Boxes, Puzzle, Rule, Rules};

#[test]
fn a_smaller_grid_keeps_what_fits_and_one_undo_brings_back_the_rest() {
    let mut user = User::new();
    user.keys("19..3..4\n2").choose(Kind::Killer).drag("11 12").keys("10").drag("16 17").keys("9");
    let before = user.board().clone();
    user.edit(Edit::Resize(6));
    assert_eq!((user.clues(), user.cages()), ("1...3.2".into(), vec!["10: 11 12".into()]));
    assert_eq!(*user.keys("u").board(), before);
}

#[test]
fn kinds_combine_and_classic_takes_them_all_away() {
    let mut user = User::new();
    user.keys("12")
        .edit(Edit::Resize(6))
        .choose(Kind::Diagonal)
        .choose(Kind::Killer)
        .choose(Kind::Windoku);
    assert_eq!(user.board().kinds(), [Kind::Killer, Kind::Diagonal, Kind::Windoku]);
    assert_eq!(user.board().rules().size(), 9);
    assert_eq!(user.edit(Edit::Resize(4)).choose(Kind::Killer).board().kinds(), [Kind::Diagonal]);
    assert_eq!(*user.choose(Kind::Classic).board(), *board("12"));
}

#[test]
fn typing_wraps_and_ends_at_the_edges_of_a_small_grid() {
    let mut user = User::new();
    assert_eq!(user.edit(Edit::Resize(4)).keys("12343<4\n2").clues(), "12344...2");
    assert_eq!(user.keys("5").remark, Some(Remark::NoSuchDigit(digit(5))));
    assert_eq!(user.tap(4, 4).keys("11").remark, Some(Remark::PastLastCell));
    assert_eq!(user.tap(5, 1).workspace.aim().cursor, cell(4, 4));
}

#[test]
fn a_game_goes_on_under_an_added_rule_and_its_notes_follow_that_rule() {
    let mut user = User::playing();
    user.tap(9, 9).keys("n57n").choose(Kind::Diagonal).tap(1, 1).keys("7");
    assert_eq!((user.stage(), user.notes(9, 9)), (Stage::Playing, "5".into()));
}

#[test]
fn clear_keeps_the_kind_until_it_is_pressed_again() {
    let mut user = User::new();
    user.edit(Edit::Resize(6)).choose(Kind::Killer).drag("11 12").keys("3!");
    assert!(user.board().is_blank());
    assert_eq!(user.drag("21 22").keys("4").cages(), ["4: 21 22"]);
    assert_eq!(*user.keys("!!").board(), Board::default());
    assert_eq!(user.listed().len(), 2);
}

#[test]
fn a_change_of_kind_that_drops_something_leaves_the_old_puzzle_in_my_puzzles() {
    let mut user = User::new();
    user.choose(Kind::Killer).drag("11 12").keys("3");
    let killer = user.board().clone();
    assert_eq!(user.choose(Kind::Killer).remark, Some(Remark::DroppedByKind));
    user.keys("12");
    assert!(user.workspace.listing().entries.iter().any(|entry| *entry.board == killer));
    assert_eq!(*user.keys("uuu").board(), killer);
}

fn with_rules(rules: Rules) -> User {
    let puzzle = Puzzle::fitted(grid("1"), rules);
    let mut user = User::new();
    user.act(Action::Open(Board::of_puzzle(&puzzle, &Marks::NONE).into(), Stage::Entering));
    user
}

#[test]
fn a_puzzle_with_one_diagonal_gains_the_other_as_an_x() {
    let mut user = with_rules(Rules::classic().with_extras(vec![Rule::DiagonalUp]).unwrap());
    assert_eq!(
        user.edit(Edit::AddKind(Kind::Diagonal)).board().rules().extras(),
        [Rule::Diagonals]
    );
}

#[test]
fn clear_keeps_the_size_of_a_jigsaw_that_could_have_no_boxes() {
    let rows = (0..5).map(|row| CellSet::rectangle(cell(row + 1, 1), 1, 5)).collect();
    let mut user = with_rules(Rules::new(5, Boxes::Regions(rows), Vec::new()).unwrap());
    let board = user.keys("!").board();
    assert_eq!(
        (board.is_blank(), board.kinds(), board.rules().size()),
        (true, vec![Kind::Jigsaw], 5)
    );
}
