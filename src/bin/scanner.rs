fn main() {
    sudoku_solver::internal::run_scanner();
}
