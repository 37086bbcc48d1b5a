//! An export for each of the service's jobs.

use wasm_bindgen::prelude::*;

use super::values::from_serde;
use crate::engine::Grid;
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

#[wasm_bindgen]
pub fn diagnose(grid: &str) -> Result<JsValue, JsError> {
    from_serde(&Json::Diagnosis(&service::diagnose(&parse(grid)?)))
}

#[wasm_bindgen]
pub fn generate(level: &str, seed: u64) -> Result<JsValue, JsError> {
    let level = serde_json::from_value(level.into())?;
    from_serde(&Json::Generated { puzzle: service::generate(level, seed) })
}
