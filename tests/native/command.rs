use std::io::{BufRead, BufReader, Write};

use crate::support::command::{start, sudoku};
use crate::support::*;

#[test]
fn solve_prints_a_verdict_and_a_grid_for_each_puzzle() {
    let conflict = padded("11");
    for solver in ["fast", "history", "backtracking"] {
        let run = sudoku(
            &["solve", "--solver", solver],
            [HARD, UNSOLVABLE, &conflict, SEVERAL].join("\n"),
        );
        let expected =
            format!("unique {HARD_SOLUTION}\nnone {UNSOLVABLE}\nconflict {conflict}\nmultiple ");
        let last = run.out.strip_prefix(&expected).unwrap_or_else(|| panic!("{}", run.out));
        assert!(rules::solves(last, SEVERAL));
        assert_eq!((run.status, &run.errors[..]), (0, ""));
    }
}

#[test]
fn count_marks_the_limit() {
    let input = [HARD, SEVERAL, UNSOLVABLE, &padded("")].join("\n");
    assert_eq!(sudoku(&["count"], &input).out, "1\n8\n0\n1000+\n");
    assert_eq!(sudoku(&["count", "--limit", "8"], &input).out, "1\n8+\n0\n8+\n");
}

#[test]
fn json_is_one_object_a_line() {
    let answer: serde_json::Value =
        serde_json::from_str(&sudoku(&["solve", "--json"], HARD).out).unwrap();
    assert_eq!(
        [&answer["kind"], &answer["verdict"], &answer["solution"]],
        ["solved", "unique", HARD_SOLUTION]
    );
}

#[test]
fn many_threads_keep_the_order() {
    let mut random = fastrand::Rng::with_seed(4);
    let puzzles: Vec<String> = (0..8000).map(|_| rules::shuffled(HARD, &mut random)).collect();
    let run = sudoku(&["solve", "--threads", "5"], puzzles.join("\r\n"));
    assert_eq!(run.out.lines().count(), puzzles.len());
    for (line, puzzle) in run.out.lines().zip(&puzzles) {
        assert!(rules::solves(line.strip_prefix("unique ").unwrap(), puzzle));
    }
}

#[test]
fn an_unreadable_line_is_reported_and_the_rest_are_answered() {
    let typo = rules::with(HARD, 10, b'q');
    let run = sudoku(
        &["count"],
        [HARD, &HARD[1..], "", "oops", "123", SEVERAL, &typo, HARD, "end"].join("\n"),
    );
    assert_eq!((run.status, &run.out[..]), (1, "1\n8\n1\n"));
    let expected = [
        "line 2: 80 cells, not 81",
        "line 4: no puzzle found",
        "line 5: 3 cells, not 81",
        "line 7: row 2, column 2 holds q, not a digit or a blank",
        "line 9: no puzzle found",
    ];
    assert_eq!(
        run.errors,
        expected.map(|error| format!("sudoku: standard input: {error}\n")).concat()
    );
}

#[test]
fn a_missing_file_is_reported_and_the_rest_are_read() {
    let run = sudoku(&["count", "no-such-file", "-"], HARD);
    assert_eq!((run.status, &run.out[..]), (1, "1\n"));
    assert!(run.errors.starts_with("sudoku: no-such-file: "));
}

#[test]
fn a_grid_can_stand_in_for_a_file() {
    assert_eq!(sudoku(&["count", HARD, SEVERAL], "").out, "1\n8\n");
}

#[test]
fn a_wrong_call_exits_with_2() {
    for call in [&["frobnicate"][..], &["count", "--limit", "0"], &["solve", "--threads", "0"], &[]]
    {
        assert_eq!(sudoku(call, "").status, 2);
    }
}

#[test]
fn answers_come_before_the_input_ends_and_a_closed_pipe_ends_it_quietly() {
    let mut child = start(&["count"]);
    let mut stdin = child.stdin.take().unwrap();
    writeln!(stdin, "{SEVERAL}").unwrap();
    let first = BufReader::new(child.stdout.take().unwrap()).lines().next();
    assert_eq!(first.unwrap().unwrap(), "8");
    while writeln!(stdin, "{HARD}").is_ok() {}
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
}
