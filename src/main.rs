//! The `sudoku-check` command.

fn main() -> std::process::ExitCode {
    sudoku_check::run_command()
}
