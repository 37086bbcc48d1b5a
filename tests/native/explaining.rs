//! Tests explanations, ratings and new puzzles. An independent checker verifies every step.

use std::cell::Cell;
use std::collections::BTreeSet;

use serde_json::Value;
use sudoku_solver::{Level, Request, SolverKind, Technique, internal};

use crate::support::checker::Checker;
use crate::support::command::sudoku;
use crate::support::*;

fn explain(puzzle: &str) -> Value {
    ask_json(Request::Explain { puzzle: puzzle.parse().unwrap() })
}

fn solution(puzzle: &str) -> String {
    let solved =
        ask_json(Request::Solve { puzzle: puzzle.parse().unwrap(), solver: SolverKind::History });
    assert_eq!(solved["verdict"], "unique");
    solved["solution"].as_str().unwrap().into()
}

fn generate(level: Level, seed: u64) -> String {
    ask_json(Request::Generate { level, seed })["puzzle"].as_str().unwrap().into()
}

/// Checks every step, and returns the grid that they leave.
fn checked(puzzle: &str, explanation: &Value, solutions: &[String]) -> String {
    let mut checker = Checker::new(puzzle);
    for step in items(&explanation["steps"]) {
        checker
            .take(step, solutions)
            .unwrap_or_else(|complaint| panic!("{puzzle}: {complaint} in {step}"));
    }
    String::from_utf8(checker.grid).unwrap()
}

fn assert_finished(puzzle: &str) -> Value {
    let (explanation, solution) = (explain(puzzle), [solution(puzzle)]);
    assert_eq!(checked(puzzle, &explanation, &solution), solution[0]);
    explanation
}

#[test]
fn generated_puzzles_are_proper_symmetric_at_their_level_and_explained_soundly() {
    let levels = [
        (Level::Easy, 3),
        (Level::Medium, 10),
        (Level::Hard, 150),
        (Level::Expert, 100),
        (Level::Extreme, 30),
    ];
    let mut techniques = BTreeSet::new();
    for (level, count) in levels {
        for puzzle in (0..count).map(|seed| generate(level, seed)) {
            let pattern = puzzle.bytes().map(|cell| cell == b'.');
            assert!(pattern.clone().eq(pattern.rev()), "{puzzle}");
            let explanation = assert_finished(&puzzle);
            assert_eq!(explanation["summary"]["level"], serde_json::json!(level), "{puzzle}");
            assert_eq!(
                internal::level(
                    &sudoku_solver::Puzzle::classic(puzzle.parse().unwrap()),
                    &|_, _| ()
                ),
                Some(level),
                "{puzzle}"
            );
            techniques.extend(
                items(&explanation["steps"])
                    .map(|step| step["technique"].as_str().unwrap().to_owned()),
            );
        }
    }
    let common = "x-wing skyscraper kite xy-wing wxyz-wing unique-rectangle bug xy-chain alternating-chain \
        alternating-loop nishio cell-forcing-chains unit-forcing-chains dynamic-net";
    for name in common.split_whitespace() {
        assert!(techniques.contains(name), "no {name}");
    }
}

#[test]
fn a_puzzle_that_needs_nested_nets_is_finished() {
    // This is Arto Inkala's puzzle of 2012.
    let explanation = assert_finished(
        "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..",
    );
    assert_eq!(explanation["summary"]["hardest"], "nested-net");
}

fn beyond_singles(explanation: &Value) -> Vec<&str> {
    let names = items(&explanation["steps"]).map(|step| step["technique"].as_str().unwrap());
    names.filter(|name| !name.ends_with("single") && *name != "last-cell").collect()
}

fn is_net(name: &&str) -> bool {
    ["forcing", "nishio", "net"].iter().any(|word| name.contains(word))
}

/// Returns the short path, after checking every step and that it ends in the solution.
fn short_path(puzzle: &str) -> Value {
    let (short, solution) =
        (ask_json(Request::ExplainShort { puzzle: puzzle.parse().unwrap() }), [solution(puzzle)]);
    assert_eq!(checked(puzzle, &short, &solution), solution[0]);
    short
}

#[test]
fn the_path_for_people_is_sound_shorter_and_plainer_than_the_rated_one() {
    let (mut lengths, mut nets) = ([0; 2], [0; 2]);
    for puzzle in (0..40).flat_map(|seed| {
        [Level::Hard, Level::Expert, Level::Extreme].map(|level| generate(level, seed))
    }) {
        let paths = [short_path(&puzzle), explain(&puzzle)];
        assert_eq!(
            (&paths[0]["summary"], &paths[0]["finished"]),
            (&paths[1]["summary"], &true.into())
        );
        for (at, names) in paths.iter().map(beyond_singles).enumerate() {
            lengths[at] += names.len();
            nets[at] += names.into_iter().filter(is_net).count();
        }
    }
    assert!(lengths[0] * 3 < lengths[1] * 2 && nets[0] * 3 < nets[1], "{lengths:?} {nets:?}");
}

#[test]
fn the_path_for_people_needs_no_harder_level_than_a_medium_puzzle_has() {
    for puzzle in (0..50).map(|seed| generate(Level::Medium, seed)) {
        let short = short_path(&puzzle);
        assert!(items(&short["steps"]).all(|step| step["rating"].as_f64() < Some(2.9)), "{puzzle}");
    }
}

#[test]
fn the_path_for_people_goes_as_far_as_any_grid_allows() {
    grids::for_all(1, proptest::collection::vec(grids::scattered(15..40), 40), |mut puzzles| {
        puzzles.extend(["", "11", HARD_SOLUTION, SEVERAL, UNSOLVABLE].map(padded));
        for call in [&["explain", "--short"][..], &["hint"]] {
            let run = sudoku(call, puzzles.join("\n"));
            assert_eq!((run.status, run.out.matches("\n\n").count()), (0, puzzles.len()));
        }
    });
}

#[test]
fn what_a_direct_step_rules_out_must_be_found_again_to_count_for_the_rating() {
    let puzzle = |seed| generate(Level::Hard, seed).parse().unwrap();
    let forgets = |seed: &u64| {
        let steps = sudoku_solver::explain(&puzzle(*seed)).steps;
        steps.iter().any(|step| {
            step.technique == Technique::DirectHiddenPair && step.eliminations.is_empty()
        })
    };
    let seed = (0..500).find(forgets).unwrap();
    assert_eq!(assert_finished(&generate(Level::Hard, seed))["summary"]["level"], "hard");
}

#[test]
#[ignore = "needs the corpus"]
fn most_puzzles_rated_7_5_to_8_4_take_few_steps_and_no_net() {
    let is_in_band = |line: &Vec<String>| (7.5..8.45).contains(&line[1].parse::<f64>().unwrap());
    let band = corpus::table("rated.txt").into_iter().filter(is_in_band);
    let paths: Vec<Value> = band.skip(1).step_by(4).map(|line| short_path(&line[0])).collect();
    let mut paths: Vec<Vec<&str>> = paths.iter().map(beyond_singles).collect();
    paths.sort_by_key(Vec::len);
    let plain = paths.iter().filter(|names| !names.iter().any(is_net)).count();
    assert!(plain * 100 >= paths.len() * 92 && paths[paths.len() / 2].len() <= 13, "{plain}");
}

/// Takes a link, a guard or the needs out of a step, and returns which it was.
fn tamper(step: &mut Value) -> &'static str {
    let place = ["/branches/0", "/pattern/guards", "/pattern/needs"]
        .into_iter()
        .find(|place| step.pointer(place).is_some_and(|list| items(list).count() > 0))
        .expect("every step rests on something");
    let list = step.pointer_mut(place).and_then(Value::as_array_mut).unwrap();
    if place == "/pattern/needs" {
        list.clear();
    } else {
        list.remove(list.len() / 2);
    }
    place
}

#[test]
fn the_checker_rejects_a_tampered_proof() {
    let mut tampered_with = BTreeSet::new();
    let hard = (0..20).map(|seed| generate(Level::Hard, seed));
    for puzzle in hard.chain([generate(Level::Extreme, 0)]) {
        let mut checker = Checker::new(&puzzle);
        for step in items(&explain(&puzzle)["steps"]) {
            let mut tampered = step.clone();
            tampered_with.insert(tamper(&mut tampered));
            assert!(checker.clone().take(&tampered, &[]).is_err(), "{tampered}");
            checker.take(step, &[]).unwrap();
        }
    }
    assert_eq!(tampered_with.len(), 3, "{tampered_with:?}");
}

#[test]
fn a_pattern_s_parts_have_names_in_json() {
    let puzzle =
        "...2..7...6.78..2.12..9.......5.4.6.3.......2.9.8.3.......3..96.8..59.7...6..8...";
    let explanation = explain(puzzle);
    let x_wing = items(&explanation["steps"]).find(|step| step["technique"] == "x-wing").unwrap();
    let (pattern, fish) = (&x_wing["pattern"], &x_wing["pattern"]["parts"]["fish"]);
    let bases = items(&pattern["needs"]).map(|need| &need["place"]["unit"]);
    assert!(bases.eq(items(&fish["base"])) && items(&fish["cover"]).count() == 2, "{pattern}");
    assert!(pattern.as_object().unwrap().keys().eq(["guards", "needs", "parts"]), "{pattern}");
}

#[test]
fn with_several_solutions_the_steps_hold_in_all_of_them() {
    let steps_checked = Cell::new(0);
    grids::for_all(60, grids::solvable(20..45), |puzzle| {
        if let Some(ambiguity) = sudoku_solver::diagnose(&puzzle.parse().unwrap()).ambiguity {
            let explanation = explain(&puzzle);
            let solutions: Vec<String> =
                ambiguity.solutions.into_iter().map(String::from).collect();
            checked(&puzzle, &explanation, &solutions);
            assert_eq!(explanation["finished"], false);
            assert_eq!(explanation.pointer("/summary/rating"), Some(&Value::Null));
            steps_checked.set(steps_checked.get() + items(&explanation["steps"]).count());
        }
    });
    assert!(steps_checked.get() > 100);
}

#[test]
fn any_grid_is_explained_as_far_as_it_goes() {
    grids::for_all(1, proptest::collection::vec(grids::scattered(15..40), 200), |mut puzzles| {
        puzzles.extend([padded(""), padded("11"), HARD_SOLUTION.into()]);
        let run = sudoku(&["explain"], puzzles.join("\n"));
        assert_eq!((run.status, run.out.matches("\n\n").count()), (0, puzzles.len()));
    });
    assert!(sudoku(&["explain"], UNSOLVABLE).out.contains("The puzzle has no solution."));
}

#[test]
fn rate_prints_a_rating_or_why_there_is_none() {
    let out = sudoku(&["rate"], [EASY, SEVERAL, HARD_SOLUTION].join("\n")).out;
    assert_eq!(out, format!("1.2 {EASY}\nmultiple {SEVERAL}\n0.0 {HARD_SOLUTION}\n"));
}

/// The browser tests expect the same puzzle from WebAssembly.
#[test]
fn a_seed_always_gives_the_same_puzzle() {
    let out = sudoku(&["generate", "--level", "expert", "--seed", "41", "--count", "2"], "").out;
    assert_eq!(
        out.lines().nth(1),
        Some("2....3..5.6.4....1.3..56..4.....2358....7....5296.....3..86..4.6....7.9.1..3....6")
    );
    assert_ne!(sudoku(&["generate"], "").out, sudoku(&["generate"], "").out);
}

#[test]
#[ignore = "needs the corpus"]
fn a_seeded_sample_of_the_corpus_is_finished_and_rated_alike() {
    let mut rated = corpus::table("rated.txt");
    fastrand::Rng::with_seed(8).shuffle(&mut rated);
    let tenths = |rating: f64| (rating * 10.0).round() as i32;
    let expected = |line: &Vec<String>| tenths(line[1].parse().unwrap());
    let (ordinary, hardest): (Vec<_>, Vec<_>) = rated.iter().partition(|line| expected(line) <= 93);
    for line in hardest[..4].iter() {
        assert_finished(&line[0]);
    }
    let found =
        |puzzle: &str| tenths(assert_finished(puzzle)["summary"]["rating"].as_f64().unwrap());
    let pairs: Vec<(i32, i32)> =
        ordinary[..600].iter().map(|line| (expected(line), found(&line[0]))).collect();
    let share = |up_to: i32, within: i32| {
        let band = pairs.iter().filter(|(expected, _)| *expected <= up_to);
        100 * band.clone().filter(|(expected, found)| (expected - found).abs() <= within).count()
            / band.count()
    };
    assert!(share(44, 0) >= 98 && share(93, 3) >= 96, "{} {}", share(44, 0), share(93, 3));
}
