//! Tests that other sites' links and codes give the puzzle that they hold, or a refusal by name.

use serde_json::{Value, json};
use sudoku_solver::{Kind, Puzzle};

use crate::formats::{assert_reads, assert_refuses};
use crate::records::{made, record};
use crate::support::command::sudoku;
use crate::support::{HARD, HARD_SOLUTION, SEVERAL, corpus, items};

fn coach(state: &Value) -> String {
    let packed = miniz_oxide::deflate::compress_to_vec_zlib(state.to_string().as_bytes(), 6);
    format!("https://sudoku.coach/en/play/SCv7_32_{}", data_encoding::BASE32_DNSSEC.encode(&packed))
}

fn packed(address: &str, text: impl ToString) -> String {
    format!("{address}{}", lz_str::compress_to_base64(&text.to_string()))
}

fn fpuzzles(puzzle: &Value) -> String {
    packed("https://f-puzzles.com/?load=", puzzle)
}

/// Returns rows of cells, as f-puzzles and SudokuPad write them.
fn cell_rows(clues: &str) -> Value {
    let cell = |clue: char| {
        clue.to_digit(10).map_or(json!({}), |digit| json!({"value": digit, "given": true}))
    };
    let cells: Vec<Value> = clues.chars().map(cell).collect();
    json!(cells.chunks(cells.len().isqrt()).collect::<Vec<_>>())
}

/// Writes each of a killer's cages, from its sum and its cells' rows and columns.
fn cages(puzzle: &Puzzle, write: impl Fn(u16, Vec<[usize; 2]>) -> Value) -> Vec<Value> {
    let cages = puzzle.rules().cages().map(|(_, cage)| {
        write(
            cage.sum.unwrap(),
            cage.cells.iter().map(|cell| [cell.row(), cell.column()]).collect(),
        )
    });
    cages.collect()
}

fn killer_for_fpuzzles(killer: &Puzzle) -> Value {
    let name = |[row, column]: [usize; 2]| format!("R{}C{}", row + 1, column + 1);
    let cages = cages(
        killer,
        |sum, cells| json!({"value": sum.to_string(), "cells": cells.into_iter().map(name).collect::<Vec<_>>()}),
    );
    json!({"size": killer.rules().size(), "grid": cell_rows(&killer.clues().to_string()), "killercage": cages})
}

#[test]
fn a_killer_is_read_from_each_sites_json() {
    let killer = made(Kind::Killer, 6);
    let clues = killer.clues().to_string();
    let segments = cages(&killer, |sum, cells| {
        let cells: Vec<usize> = cells.iter().map(|[row, column]| row * 6 + column).collect();
        json!({"cells": cells, "parameters": {"sum": sum}})
    });
    let boxes: Vec<Vec<[usize; 2]>> = (0..6)
        .map(|index| (0..6).map(|at| [index / 2 * 2 + at / 3, index % 2 * 3 + at % 3]).collect())
        .collect();
    let drawn = json!({
        "cells": cell_rows(&clues), "regions": boxes,
        "cages": cages(&killer, |sum, cells| json!({"value": sum, "cells": cells, "unique": true})),
    });
    let abbreviated =
        [("\"cells\"", "ce"), ("\"value\"", "v"), ("true", "t"), ("{}", ""), ("\"", "'")]
            .iter()
            .fold(drawn.to_string(), |text, (long, short)| text.replace(long, short));
    let link = fpuzzles(&killer_for_fpuzzles(&killer));
    for text in [
        coach(
            &json!({"gridSize": 6, "givenDigits": clues, "givenConstraints": [{"type": "cage", "segments": segments}]}),
        ),
        format!("Try this one ({link})."),
        link.replace('+', "%2B").replace('/', "%2F").replacen("%2F", "/", 3),
        link.replace('+', " "),
        packed("https://sudokupad.app/fpuz", killer_for_fpuzzles(&killer)),
        packed("https://sudokupad.app/scl", &drawn),
        packed("ctc", &abbreviated),
    ] {
        assert_reads(text.as_bytes(), &[&record(&killer)]);
    }
}

#[test]
fn a_collapsed_slash_is_restored() {
    // This character's sixteen bits are all ones, as those of a slash are.
    let mut links = (0..12).map(|length| {
        let title = format!("{}\u{FFFF}", &"abcdefghijkl"[..length]);
        packed("sudokupad.app/fpuz", json!({"grid": cell_rows(HARD), "title": title}))
    });
    let link = links.find(|link| link.matches("//").count() == 1).unwrap();
    assert_reads(link.replace("//", "/").as_bytes(), &[HARD]);
}

#[test]
fn a_classic_coach_link_keeps_the_players_digits() {
    let link =
        coach(&json!({"gridSize": 9, "givenDigits": HARD, "userDigits": format!("{:0<81}", 7)}));
    assert_eq!(sudoku(&["convert", "--to", "position"], link).out, format!("+7{}\n", &HARD[1..]));
}

#[test]
fn plain_codes_are_read_with_their_rules() {
    let ruled = |clues: &str, rules: Value| {
        record(&serde_json::from_value(json!({"clues": clues, "rules": rules})).unwrap())
    };
    let (zeros, diagonals) = (SEVERAL.replace('.', "0"), json!({"kind": "diagonals"}));
    let row = |row: usize| json!({"kind": "cage", "sum": 10, "cells": (row * 4..row * 4 + 4).collect::<Vec<_>>()});
    let rows = ruled(&".".repeat(16), json!([diagonals, row(0), row(1), row(2), row(3)]));
    let numbers: String = (0..16).map(|cell| format!("{}:", 10 * 256 + cell / 4)).collect();
    for (text, expected) in [
        (
            format!("https://www.sudokuwiki.org/SudokuX.aspx?bd={zeros}"),
            ruled(SEVERAL, json!([diagonals])),
        ),
        (
            format!("https://sudokupad.app/scf{zeros}*tMonday*w"),
            ruled(SEVERAL, json!([{"kind": "windows"}])),
        ),
        (format!("2x2:d:k:{numbers}"), rows.clone()),
        ("2x2xk:p,l____________,10c10c10c10c".into(), rows),
        ("2x2:1_2e2a1d3a".into(), ruled("12.....2.1....3.", json!([]))),
    ] {
        assert_reads(text.as_bytes(), &[&expected]);
    }
    assert_reads(format!("3x3:{zeros}").as_bytes(), &[SEVERAL]);
}

#[test]
fn what_may_be_another_puzzle_is_refused_by_name() {
    let with = |clues: &str, key: &str, value: Value| {
        fpuzzles(&json!({"grid": cell_rows(clues), key: value}))
    };
    let mut coloured = json!({"grid": cell_rows(HARD)});
    coloured["grid"][0][0]["c"] = json!("#A8A8A8");
    let solution = sudoku_solver::solve(&SEVERAL.parse().unwrap()).solution.unwrap();
    let whole = with(HARD, "solution", json!(HARD_SOLUTION));
    assert_reads(whole.as_bytes(), &[HARD]);
    for (text, cause) in [
        (with(HARD, "antiknight", json!(true)), "antiknight"),
        (with(HARD, "circle", json!([{"cells": ["R1C1"]}])), "circle"),
        (with(HARD, "killercage", json!([{"cells": ["R1C1"], "value": "<5"}])), "no sum"),
        (fpuzzles(&coloured), "coloured cells"),
        (with(HARD, "solution", json!(solution)), "own solution breaks"),
        (with(SEVERAL, "solution", json!(solution)), "allow several"),
        (whole[..whole.len() - 30].into(), "cut short"),
        (with(HARD, "title", json!("a".repeat(1_100_000))), "too large"),
        (coach(&json!({"givenDigits": "0".repeat(1_100_000)})), "too large"),
        (
            coach(&json!({"givenDigits": HARD, "givenConstraints": [{"type": "cosmeticLine"}]})),
            "cosmeticLine",
        ),
        (coach(&json!({"givenDigits": HARD, "regions": []})), "without boxes"),
        (coach(&json!({"gridSize": 16})), "16×16"),
        (packed("sudokupad.app/scl", json!({"ce": cell_rows(HARD), "l": [{}]})), "lines"),
        (format!("https://www.sudokuwiki.org/jigsaw.aspx?shape=5&bd={HARD}"), "shape"),
        ("3x3kdb#1234567890".into(), "seed"),
        ("https://sudokupad.app/abc123".into(), "server"),
    ] {
        assert_refuses(text, cause);
    }
}

#[test]
fn rules_in_prose_are_shown() {
    let run = sudoku(
        &["solve"],
        fpuzzles(&json!({"grid": cell_rows(HARD), "ruleset": "Corners\nare odd."})),
    );
    assert_eq!((run.status, run.out), (0, format!("unique {HARD_SOLUTION}\n")));
    assert!(run.errors.contains("“Corners are odd.”"), "{}", run.errors);
}

#[test]
fn our_link_has_only_letters_and_digits_in_place_of_the_clues() {
    let killer = record(&made(Kind::Killer, 9));
    let link = sudoku(&["convert", "--to", "link"], &killer).out;
    let code = link.trim().strip_prefix("#p=").unwrap();
    assert!(code.bytes().all(|byte| byte.is_ascii_alphanumeric()));
    assert!(code.parse::<sudoku_solver::Grid>().is_err());
    assert_reads(format!("See https://example.com/#p={code}.").as_bytes(), &[&killer]);
    assert_refuses(&link[..link.len() - 20], "cut short");
}

#[test]
fn no_damage_to_a_code_makes_the_reader_panic() {
    let mut random = fastrand::Rng::with_seed(1);
    let codes = [
        "2x2xk:p,l____________,10c10c10c10c".into(),
        "4j:1_2e2a1d3a,l____________".into(),
        format!("2x2:d:k:{}", "2560:".repeat(16)),
        format!("sudokuwiki.org/killersudoku.htm?bd={},45{}", "1".repeat(81), "0".repeat(160)),
        fpuzzles(&killer_for_fpuzzles(&made(Kind::Killer, 4))),
        record(&made(Kind::Killer, 4)),
    ];
    let mut text = String::new();
    for code in codes.iter().cycle().take(3000) {
        let mut symbols: Vec<char> = code.chars().collect();
        let at = random.usize(..symbols.len());
        symbols[at] = random.choice("019az_,:é{}\"x".chars().collect::<Vec<_>>()).unwrap();
        text.extend(symbols.into_iter().chain(['\n']));
    }
    let run = sudoku(&["convert"], text);
    assert!(run.status == 1 && !run.errors.contains("panicked"), "{}", run.errors);
}

#[test]
#[ignore = "needs the corpus"]
fn the_corpus_links_are_read_or_refused_as_expected() {
    let text = std::fs::read_to_string(corpus::path("variants/links.jsonl")).unwrap();
    let links: Vec<Value> = text.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let mut one_by_one = (String::new(), 0);
    for link in &links {
        let run = sudoku(&["solve", "--json"], link["text"].as_str().unwrap());
        let is_unread =
            ["iss", "sumocue", "killer-arrows"].iter().any(|format| link["format"] == *format);
        one_by_one = (one_by_one.0 + &run.out, one_by_one.1 + run.errors.lines().count());
        if link["expect"] != "read" || is_unread {
            assert_eq!((run.status, &run.out[..]), (1, ""), "{}", link["id"]);
            let is_named = run.errors.contains("not supported") || run.errors.contains("server");
            assert!(is_named, "{}: {}", link["id"], run.errors);
            continue;
        }
        assert_eq!(run.status, 0, "{}: {}", link["id"], run.errors);
        let answer: Value = serde_json::from_str(&run.out).unwrap();
        assert_eq!((&answer["puzzle"], &answer["solution"]), (&link["clues"], &link["solution"]));
        let rules = |puzzle: &Value| {
            let list = if puzzle["rules"].is_null() { &json!([]) } else { &puzzle["rules"] };
            let mut rules: Vec<String> = items(list).map(Value::to_string).collect();
            rules.sort();
            (rules, puzzle["regions"].clone())
        };
        assert_eq!(rules(&answer), rules(link), "{}", link["id"]);
    }
    let list: Vec<&str> = links.iter().map(|link| link["text"].as_str().unwrap()).collect();
    let run = sudoku(&["solve", "--json"], list.join("\n"));
    assert_eq!((run.out, run.errors.lines().count()), one_by_one);
}
