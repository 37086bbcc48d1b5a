//! Solves the puzzle sets from within WebAssembly, for `package.mjs` to time beside the npm
//! package.

use std::hint::black_box;

use sudoku_solver::{Grid, solve};
use wasm_bindgen::prelude::*;

use crate::{Host, sets};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = readCorpus)]
    fn read_corpus(name: &str) -> Option<String>;
}

#[wasm_bindgen]
pub struct PuzzleSet {
    name: &'static str,
    puzzles: Vec<Grid>,
}

#[wasm_bindgen]
impl PuzzleSet {
    pub fn all() -> Vec<PuzzleSet> {
        let host = Host { now: &|| 0.0, read: &read_corpus, print: &|_| () };
        sets::speed_sets(&host).into_iter().map(|(name, puzzles)| Self { name, puzzles }).collect()
    }

    pub fn name(&self) -> String {
        self.name.into()
    }

    pub fn texts(&self) -> Vec<String> {
        self.puzzles.iter().map(Grid::to_string).collect()
    }

    /// Solves `count` puzzles from `first` on, going round the set. Returns their total number of
    /// guesses.
    pub fn solve(&self, first: usize, count: usize) -> f64 {
        let turn = (first..first + count).map(|index| &self.puzzles[index % self.puzzles.len()]);
        turn.map(|puzzle| black_box(solve(puzzle)).effort.guesses).sum::<u64>() as f64
    }
}
