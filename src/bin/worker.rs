fn main() {
    sudoku_solver::entry::worker();
}
