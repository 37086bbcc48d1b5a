//! What the status says in each situation that a user can get into.

use super::*;
use crate::editor::{Board, Edit, Saving, Stage, apply};
use crate::engine::testing::{cell, grid};
use crate::engine::{Cage, Cell, CellSet, Doubt, Doubts, Marks, Puzzle, Rule, Rules};
use crate::service::{self, Counted};
use crate::words::card::Card;
use crate::words::editing;
use crate::words::mistakes::Excuses;

const PUZZLE: &str =
    ".162...3.34......2....91.....7.8.96.6.......3.38.7.2.....62....1......76.6...832.";

fn board(clues: &str, own_digits: &str) -> Board {
    Board::new(&grid(clues), &Marks { digits: grid(own_digits), ..Marks::NONE })
}

fn solved(board: Board) -> Board {
    let solution = service::solve(&board.clues()).solution.unwrap();
    board.with_solution(&solution)
}

fn facts(board: &Board) -> Facts<'_> {
    let clues = board.clues();
    let counting = if board.lack().is_some() {
        Counting::NotBegun
    } else {
        Counting::Done(board.puzzle().count(1001).unwrap())
    };
    let aim = board.first_aim(board.likely_stage());
    Facts {
        board,
        aim,
        clue_faults: crate::editor::faults(board, aim, &clues).leak(),
        faults: crate::editor::faults(board, aim, &board.solution().unwrap_or(board.grid())).leak(),
        counting,
        excuses: Excuses::default(),
        marked_wrong: 0,
        looks_finished: false,
        cause: None,
        other_kind: None,
        lists_combinations: false,
    }
}

fn no_news() -> News {
    News {
        activity: None,
        notice: None,
        has_urgent_detail: false,
        saving: Saving::Whole,
        unsure: CellSet::EMPTY,
        compared_with: None,
    }
}

fn notice(kind: NoticeKind) -> Option<Notice> {
    Some(Notice { text: "Notice.".into(), kind })
}

fn verdict() -> Status {
    Status::new("Verdict", Tone::Good, "Detail.")
}

#[test]
fn an_empty_board_says_how_to_begin() {
    assert_eq!(about_board(&facts(&Board::default())).detail, Detail::default());
}

#[test]
fn a_duplicate_among_the_clues_comes_before_one_of_the_player_s() {
    assert_eq!(about_board(&facts(&board("11", "..22"))).headline, "Two 1s in row 1");
    assert_eq!(about_board(&facts(&board("1", "..22"))).headline, "Two 2s in row 1");
}

#[test]
fn a_duplicate_that_a_changed_clue_made_is_put_down_to_the_clue() {
    let board = board(".1", "1");
    let excuses = Excuses { older_than_clues: CellSet::of(Cell::FIRST), ..Excuses::default() };
    assert_eq!(about_board(&Facts { excuses, ..facts(&board) }).headline, "The clues have changed");
}

#[test]
fn a_missed_sum_is_not_named_while_a_cage_may_be_misread() {
    let cage = Cage { cells: CellSet::of(Cell::FIRST), sum: Some(7) };
    let rules = Rules::classic().with_extras(vec![Rule::Cage(cage)]).unwrap();
    let marks = Marks { digits: grid("5"), ..Marks::NONE };
    let board = Board::of_puzzle(&Puzzle::new(grid(PUZZLE), rules).unwrap(), &marks);
    let headline = |unsure| {
        about_board(&Facts { excuses: Excuses { unsure, ..Excuses::default() }, ..facts(&board) })
            .headline
    };
    assert_eq!(headline(CellSet::EMPTY), "The 7 cage adds up to 5");
    assert_eq!(headline(cage.cells), "Something does not fit");
}

#[test]
fn a_proper_puzzle_invites_solve_and_a_game_counts_its_blanks() {
    let invitation = Detail::Plain("Press Solve, or Play to try it yourself.".into());
    assert_eq!(about_board(&facts(&board(PUZZLE, ""))).detail, invitation);
    let with_wrong_digit = board(PUZZLE, "5");
    assert_eq!(
        about_board(&facts(&with_wrong_digit)),
        Status::new("52 cells to go", Tone::Plain, "")
    );
    let editing_clues = about_board(&Facts {
        aim: with_wrong_digit.first_aim(Stage::Entering),
        ..facts(&with_wrong_digit)
    });
    assert_eq!(editing_clues.tone, Tone::Plain);
    let marked = about_board(&Facts { marked_wrong: 1, ..facts(&with_wrong_digit) });
    assert_eq!(marked, Status::new("1 digit does not fit", Tone::Bad, "52 cells to go."));
}

#[test]
fn a_solution_counts_wrong_digits_unless_the_clues_changed_after_them() {
    let board = solved(board(PUZZLE, "5"));
    let blamed = Detail::Plain("You had 1 wrong digit. Undo shows your digits again.".into());
    assert_eq!(about_board(&facts(&board)).detail, blamed);
    let excuses = Excuses { older_than_clues: CellSet::of(Cell::FIRST), ..Excuses::default() };
    let excused = about_board(&Facts { excuses, ..facts(&board) }).detail;
    assert!(matches!(excused, Detail::Plain(text) if text.contains("before the clues changed")));
}

#[test]
fn one_of_several_solutions_is_never_called_solved() {
    let status = about_board(&facts(&solved(board("123", ""))));
    assert_eq!(status.tone, Tone::Caution);
    assert!(status.headline.contains("solutions"));
}

#[test]
fn a_solution_beside_a_question_about_the_kind_is_called_one_of_several() {
    let board = solved(board("123", ""));
    let status = about_board(&Facts { other_kind: Some("Is it?".into()), ..facts(&board) });
    assert_eq!(status, Status::new("One of several solutions", Tone::Caution, "Is it?"));
}

#[test]
fn an_unsure_cell_is_named_beside_a_solution_and_beside_a_hint() {
    let unsure = CellSet::of(cell(1, 2));
    let caveat = "Row 1, column 2 may be misread.";
    let about_solution = about_board(&facts(&solved(board(PUZZLE, "").with_unsure(unsure))));
    assert_eq!(
        with_news(about_solution, News { unsure, ..no_news() }),
        Status::new("Solved, if read right", Tone::Caution, caveat)
    );
    let hint = Activity::Nudge { card: Box::new(Card::titled("Look")), has_more: true };
    assert_eq!(
        with_news(verdict(), News { activity: Some(hint), unsure, ..no_news() }),
        Status::new("Look", Tone::Hint, format!("Press Hint for more. {caveat}"))
    );
}

#[test]
fn an_aside_gives_way_to_what_is_wrong_with_the_clues() {
    let detail = |kind, has_urgent_detail| {
        with_news(verdict(), News { notice: notice(kind), has_urgent_detail, ..no_news() }).detail
    };
    assert_eq!(detail(NoticeKind::Aside, false), Detail::Plain("Notice.".into()));
    assert_eq!(detail(NoticeKind::Aside, true), verdict().detail);
    assert_eq!(detail(NoticeKind::Problem, true), Detail::Problem("Notice.".into()));
}

#[test]
fn a_notice_does_not_hide_that_the_work_is_not_saved() {
    let news = News { notice: notice(NoticeKind::Plain), saving: Saving::Failed, ..no_news() };
    let detail = with_news(verdict(), news).detail;
    assert!(
        matches!(detail, Detail::Problem(text) if text.starts_with("Notice.") && text.contains("not saved"))
    );
}

#[test]
fn a_refusal_takes_the_headline_from_the_last_board_s_verdict() {
    let refused = with_news(verdict(), News { notice: notice(NoticeKind::Refusal), ..no_news() });
    assert_eq!((&refused.headline[..], refused.tone), ("Nothing opened", Tone::Bad));
    let news =
        News { notice: notice(NoticeKind::RefusedPicture), unsure: CellSet::ALL, ..no_news() };
    let Status { headline, detail, .. } = with_news(verdict(), news);
    assert_eq!((&headline[..], detail), ("Picture not read", Detail::Problem("Notice.".into())));
}

#[test]
fn a_search_that_gave_up_is_never_shown_as_a_count() {
    let board = board(PUZZLE, "");
    for count in [0, 1] {
        let counted = Counted { puzzle: board.clues(), count, at_limit: false, gave_up: true };
        let status = about_board(&Facts { counting: Counting::Done(counted), ..facts(&board) });
        assert_eq!(status.headline, "Too hard to check");
    }
}

#[test]
fn the_cage_under_the_cursor_has_its_remaining_sum_and_its_combinations() {
    let cage =
        Cage { cells: [cell(1, 1), cell(1, 5), cell(1, 6)].into_iter().collect(), sum: Some(16) };
    let rules = Rules::classic().with_extras(vec![Rule::Cage(cage)]).unwrap();
    let marks = Marks { digits: grid("7"), ..Marks::NONE };
    let board = Board::of_puzzle(&Puzzle::new(grid(PUZZLE), rules).unwrap(), &marks);
    let detail =
        |lists_combinations| about_board(&Facts { lists_combinations, ..facts(&board) }).detail;
    assert_eq!(detail(false), Detail::Plain("This cage has 9 left for 2 cells.".into()));
    assert_eq!(detail(true), Detail::Plain("9 left for 2 cells: 1+8, 3+6, 4+5".into()));
}

/// Makes a killer whose cages are its rows, with these sums.
fn caged_rows(sums: [Option<u16>; 9]) -> Board {
    let cage =
        |(row, sum)| Rule::Cage(Cage { cells: CellSet::rectangle(Cell::new(row, 0), 1, 9), sum });
    let rules = Rules::classic().with_extras(sums.into_iter().enumerate().map(cage).collect());
    Board::of_puzzle(&Puzzle::new(grid(PUZZLE), rules.unwrap()).unwrap(), &Marks::NONE)
}

#[test]
fn a_cage_that_was_left_without_a_sum_is_pointed_out() {
    let board = caged_rows(std::array::from_fn(|row| (row < 7).then_some(45)));
    let advice = "Choose the cage at row 8, column 1, and type its sum.";
    assert_eq!(about_board(&facts(&board)).detail, Detail::Plain(advice.into()));
    assert_eq!(editing::entered(&board), "2 cages with no sum");
}

#[test]
fn a_cage_that_may_be_misread_does_not_hide_the_verdict() {
    let doubts = Doubts::of(Doubt::Cage, CellSet::of(Cell::FIRST));
    let board = caged_rows([Some(45); 9]).with_doubts(&doubts);
    let (_, aim) = apply(&board, facts(&board).aim, Edit::Visit(Cell::FIRST)).unwrap();
    assert_eq!(
        about_board(&Facts { aim, ..facts(&board) }).headline,
        "One solution, if read right"
    );
}
