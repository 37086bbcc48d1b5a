use sudoku_solver::{Request, Response, SolverKind, Verdict};

use crate::support::*;

const SOLVERS: [SolverKind; 3] = [SolverKind::History, SolverKind::Backtracking, SolverKind::Fast];

/// The verdict, after checking the solution that comes with it.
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
fn a_conflict_names_its_duplicate_and_takes_no_search() {
    for solver in SOLVERS {
        let answer = ask_json(Request::Solve { puzzle: padded("11").parse().unwrap(), solver });
        assert_eq!(answer["verdict"], "conflict");
        assert_eq!(answer["effort"]["placements"], 0);
        assert_eq!(
            answer["duplicates"][0]["unit"],
            serde_json::json!({"kind": "row", "number": 1})
        );
    }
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
    let mut random = fastrand::Rng::with_seed(2);
    let mut seen = Vec::new();
    for round in 0..600 {
        let puzzle = match round % 3 {
            0 => rules::scattered(random.usize(24..34), &mut random),
            1 => rules::thinned(HARD_SOLUTION, random.usize(24..50), &mut random),
            _ => {
                let puzzle = rules::thinned(HARD_SOLUTION, random.usize(28..81), &mut random);
                rules::with(&puzzle, random.usize(..81), random.u8(b'1'..=b'9'))
            }
        };
        let expected = verdict(&puzzle, SolverKind::History);
        assert_all_solvers_say(expected, &puzzle);
        seen.push(expected);
    }
    for kind in [Verdict::Conflict, Verdict::None, Verdict::Unique, Verdict::Multiple] {
        assert!(seen.contains(&kind), "no grid was {kind:?}");
    }
}

#[test]
fn verdicts_and_counts_match_the_corpus() {
    for line in corpus::table("counts.txt").unwrap_or_default() {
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
fn every_rated_puzzle_has_one_valid_solution() {
    for (index, line) in corpus::table("rated.txt").unwrap_or_default().iter().enumerate() {
        assert_eq!(verdict(&line[0], SolverKind::History), Verdict::Unique);
        assert_eq!(verdict(&line[0], SolverKind::Fast), Verdict::Unique);
        if index % 10 == 0 {
            assert_all_solvers_say(Verdict::Unique, &line[0]);
        }
    }
}
