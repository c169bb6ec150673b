//! The `sudoku-check` command.

/// With it, a process that reads PDFs can be held to a budget.
#[global_allocator]
static ALLOCATOR: sudoku_check::Allocator = sudoku_check::Allocator;

fn main() -> std::process::ExitCode {
    ALLOCATOR.fit_address_space();
    sudoku_check::run_command()
}
