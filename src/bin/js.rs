//! The npm package's WebAssembly: linking the library brings in the exports of `src/js/`.

use sudoku_solver as _;

fn main() {}
