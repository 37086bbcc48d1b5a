//! The web page's WebAssembly, which runs the user interface in `src/ui/`.

fn main() {
    sudoku_solver::internal::run_page();
}
