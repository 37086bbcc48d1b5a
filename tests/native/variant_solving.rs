//! Tests that all three solvers give the right verdicts, solutions and counts under any rules.

use std::cell::RefCell;
use std::collections::BTreeMap;

use proptest::prelude::any;
use serde_json::{Value, json};
use sudoku_solver::internal::fits;
use sudoku_solver::{Candidate, Cell, Digit, Game, Puzzle, SolverKind, Verdict};

use crate::support::brute_force::Sample;
use crate::support::{corpus, grids};

const SOLVERS: [SolverKind; 3] = [SolverKind::History, SolverKind::Backtracking, SolverKind::Fast];
const LIMIT: usize = 40;

fn puzzle(record: Value) -> Puzzle {
    serde_json::from_value(record).unwrap()
}

/// A conflict is one way to have no solution.
fn solutions_of(verdict: Verdict) -> Option<u64> {
    match verdict {
        Verdict::Conflict | Verdict::None => Some(0),
        Verdict::Unique => Some(1),
        Verdict::Multiple => Some(2),
        Verdict::GaveUp => None,
    }
}

#[test]
fn every_solver_agrees_with_brute_force() {
    let verdicts = RefCell::new(BTreeMap::new());
    grids::for_all(1500, any::<u64>(), |seed| {
        let sample = Sample::random(seed);
        let (record, count) = (sample.record(), sample.solutions(LIMIT).len() as u64);
        let puzzle = puzzle(record.clone());
        let counted = puzzle.count(LIMIT as u64).unwrap();
        assert_eq!((counted.count, counted.gave_up), (count, false), "{record}");
        for solver in SOLVERS {
            let solved = puzzle.solve_with(solver);
            assert_eq!(solutions_of(solved.verdict), Some(count.min(2)), "{solver:?} on {record}");
            let is_right = solved.solution.map(|grid| sample.is_solved_by(&grid.to_string()));
            assert_eq!(is_right, (count > 0).then_some(true), "{solver:?} on {record}");
        }
        *verdicts.borrow_mut().entry(puzzle.solve().verdict.keyword()).or_insert(0) += 1;
    });
    let verdicts = verdicts.into_inner();
    assert!(verdicts.len() == 4 && verdicts.values().all(|&count| count > 40), "{verdicts:?}");
}

#[test]
fn a_game_fits_if_some_solution_avoids_its_struck_candidates() {
    let answers = RefCell::new([0; 2]);
    grids::for_all(400, any::<u64>(), |seed| {
        let (sample, mut random) = (Sample::random(seed), fastrand::Rng::with_seed(!seed));
        let (size, solutions) = (sample.size, sample.solutions(LIMIT));
        if solutions.len() == LIMIT {
            return;
        }
        let blanks = (0..size * size).filter(|&cell| sample.clues[cell] == 0);
        let cells = random.choose_multiple(blanks, size);
        let struck =
            Vec::from_iter(cells.into_iter().map(|cell| (cell, random.u8(1..=size as u8))));
        let mut game = Game::from(puzzle(sample.record()));
        for &(cell, digit) in &struck {
            let cell = Cell::all().nth(cell / size * 9 + cell % size).unwrap();
            game.struck.push(Candidate::new(cell, Digit::new(digit).unwrap()));
        }
        let avoids = |solution: &String| {
            struck.iter().all(|&(cell, digit)| solution.as_bytes()[cell] != b'0' + digit)
        };
        let expected = solutions.iter().any(avoids);
        assert_eq!(fits(&game), expected, "{} without {struck:?}", sample.record());
        answers.borrow_mut()[usize::from(expected)] += 1;
    });
    assert!(answers.into_inner().iter().all(|&count| count > 40));
}

/// No single rule is broken in any of these, and a plain search would take very long to find out.
#[test]
fn a_hidden_contradiction_in_an_empty_grid_is_found_in_few_guesses() {
    let cage = |sum: u8, cells: &[u8]| json!({"kind": "cage", "sum": sum, "cells": cells});
    let with = |rules: Vec<Value>| json!({"clues": ".".repeat(81), "rules": rules});
    // Each region is a row, but the last two swap their last cells, which must then be equal.
    let mut regions = Vec::from_iter((0..81).map(|cell| cell / 9));
    regions.swap(71, 80);
    let records = [
        // The last row's ninth cell would be 10.
        with(vec![cage(17, &[72, 73, 74, 75]), cage(18, &[76, 77, 78, 79])]),
        // Three cages in the last column each need an 8 or a 9.
        with(vec![cage(15, &[35, 44]), cage(15, &[53, 62]), cage(14, &[71, 80])]),
        // Five cells of the last row and four of the last column leave no room for their corner.
        with(vec![cage(15, &[72, 73, 74, 75, 76]), cage(30, &[8, 17, 26, 35])]),
        json!({"clues": ".".repeat(81), "regions": regions}),
    ];
    for record in records {
        let solved = puzzle(record.clone()).solve();
        assert_eq!(solved.verdict, Verdict::None, "{record}");
        assert!(solved.effort.guesses < 100, "{:?} on {record}", solved.effort);
    }
}

#[test]
fn the_count_of_an_empty_grid_is_exact_or_says_that_it_gave_up() {
    let count = |cells| puzzle(json!({"clues": ".".repeat(cells)})).count(u64::MAX).unwrap();
    assert_eq!((count(16).count, count(16).gave_up), (288, false));
    // There are 28,200,960 grids of 6×6, which is more than the budget has guesses.
    let counted = count(36);
    assert!(counted.gave_up && !counted.at_limit && counted.count < 28_200_960, "{counted:?}");
}

#[test]
fn a_spent_budget_is_no_other_verdict() {
    // No digit fits the last cell, which the backtracking solver reaches last.
    let clues = format!("{:.<63}........912345678.", "");
    let puzzle = puzzle(json!({"clues": clues, "rules": [{"kind": "diagonal-up"}]}));
    assert_eq!(puzzle.solve_with(SolverKind::Backtracking).verdict, Verdict::GaveUp);
    assert_eq!(puzzle.solve().verdict, Verdict::None);
}

/// Checks the verdict and the solution of each record in the sets whose names pass the filter.
fn check_corpus(solver: SolverKind, is_wanted: impl Fn(&str) -> bool) -> usize {
    let mut checked = 0;
    for entry in std::fs::read_dir(corpus::path("variants")).unwrap() {
        let path = entry.unwrap().path();
        let name = path.file_name().unwrap().to_str().unwrap();
        if !name.strip_suffix(".jsonl").is_some_and(|set| set != "links" && is_wanted(set)) {
            continue;
        }
        for line in std::fs::read_to_string(&path).unwrap().lines() {
            let record: Value = serde_json::from_str(line).unwrap();
            let solved = puzzle(record.clone()).solve_with(solver);
            assert_eq!(solutions_of(solved.verdict), record["solutions"].as_u64(), "{line}");
            if solved.verdict != Verdict::Multiple {
                assert_eq!(json!(solved.solution), record["solution"], "{line}");
            }
            checked += 1;
        }
    }
    checked
}

#[test]
#[ignore = "needs the corpus"]
fn the_fast_solver_answers_the_corpus() {
    // `./dev bench variants` checks the extreme killers.
    assert!(check_corpus(SolverKind::Fast, |set| set != "killer-extreme") > 3000);
}

#[test]
#[ignore = "needs the corpus"]
fn the_history_solver_answers_the_everyday_sets() {
    assert!(check_corpus(SolverKind::History, |set| !set.starts_with("killer-")) > 2900);
}

#[test]
#[ignore = "needs the corpus"]
fn the_backtracking_solver_answers_the_small_grids() {
    let sets = ["gen-size-4", "gen-size-6", "janko-killer-small"];
    assert!(check_corpus(SolverKind::Backtracking, |set| sets.contains(&set)) > 500);
}
