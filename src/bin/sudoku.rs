fn main() -> std::process::ExitCode {
    sudoku_solver::internal::run_cli()
}
