//! Tests that the recorded moves of a search play back to its result.

use serde_json::Value;
use sudoku_solver::{Request, SolverKind};

use crate::support::*;

fn replay(puzzle: &str, solver: SolverKind) -> Value {
    ask_json(Request::Replay { puzzle: puzzle.parse().unwrap(), solver })
}

#[test]
fn playing_a_trace_back_gives_the_solution_and_the_counted_effort() {
    for (puzzle, solver) in [(HARD, SolverKind::History), (EASY, SolverKind::Backtracking)] {
        let replay = replay(puzzle, solver);
        let (mut stack, mut placements, mut guesses, mut dead_ends) = (Vec::new(), 0, 0, 0);
        for event in items(&replay["trace"]["events"]) {
            if let Some(placement) = event.get("place") {
                stack.push(candidate(&placement["candidate"]));
                placements += 1;
                guesses += usize::from(items(&placement["untried"]).count() > 0);
            } else if let Some(undone) = event.get("undo") {
                assert_eq!(stack.pop(), Some(candidate(undone)));
            }
            dead_ends += usize::from(event.get("dead_end").is_some());
        }
        let filled = (stack.iter())
            .fold(puzzle.to_owned(), |grid, &(cell, digit)| rules::with(&grid, cell, b'0' + digit));
        assert!(rules::solves(&filled, puzzle));
        assert!(guesses > 0);
        let effort = serde_json::json!({"placements": placements, "guesses": guesses, "backtracks": dead_ends});
        assert_eq!(replay["effort"], effort);
    }
}

#[test]
fn a_search_without_a_solution_ends_on_an_empty_history() {
    let replay = replay(UNSOLVABLE, SolverKind::History);
    assert_eq!(items(&replay["trace"]["events"]).last().unwrap(), "exhausted");
}

#[test]
fn a_long_trace_is_capped_and_says_so() {
    let replay = replay(&format!("{:.>81}", "9.........12345678."), SolverKind::Backtracking);
    assert_eq!(items(&replay["trace"]["events"]).count(), 20_000);
    assert!(replay["trace"]["dropped"].as_u64().unwrap() > 0);
    assert_eq!(replay["gave_up"], true);
}
