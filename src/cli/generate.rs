//! `generate`: sample answers, puzzles or tests on disk.

use std::fs::{self, File};
use std::io::{BufWriter, Write};
use std::path::{Path, PathBuf};

use super::args::GenerateArgs;
use super::autograder;
use super::exit::{Exit, Stop, tell};
use super::interrupt::clean_up_on_interrupt;
use super::staged::Staged;
use crate::batch::on_every_core;
use crate::grade::program::built_in_tests;
use crate::sudoku::Composer;
use crate::sudoku::generate::{base_form, line_form, samples};
use crate::sudoku::logic::Level;
use crate::text::counted;

const PUZZLES_AT_A_TIME: u64 = 1_024;

pub(super) fn run(args: GenerateArgs) -> Result<Exit, Stop> {
    clean_up_on_interrupt();
    let target = &target(&args)?;
    require_a_true_name(target, &args)?;
    let count = args.count.unwrap_or_default();
    let what = if args.autograder {
        require_absent(target)?;
        return autograder::write(target, &args).map(|()| Exit::Passed);
    } else if args.tests.is_some() {
        let tests = built_in_tests(args.seed, args.program.separator.unwrap_or(","));
        let names = tests.iter().map(|test| format!("{}.txt", test.name));
        write_files(target, names, tests.iter().map(|test| test.input.clone().into_bytes()))?;
        counted(tests.len(), "test")
    } else if args.program.separator.is_some() {
        return Err(super::programs::separator_misplaced());
    } else if args.puzzles.is_some() {
        write_puzzles(target, count, &args)?;
        counted(count, "puzzle")
    } else {
        let grids = samples(count, args.invalid, args.seed);
        // Equal widths make the names sort as their numbers do.
        let width = count.to_string().len();
        let names = (1..=count).map(|number| format!("answer-{number:0width$}.txt"));
        match args.lines {
            true => write_lines(target, grids.map(|grid| line_form(&grid)))?,
            false => write_files(target, names, grids.map(|grid| base_form(&grid)))?,
        }
        counted(count, "answer")
    };
    tell(format_args!("wrote {what} to {}", target.display()));
    Ok(Exit::Passed)
}

/// `--tests` and `--puzzles` take a path only for an autograder. Otherwise what follows one of them
/// is the target.
fn target(args: &GenerateArgs) -> Result<PathBuf, Stop> {
    let after_flag = args.tests.as_ref().or(args.puzzles.as_ref()).and_then(|it| it.path());
    match (args.target.clone(), after_flag.filter(|_| !args.autograder)) {
        (Some(target), None) => Ok(target),
        (None, Some(target)) => Ok(target.to_owned()),
        (None, None) => Err(Stop::Error("generate needs a <TARGET> to write to".into())),
        (Some(_), Some(extra)) => Err(Stop::at(extra, "generate writes to one target")),
    }
}

/// A name may say no type at all, as `grids` and `grids.v2` do.
fn require_a_true_name(target: &Path, args: &GenerateArgs) -> Result<(), Stop> {
    let (endings, advice): (&[&str], _) = if args.autograder {
        (&["zip"], "an autograder is a zip, so end its name with .zip")
    } else if args.lines || args.puzzles.is_some() {
        (&["txt", "text", "sdm"], "generate writes plain text, so end the name with .txt")
    } else {
        (&[], "this writes a folder, so give it a name with no ending")
    };
    let ending = target.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    let says_a_type = ending.chars().filter(char::is_ascii_alphabetic).count() > 1;
    if says_a_type && !endings.contains(&&*ending) && !target.is_dir() {
        return Err(Stop::at(target, advice));
    }
    Ok(())
}

fn write_puzzles(target: &Path, count: u64, args: &GenerateArgs) -> Result<(), Stop> {
    let composer =
        Composer::new(args.size.unwrap_or_default(), args.difficulty.unwrap_or(Level::Easy));
    let composer = composer.map_err(|error| Stop::Error(error.to_string()))?;
    let mut rng = fastrand::Rng::with_seed(args.seed);
    let lines = (0..count).step_by(PUZZLES_AT_A_TIME as usize).flat_map(|done| {
        let seeds = Vec::from_iter((0..PUZZLES_AT_A_TIME.min(count - done)).map(|_| rng.u64(..)));
        on_every_core(&seeds, |&seed| {
            (composer.compose(seed).puzzle.givens().as_line() + "\n").into_bytes()
        })
    });
    write_lines(target, lines)
}

fn write_lines(target: &Path, mut lines: impl Iterator<Item = Vec<u8>>) -> Result<(), Stop> {
    require_absent(target)?;
    let staged = Staged::written(target, |file| {
        let mut out = BufWriter::with_capacity(1 << 16, file);
        lines.try_for_each(|line| out.write_all(&line))?;
        out.flush()
    })?;
    Staged::put_in_place(vec![staged])
}

fn write_files(
    target: &Path,
    names: impl Iterator<Item = String> + Clone,
    texts: impl Iterator<Item = Vec<u8>>,
) -> Result<(), Stop> {
    let paths = names.map(|name| target.join(name));
    if target.exists() {
        paths.clone().try_for_each(|path| require_absent(&path))?;
    }
    fs::create_dir_all(target).map_err(|error| Stop::writing(target, &error))?;
    paths.zip(texts).try_for_each(|(path, text)| {
        let written = File::create_new(&path).and_then(|mut file| file.write_all(&text));
        written.map_err(|error| Stop::writing(&path, &error))
    })
}

fn require_absent(path: &Path) -> Result<(), Stop> {
    match path.symlink_metadata() {
        Ok(_) => Err(Stop::at(path, "it already exists, and generate never overwrites")),
        Err(_) => Ok(()),
    }
}
