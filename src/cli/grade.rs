//! `grade`: from a download to a gradebook, feedback and reports.

use std::fs::File;
use std::io::Write;
use std::path::Path;

use super::args::GradeArgs;
use super::exit::{Exit, Stop, tell};
use super::outputs::{self, Destination};
use super::progress::Progress;
use super::puzzle_file;
use super::staged::{self, Staged};
use crate::batch::{Batch, Paths};
use crate::grade::{self, Assignment, Class, Download, Layout, SetPuzzle};
use crate::report::class::{self as report, feedback};
use crate::sudoku::Solver;
use crate::text::name_as_text;
use crate::unpack::{Container, Error, read_whole};

pub(super) fn run(args: GradeArgs) -> Result<Exit, Stop> {
    staged::clean_up_on_interrupt();
    let common = &args.common;
    let assignment = assignment(&args)?;
    let roster = args.roster.as_deref().map(read_roster).transpose()?;
    if let Some(folder) = args.feedback.as_deref().filter(|path| !is_zip(path)) {
        require_empty(folder)?;
    }
    let paths = vec![args.submissions.clone()];
    let outputs = Vec::from_iter(common.output.iter().chain(&args.gradebook).chain(&args.feedback));
    let settings = Vec::from_iter(args.puzzle.iter().chain(&args.roster));
    let mut own_files = outputs::own_files(&outputs, &settings, &paths, assignment.shape())?;
    let mut destinations = Destination::all(common, &mut own_files)?;

    let mut filter = common.filter()?;
    filter.reads_any_extension = true;
    let progress =
        common.wants_progress().then(|| Progress::start(Some(&paths), &filter, common.progress));
    let doorway = crate::read::Doorway {
        shape: assignment.shape(),
        filter: filter.clone(),
        reads_pages: true,
        counts_entries: progress.is_some(),
    };
    let name = name_as_text(args.submissions.as_os_str());
    let new_download = || Download::new(&name, &filter);
    let mut download = new_download();
    let paths = Paths { named: paths, list: None, dash_is_stdin: true };
    Batch { doorway, own_files, threads: common.threads() }.run(paths, new_download, |part| {
        progress.iter().for_each(|progress| progress.advance(part.advance));
        download.append(part.sink);
        Ok::<(), Stop>(())
    })?;
    drop(progress);

    let options = grade::Options {
        layout: args.layout,
        points: args.points,
        roster,
        column: args.column.as_deref(),
        writes_gradebook: args.gradebook.is_some(),
        overwrites: args.overwrite,
        zeroes_missing: args.zero_missing,
    };
    let class = grade::grade(download, assignment, options)?;
    if args.layout == Layout::Auto {
        tell(format_args!("found {}; --layout chooses another", class.layout));
    }
    if !class.assignment.has_set_puzzles {
        tell("no --puzzle was given, so any correct grid passes");
    }

    let write = |destination: &mut Destination| {
        let style = destination.style;
        destination.write_with(|out| report::write(&class, style, out))
    };
    if let Some(cause) = class.wrong_puzzle() {
        write(&mut destinations[0])?;
        return Err(Stop::Error(format!("{cause} No gradebook or other file was written")));
    }
    let mut files = destinations.split_off(1);
    files.iter_mut().try_for_each(write)?;
    let mut staged = Vec::from_iter(files.into_iter().filter_map(Destination::into_staged));
    if let Some((path, bytes)) = args.gradebook.as_deref().zip(class.gradebook.as_ref()) {
        staged.push(stage_file(path, |file| file.write_all(bytes))?);
    }
    staged.extend(args.feedback.as_deref().map(|path| stage_feedback(path, &class)).transpose()?);
    Staged::put_in_place(staged)?;
    write(&mut destinations[0])?;
    Ok(Exit::Passed)
}

fn assignment(args: &GradeArgs) -> Result<Assignment, Stop> {
    let mut puzzles = Vec::new();
    for path in &args.puzzle {
        let solver = Solver::new(puzzle_file::load(path, args.common.size)?);
        puzzle_file::warn_of_solutions(path, &solver);
        let name = name_as_text(path.file_stem().unwrap_or_default()).into_owned();
        puzzles.push(SetPuzzle { name, solver });
    }
    Ok(Assignment::new(puzzles, args.common.size.unwrap_or_default(), args.scoring)?)
}

fn read_roster(path: &Path) -> Result<(String, Vec<u8>), Stop> {
    let name = name_as_text(path.as_os_str()).into_owned();
    match File::open(path).map_err(Error::from).and_then(|file| read_whole(file, Container::Roster))
    {
        Ok(bytes) => Ok((name, bytes)),
        Err(fault) => Err(Stop::Error(format!("roster {name}: {fault}"))),
    }
}

fn is_zip(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("zip"))
}

/// A stale file left in the folder would be uploaded with the new ones.
fn require_empty(folder: &Path) -> Result<(), Stop> {
    match !folder.exists() || folder.read_dir().is_ok_and(|mut entries| entries.next().is_none()) {
        true => Ok(()),
        false => {
            Err(Stop::at(folder, "the feedback folder is not empty; name a new folder or a .zip"))
        }
    }
}

fn stage_file(
    path: &Path,
    write: impl FnOnce(&mut File) -> std::io::Result<()>,
) -> Result<Staged, Stop> {
    let (staged, mut file) = Staged::file(path)?;
    write(&mut file).map_err(|error| Stop::writing(path, &error))?;
    Ok(staged)
}

fn stage_feedback(path: &Path, class: &Class) -> Result<Staged, Stop> {
    class
        .feedback_warning()
        .into_iter()
        .for_each(|warning| tell(format_args!("warning: {warning}")));
    if is_zip(path) {
        return stage_file(path, |file| feedback::write_zip(class, file));
    }
    let staged = Staged::folder(path)?;
    feedback::write_folder(class, staged.path()).map_err(|error| Stop::writing(path, &error))?;
    Ok(staged)
}
