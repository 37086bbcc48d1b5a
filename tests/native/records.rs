//! Tests that the command reads records and small grids, and answers them under their rules.

use serde_json::{Value, json};
use sudoku_solver::{Kind, Level, Puzzle, generate_kind};

use crate::formats::{assert_reads, assert_refuses};
use crate::support::command::sudoku;
use crate::support::{EASY, HARD, SEVERAL, corpus};

const FOUR: &str = "12.....2.1....3.";

pub fn made(kind: Kind, size: usize) -> Puzzle {
    generate_kind(kind, size, Level::Easy, 3).unwrap()
}

pub fn record(puzzle: &Puzzle) -> String {
    serde_json::to_string(puzzle).unwrap()
}

fn samples() -> Vec<Puzzle> {
    use Kind::*;
    let kinds = [(Killer, 9), (Killer, 6), (Jigsaw, 6), (Diagonal, 9), (Windoku, 9), (Classic, 4)];
    kinds.map(|(kind, size)| made(kind, size)).into()
}

fn printed(arguments: &[&str], input: impl AsRef<[u8]>) -> String {
    let run = sudoku(arguments, input);
    assert_eq!((run.status, &run.errors[..]), (0, ""), "{arguments:?}");
    run.out
}

#[test]
fn records_are_read_in_every_layout() {
    let mut objects: Vec<Value> = samples().iter().map(|puzzle| json!(puzzle)).collect();
    let mut expected: Vec<String> = samples().iter().map(record).collect();
    objects.insert(1, json!({"clues": HARD, "size": 9, "rules": [], "id": "killer-7"}));
    expected.insert(1, HARD.into());
    for object in &mut objects {
        object["note"] = json!({"text": "a } and a \" [", "number": 5});
    }
    let each = |write: fn(&Value) -> String| objects.iter().map(write).collect::<Vec<_>>();
    let (lines, pretty) = (each(Value::to_string), each(|object| format!("{object:#}")));
    let expected: Vec<&str> = expected.iter().map(String::as_str).collect();
    for text in [
        lines.join("\n"),
        format!("\u{FEFF}{}\r\n", lines.join("\r\n\r\n")),
        pretty.join("\n"),
        format!("Here they are:\n```json\n[\n{}\n]\n```", lines.join(",\n")),
        json!(objects).to_string(),
        json!({"puzzles": objects}).to_string(),
        format!("{:#}", json!({"puzzles": objects})),
        format!("{:#}", json!(objects)),
    ] {
        assert_reads(text.as_bytes(), &expected);
    }
}

#[test]
fn an_array_on_one_line_may_be_longer_than_a_block() {
    let killer = record(&made(Kind::Killer, 9));
    let records = vec![killer.as_str(); 2_500_000 / killer.len()];
    assert!(printed(&["convert"], format!("[{}]", records.join(","))).lines().eq(records));
}

#[test]
fn a_malformed_record_is_refused_by_name_and_spares_its_neighbours() {
    let killer = record(&made(Kind::Killer, 9));
    let with = |fields: &str| format!("{{\"clues\": \"{HARD}\", {fields}}}");
    let cut_after_a_rule = &killer[..killer.find("},").unwrap() + 2];
    for (text, cause) in [
        (with(r#""rules": [{"kind": "thermo", "cells": [0, 1]}]"#), "“thermo”"),
        (with(r#""rules": [{"kind": "cage", "cells": [0, 1]}]"#), "“sum”"),
        (with(r#""rules": [{"kind": "cage", "sum": "9", "cells": [0]}]"#), "“sum”"),
        (with(r#""rules": [{"kind": "cage", "sum": 9, "cells": [81]}]"#), "outside the grid"),
        (with(r#""rules": [{"sum": 9, "cells": [0]}]"#), "no “kind”"),
        (with(r#""rules": "even cells""#), "“rules” must be a list"),
        (with(r#""rules": {"kind": "diagonals"}"#), "“rules” must be a list"),
        (with(r#""rules": [], "rules": [{"kind": "diagonals"}]"#), "twice"),
        (with(r#""regions": [0, 1]"#), "“regions”"),
        (with(r#""box": [2, 3]"#), "box"),
        (with(r#""size": 6"#), "81 cells, not 36"),
        (with(r#""size": 16"#), "16×16"),
        (with(r#""rules": [{"kind": "diagonals"}], "digits": "12""#), "digits"),
        (r#"{"rules": [{"kind": "diagonals"}]}"#.into(), "no “clues”"),
        (r#"{"clues": "12.....2.1....5."}"#.into(), "“5”"),
        (with(r#""rules": {"even": true}"#), "“rules” must be a list"),
        (r#"{"clues": 5}"#.into(), "“clues” must be a string"),
        (r#"{"clues": null, "rules": []}"#.into(), "no “clues”"),
        (cut_after_a_rule.into(), "cut short"),
        (killer[..killer.find("cage").unwrap()].into(), "cut short"),
    ] {
        let run = sudoku(&["convert"], format!("{killer}\n{text}\n{killer}\n{EASY}"));
        assert_eq!((run.status, run.out), (1, format!("{killer}\n{killer}\n{EASY}\n")), "{text}");
        assert!(run.errors.contains("line 2: ") && run.errors.contains(cause), "{}", run.errors);
    }
}

#[test]
fn an_object_that_claims_only_classic_rules_is_a_classic_puzzle() {
    for fields in
        [r#""size": "9x9""#, r#""rules": "Normal sudoku rules apply.""#, r#""rules": ["row"]"#]
    {
        assert_reads(format!("{{\"clues\": \"{HARD}\", {fields}}}").as_bytes(), &[HARD]);
    }
    assert_reads(format!("{{\"puzzle\": \"{HARD}\", \"clues\": 28}}").as_bytes(), &[HARD]);
}

#[test]
fn every_subcommand_answers_under_the_rules() {
    for puzzle in samples() {
        let (text, solution) = (record(&puzzle), puzzle.solve().solution.unwrap().to_string());
        assert_eq!(printed(&["solve"], &text), format!("unique {solution}\n"));
        assert_eq!(printed(&["count"], format!("{SEVERAL}\n{text}")), "8\n1\n");
        let rating = puzzle.rate().rating.unwrap();
        assert_eq!(printed(&["rate"], &text), format!("{rating} {}\n", puzzle.clues()));
        assert!(printed(&["explain", "--short"], &text).contains(&solution));
        for job in ["solve", "count", "rate", "explain", "hint", "diagnose", "convert"] {
            let answer: Value = serde_json::from_str(&printed(&[job, "--json"], &text)).unwrap();
            for key in ["size", "box", "regions", "rules"] {
                assert_eq!(answer.get(key), json!(puzzle).get(key), "{job} {key}");
            }
        }
        // Whatever the command prints of a puzzle keeps its rules.
        let writers: [&[&str]; 4] = [
            &["convert", "--to", "grid"],
            &["convert", "--to", "link"],
            &["solve", "--table"],
            &["solve", "--json"],
        ];
        for arguments in writers {
            assert_reads(printed(arguments, &text).as_bytes(), &[&text]);
        }
    }
    assert!(!printed(&["solve", "--json", HARD], "").contains("rules"));
}

#[test]
fn a_record_carries_the_players_marks() {
    let struck = json!([{"row": 4, "column": 4, "digit": 4}]);
    let position =
        json!({"clues": FOUR, "digits": "..3.............", "struck": struck}).to_string();
    for format in ["position", "link"] {
        let written = printed(&["convert", "--to", format], &position);
        let hint: Value = serde_json::from_str(&printed(&["hint", "--json"], written)).unwrap();
        assert_eq!(hint["game"]["struck"], struck);
        assert_eq!(hint["mistakes"], json!([{"row": 1, "column": 3}]));
    }
    assert!(sudoku(&["solve"], &position).errors.contains("only the clues are used"));
}

#[test]
fn the_rules_flag_adds_to_plain_grids_only() {
    let diagonal = made(Kind::Diagonal, 9);
    let text = format!("Sudoku X\n{}", diagonal.clues());
    assert_eq!(printed(&["convert", "--rules", "diagonals"], text).trim(), record(&diagonal));
    assert!(printed(&["convert", "--rules", "diagonals,windows", HARD], "").contains("windows"));
    let jigsaw = record(&made(Kind::Jigsaw, 6));
    let run = sudoku(&["convert", "--rules", "diagonals"], &jigsaw);
    assert!(run.out.trim() == jigsaw && run.errors.contains("rules of its own"));
    let run = sudoku(&["solve", "--rules", "windows", FOUR], "");
    assert!(run.status == 1 && run.errors.contains("only a 9×9 grid"));
    assert_eq!(sudoku(&["solve", "--rules", "thermo", HARD], "").status, 2);
}

#[test]
fn generate_prints_records_and_refuses_a_senseless_pair() {
    let call = ["generate", "--kind", "killer", "--size", "6", "--level", "easy", "--seed", "3"];
    assert_eq!(printed(&call, "").trim(), record(&made(Kind::Killer, 6)));
    let small = printed(&["generate", "--size", "4", "--seed", "3"], "");
    assert_eq!(small.trim(), record(&made(Kind::Classic, 4)));
    for flags in [
        ["--kind=windoku", "--size=6"],
        ["--kind=killer", "--technique=x-wing"],
        ["--size=4", "--level=hard"],
    ] {
        assert_eq!(sudoku(&["generate", flags[0], flags[1]], "").status, 2);
    }
}

#[test]
fn small_grids_are_read_as_lines_or_rows() {
    for size in [4, 6] {
        let puzzle = made(Kind::Classic, size);
        let (line, expected) = (puzzle.clues().to_string(), record(&puzzle));
        let rows = |blank: &str, between: &str| -> Vec<String> {
            let cells: Vec<String> =
                line.chars().map(|cell| cell.to_string().replace('.', blank)).collect();
            cells.chunks(size).map(|row| row.join(between)).collect()
        };
        let barred: Vec<String> = rows(".", " ")
            .iter()
            .map(|row| format!("{}| {}", &row[..size], &row[size..]))
            .collect();
        for text in [
            line.clone(),
            line.replace('.', "0"),
            format!("Monday: {line}"),
            rows(".", "").join("\n"),
            format!("Monday\n{}", rows("0", " ").join("\n")),
            rows("", ",").join("\n"),
            barred.chunks(2).map(|band| band.join("\n")).collect::<Vec<_>>().join("\n----+----\n"),
            format!("[[{}]]", rows("0", ",").join("],[")),
            format!("[{}]", rows("0", ",").join(",")),
        ] {
            assert_reads(text.as_bytes(), &[&expected]);
            assert_reads([&text[..]; 3].join("\n").as_bytes(), &[&expected[..]; 3]);
            let mixed = [&text, HARD, &text, &text, &text].join("\n\n");
            assert_reads(mixed.as_bytes(), &[&expected, HARD, &expected, &expected, &expected]);
        }
    }
    assert_eq!(printed(&["count"], ",,,,\n1,2,,,\n,,,2,\n,1,,,\n,,3,,\n,,,,"), "1\n");
    assert_eq!(printed(&["count"], ".".repeat(16)), "288\n");
    assert_eq!(printed(&["solve"], "11.....2.1....3."), "conflict 11.....2.1....3.\n");
    let run = sudoku(&["count"], [FOUR, &FOUR[1..], FOUR].join("\n"));
    assert!(
        run.out == "1\n1\n" && run.errors.contains("line 2: 15 cells, not 16"),
        "{}",
        run.errors
    );
}

#[test]
fn a_damaged_large_grid_is_not_read_as_a_small_one() {
    let low = format!("{:.<36}{}", ".......12....34......5..6", &HARD[36..]);
    let (start, rest) = low.split_at(36);
    assert_reads(format!("{start}\n{}\n{}", &rest[..36], &rest[36..]).as_bytes(), &[&low]);
    for text in [format!("{HARD}\n{start}"), format!("{start}\n{HARD}")] {
        let run = sudoku(&["convert"], text);
        assert!(
            run.out.trim() == HARD && run.errors.contains("36 cells, not 81"),
            "{}",
            run.errors
        );
    }
    assert_refuses(format!("{start}\n{rest}"), "not 81");
    assert_refuses(&HARD[..36], "36 cells, not 81");
    assert_refuses("1..9\n.2..\n..3.\n4..1", "4 by 4");
    assert_reads(
        format!("{}\nSerial 1234123412341234\n{HARD}", ".".repeat(16)).as_bytes(),
        &[HARD],
    );
}

fn corpus_files(folder: &str) -> Vec<String> {
    let paths = corpus::path(folder).read_dir().unwrap().map(|entry| entry.unwrap().path());
    let sets = paths.filter(|path| path.extension().is_some_and(|ending| ending == "jsonl"));
    let sets = sets.filter(|path| !path.ends_with("links.jsonl"));
    let texts: Vec<String> = sets.map(|path| std::fs::read_to_string(path).unwrap()).collect();
    assert!(!texts.is_empty());
    texts
}

#[test]
#[ignore = "needs the corpus"]
fn every_corpus_record_is_read_whole() {
    for text in corpus_files("variants") {
        let puzzles = text.lines().map(|line| serde_json::from_str::<Puzzle>(line).unwrap());
        let written = |puzzle: Puzzle| {
            if puzzle.rules().is_classic() { puzzle.clues().to_string() } else { record(&puzzle) }
        };
        assert!(printed(&["convert"], &text).lines().eq(puzzles.map(written)));
    }
}

#[test]
#[ignore = "needs the corpus"]
fn every_record_with_a_later_rule_or_size_is_refused_by_name() {
    for text in corpus_files("variants/later") {
        let run = sudoku(&["solve"], &text);
        assert_eq!((run.status, &run.out[..]), (1, ""));
        assert_eq!(run.errors.lines().count(), text.lines().count());
        for (message, line) in run.errors.lines().zip(text.lines()) {
            let record: Value = serde_json::from_str(line).unwrap();
            let kinds = record["rules"].as_array().unwrap().iter().map(|rule| &rule["kind"]);
            let mut names = kinds
                .map(|kind| format!("“{}”", kind.as_str().unwrap()))
                .chain([format!("{0}×{0} grid is not supported", record["size"])]);
            assert!(names.any(|name| message.contains(&name)), "{message}");
        }
    }
}
