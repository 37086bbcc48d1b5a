use std::collections::BTreeSet;

use serde_json::Value;
use sudoku_solver::{Level, Request, SolverKind};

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
            techniques.extend(
                items(&explanation["steps"])
                    .map(|step| step["technique"].as_str().unwrap().to_owned()),
            );
        }
    }
    let common = "x-wing skyscraper kite xy-wing wxyz-wing unique-rectangle bug xy-chain alternating-chain \
        alternating-loop nishio cell-forcing-chains unit-forcing-chains dynamic-net";
    common.split_whitespace().for_each(|name| assert!(techniques.contains(name), "no {name}"));
}

#[test]
fn a_puzzle_that_needs_nested_nets_is_finished() {
    // Arto Inkala's of 2012.
    let explanation = assert_finished(
        "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..",
    );
    assert_eq!(explanation["summary"]["hardest"], "nested-net");
}

/// A hint that ruled out a right digit would make the next one report a mistake, and stop.
#[test]
fn following_hints_finishes_a_puzzle_and_uses_the_techniques_that_ratings_skip() {
    let mut techniques = BTreeSet::new();
    for puzzle in
        (0..25).flat_map(|seed| [generate(Level::Expert, seed), generate(Level::Extreme, seed)])
    {
        let (grid, used) = hints::follow(&puzzle, ask);
        assert_eq!(grid, solution(&puzzle));
        techniques.extend(used);
    }
    for name in ["W-Wing", "Finned Swordfish", "ALS-XZ"] {
        assert!(techniques.contains(name), "no {name}");
    }
}

#[test]
fn the_checker_rejects_a_tampered_proof() {
    let puzzle = generate(Level::Extreme, 0);
    let mut checker = Checker::new(&puzzle);
    for step in items(&explain(&puzzle)["steps"]) {
        let mut tampered = step.clone();
        if let Some(links) = tampered.pointer_mut("/branches/0").and_then(Value::as_array_mut) {
            links.remove(links.len() / 2);
        } else if items(&step["pattern"]["guards"]).count() == 0 {
            tampered["pattern"]["needs"] = serde_json::json!([]);
        }
        assert!(tampered == *step || checker.clone().take(&tampered, &[]).is_err(), "{tampered}");
        checker.take(step, &[]).unwrap();
    }
}

#[test]
fn with_several_solutions_the_steps_hold_in_all_of_them() {
    let mut random = fastrand::Rng::with_seed(6);
    for _ in 0..60 {
        let puzzle = rules::thinned(HARD_SOLUTION, random.usize(20..45), &mut random);
        let diagnosis = ask_json(Request::Diagnose { puzzle: puzzle.parse().unwrap() });
        if let Some(solutions) = diagnosis["ambiguity"].get("solutions") {
            let explanation = explain(&puzzle);
            checked(
                &puzzle,
                &explanation,
                &serde_json::from_value::<Vec<String>>(solutions.clone()).unwrap(),
            );
            assert_eq!(
                (&explanation["finished"], &explanation["summary"]["rating"]),
                (&false.into(), &Value::Null)
            );
        }
    }
}

#[test]
fn any_grid_is_explained_as_far_as_it_goes() {
    let mut random = fastrand::Rng::with_seed(7);
    let scattered = (0..200).map(|_| rules::scattered(random.usize(15..40), &mut random));
    let puzzles: Vec<String> =
        scattered.chain([padded(""), padded("11"), HARD_SOLUTION.into()]).collect();
    let run = sudoku(&["explain"], puzzles.join("\n"));
    assert_eq!((run.status, run.out.matches("\n\n").count()), (0, puzzles.len()));
    assert!(sudoku(&["explain"], UNSOLVABLE).out.contains("The clues have no solution."));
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
fn a_seeded_sample_of_the_corpus_is_finished_and_rated_alike() {
    let Some(mut rated) = corpus::table("rated.txt") else { return };
    fastrand::Rng::with_seed(8).shuffle(&mut rated);
    let tenths = |rating: f64| (rating * 10.0).round() as i32;
    let expected = |line: &Vec<String>| tenths(line[1].parse().unwrap());
    let (ordinary, hardest): (Vec<_>, Vec<_>) = rated.iter().partition(|line| expected(line) <= 93);
    hardest[..4].iter().for_each(|line| _ = assert_finished(&line[0]));
    let found =
        |puzzle: &str| tenths(assert_finished(puzzle)["summary"]["rating"].as_f64().unwrap());
    let pairs: Vec<(i32, i32)> =
        ordinary[..600].iter().map(|line| (expected(line), found(&line[0]))).collect();
    let share = |up_to: i32, within: i32| {
        let band = pairs.iter().filter(|(expected, _)| *expected <= up_to);
        100 * band.clone().filter(|(expected, found)| (expected - found).abs() <= within).count()
            / band.count()
    };
    assert!(share(44, 0) >= 95 && share(93, 3) >= 90, "{} {}", share(44, 0), share(93, 3));
}
