//! Tests the `sudoku` command's output, exit status and streaming, by running the real program.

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
fn an_answer_depends_neither_on_the_threads_nor_on_the_puzzles_around_it() {
    let kinds = [HARD, SEVERAL, UNSOLVABLE, &padded("11"), EASY, &padded(""), HARD_SOLUTION];
    for call in [&["solve", "--json"][..], &["count", "--limit", "20"]] {
        let alone: String = kinds.iter().map(|puzzle| sudoku(call, puzzle).out).collect();
        for threads in ["1", "3"] {
            let run =
                sudoku(&[call, &["--threads", threads]].concat(), kinds.repeat(200).join("\n"));
            assert!(run.out == alone.repeat(200), "{call:?} on {threads} threads");
        }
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
    let expected =
        ["line 2: 80 cells, not 81", "line 7: row 2, column 2 holds q, not a digit or a blank"];
    assert_eq!(
        run.errors,
        expected.map(|error| format!("sudoku: standard input: {error}\n")).concat()
    );
}

#[test]
fn the_table_has_a_row_for_each_puzzle_and_each_unreadable_one() {
    let input = format!("@SUM(\"a\", b)\n{HARD}\n{}\n{UNSOLVABLE}\n", &HARD[1..]);
    let run = sudoku(&["solve", "--table"], input);
    let [hard, solution, unsolvable] = [HARD, HARD_SOLUTION, UNSOLVABLE]
        .map(|grid| (0..9).map(|row| &grid[row * 9..][..9]).collect::<Vec<_>>().join(" "));
    let expected = [
        "number,clues,verdict,solution,note".into(),
        format!("1,{hard},unique,{solution},\"'@SUM(\"\"a\"\", b)\""),
        "2,,unreadable,,\"standard input: line 3: 80 cells, not 81\"".into(),
        format!("3,{unsolvable},none,,"),
    ];
    assert_eq!((run.status, run.out), (1, expected.join("\n") + "\n"));
}

#[test]
fn marks_get_a_warning_only_where_they_would_change_the_answer() {
    let entered = |digit: &str| HARD.replacen('.', &format!("+{digit}"), 1);
    let (right, wrong) = (entered(&HARD_SOLUTION[..1]), entered("5"));
    let struck = format!("{HARD}:{}11", &HARD_SOLUTION[..1]);
    for (call, input, is_warned) in [
        (&["solve"][..], &right, false),
        (&["solve"], &wrong, true),
        (&["count"], &struck, true),
        (&["explain"], &right, true),
        (&["convert", "--to", "position"], &wrong, false),
    ] {
        let run = sudoku(call, input);
        let warning = "sudoku: puzzle 1: only the clues are used";
        assert_eq!((run.status, run.errors.starts_with(warning)), (0, is_warned), "{call:?}");
    }
}

#[test]
fn a_grid_of_nine_rows_is_answered_before_the_input_ends() {
    let mut child = start(&["count"]);
    let stdin = child.stdin.as_mut().unwrap();
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    for (grid, count) in [(SEVERAL, "8"), (HARD, "1"), (UNSOLVABLE, "0")] {
        for row in 0..9 {
            writeln!(stdin, "{}", &grid[row * 9..][..9]).unwrap();
        }
        assert_eq!(answers.next().unwrap().unwrap(), count);
    }
    assert!(child.wait().unwrap().success());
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
fn a_link_or_a_damaged_grid_as_an_argument_is_read_as_one() {
    let link = format!("https://example.com/solver/#p={HARD}");
    assert_eq!(sudoku(&["count", &link], "").out, "1\n");
    for (argument, cause) in [
        (&HARD[1..], "80 cells, not 81"),
        ("https://example.com/s/4Fz1", "does not hold the puzzle"),
        ("2026.12", "os error 2"),
    ] {
        let run = sudoku(&["count", argument], "");
        assert!(run.status == 1 && run.errors.contains(cause), "{}", run.errors);
    }
}

#[test]
fn a_flag_s_value_may_be_in_capitals() {
    for call in [["convert", "--to", "CSV"], ["solve", "--solver", "History"]] {
        let lower = sudoku(&[call[0], call[1], &call[2].to_lowercase()], HARD).out;
        assert!(!lower.is_empty() && sudoku(&call, HARD).out == lower);
    }
}

#[test]
fn control_characters_in_a_name_or_a_cell_do_not_reach_the_terminal() {
    let row = ",,7,,\u{1B}[2J,,9,6,\n";
    let run =
        sudoku(&["count", "a\u{1B}[2J\u{9B}b", "-"], row.to_owned() + &"1,,,,,,,,\n".repeat(8));
    assert_eq!(run.errors.lines().filter(|line| line.contains("[2J")).count(), 2, "{}", run.errors);
    assert!(!run.errors.contains(['\u{1B}', '\u{9B}']));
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
