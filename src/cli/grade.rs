//! `grade`: from a download to a gradebook, feedback and reports.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

use super::args::{GradeArgs, LayoutChoice};
use super::exit::{Exit, Stop, tell};
use super::outputs::{self, Destination};
use super::progress::Progress;
use super::puzzle_file;
use super::staged::{self, Staged};
use crate::batch::{Batch, Paths};
use crate::grade::export::Target;
use crate::grade::import::Download;
use crate::grade::{self, Assignment, GradeError, Options, RosterFile, SetPuzzle};
use crate::read::{Doorway, Notation};
use crate::report::{self, Format};
use crate::run::{Grades, grading_doorway};
use crate::text::name_as_text;
use crate::unpack::{Container, Error, Filter, read_whole};

pub(super) fn run(args: GradeArgs) -> Result<Exit, Stop> {
    staged::clean_up_on_interrupt();
    let common = &args.common;
    let assignment = assignment(&args)?;
    let notation = Notation { shape: assignment.shape(), symbols: common.symbols };
    let roster = args.roster.as_deref().map(read_roster).transpose()?;
    if let Some(folder) = args.feedback.as_deref().filter(|path| !is_zip(path)) {
        require_empty(folder)?;
    }
    let inputs = std::slice::from_ref(&args.submissions);
    let outputs = Vec::from_iter(common.output.iter().chain(&args.gradebook).chain(&args.feedback));
    let settings = Vec::from_iter(args.puzzle.iter().chain(&args.roster));
    let mut own_files = outputs::own_files(&outputs, &settings, inputs, notation)?;
    let destinations = Destination::all(common, &mut own_files)?;

    let (name, filter) = (name_as_text(args.submissions.as_os_str()), common.filter()?);
    let counts_entries = common.wants_progress();
    let doorway =
        Doorway { notation, counts_entries, ..grading_doorway(&assignment, filter.clone()) };
    let batch = Batch { doorway, own_files, threads: common.threads() };
    let download = read_download(&args, batch, &name, &filter)?;

    let options = Options {
        layout: match args.layout {
            LayoutChoice::Auto => None,
            LayoutChoice::Named(layout) => Some(layout),
        },
        points: args.points,
        roster,
        column: args.column.clone(),
        writes_gradebook: args.gradebook.is_some(),
        overwrites: args.overwrite,
        zeroes_missing: args.zero_missing,
        finds_fixes: destinations.iter().any(|to| to.style.format == Format::Html),
    };
    let class = grade::grade(download, assignment, options)?;
    if let LayoutChoice::Auto = args.layout {
        tell(format_args!("found {}; --layout chooses another", class.layout.description()));
    }
    if !class.assignment.has_set_puzzles {
        tell("no --puzzle was given, so any correct grid passes");
    }
    write_all(&Grades { class, has_gradebook: args.gradebook.is_some() }, &args, destinations)?;
    Ok(Exit::Passed)
}

fn read_download<'a>(
    args: &GradeArgs,
    batch: Batch,
    name: &'a str,
    filter: &'a Filter,
) -> Result<Download<'a>, Stop> {
    let paths = Paths { named: vec![args.submissions.clone()], list: None, dash_is_stdin: true };
    let start = || Progress::start(Some(&paths.named), &batch.doorway.filter, args.common.progress);
    let progress = args.common.wants_progress().then(start);
    let new_download = || grade::new_download(name, filter);
    let mut download = new_download();
    batch.run(paths, new_download, |stretch| {
        progress.iter().for_each(|progress| progress.advance(stretch.advance));
        download.append(stretch.sink);
        Ok::<(), Stop>(())
    })?;
    Ok(download)
}

/// The first destination is standard output.
fn write_all(
    grades: &Grades,
    args: &GradeArgs,
    mut destinations: Vec<Destination>,
) -> Result<(), Stop> {
    let write = |destination: &mut Destination| {
        let style = destination.style;
        destination.write_with(|out| report::class::write(&grades.class, style, out))
    };
    if let Err(cause) = grades.class.require_right_puzzle().map_err(GradeError) {
        write(&mut destinations[0])?;
        return Err(Stop::Error(format!("{cause} No gradebook or other file was written")));
    }
    let mut files = destinations.split_off(1);
    files.iter_mut().try_for_each(write)?;
    let mut staged = Vec::from_iter(files.into_iter().filter_map(Destination::into_staged));
    if let Some((path, bytes)) = args.gradebook.as_deref().zip(grades.gradebook()) {
        staged.push(stage_file(path, |file| file.write_all(&bytes))?);
    }
    staged.extend(args.feedback.as_deref().map(|path| stage_feedback(path, grades)).transpose()?);
    Staged::put_in_place(staged)?;
    write(&mut destinations[0])
}

fn assignment(args: &GradeArgs) -> Result<Assignment, Stop> {
    let mut puzzles = Vec::new();
    for path in &args.puzzle {
        let name = name_as_text(path.file_stem().unwrap_or_default()).into_owned();
        let set = SetPuzzle::new(name, puzzle_file::load(path, &args.common)?);
        puzzle_file::warn_of_solutions(path, set.judge.solver());
        puzzles.push(set);
    }
    Ok(Assignment::new(puzzles, args.common.size()?.unwrap_or_default(), args.scoring)?)
}

fn read_roster(path: &Path) -> Result<RosterFile, Stop> {
    let name = name_as_text(path.as_os_str()).into_owned();
    match File::open(path).map_err(Error::from).and_then(|file| read_whole(file, Container::Roster))
    {
        Ok(bytes) => Ok(RosterFile { name, bytes }),
        Err(error) => Err(Stop::Error(format!("roster {name}: {error}"))),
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
    write: impl FnOnce(&mut File) -> io::Result<()>,
) -> Result<Staged, Stop> {
    let (staged, mut file) = Staged::file(path)?;
    write(&mut file).map_err(|error| Stop::writing(path, &error))?;
    Ok(staged)
}

fn stage_feedback(path: &Path, grades: &Grades) -> Result<Staged, Stop> {
    if let Some(warning) = report::class::naming_warning(&grades.class) {
        tell(format_args!("warning: {warning}"));
    }
    if is_zip(path) {
        return stage_file(path, |file| grades.write_feedback(file));
    }
    let staged = Staged::folder(path)?;
    write_folder(grades, staged.path()).map_err(|error| Stop::writing(path, &error))?;
    Ok(staged)
}

fn write_folder(grades: &Grades, folder: &Path) -> io::Result<()> {
    grades.feedback(Target::Folder).try_for_each(|(path, text)| {
        if let Some((parent, _)) = path.split_once('/') {
            match fs::create_dir(folder.join(parent)) {
                Err(error) if error.kind() != io::ErrorKind::AlreadyExists => return Err(error),
                _ => {}
            }
        }
        File::create_new(folder.join(path))?.write_all(text.as_bytes())
    })
}
