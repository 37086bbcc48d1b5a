//! The puzzles in a text, and the parts of it that cannot be read.

use serde_json::json;
use wasm_bindgen::prelude::*;

use super::values::from_serde;
use crate::formats::{self, Cause, Puzzle, ReadError, SIZE_LIMIT};

#[wasm_bindgen]
extern "C" {
    pub type Array;

    #[wasm_bindgen(method)]
    fn push(this: &Array, item: JsValue);
}

/// In bytes.
#[wasm_bindgen(js_name = sizeLimit)]
pub fn size_limit() -> usize {
    SIZE_LIMIT
}

/// Hands each finding over as it comes, because WebAssembly's memory never shrinks.
#[wasm_bindgen]
pub fn read(text: &str, puzzles: &Array, problems: &Array) -> Result<(), JsError> {
    if text.len() > SIZE_LIMIT {
        return Err(JsError::new(&format!("The text is {}.", Cause::TooLarge)));
    }
    for reading in formats::read_text(text) {
        let (list, item) = match reading {
            Ok(Puzzle { clues, shape, title, .. }) => {
                (puzzles, json!({"puzzle": clues, "shape": shape, "title": title}))
            }
            Err(ReadError { line, cause }) => {
                (problems, json!({"line": line, "message": cause.to_string()}))
            }
        };
        list.push(from_serde(&item)?);
    }
    Ok(())
}
