//! `generate`: sample answers or puzzles on disk.

use std::fs::{self, File};
use std::io::{BufWriter, Write};
use std::path::Path;

use super::args::GenerateArgs;
use super::exit::{Exit, Stop, tell};
use super::staged::{self, Staged};
use crate::batch::on_every_core;
use crate::sudoku::Composer;
use crate::sudoku::generate::{base_form, line_form, samples};
use crate::sudoku::logic::Level;
use crate::text::counted;

const PUZZLES_AT_A_TIME: u64 = 1_024;

pub(super) fn run(args: GenerateArgs) -> Result<Exit, Stop> {
    staged::clean_up_on_interrupt();
    if args.puzzles {
        write_puzzles(&args)?;
    } else if args.lines {
        let grids = samples(args.count, args.invalid, args.seed);
        write_lines(&args.target, grids.map(|grid| line_form(&grid)))?;
    } else {
        write_files(&args)?;
    }
    let what = counted(args.count, if args.puzzles { "puzzle" } else { "answer" });
    tell(format_args!("wrote {what} to {}", args.target.display()));
    Ok(Exit::Passed)
}

fn write_puzzles(args: &GenerateArgs) -> Result<(), Stop> {
    let composer =
        Composer::new(args.size.unwrap_or_default(), args.difficulty.unwrap_or(Level::Easy));
    let composer = composer.map_err(|error| Stop::Error(error.to_string()))?;
    let mut rng = fastrand::Rng::with_seed(args.seed);
    let lines = (0..args.count).step_by(PUZZLES_AT_A_TIME as usize).flat_map(|done| {
        let seeds =
            Vec::from_iter((0..PUZZLES_AT_A_TIME.min(args.count - done)).map(|_| rng.u64(..)));
        on_every_core(&seeds, |&seed| {
            (composer.compose(seed).puzzle.givens().as_line() + "\n").into_bytes()
        })
    });
    write_lines(&args.target, lines)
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

fn write_files(args: &GenerateArgs) -> Result<(), Stop> {
    // Equal widths make the names sort as their numbers do.
    let (target, width) = (&args.target, args.count.to_string().len());
    let paths = (1..=args.count).map(|number| target.join(format!("answer-{number:0width$}.txt")));
    if target.exists() {
        paths.clone().try_for_each(|path| require_absent(&path))?;
    }
    fs::create_dir_all(target).map_err(|error| Stop::writing(target, &error))?;
    paths.zip(samples(args.count, args.invalid, args.seed)).try_for_each(|(path, grid)| {
        let written =
            File::create_new(&path).and_then(|mut file| file.write_all(&base_form(&grid)));
        written.map_err(|error| Stop::writing(&path, &error))
    })
}

fn require_absent(path: &Path) -> Result<(), Stop> {
    match path.symlink_metadata() {
        Ok(_) => Err(Stop::at(path, "it already exists, and generate never overwrites")),
        Err(_) => Ok(()),
    }
}
