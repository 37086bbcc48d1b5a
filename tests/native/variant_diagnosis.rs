//! Tests the diagnosis of variants, and of classic grids that are variants in disguise.

use serde_json::{Value, json};
use sudoku_solver::{
    Cell, CellSet, Diagnosis, Flaw, Grid, Kind, Level, Puzzle, SolverKind, SumSlip, Verdict,
    diagnose, generate_kind, hint,
};

use crate::support::command::sudoku;
use crate::support::*;

fn puzzle(record: &Value) -> Puzzle {
    serde_json::from_value(record.clone()).unwrap()
}

fn made(kind: Kind, size: usize, level: Level, seed: u64) -> Value {
    json!(generate_kind(kind, size, level, seed).unwrap())
}

/// A diagnosis uses the fast solver, so the history solver's verdict is an independent check.
fn verdict(puzzle: &Puzzle) -> Verdict {
    puzzle.solve_with(SolverKind::History).verdict
}

fn words(record: &Value) -> String {
    sudoku(&["diagnose"], record.to_string()).out
}

fn cells(cage: &Value, size: usize) -> CellSet {
    let numbers = items(&cage["cells"]).map(|number| number.as_u64().unwrap() as usize);
    numbers.map(|number| Cell::in_row_and_column(number / size, number % size).unwrap()).collect()
}

fn records(name: &str) -> Vec<Value> {
    let text = std::fs::read_to_string(corpus::path(&format!("variants/{name}.jsonl"))).unwrap();
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn mends_to(diagnosis: &Diagnosis, printed: &Value) -> bool {
    assert!(diagnosis.sum_fixes.iter().all(|fix| verdict(&fix.puzzle) == Verdict::Unique));
    diagnosis.sum_fixes.iter().any(|fix| fix.puzzle == puzzle(printed))
}

#[test]
fn a_mistyped_sum_is_noticed_in_the_total_and_mended() {
    for (size, expected) in [(6, 126), (9, 405)] {
        let printed = made(Kind::Killer, size, Level::Medium, 1);
        for index in [0, 5, 11] {
            let mut typed = printed.clone();
            typed["rules"][index]["sum"] =
                json!(printed["rules"][index]["sum"].as_u64().unwrap() + 1);
            let diagnosis = puzzle(&typed).diagnose();
            assert!(diagnosis.flaws.contains(&Flaw::WrongTotal { total: expected + 1, expected }));
            assert!(mends_to(&diagnosis, &printed) && !diagnosis.cut_short);
            let (wrong, pointed) =
                (cells(&typed["rules"][index], size), hint(&puzzle(&typed).into()).mistakes);
            assert!((wrong - pointed).is_empty() && pointed.len() < size * size / 3);

            let out = words(&typed);
            assert!(
                out.contains(&format!("The sums total {}, not {expected}\n", expected + 1)),
                "{out}"
            );
            let mut lines =
                out.lines().filter_map(|line| serde_json::from_str::<Puzzle>(line).ok());
            assert!(lines.any(|mended| mended == puzzle(&printed)), "{out}");
        }
    }
}

#[test]
fn two_swapped_sums_are_swapped_back() {
    let printed = made(Kind::Killer, 9, Level::Medium, 2);
    let mut mended = 0;
    for index in (0..20).step_by(2) {
        let mut typed = printed.clone();
        typed["rules"][index]["sum"] = printed["rules"][index + 1]["sum"].clone();
        typed["rules"][index + 1]["sum"] = printed["rules"][index]["sum"].clone();
        if verdict(&puzzle(&typed)) != Verdict::Unique {
            assert!(mends_to(&puzzle(&typed).diagnose(), &printed), "{typed}");
            mended += 1;
        }
    }
    assert!(mended >= 5);
}

#[test]
fn each_flaw_is_named_and_pointed_at() {
    let cage = |sum: u32, cells: &[u32]| json!([{"kind": "cage", "sum": sum, "cells": cells}]);
    let blank = ".".repeat(16);
    for (record, sentence, cell_count) in [
        (json!({"clues": blank, "rules": cage(8, &[0, 1])}), "at least 3 and at most 7.", 2),
        (
            json!({"clues": blank, "rules": cage(0, &[5])}),
            "No digits add up to the 0 cage at row 2, column 2\n",
            1,
        ),
        (
            json!({"clues": blank, "rules": cage(11, &[0, 1, 2, 3, 4])}),
            "too many cells in the 11 cage",
            5,
        ),
        (
            json!({"clues": ".1....1.........", "rules": cage(6, &[1, 2, 6])}),
            "There are two 1s in the 6 cage",
            2,
        ),
        (
            json!({"clues": blank, "regions": [0, 0, 0, 1, 0, 0, 1, 1, 2, 2, 3, 3, 2, 2, 3, 3]}),
            "Region 1 has 5 cells, not 4\n",
            8,
        ),
    ] {
        assert!(words(&record).contains(sentence), "{}", words(&record));
        assert!(puzzle(&record).diagnose().contradiction.is_some());
        assert_eq!(hint(&puzzle(&record).into()).mistakes.len(), cell_count, "{record}");
    }
}

#[test]
fn cages_that_no_one_slip_explains_are_narrowed_down() {
    let cage = |sum: u32, cells: [u32; 2]| json!({"kind": "cage", "sum": sum, "cells": cells});
    let rules = [cage(3, [0, 1]), cage(9, [40, 41]), cage(4, [7, 8])];
    let record = json!({"clues": padded(""), "rules": rules});
    let clash = puzzle(&record).diagnose().contradiction.unwrap().cages;
    assert_eq!(clash.iter().map(|cage| cage.sum).collect::<Vec<_>>(), [Some(3), Some(4)]);
    assert!(words(&record).contains("2 cages cannot all be right\n"));
}

#[test]
fn a_half_entered_killer_names_its_cells_without_a_cage() {
    let mut typed = made(Kind::Killer, 9, Level::Medium, 3);
    let left_out = typed["rules"].as_array_mut().unwrap().split_off(15);
    let ambiguity = puzzle(&typed).diagnose().ambiguity.unwrap();
    assert_eq!(ambiguity.uncaged, left_out.iter().flat_map(|cage| cells(cage, 9)).collect());
    assert!(words(&typed).contains(" cells are in no cage with a sum\n"));
}

#[test]
fn a_slip_in_a_variant_s_clues_is_mended_and_every_claim_holds() {
    let kinds = [
        (Kind::Classic, 4),
        (Kind::Classic, 6),
        (Kind::Jigsaw, 6),
        (Kind::Diagonal, 9),
        (Kind::Killer, 6),
    ];
    for (kind, size) in kinds {
        let printed = made(kind, size, Level::Easy, 4);
        let text = printed["clues"].as_str().unwrap();
        let at = text.find(|clue| clue != '.').unwrap();
        let gap = text.find('.').unwrap();
        let wrong_digit = rules::with(text, at, b'1' + (text.as_bytes()[at] - b'0') % size as u8);
        let skipped_blank = format!("{}{}.", &text[..gap], &text[gap + 1..]);
        for slipped in [wrong_digit, skipped_blank] {
            let mut typed = printed.clone();
            typed["clues"] = json!(slipped);
            let typed = puzzle(&typed);
            let with = |clues: Grid| verdict(&Puzzle::new(clues, typed.rules().clone()).unwrap());
            let diagnosis = typed.diagnose();
            assert!(
                diagnosis.fixes.iter().any(|fix| fix.grid.to_string() == text),
                "{kind} {slipped}"
            );
            assert!(diagnosis.fixes.iter().all(|fix| with(fix.grid) == Verdict::Unique));
            let contradiction = diagnosis.contradiction.unwrap();
            let is_solvable = |clues| matches!(with(clues), Verdict::Unique | Verdict::Multiple);
            assert!(!is_solvable(typed.clues().only(contradiction.clash)));
            let clues = typed.clues().filled_cells().iter();
            let suspects = clues.filter(|&cell| is_solvable(typed.clues().with(cell, None)));
            assert_eq!(contradiction.suspects, suspects.collect());
        }
    }
}

#[test]
fn a_small_grid_s_solutions_are_counted_and_completed() {
    let record = json!({"clues": "1234............"});
    let ambiguity = puzzle(&record).diagnose().ambiguity.unwrap();
    assert_eq!((ambiguity.count, ambiguity.certain.to_string()), (12, "1234............".into()));
    let completed = ambiguity.certain.with_all(ambiguity.completion);
    assert_eq!(verdict(&puzzle(&json!({"clues": completed}))), Verdict::Unique);
    assert!(words(&record).contains("12 solutions, which differ in 12 cells\n"));
}

#[test]
fn overlooked_diagonals_or_windows_are_named_before_any_fix() {
    for (kind, name) in [(Kind::Diagonal, "an X Sudoku"), (Kind::Windoku, "a Windoku")] {
        let clues = *generate_kind(kind, 9, Level::Hard, 5).unwrap().clues();
        assert_eq!(diagnose(&clues).unique_as, [kind]);
        let out = sudoku(&["diagnose"], clues.to_string()).out;
        assert!(out.lines().nth(1).unwrap().starts_with(&format!("Is this {name}")), "{out}");
    }
    assert_eq!(diagnose(&SEVERAL.parse().unwrap()).unique_as, []);
}

#[test]
fn a_clash_in_boxes_alone_asks_about_a_jigsaw_but_after_a_fix_that_would_do() {
    let out = |clues: &str| sudoku(&["diagnose"], clues).out;
    let jigsaw = out(made(Kind::Jigsaw, 9, Level::Easy, 6)["clues"].as_str().unwrap());
    assert!(jigsaw.contains("Is this a Jigsaw") && !jigsaw.contains("Fix 1"), "{jigsaw}");
    let slip = out(&rules::with(HARD, 0, b'4'));
    assert!(slip.find("Fix 1").unwrap() < slip.find("Is this a Jigsaw").unwrap(), "{slip}");
    assert!(!out(&padded("5.5")).contains("Jigsaw"));
}

#[test]
#[ignore = "needs the corpus"]
fn bare_diagonal_and_windoku_clues_are_recognised_and_no_slip_is() {
    let sets = [
        ("gen-diagonal", Kind::Diagonal),
        ("janko-diagonal", Kind::Diagonal),
        ("gen-windoku", Kind::Windoku),
    ];
    for (name, kind) in sets {
        let diagnoses = records(name).into_iter().map(|record| diagnose(puzzle(&record).clues()));
        let ambiguous: Vec<Diagnosis> =
            diagnoses.filter(|found| found.ambiguity.is_some()).collect();
        assert!(ambiguous.len() > 50, "{name}");
        assert!(ambiguous.iter().all(|found| found.unique_as.contains(&kind)), "{name}");
    }
    for line in corpus::table("slips.txt") {
        assert_eq!(diagnose(&line[0].parse().unwrap()).unique_as, [], "{}", line[0]);
    }
}

#[test]
#[ignore = "needs the corpus"]
fn the_corpus_s_broken_killers_are_explained() {
    for record in records("gen-killer-broken") {
        let diagnosis = puzzle(&record).diagnose();
        if record["solutions"] == 0 {
            let slip = diagnosis.sum_fixes.first().map(|fix| fix.slip);
            let has_wrong_total =
                diagnosis.flaws.iter().any(|flaw| matches!(flaw, Flaw::WrongTotal { .. }));
            let is_one_sum = slip.map(|slip| matches!(slip, SumSlip::WrongSum { .. }));
            assert_eq!(is_one_sum, Some(has_wrong_total), "{}", record["id"]);
        } else {
            assert!(!diagnosis.ambiguity.unwrap().uncaged.is_empty(), "{}", record["id"]);
        }
    }
}
