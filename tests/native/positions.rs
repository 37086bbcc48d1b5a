//! Tests the positions that are generated for a technique.

use std::collections::HashSet;

use serde_json::{Value, json};
use sudoku_solver::{ServiceError, Technique, Verdict, generate_position, hint, internal};

use crate::support::command::sudoku;

#[test]
fn a_position_has_one_solution_and_its_technique_is_the_easiest_step() {
    for &technique in Technique::ALL {
        let mut puzzles = HashSet::new();
        // These seeds cover every stored one, and then come round to the first again.
        for seed in 0..11 {
            let game = match generate_position(technique, seed) {
                Ok(generated) => generated.game,
                Err(error) => {
                    assert_eq!((error, puzzles.len()), (ServiceError::NoPosition(technique), 0));
                    continue;
                }
            };
            let (hint, steps) = (hint(&game), internal::available_steps(&game));
            assert_eq!((hint.verdict, hint.steps[0].technique), (Verdict::Unique, technique));
            assert_eq!(steps[0].technique, technique);
            assert!(steps.iter().all(|step| step.rating >= steps[0].rating));
            assert!(puzzles.insert(game.puzzle), "{technique} repeats itself at seed {seed}");
        }
    }
}

#[test]
fn the_command_prints_positions_that_hint_reads() {
    let call = ["generate", "--technique", "X-Wing", "--seed", "5", "--count", "3"];
    let positions = sudoku(&call, "").out;
    assert_eq!(positions, sudoku(&call, "").out);
    let hints = sudoku(&["hint", "--json"], &positions).out;
    assert_eq!(hints.lines().count(), 3);
    for (line, seed) in hints.lines().zip(5..) {
        let hint: Value = serde_json::from_str(line).unwrap();
        assert_eq!(hint["steps"][0]["technique"], "x-wing");
        assert_eq!(hint["game"], json!(generate_position(Technique::XWing, seed).unwrap().game));
    }
}

#[test]
fn a_technique_without_positions_is_a_wrong_call_that_lists_the_others() {
    for (name, cause) in
        [("x", "No technique has that name"), ("direct-claiming", "No position is known")]
    {
        let run = sudoku(&["generate", "--technique", name], "");
        assert_eq!((run.status, &run.out[..]), (2, ""));
        assert!(run.errors.contains(cause) && run.errors.contains("xy-wing"), "{}", run.errors);
    }
    assert_eq!(sudoku(&["generate", "--technique", "pointing", "--level", "easy"], "").status, 2);
}
