//! Passes JavaScript's requests to the service.

use wasm_bindgen::prelude::*;

use crate::engine::Kind;
use crate::engine::explain::Technique;
use crate::service::{Request, Response, Service, service, usual_level};

/// Takes the JSON of a [`Request`] and returns the JSON of its [`Response`]. If the service cannot
/// answer, JavaScript gets an exception.
#[wasm_bindgen]
pub fn handle(request: &str) -> Result<String, JsError> {
    let request: Request = serde_json::from_str(request)?;
    match service().handle(request) {
        Response::Error(error) => Err(error.into()),
        response => Ok(serde_json::to_string(&response)?),
    }
}

/// Lists the names by which a request can ask for a technique.
#[wasm_bindgen]
pub fn techniques() -> Vec<String> {
    Technique::ALL.iter().map(|technique| technique.keyword().into()).collect()
}

/// Returns the JSON of the level that a new puzzle has if none is asked for.
#[wasm_bindgen(js_name = usualLevel)]
pub fn usual_level_of(kind: &str, size: usize) -> Result<String, JsError> {
    let kind: Kind = serde_json::from_value(kind.into())?;
    Ok(serde_json::to_string(&usual_level(kind, size))?)
}
