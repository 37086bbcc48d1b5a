//! Passes JavaScript's requests to the service.

use wasm_bindgen::prelude::*;

use crate::engine::explain::Technique;
use crate::service::{Request, Response, Service, service};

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
