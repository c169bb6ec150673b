//! From arguments to an exit code.

use std::ffi::OsString;
use std::panic;
use std::path::Path;
use std::process::ExitCode;

use clap::{CommandFactory, FromArgMatches, Parser};

use super::args::{Cli, Command};
use super::exit::{self, Exit, Stop};
use super::{assign, check, generate, grade};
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
    let result = parse(wild::args_os().collect()).map_or_else(show_usage, run);
    ExitCode::from(result.unwrap_or_else(Stop::report) as u8)
}

fn parse(words: Vec<OsString>) -> Result<Cli, clap::Error> {
    let names_a_path = words.get(1).is_some_and(|word| word == "assign")
        && !words.iter().any(|word| word.as_encoded_bytes().starts_with(b"--into"))
        && Path::new("assign").symlink_metadata().is_ok();
    if names_a_path {
        // Under another name, the command cannot take the path's place.
        let checking = Cli::command().mut_subcommand("assign", |it| it.name("assign --into"));
        if let Ok(matches) = checking.try_get_matches_from(&words) {
            return Cli::from_arg_matches(&matches);
        }
    }
    Cli::try_parse_from(words)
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
