//! Reads puzzles from text for JavaScript. The service has no request for reading, so this calls
//! `formats` directly.

use serde_json::json;
use wasm_bindgen::prelude::*;

use crate::formats::{Cause, ReadError, ReadPuzzle, SIZE_LIMIT, read_text, record};
use crate::service::SOLVER_FOR_READERS;

#[wasm_bindgen]
extern "C" {
    /// A JavaScript array.
    pub type Array;

    #[wasm_bindgen(method)]
    fn push(this: &Array, item: JsValue);

    #[wasm_bindgen(js_namespace = JSON, js_name = parse)]
    fn parse_json(text: &str) -> JsValue;
}

/// Returns the size in bytes of the longest text that [`read`] accepts.
#[wasm_bindgen(js_name = sizeLimit)]
pub fn size_limit() -> usize {
    SIZE_LIMIT
}

/// Adds each puzzle in the text to `puzzles`, and each unreadable or skipped part to `problems`. It
/// hands them over one at a time, because a whole list would grow WebAssembly's memory, which never
/// shrinks.
#[wasm_bindgen]
pub fn read(text: &str, puzzles: &Array, problems: &Array) -> Result<(), JsError> {
    if text.len() > SIZE_LIMIT {
        return Err(JsError::new(&format!("The text is {}.", Cause::TooLarge)));
    }
    for result in read_text(text, SOLVER_FOR_READERS) {
        let (list, item) = match result {
            Ok(ReadPuzzle { clues, rules, shape, title, prose, .. }) => {
                let mut item = if rules.is_classic() { json!({}) } else { json!(rules) };
                (item["puzzle"], item["shape"], item["title"]) =
                    (json!(clues), json!(shape), json!(title));
                if let Some(prose) = prose {
                    item["prose"] = json!(prose);
                }
                (puzzles, item)
            }
            Err(ReadError { line, cause }) => {
                (problems, json!({"line": line, "message": cause.to_string()}))
            }
        };
        list.push(parse_json(&item.to_string()));
    }
    Ok(())
}

/// Reads a text that holds one position in any format, and returns the JSON of its game.
#[wasm_bindgen(js_name = readGame)]
pub fn read_game(text: &str) -> Result<String, JsError> {
    let mut results = read_text(text, SOLVER_FOR_READERS)
        .filter(|result| !result.as_ref().is_err_and(ReadError::is_warning));
    match (results.next(), results.next()) {
        (Some(Ok(puzzle)), None) => Ok(serde_json::to_string(&puzzle.to_game())?),
        (Some(Err(problem)), _) => {
            Err(JsError::new(&format!("The position is unreadable: {problem}.")))
        }
        _ => Err(JsError::new("The position is unreadable: it holds more than one.")),
    }
}

/// Reads the JSON of a record, and returns the JSON of its game.
#[wasm_bindgen(js_name = readRecord)]
pub fn read_record(text: &str) -> Result<String, JsError> {
    match record::read_strictly(text) {
        Ok(puzzle) => Ok(serde_json::to_string(&puzzle.to_game())?),
        Err(cause) => Err(JsError::new(&format!("The puzzle is refused: {cause}."))),
    }
}
