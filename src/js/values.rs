//! Rust values as JavaScript values.

use serde::Serialize;
use wasm_bindgen::prelude::*;

use crate::engine::solvers::Effort;
use crate::service::{Json, Solved, Verdict};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = JSON, js_name = parse)]
    fn parse_json(text: &str) -> JsValue;
}

#[wasm_bindgen(module = "/src/js/solved.js")]
extern "C" {
    #[wasm_bindgen(js_name = withSolution)]
    fn with_solution(
        grids: &str,
        is_unique: bool,
        placements: f64,
        guesses: f64,
        backtracks: f64,
    ) -> JsValue;
}

/// By way of JSON, so that it cannot differ from what the command prints.
pub fn from_serde(value: &impl Serialize) -> Result<JsValue, JsError> {
    Ok(parse_json(&serde_json::to_string(value)?))
}

/// As [`from_serde`], but a solution skips JSON, which takes longer than solving an easy puzzle.
pub fn from_solved(solved: &Solved) -> Result<JsValue, JsError> {
    // Without `..`, so that a new field cannot be forgotten here.
    let Solved { puzzle, verdict, solution, duplicates: _, effort } = *solved;
    let Effort { placements, guesses, backtracks } = effort;
    let (Some(solution), Verdict::Unique | Verdict::Multiple) = (solution, verdict) else {
        return from_serde(&Json::Solved(solved));
    };
    // A string costs much the same to hand over whatever its length, so the two travel as one.
    let grids = [puzzle.to_ascii(), solution.to_ascii()];
    Ok(with_solution(
        str::from_utf8(grids.as_flattened())?,
        verdict == Verdict::Unique,
        placements as f64,
        guesses as f64,
        backtracks as f64,
    ))
}
