//! The command: arguments, progress and exit codes. Only this folder prints.

mod args;
mod check;
mod exit;
mod generate;
mod grade;
mod outputs;
mod progress;
mod puzzle_file;
mod staged;
mod writer;

use std::panic;
use std::process::ExitCode;

use clap::{CommandFactory, Parser};

use crate::batch;
use crate::batch::OwnFiles;
use crate::sudoku::Shape;
use crate::unpack::{Filter, panic_is_expected};
use args::{Cli, Command, CommonArgs};
use exit::{Exit, Stop};

/// Runs the command. It is public only so that the binary can call it.
pub fn main() -> ExitCode {
    let report_panic = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        if !panic_is_expected() {
            report_panic(panic);
        }
    }));
    // Windows shells leave wildcards to the program.
    let result = Cli::try_parse_from(wild::args_os()).map_or_else(show_usage, run);
    ExitCode::from(result.unwrap_or_else(Stop::report) as u8)
}

fn run(cli: Cli) -> Result<Exit, Stop> {
    match cli.command {
        None => check::run(cli.check),
        Some(Command::Grade(args)) => grade::run(*args),
        Some(Command::Generate(args)) => generate::run(args),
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

fn filter(args: &CommonArgs) -> Result<Filter, Stop> {
    Filter::with_globs(&args.glob).map_err(|error| Stop::Error(format!("--glob: {}", error.kind())))
}

fn batch_settings(
    args: &CommonArgs,
    shape: Shape,
    filter: Filter,
    own_files: OwnFiles,
) -> batch::Settings {
    batch::Settings {
        shape,
        filter,
        own_files,
        reads_html: false,
        is_report: crate::report::is_report,
        counts_entries: progress::Progress::is_wanted(args),
        threads: args.threads(),
    }
}
