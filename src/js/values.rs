//! Rust values as JavaScript values.

use serde::Serialize;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = JSON, js_name = parse)]
    fn parse_json(text: &str) -> JsValue;
}

/// By way of JSON, so that it cannot differ from what the command prints.
pub fn from_serde(value: &impl Serialize) -> Result<JsValue, JsError> {
    Ok(parse_json(&serde_json::to_string(value)?))
}
