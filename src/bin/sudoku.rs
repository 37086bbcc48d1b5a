fn main() -> std::process::ExitCode {
    sudoku_solver::entry::cli()
}
