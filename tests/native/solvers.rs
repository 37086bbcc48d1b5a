//! Tests that all three solvers give the right verdicts, solutions and counts.

use std::cell::RefCell;

use proptest::collection::vec;
use proptest::prop_oneof;
use sudoku_solver::{
    Grid, Request, Response, ServiceError, SolverKind, Verdict, count_all, solve_all, solve_with,
};

use crate::support::*;

const SOLVERS: [SolverKind; 3] = [SolverKind::History, SolverKind::Backtracking, SolverKind::Fast];

/// Returns the verdict, after checking the solution that comes with it.
fn verdict(puzzle: &str, solver: SolverKind) -> Verdict {
    let Response::Solved(solved) = ask(Request::Solve { puzzle: puzzle.parse().unwrap(), solver })
    else {
        panic!("no answer for {puzzle}")
    };
    match solved.solution {
        Some(solution) => assert!(rules::solves(&solution.to_string(), puzzle), "{puzzle}"),
        None => assert!(!matches!(solved.verdict, Verdict::Unique | Verdict::Multiple), "{puzzle}"),
    }
    solved.verdict
}

fn assert_all_solvers_say(expected: Verdict, puzzle: &str) {
    for solver in SOLVERS {
        let found = verdict(puzzle, solver);
        let may_give_up = solver == SolverKind::Backtracking && found == Verdict::GaveUp;
        assert!(found == expected || may_give_up, "{solver:?} says {found:?} of {puzzle}");
    }
}

fn count(puzzle: &str, limit: u64) -> (u64, bool) {
    match ask(Request::Count { puzzle: puzzle.parse().unwrap(), limit }) {
        Response::Counted(counted) => (counted.count, counted.at_limit),
        other => panic!("{other:?}"),
    }
}

#[test]
fn every_solver_passes_the_table() {
    for line in include_str!("../verdicts.txt").lines().filter(|line| !line.starts_with('#')) {
        let words: Vec<&str> = line.split(' ').collect();
        assert_all_solvers_say(serde_json::from_value(words[1].into()).unwrap(), words[0]);
    }
}

#[test]
fn a_conflict_names_its_duplicate() {
    for solver in SOLVERS {
        let conflict = solve_with(&padded("11").parse().unwrap(), solver);
        assert_eq!(conflict.verdict, Verdict::Conflict);
        assert_eq!(conflict.duplicates[0].unit.to_string(), "row 1");
    }
}

/// The fast solver makes no separate check for duplicates, so it must run into them before it
/// guesses.
#[test]
fn a_conflict_takes_no_guess_wherever_it_is() {
    for (first, second) in (0..81).flat_map(|first| (0..first).map(move |second| (first, second))) {
        let digit = b'1' + (first + second) as u8 % 9;
        let puzzle = rules::with(&rules::with(&padded(""), first, digit), second, digit);
        for solver in [SolverKind::History, SolverKind::Fast] {
            let solved = solve_with(&puzzle.parse().unwrap(), solver);
            let is_conflict = solved.verdict == Verdict::Conflict;
            assert_eq!(solved.effort.guesses == 0, is_conflict, "{solver:?} on {puzzle}");
        }
    }
    let backtracked = solve_with(&padded("11").parse().unwrap(), SolverKind::Backtracking);
    assert_eq!(backtracked.effort.guesses, 0);
}

#[test]
fn backtracking_gives_up_rather_than_deny_a_solution() {
    let no_digit_fits_the_last_cell = format!("{:.>81}", "9.........12345678.");
    assert_eq!(verdict(&no_digit_fits_the_last_cell, SolverKind::Backtracking), Verdict::GaveUp);
    assert_eq!(verdict(EASY, SolverKind::Backtracking), Verdict::Unique);
}

#[test]
fn counts_are_exact_up_to_the_limit() {
    assert_eq!(count(SEVERAL, 9), (8, false));
    assert_eq!(count(SEVERAL, 8), (8, true));
    assert_eq!(count(UNSOLVABLE, 5), (0, false));
    assert_eq!(count(&padded("11"), 5), (0, false));
    assert_eq!(count(&padded(""), 5000), (5000, true));
    assert!(matches!(
        ask(Request::Count { puzzle: HARD.parse().unwrap(), limit: 0 }),
        Response::Error(_)
    ));
}

#[test]
fn the_solvers_agree_on_random_grids() {
    let seen = RefCell::new(Vec::new());
    let puzzles = prop_oneof![
        grids::scattered(24..34),
        grids::solvable(24..50),
        grids::mistyped(grids::solvable(28..81))
    ];
    grids::for_all(600, puzzles, |puzzle| {
        let expected = verdict(&puzzle, SolverKind::History);
        assert_all_solvers_say(expected, &puzzle);
        seen.borrow_mut().push(expected);
    });
    for kind in [Verdict::Conflict, Verdict::None, Verdict::Unique, Verdict::Multiple] {
        assert!(seen.borrow().contains(&kind), "no grid was {kind:?}");
    }
}

#[test]
fn a_batch_gets_the_answers_that_its_puzzles_get_alone() {
    let puzzle = prop_oneof![
        grids::shuffled(HARD),
        grids::scattered(0..34),
        grids::mistyped(grids::solvable(20..81))
    ];
    grids::for_all(50, vec(puzzle, 0..40), |puzzles| {
        let grids: Vec<Grid> = puzzles.iter().map(|puzzle| puzzle.parse().unwrap()).collect();
        assert_eq!(solve_all(&grids), Vec::from_iter(grids.iter().map(sudoku_solver::solve)));
        let counted = grids.iter().map(|grid| sudoku_solver::count(grid, 30));
        assert_eq!(count_all(&grids, 30), counted.collect());
    });
    assert_eq!(count_all(&[], 0), Err(ServiceError::ZeroLimit));
}

#[test]
#[ignore = "needs the corpus"]
fn verdicts_and_counts_match_the_corpus() {
    for line in corpus::table("counts.txt") {
        let (expected, solutions) = match line[1].as_str() {
            "conflict" => (Verdict::Conflict, 0),
            "0" => (Verdict::None, 0),
            "1" => (Verdict::Unique, 1),
            many => (Verdict::Multiple, many.trim_end_matches('+').parse().unwrap()),
        };
        assert_all_solvers_say(expected, &line[0]);
        assert_eq!(count(&line[0], 1000).0, solutions, "{}", line[2]);
    }
}

#[test]
#[ignore = "needs the corpus"]
fn every_rated_puzzle_has_one_valid_solution() {
    for (index, line) in corpus::table("rated.txt").iter().enumerate() {
        assert_eq!(verdict(&line[0], SolverKind::History), Verdict::Unique);
        assert_eq!(verdict(&line[0], SolverKind::Fast), Verdict::Unique);
        if index % 10 == 0 {
            assert_all_solvers_say(Verdict::Unique, &line[0]);
        }
    }
}
