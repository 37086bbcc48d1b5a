//! The WebAssembly of the Web Worker that reads a Sudoku from a picture.

fn main() {
    sudoku_solver::internal::run_scanner();
}
