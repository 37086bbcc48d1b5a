//! `solve` through memory that JavaScript reads and writes, because handing over a string takes
//! longer than solving an easy puzzle. `npm/src/slate.js` is the other side.

use std::cell::Cell;

use wasm_bindgen::prelude::*;

use crate::engine::Grid;
use crate::engine::solvers::Effort;
use crate::service::{self, Solved, Verdict};

thread_local! {
    /// The puzzle as text, and afterwards its solution.
    static GRID: Cell<[u8; 81]> = const { Cell::new([0; 81]) };
    static EFFORT: Cell<[f64; 3]> = const { Cell::new([0.0; 3]) };
}

#[wasm_bindgen(js_name = gridAddress)]
pub fn grid_address() -> *mut u8 {
    GRID.with(|grid| grid.as_ptr().cast())
}

#[wasm_bindgen(js_name = effortAddress)]
pub fn effort_address() -> *mut f64 {
    EFFORT.with(|effort| effort.as_ptr().cast())
}

/// How many solutions were found, up to 2. An unreadable grid has none.
#[wasm_bindgen(js_name = solveInPlace)]
pub fn solve_in_place() -> u8 {
    let solved = Grid::from_ascii(&GRID.get()).as_ref().map(service::solve);
    let Some(Solved { solution: Some(solution), verdict, effort, .. }) = solved else { return 0 };
    let Effort { placements, guesses, backtracks } = effort;
    GRID.set(solution.to_ascii());
    EFFORT.set([placements, guesses, backtracks].map(|count| count as f64));
    if verdict == Verdict::Unique { 1 } else { 2 }
}
