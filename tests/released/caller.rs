//! Calls the Rust library in each way that the README and docs/libraries.md showed at the release.
//! A changed name or type stops this file from compiling.

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use sudoku_solver::{
    Game, Grid, Level, ParseGridError, Pattern, SolverKind, count, count_all, diagnose, explain,
    explain_short, generate, hint, rate, replay, solve, solve_all, solve_with,
};

const PUZZLE: &str =
    ".162...3.34......2....91.....7.8.96.6.......3.38.7.2.....62....1......76.6...832.";

fn puzzle() -> Grid {
    PUZZLE.parse().unwrap()
}

/// Writes an answer as JSON, and checks that the JSON reads back as the same answer.
fn to_json<T: Serialize + DeserializeOwned>(answer: T) -> Value {
    let written = json!(answer);
    assert_eq!(json!(serde_json::from_value::<T>(written.clone()).unwrap()), written);
    written
}

#[test]
fn the_manual_s_example_runs() -> Result<(), ParseGridError> {
    let puzzle: Grid = PUZZLE.parse()?;
    assert_eq!(solve(&puzzle).solution.unwrap().to_rows()[0], [7, 1, 6, 2, 4, 5, 8, 3, 9]);
    let step = &explain(&puzzle).steps[0];
    assert_eq!(format!("{} ({})", step.technique, step.rating), "Hidden single (1.2)");
    Ok(())
}

#[test]
fn the_readme_s_example_runs() {
    let puzzle = generate(Level::Hard, 7);
    let solution = solve(&puzzle).solution.unwrap().to_string();
    assert!(solution.len() == 81 && !solution.contains('.'));
    assert_eq!(to_json(rate(&puzzle))["level"], "hard");
}

#[test]
fn puzzles_are_solved_and_counted_alone_or_together() {
    let grids = [puzzle(), "0".repeat(81).parse().unwrap()];
    let solved = to_json(solve_all(&grids));
    assert_eq!([&solved[0]["verdict"], &solved[1]["verdict"]], ["unique", "multiple"]);
    assert_eq!(solved[0], to_json(solve(&grids[0])));
    let counted = to_json(count_all(&grids, 5).unwrap());
    assert_eq!([&counted[0]["count"], &counted[1]["count"]], [1, 5]);
    assert_eq!(counted[1], to_json(count(&grids[1], 5).unwrap()));
}

#[test]
fn a_chosen_solver_gives_its_answer_and_its_moves() {
    for solver in [SolverKind::History, SolverKind::Backtracking] {
        assert_eq!(solve_with(&puzzle(), solver).solution, solve(&puzzle()).solution);
        assert_eq!(to_json(replay(&puzzle(), solver).unwrap())["solved"], true);
    }
}

#[test]
fn a_puzzle_is_explained_and_hinted() {
    assert_eq!(to_json(explain_short(&puzzle()))["finished"], true);
    assert!(matches!(explain(&puzzle()).steps[0].pattern, Pattern::Single { .. }));
    let hinted = to_json(hint(&Game::new(puzzle())));
    assert_eq!(hinted["steps"][0]["technique"], "hidden-single");
}

#[test]
fn a_broken_puzzle_gets_a_verdict_and_fixes() {
    let mistyped: Grid = PUZZLE.replacen('.', "1", 1).parse().unwrap();
    assert_eq!(to_json(solve(&mistyped))["verdict"], "conflict");
    let diagnosis = to_json(diagnose(&mistyped));
    assert!(diagnosis["fixes"].as_array().unwrap().iter().any(|fix| fix["grid"] == PUZZLE));
}

#[test]
fn a_grid_comes_from_and_goes_to_text_and_arrays() {
    let grid: Grid = PUZZLE.replace('.', "0").parse().unwrap();
    assert_eq!(grid.to_string(), PUZZLE);
    let (cells, rows): ([u8; 81], [[u8; 9]; 9]) = (grid.into(), grid.into());
    assert_eq!(cells, rows.as_flattened());
    assert_eq!([Grid::try_from(cells), Grid::try_from(rows)], [Ok(grid); 2]);
}
