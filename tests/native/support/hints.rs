//! Plays a puzzle by taking hint after hint, as the page does.

use serde_json::{Value, json};
use sudoku_solver::{Request, Response};

use super::rules;

/// Returns the grid at the end, and each hint's technique.
pub fn follow(puzzle: &str, mut ask: impl FnMut(Request) -> Response) -> (String, Vec<String>) {
    let (mut grid, mut notes) = (puzzle.to_owned(), Value::from("0".repeat(162)));
    let mut techniques = Vec::new();
    loop {
        let request = json!({"show": {"hint": [puzzle, {"digits": grid, "notes": notes}]}});
        let response = json!(ask(serde_json::from_value(request).unwrap()));
        let cards = &response["deck"]["cards"];
        let Some([placements, left]) = cards[2]["offer"]["Advance"].as_array().map(|it| &it[..])
        else {
            return (grid, techniques);
        };
        techniques.push(cards[1]["title"].as_str().unwrap().into());
        for placed in placements.as_array().unwrap() {
            let [row, column, digit] =
                ["row", "column", "digit"].map(|name| placed[name].as_u64().unwrap() as u8);
            grid = rules::with(&grid, usize::from((row - 1) * 9 + column - 1), b'0' + digit);
        }
        if !left.is_null() {
            notes = left.clone();
        }
    }
}
