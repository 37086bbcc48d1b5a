//! An export for each of the service's jobs.

use wasm_bindgen::prelude::*;

use super::values::from_serde;
use crate::engine::{Game, Grid};
use crate::formats::{ReadError, read_text};
use crate::service::{self, Json};

fn parse(grid: &str) -> Result<Grid, JsError> {
    grid.parse().map_err(|cause| JsError::new(&format!("The grid is unreadable: {cause}.")))
}

#[wasm_bindgen]
pub fn solve(grid: &str) -> Result<JsValue, JsError> {
    from_serde(&Json::Solved(&service::solve(&parse(grid)?)))
}

#[wasm_bindgen]
pub fn count(grid: &str, limit: u64) -> Result<JsValue, JsError> {
    from_serde(&Json::Counted(&service::count(&parse(grid)?, limit)?))
}

#[wasm_bindgen]
pub fn rate(grid: &str) -> Result<JsValue, JsError> {
    from_serde(&Json::Rated(&service::rate(&parse(grid)?)))
}

#[wasm_bindgen]
pub fn explain(grid: &str) -> Result<JsValue, JsError> {
    from_serde(&Json::Explanation(&service::explain(&parse(grid)?)))
}

#[wasm_bindgen(js_name = explainShort)]
pub fn explain_short(grid: &str) -> Result<JsValue, JsError> {
    from_serde(&Json::Explanation(&service::explain_short(&parse(grid)?)))
}

/// The text is one position, in any format.
#[wasm_bindgen]
pub fn hint(text: &str) -> Result<JsValue, JsError> {
    let mut readings =
        read_text(text).filter(|reading| !reading.as_ref().is_err_and(ReadError::is_warning));
    let cause = match (readings.next(), readings.next()) {
        (Some(Ok(puzzle)), None) => {
            return from_serde(&Json::Hint(&service::hint(&Game::marked(
                puzzle.clues,
                puzzle.marks(),
            ))));
        }
        (Some(Err(problem)), _) => problem.to_string(),
        _ => "it holds more than one".into(),
    };
    Err(JsError::new(&format!("The position is unreadable: {cause}.")))
}

#[wasm_bindgen]
pub fn diagnose(grid: &str) -> Result<JsValue, JsError> {
    from_serde(&Json::Diagnosis(&service::diagnose(&parse(grid)?)))
}

#[wasm_bindgen]
pub fn generate(level: &str, seed: u64) -> Result<JsValue, JsError> {
    let level = serde_json::from_value(level.into())?;
    from_serde(&Json::Generated { puzzle: service::generate(level, seed) })
}
