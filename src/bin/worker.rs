//! The WebAssembly of the Web Workers that solve, explain and read puzzles for the page.

fn main() {
    sudoku_solver::internal::run_worker();
}
