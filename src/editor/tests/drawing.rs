//! Drawing cages and regions, and mending a slip in either.

use super::*;
use crate::engine::diagnosis::Flaw;

fn small(kind: Kind) -> User {
    let mut user = User::new();
    user.edit(Edit::Resize(4)).choose(kind);
    user
}

fn killer() -> User {
    let mut user = User::new();
    user.choose(Kind::Killer);
    user
}

#[test]
fn a_cage_is_one_drag_and_its_sum() {
    let mut user = killer();
    user.drag("11 12").keys("17").drag("13 23 22").keys("20").drag("14 15").keys("4");
    assert_eq!(user.cages(), ["17: 11 12", "20: 13 22 23", "4: 14 15"]);
    assert_eq!((user.clues(), user.faults()), (String::new(), Vec::new()));
}

#[test]
fn taps_and_the_keyboard_draw_the_same_cages_as_drags() {
    let expected = ["9: 11 12 21", "5: 13"];
    assert_eq!(
        killer().tap(1, 1).tap(1, 2).tap(2, 1).keys("9").tap(1, 3).keys("5").cages(),
        expected
    );
    let mut user = killer();
    for (row, column) in [(1, 2), (1, 1), (2, 1)] {
        user.edit(Edit::Select(cell(row, column)));
    }
    assert_eq!(user.keys("9\n5").cages(), expected);
}

#[test]
fn a_stray_tap_leaves_no_cage() {
    assert_eq!(killer().tap(5, 5).tap(1, 1).keys("3").cages(), ["3: 11"]);
}

#[test]
fn a_tapped_cage_takes_a_new_sum_and_gains_or_loses_cells() {
    let mut user = killer();
    user.drag("11 12 13").keys("17").drag("21 22").keys("8");
    assert_eq!(user.tap(1, 2).keys("16").cages()[0], "16: 11 12 13");
    assert_eq!(user.tap(1, 1).tap(1, 3).cages()[0], "16: 11 12");
    assert_eq!(user.tap(2, 2).tap(2, 3).cages(), ["16: 11 12", "8: 21 22 23"]);
    assert_eq!(user.keys("<").cages(), ["16: 11 12"]);
}

#[test]
fn a_drag_mends_the_cage_that_it_mostly_covers_and_takes_cells_from_others() {
    let mut user = killer();
    user.drag("11 12 13").keys("17");
    assert_eq!(user.drag("11 12").cages(), ["17: 11 12"]);
    assert_eq!(user.drag("11 12 21").cages(), ["17: 11 12 21"]);
    assert_eq!(user.drag("21 22").cages(), ["17: 11 12", "?: 21 22"]);
}

#[test]
fn a_drag_that_starts_in_a_finished_cage_says_so_and_does_not_take_its_sum() {
    let mut user = killer();
    assert_eq!(user.drag("14 15").keys("9").drag("11 12").remark, None);
    assert_eq!(user.drag("14 24 25").remark, Some(Remark::CageChanged(9)));
    assert_eq!(user.cages(), ["?: 11 12", "?: 14 24 25", "9: 15"]);
}

#[test]
fn a_cage_can_be_tapped_in_reading_order() {
    let mut user = killer();
    assert_eq!(
        user.tap(1, 3).tap(2, 1).tap(2, 2).tap(2, 3).keys("15").cages(),
        ["15: 13 21 22 23"]
    );
}

#[test]
fn erase_takes_back_each_figure_and_then_the_cage() {
    let mut user = killer();
    user.drag("11 12").keys("17");
    assert_eq!(user.keys("<").cages(), ["1: 11 12"]);
    assert_eq!(user.keys("5").cages(), ["15: 11 12"]);
    assert_eq!(user.keys("<<").cages(), ["?: 11 12"]);
    assert!(user.keys("<").board().is_blank());
}

#[test]
fn a_cage_that_is_undone_does_not_come_back_with_the_next() {
    assert_eq!(killer().drag("11 12").keys("u").drag("31 32").keys("3").cages(), ["3: 31 32"]);
}

#[test]
fn a_sum_is_at_fault_only_once_it_cannot_be_the_start_of_a_right_one() {
    let is_impossible =
        |user: &User| matches!(user.faults()[..], [Fault::Flaw(Flaw::ImpossibleSum { .. })]);
    assert_eq!(killer().drag("11 12").keys("1").faults(), []);
    assert!(is_impossible(killer().drag("11 12").keys("2")));
    assert!(is_impossible(killer().drag("11 12").keys("18")));
    assert!(is_impossible(killer().drag("11 12").keys("1").drag("21 22")));
    assert_eq!(killer().drag("11 12").keys("0").remark, Some(Remark::NoSuchSum));
}

#[test]
fn digits_that_repeat_in_a_cage_or_miss_its_sum_are_at_fault() {
    let playing = |first: &str, second: &str| {
        let mut user = killer();
        user.drag("13 14 24").keys("10m").tap(1, 3).keys(first).tap(2, 4).keys(second).faults()
    };
    assert_eq!(playing("1", "2"), []);
    assert!(matches!(playing("2", "2")[..], [Fault::Flaw(Flaw::RepeatInCage { .. })]));
    assert!(matches!(playing("7", "4")[..], [Fault::SumMissed { total: 11, .. }]));
    // The third cell would need a second 3.
    assert!(matches!(playing("3", "4")[..], [Fault::SumMissed { total: 7, .. }]));
}

#[test]
fn the_last_sum_is_what_the_others_leave() {
    let mut user = small(Kind::Killer);
    user.drag("11 12 13 14")
        .keys("10")
        .drag("21 22 23 24")
        .keys("10")
        .drag("31 32 33 34")
        .keys("10");
    assert_eq!(last_sum(user.drag("41 42").board()), None);
    assert_eq!(last_sum(user.keys("3").board()), None);
    let last = last_sum(user.drag("43 44").board()).unwrap();
    assert_eq!(user.edit(Edit::SetSums(vec![last])).cages()[4], "7: 43 44");
    assert!(matches!(
        user.tap(4, 4).keys("6").faults()[..],
        [Fault::Flaw(Flaw::WrongTotal { total: 39, .. })]
    ));
}

#[test]
fn the_last_region_fills_itself_and_the_keys_go_on_to_the_clues() {
    let mut user = small(Kind::Jigsaw);
    user.drag("11 12 13 21").drag("14 22 23 24");
    assert_eq!((user.board().lack(), user.faults()), (Some(Lack::Regions), Vec::new()));
    assert_eq!(user.keys("m").remark, Some(Remark::NoPuzzle(Lack::Regions)));
    assert_eq!(user.drag("31 32 33 41").regions()[3], "34 42 43 44");
    assert_eq!(user.keys("12").clues(), "12");
}

#[test]
fn a_region_can_be_drawn_in_several_strokes_or_taps() {
    let mut user = small(Kind::Jigsaw);
    assert_eq!(user.drag("11 12").faults(), []);
    assert_eq!(user.drag("13 21").regions(), ["11 12 13 21"]);
    assert_eq!(user.tap(1, 4).tap(2, 4).tap(2, 3).tap(2, 2).regions()[1], "14 22 23 24");
}

#[test]
fn a_region_of_the_wrong_size_is_at_fault_until_it_is_mended() {
    let mut user = small(Kind::Jigsaw);
    assert_eq!(user.drag("11 12 13 14 21").faults().len(), 1);
    assert_eq!(user.tap(1, 4).faults(), []);
    assert_eq!(user.drag("31 32 33").tap(1, 4).faults().len(), 1);
    assert_eq!(user.drag("31 32 33 41").faults(), []);
}

#[test]
fn two_regions_of_a_whole_jigsaw_can_trade_cells() {
    let mut user = small(Kind::Jigsaw);
    user.drag("11 12 13 21")
        .drag("14 22 23 24")
        .drag("31 32 33 41")
        .edit(Edit::Draw(Some(Shape::Region)));
    assert_eq!(user.drag("11 12").workspace.aim().selection().len(), 4);
    user.drag("11 12 21 22").drag("13 14 23 24");
    assert_eq!(user.regions(), ["11 12 21 22", "13 14 23 24", "31 32 33 41", "34 42 43 44"]);
}

#[test]
fn a_region_can_be_tapped_in_reading_order() {
    let mut user = small(Kind::Jigsaw);
    assert_eq!(user.tap(1, 4).tap(2, 2).tap(2, 3).tap(2, 4).regions(), ["14 22 23 24"]);
}
