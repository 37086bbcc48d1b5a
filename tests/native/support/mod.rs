//! Sample puzzles and helpers that the tests share.

pub mod brute_force;
pub mod checker;
pub mod command;
pub mod corpus;
pub mod drawn_rules;
pub mod grids;
pub mod hints;
pub mod imports;
pub mod pictures;
pub mod rules;

use serde_json::Value;
use sudoku_solver::{Request, Response, Service, service};

pub const EASY: &str =
    "...7.6.93.2....6477361.....5......14248...57616......8.....1439874....6.31.2.4...";
pub const HARD: &str =
    ".162...3.34......2....91.....7.8.96.6.......3.38.7.2.....62....1......76.6...832.";
pub const HARD_SOLUTION: &str =
    "716245839349867512825391647257183964691452783438976251573624198182539476964718325";
/// A puzzle with eight solutions.
pub const SEVERAL: &str =
    "....45.....1.9..2......14.67..1..28.1...5...7.36..4..15.24...3..6..7.5.....52....";
pub const UNSOLVABLE: &str =
    "....45.....1.9..2..7...14.67..3..28.1...5...7.36..4..15.24...3..6..7.5.....52....";

/// Returns a grid that starts with these cells, and is blank after them.
pub fn padded(start: &str) -> String {
    format!("{start:.<81}")
}

pub fn ask(request: Request) -> Response {
    service().handle(request)
}

/// Returns the contents of the response as JSON, without the tag around them.
pub fn ask_json(request: Request) -> Value {
    let response = serde_json::to_value(ask(request)).unwrap();
    response.as_object().unwrap().values().next().unwrap().clone()
}

pub fn items(list: &Value) -> impl Iterator<Item = &Value> + Clone {
    list.as_array().unwrap_or_else(|| panic!("{list} is not a list")).iter()
}

/// Returns the cell index of a `{"row", "column"}` object.
pub fn cell_index(cell: &Value) -> usize {
    ((cell["row"].as_u64().unwrap() - 1) * 9 + cell["column"].as_u64().unwrap() - 1) as usize
}

/// Returns the cell index and digit of a `{"row", "column", "digit"}` object.
pub fn candidate(candidate: &Value) -> (usize, u8) {
    (cell_index(candidate), candidate["digit"].as_u64().unwrap() as u8)
}
