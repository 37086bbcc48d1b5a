//! Provides the puzzles to measure on: the corpus's, or generated ones when it is absent.

use fastrand::Rng;
use sudoku_solver::{Grid, Request, Response, Service, service};

use crate::{Host, rules};

const NAMES: [&str; 7] =
    ["easy", "minimal", "17-clue", "top1465", "hard-11plus", "hardest-1106", "multiple"];
const SOLUTION: &str =
    "716245839349867512825391647257183964691452783438976251573624198182539476964718325";

pub fn grid(text: &str) -> Grid {
    text.parse().expect("a grid")
}

/// Reads the first word of each line as a grid.
pub fn grids(text: &str) -> Vec<Grid> {
    let lines = text.lines().filter(|line| !line.starts_with('#'));
    lines.filter_map(|line| line.split_whitespace().next()).map(grid).collect()
}

pub fn speed_sets(host: &Host) -> Vec<(&'static str, Vec<Grid>)> {
    let read = |name| Some((name, grids(&(host.read)(&format!("bench/{name}.txt"))?)));
    NAMES.into_iter().map(read).collect::<Option<_>>().unwrap_or_else(|| {
        let random = &mut Rng::with_seed(1);
        let mut set =
            |make: &dyn Fn(&mut Rng) -> String| (0..5000).map(|_| grid(&make(random))).collect();
        vec![
            ("generated easy", set(&|random| proper(36, random))),
            ("generated minimal", set(&|random| proper(17, random))),
            ("generated multiple", set(&|random| thinned(26, random))),
        ]
    })
}

pub fn count(puzzle: Grid, limit: u64) -> u64 {
    match service().handle(Request::Count { puzzle, limit }) {
        Response::Counted(counted) => counted.count,
        other => panic!("{other:?}"),
    }
}

/// Returns a puzzle with one solution, no symmetry, and as few clues as it can have, down to
/// `fewest`.
pub fn proper(fewest: usize, random: &mut Rng) -> String {
    let mut cells: Vec<usize> = (0..81).collect();
    random.shuffle(&mut cells);
    cells.into_iter().fold(rules::shuffled(SOLUTION, random), |puzzle, cell| {
        let fewer = rules::with(&puzzle, cell, b'.');
        let is_allowed = 81 - fewer.matches('.').count() >= fewest && count(grid(&fewer), 2) == 1;
        if is_allowed { fewer } else { puzzle }
    })
}

/// Returns some cells of a solution, which make a puzzle with at least one solution.
fn thinned(clues: usize, random: &mut Rng) -> String {
    let kept = random.choose_multiple(0..81, clues);
    let cell = |(cell, digit)| if kept.contains(&cell) { digit } else { '.' };
    rules::shuffled(SOLUTION, random).char_indices().map(cell).collect()
}

/// Returns the contents of a response as JSON, without the tag around them.
pub fn json(response: &Response) -> serde_json::Value {
    let tagged = serde_json::json!(response);
    tagged.as_object().and_then(|object| object.values().next()).expect("a tagged response").clone()
}
