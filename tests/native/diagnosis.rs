//! Tests that a diagnosis makes only true claims, and that its fixes undo slips in copying a
//! puzzle.

use std::cell::RefCell;

use proptest::prelude::*;
use proptest::sample::Index;
use serde_json::{Value, json};
use sudoku_solver::{Level, Request, SolverKind, generate};

use crate::support::command::sudoku;
use crate::support::*;

fn diagnose(puzzle: &str) -> Value {
    ask_json(Request::Diagnose { puzzle: puzzle.parse().unwrap() })
}

/// Returns the history solver's verdict. A diagnosis uses the fast solver, so this is an
/// independent check.
fn verdict(puzzle: &str) -> String {
    let answer =
        ask_json(Request::Solve { puzzle: puzzle.parse().unwrap(), solver: SolverKind::History });
    answer["verdict"].as_str().unwrap().replace("conflict", "none")
}

fn cells(list: &Value) -> Vec<usize> {
    items(list).map(cell_index).collect()
}

fn keeping(puzzle: &str, keep: impl Fn(usize) -> bool) -> String {
    puzzle.char_indices().map(|(cell, digit)| if keep(cell) { digit } else { '.' }).collect()
}

fn clue_cells(puzzle: &str) -> impl Iterator<Item = usize> + Clone {
    (0..81).filter(|&cell| puzzle.as_bytes()[cell] != b'.')
}

fn rank(typed: &str, printed: &str) -> Option<usize> {
    items(&diagnose(typed)["fixes"]).position(|fix| fix["grid"] == printed)
}

fn assert_contradiction_is_exact(puzzle: &str, contradiction: &Value) {
    let clash = cells(&contradiction["clash"]);
    assert_eq!(verdict(&keeping(puzzle, |cell| clash.contains(&cell))), "none");
    for dropped in &clash {
        assert_ne!(
            verdict(&keeping(puzzle, |cell| clash.contains(&cell) && cell != *dropped)),
            "none"
        );
    }
    let mends =
        |dropped: &[usize]| verdict(&keeping(puzzle, |cell| !dropped.contains(&cell))) != "none";
    let suspects: Vec<usize> = clue_cells(puzzle).filter(|&cell| mends(&[cell])).collect();
    assert_eq!(cells(&contradiction["suspects"]), suspects);
    assert!(items(&contradiction["suspect_pairs"]).all(|pair| mends(&cells(pair))));
    if let Some(clues) = contradiction["reason"].get("clues").map(cells) {
        assert_eq!(verdict(&keeping(puzzle, |cell| clues.contains(&cell))), "none");
    }
}

fn assert_ambiguity_is_exact(puzzle: &str, ambiguity: &Value) {
    let possible: Vec<(usize, u8)> = items(&ambiguity["possible"]).map(candidate).collect();
    let certain = ambiguity["certain"].as_str().unwrap().as_bytes();
    for cell in (0..81).filter(|&cell| puzzle.as_bytes()[cell] == b'.') {
        for digit in 1..=9 {
            let is_claimed = possible.contains(&(cell, digit)) || certain[cell] == b'0' + digit;
            assert_eq!(verdict(&rules::with(puzzle, cell, b'0' + digit)) != "none", is_claimed);
        }
    }
    assert!(
        items(&ambiguity["solutions"])
            .all(|solution| rules::solves(solution.as_str().unwrap(), puzzle))
    );
    let added = items(&ambiguity["completion"]).map(candidate);
    let completed =
        added.fold(puzzle.to_owned(), |grid, (cell, digit)| rules::with(&grid, cell, b'0' + digit));
    assert_eq!(verdict(&completed), "unique");
}

#[test]
fn every_claim_holds_against_another_solver() {
    let seen = RefCell::new([0; 3]);
    let printed = prop_oneof![grids::shuffled(HARD), grids::shuffled(EASY)];
    let slips = proptest::collection::vec((any::<Index>(), b'1'..=b'9'), 1..4);
    grids::for_all(
        90,
        (printed, slips, proptest::bool::weighted(0.2)),
        |(mut puzzle, slips, may_repeat)| {
            for (clue, digit) in slips {
                let cell = *clue.get(&clue_cells(&puzzle).collect::<Vec<_>>());
                let is_kept = may_repeat || rules::fits(puzzle.as_bytes(), cell, digit);
                puzzle = rules::with(&puzzle, cell, if is_kept { digit } else { b'.' });
            }
            let diagnosis = diagnose(&puzzle);
            assert_eq!(diagnosis["cut_short"], false);
            assert!(
                items(&diagnosis["fixes"])
                    .all(|fix| verdict(fix["grid"].as_str().unwrap()) == "unique")
            );
            let kind = ["none", "multiple", "unique"]
                .iter()
                .position(|&name| name == verdict(&puzzle))
                .unwrap();
            seen.borrow_mut()[kind] += 1;
            match kind {
                0 => assert_contradiction_is_exact(&puzzle, &diagnosis["contradiction"]),
                1 => assert_ambiguity_is_exact(&puzzle, &diagnosis["ambiguity"]),
                _ => {
                    let spare = clue_cells(&puzzle)
                        .filter(|&cell| verdict(&rules::with(&puzzle, cell, b'.')) == "unique");
                    assert_eq!(cells(&diagnosis["redundant"]), spare.collect::<Vec<_>>());
                }
            }
        },
    );
    assert!(seen.borrow().iter().all(|&count| count >= 3), "{seen:?}");
}

#[test]
fn each_kind_of_slip_is_undone_by_an_early_fix() {
    let slips = [
        ("duplicate", rules::with(HARD, 3, b'3')),
        ("one cell off", HARD.replacen("2...3", ".2..3", 1)),
        ("one row off", rules::with(&rules::with(HARD, 3, b'.'), 12, b'2')),
        ("swap", HARD.replacen("91", "19", 1)),
        ("stray", rules::with(HARD, 0, b'5')),
        ("missing", rules::with(HARD, 3, b'.')),
        ("skipped blank", format!("{}{}.", &HARD[..19], &HARD[20..])),
        ("skipped clue", format!("{}{}.", &HARD[..22], &HARD[23..])),
        ("doubled blank", format!("{}{}", &HARD[..20], &HARD[19..80])),
        ("doubled clue", format!("{}{}", &HARD[..23], &HARD[22..80])),
        ("run within a row", HARD.replacen("..7.8.96.", ".7.8.96..", 1)),
    ];
    assert!(rank(&rules::with(HARD, 3, b'5'), HARD).is_some(), "a slip that many others resemble");
    assert_eq!(rank(UNSOLVABLE, &rules::with(UNSOLVABLE, 30, b'1')), Some(0), "a wrong digit");
    for (name, typed) in slips {
        assert!(
            rank(&typed, HARD).is_some_and(|rank| rank < 3),
            "{name}: {:?}",
            rank(&typed, HARD)
        );
    }
}

#[test]
fn a_left_out_clue_is_found_and_its_gap_named() {
    let typed = "31...9......18........3...5.....4....21.....4..6..79...4.3.8..2.......7..9...6...";
    assert!(rank(typed, &rules::with(typed, 31, b'9')).is_some());
    assert_eq!(
        diagnose(&rules::with(HARD, 3, b'.'))["ambiguity"]["gaps"],
        json!([{"row": 1, "column": 4}])
    );
    let two = "349618572782359...651742389273895...195476238864231957527164893918523764436987125";
    assert_eq!(diagnose(two)["ambiguity"]["count"], 2);
}

/// Leaves out, in turn, each clue that is its own symmetric partner. Returns how many of those
/// grids have several solutions, and in what percentage of them the first fix puts the clue back.
fn unpartnered_hits(puzzles: impl Iterator<Item = String>) -> (usize, usize) {
    let mut ranks = Vec::new();
    for printed in puzzles {
        let (_, cells) = rules::unpartnered_clues(&printed).unwrap_or_default();
        let typed = cells.into_iter().map(|cell| rules::with(&printed, cell, b'.'));
        let ambiguous = typed.filter(|typed| verdict(typed) == "multiple");
        ranks.extend(ambiguous.map(|typed| rank(&typed, &printed).expect("among the fixes")));
    }
    (ranks.len(), 100 * ranks.iter().filter(|&&rank| rank == 0).count() / ranks.len())
}

#[test]
fn a_missing_centre_clue_mostly_comes_first() {
    let puzzles = (0..150).map(|seed| generate(Level::Hard, seed).to_string());
    let (grids, percent) = unpartnered_hits(puzzles);
    assert!(grids >= 30 && percent >= 70, "{percent}% of {grids}");
}

#[test]
#[ignore = "needs the corpus"]
fn a_clue_missing_from_the_centre_or_an_axis_mostly_comes_first() {
    let sample = corpus::table("rated.txt").into_iter().skip(1).step_by(16);
    let (grids, percent) = unpartnered_hits(sample.map(|line| line[0].clone()));
    assert!(grids >= 200 && percent >= 70, "{percent}% of {grids}");
}

#[test]
fn the_words_give_the_reason_or_admit_that_there_is_no_simple_one() {
    let two_slips = rules::with(&rules::with(HARD_SOLUTION, 0, b'1'), 80, b'1');
    for (puzzle, expected) in [
        (
            ".876543212........3........4........5........6........7........8........9........",
            "No digit fits row 1, column 1\n",
        ),
        (&padded("423.........1...........1"), "1 has no place in row 1\n"),
        (&padded("5.5"), "Two 5s in row 1\n"),
        (&two_slips, "No single clue explains it\n  At least two clues are wrong"),
        (&padded(""), "Make it unique by adding "),
        (EASY, "redundant clues\n"),
    ] {
        let out = sudoku(&["diagnose"], puzzle).out;
        assert!(out.contains(expected), "{out}");
    }
    let answer: Value =
        serde_json::from_str(&sudoku(&["diagnose", "--json"], UNSOLVABLE).out).unwrap();
    assert_eq!(verdict(answer["fixes"][0]["grid"].as_str().unwrap()), "unique");
}

#[test]
#[ignore = "needs the corpus"]
fn the_corpus_slips_are_found() {
    let slips = corpus::table("slips.txt");
    let share = |kind: &str, holds: &dyn Fn(&str, &str) -> bool| {
        let lines = slips.iter().filter(|line| line[2..].join(" ").ends_with(kind));
        100 * lines.clone().filter(|line| holds(&line[0], &line[1])).count() / lines.count()
    };
    let is_early = |typed: &str, printed: &str| rank(typed, printed).expect("among the fixes") < 3;
    for (kind, percent) in
        [("none", 96), ("digit multiple", 82), ("shift multiple", 100), ("missing multiple", 98)]
    {
        assert!(share(kind, &is_early) >= percent, "{kind}");
    }
    let names_gap = |typed: &str, printed: &str| {
        cells(&diagnose(typed)["ambiguity"]["gaps"])
            .iter()
            .any(|&gap| printed.as_bytes()[gap] != b'.')
    };
    assert!(share("missing multiple", &names_gap) >= 90);
}
