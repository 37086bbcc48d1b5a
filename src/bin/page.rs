fn main() {
    sudoku_solver::entry::page();
}
