//! `generate`: sample answers on disk.

use std::fs::{self, File};
use std::io::{BufWriter, Write};
use std::path::Path;

use super::args::GenerateArgs;
use super::exit::{Exit, Stop, tell};
use super::staged::{self, Staged};
use crate::sudoku::generate::{base_form, line_form, samples};
use crate::text::counted;

pub(super) fn run(args: GenerateArgs) -> Result<Exit, Stop> {
    staged::clean_up_on_interrupt();
    let (target, grids) = (&args.target, samples(args.count, args.invalid, args.seed));
    if args.lines {
        require_absent(target)?;
        let (staged, file) = Staged::file(target)?;
        let mut out = BufWriter::with_capacity(1 << 16, file);
        let written = grids.map(|grid| line_form(&grid)).try_for_each(|line| out.write_all(&line));
        written.and_then(|()| out.flush()).map_err(|error| Stop::writing(target, &error))?;
        drop(out);
        Staged::put_in_place(vec![staged])?;
    } else {
        // Equal widths make the names sort as their numbers do.
        let width = args.count.to_string().len();
        let paths =
            (1..=args.count).map(|number| target.join(format!("answer-{number:0width$}.txt")));
        if target.exists() {
            paths.clone().try_for_each(|path| require_absent(&path))?;
        }
        fs::create_dir_all(target).map_err(|error| Stop::writing(target, &error))?;
        for (path, grid) in paths.zip(grids) {
            let written =
                File::create_new(&path).and_then(|mut file| file.write_all(&base_form(&grid)));
            written.map_err(|error| Stop::writing(&path, &error))?;
        }
    }
    tell(format_args!("wrote {} to {}", counted(args.count, "answer"), target.display()));
    Ok(Exit::Passed)
}

fn require_absent(path: &Path) -> Result<(), Stop> {
    match path.symlink_metadata() {
        Ok(_) => Err(Stop::at(path, "it already exists, and generate never overwrites")),
        Err(_) => Ok(()),
    }
}
