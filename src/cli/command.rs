//! From arguments to an exit code.

use std::panic;
use std::process::ExitCode;

use clap::{CommandFactory, Parser};

use super::args::{Cli, Command};
use super::exit::{self, Exit, Stop};
use super::{assign, check, generate, grade, interrupt};
use crate::unpack::panic_is_expected;

/// Runs the command. It is public only so that the binary can call it.
pub fn main() -> ExitCode {
    crate::exec::become_pdf_worker_if_asked();
    let report_panic = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        if !panic_is_expected() {
            report_panic(panic);
        }
    }));
    // Windows shells leave wildcards to the program.
    let result = Cli::try_parse_from(wild::args_os()).map_or_else(show_usage, run);
    interrupt::wait_if_interrupted();
    ExitCode::from(result.unwrap_or_else(Stop::report) as u8)
}

fn run(cli: Cli) -> Result<Exit, Stop> {
    match cli.command {
        None => check::run(cli.check),
        Some(Command::Assign(args)) => assign::run(*args),
        Some(Command::Grade(args)) => grade::run(*args),
        Some(Command::Generate(args)) => generate::run(*args),
        Some(Command::Completions { shell }) => completions(shell),
    }
}

/// Prints help, the version, or what is wrong with the arguments.
fn show_usage(usage: clap::Error) -> Result<Exit, Stop> {
    match usage.print() {
        _ if usage.use_stderr() => Ok(Exit::Error),
        printed => printed.map(|()| Exit::Passed).map_err(Stop::printing),
    }
}

fn completions(shell: clap_complete::Shell) -> Result<Exit, Stop> {
    // Into memory first: clap_complete panics if a write fails.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "sudoku-check", &mut script);
    exit::print(&script).map(|()| Exit::Passed)
}
