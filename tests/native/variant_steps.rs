//! Tests that the steps of killers, jigsaws and the other variants are true, by the independent checker.

use std::cell::Cell;
use std::collections::HashSet;

use proptest::prelude::any;
use serde_json::{Value, json};
use sudoku_solver::{Explanation, Kind, Level, Puzzle, Technique, generate_kind, hint};

use crate::support::brute_force::Sample;
use crate::support::checker::Checker;
use crate::support::{corpus, grids};

/// Verifies each step's proof, and that the step holds in all the given solutions.
fn verify(record: &Value, explanation: &Explanation, solutions: &[String]) {
    let mut checker = Checker::of_record(record);
    for step in &explanation.steps {
        let step = json!(step);
        assert_eq!(checker.take(&step, solutions), Ok(()), "{step} in {record}");
    }
}

fn solution_of(puzzle: &Puzzle) -> [String; 1] {
    [puzzle.solve().solution.unwrap().to_string()]
}

#[test]
fn steps_hold_in_every_solution_under_any_mix_of_rules() {
    let steps_taken = Cell::new(0);
    grids::for_all(150, any::<u64>(), |seed| {
        let sample = Sample::random(seed);
        let (record, solutions) = (sample.record(), sample.solutions(6));
        if !(1..6).contains(&solutions.len()) {
            return;
        }
        let puzzle: Puzzle = serde_json::from_value(record.clone()).unwrap();
        for explanation in [puzzle.explain(), puzzle.explain_short()] {
            verify(&record, &explanation, &solutions);
            assert_eq!(explanation.finished, solutions.len() == 1, "{record}");
            steps_taken.set(steps_taken.get() + explanation.steps.len());
        }
    });
    assert!(steps_taken.get() > 500, "{steps_taken:?}");
}

#[test]
fn killers_and_jigsaws_are_explained_by_their_own_techniques() {
    let mut used = HashSet::new();
    for (kind, seed) in
        [Kind::Killer, Kind::Jigsaw].into_iter().flat_map(|kind| [(kind, 1), (kind, 2)])
    {
        let puzzle = generate_kind(kind, 9, Level::Hard, seed).unwrap();
        let explanation = puzzle.explain();
        verify(&json!(puzzle), &explanation, &solution_of(&puzzle));
        assert!(explanation.finished);
        used.extend(explanation.steps.iter().map(|step| step.technique));
    }
    for technique in [
        Technique::CageLastCell,
        Technique::CageCombinations,
        Technique::CageDigit,
        Technique::Innies,
        Technique::Outies,
        Technique::Leftovers,
    ] {
        assert!(used.contains(&technique), "{technique}");
    }
}

#[test]
fn a_killer_with_no_clues_gets_a_hint_that_places_a_true_digit() {
    let puzzle = generate_kind(Kind::Killer, 9, Level::Medium, 1).unwrap();
    let steps = hint(&puzzle.clone().into()).steps;
    let mut checker = Checker::of_record(&json!(puzzle));
    for step in &steps {
        assert_eq!(checker.take(&json!(step), &solution_of(&puzzle)), Ok(()));
    }
    assert_eq!(steps.last().unwrap().placements.len(), 1);
}

#[test]
#[ignore = "needs the corpus"]
fn short_paths_finish_published_and_generated_variants() {
    for set in [
        "janko-killer",
        "janko-killer-small",
        "janko-jigsaw",
        "janko-jigsaw-small",
        "janko-diagonal",
        "gen-killer",
        "gen-killer-other",
        "gen-jigsaw",
        "gen-diagonal",
        "gen-windoku",
        "gen-size-4",
        "gen-size-6",
        "gen-size-8",
    ] {
        let text = std::fs::read_to_string(corpus::path(&format!("variants/{set}.jsonl"))).unwrap();
        assert!(!text.is_empty());
        for line in text.lines().step_by(20) {
            let record: Value = serde_json::from_str(line).unwrap();
            let explanation = serde_json::from_str::<Puzzle>(line).unwrap().explain_short();
            verify(&record, &explanation, &[record["solution"].as_str().unwrap().to_owned()]);
            assert!(explanation.finished, "{line}");
        }
    }
}
