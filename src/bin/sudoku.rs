//! The `sudoku` command, whose code is in `src/cli/`.

fn main() -> std::process::ExitCode {
    sudoku_solver::internal::run_cli()
}
