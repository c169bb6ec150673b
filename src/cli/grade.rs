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
use crate::grade::import::{Choices, Download};
use crate::grade::{self, Assignment, Corrections, GradeError, NamedFile, Options, SetPuzzle};
use crate::read::Doorway;
use crate::report::{self, Format, Style};
use crate::run::{Grades, grading_doorway};
use crate::text::{has_extension, name_as_text};
use crate::unpack::{Container, Error, Filter, read_whole};

pub(super) fn run(args: GradeArgs) -> Result<Exit, Stop> {
    staged::clean_up_on_interrupt();
    let common = &args.common;
    let assignment = assignment(&args)?;
    let notation = assignment.notation();
    let mut options = options(&args)?;
    if let Some(folder) = args.feedback.as_deref().filter(|path| !is_zip(path)) {
        require_empty(folder)?;
    }
    let inputs = std::slice::from_ref(&args.submissions);
    let outputs =
        [&args.gradebook, &args.feedback, &args.corrections_template].into_iter().flatten();
    let outputs = Vec::from_iter(common.output.iter().chain(outputs));
    let settings = Vec::from_iter(args.puzzle.iter().chain(&args.roster).chain(&args.corrections));
    let mut own_files = outputs::own_files(&outputs, &settings, inputs, notation)?;
    let destinations = Destination::all(common, &mut own_files)?;
    options.finds_fixes = destinations.iter().any(|to| to.style.format == Format::Html);

    let (name, filter) = (name_as_text(args.submissions.as_os_str()), common.filter()?);
    let counts_entries = common.wants_progress();
    let doorway =
        Doorway { counts_entries, ..grading_doorway(&assignment, &options, filter.clone()) };
    let batch = Batch { doorway, own_files, threads: common.threads() };
    let download = read_download(&args, batch, &name, &filter)?;

    let class = grade::grade(download, assignment, options)?;
    if let LayoutChoice::Auto = args.layout {
        tell(format_args!("found {}; --layout chooses another", class.layout.description()));
    }
    if !class.assignment.has_set_puzzles {
        tell("no --puzzle was given, so any correct grid passes");
    }
    class.notices.iter().for_each(|notice| tell(format_args!("warning: {notice}")));
    write_all(&Grades { class, has_gradebook: args.gradebook.is_some() }, &args, destinations)?;
    Ok(Exit::Passed)
}

fn options(args: &GradeArgs) -> Result<Options, Stop> {
    let (task, answer_field, id_field) =
        (args.task.clone(), args.answer_field.clone(), args.id_field.clone());
    Ok(Options {
        layout: match args.layout {
            LayoutChoice::Auto => None,
            LayoutChoice::Named(layout) => Some(layout),
        },
        choices: Choices { task, answer_field, id_field },
        points: args.points,
        roster: args.roster.as_deref().map(|path| read_table("roster", path)).transpose()?,
        column: args.column.clone(),
        corrections: args
            .corrections
            .as_deref()
            .map(|path| read_table("corrections", path))
            .transpose()?,
        writes_gradebook: args.gradebook.is_some(),
        writes_template: args.corrections_template.is_some(),
        overwrites: args.overwrite,
        zeroes_missing: args.zero_missing,
        finds_fixes: false,
    })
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
        if has_extension(&name_as_text(path.as_os_str()), &["xlsx", "ods"]) {
            tell("warning: the gradebook is a CSV file, whatever it is called");
        }
        staged.push(stage_file(path, |file| file.write_all(&bytes))?);
    }
    staged.extend(
        args.corrections_template
            .as_deref()
            .map(|path| stage_template(path, grades, args))
            .transpose()?,
    );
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
    let shape = args.common.size()?.unwrap_or_default();
    let assignment = Assignment::new(puzzles, shape, args.scoring)?.worded(args.common.wording);
    Ok(Assignment { symbols: args.common.symbols, ..assignment })
}

fn read_table(role: &str, path: &Path) -> Result<NamedFile, Stop> {
    let name = name_as_text(path.as_os_str()).into_owned();
    match File::open(path).map_err(Error::from).and_then(|file| read_whole(file, Container::Table))
    {
        Ok(bytes) => Ok(NamedFile { name, bytes }),
        Err(error) => Err(Stop::Error(format!("{role} {name}: {error}"))),
    }
}

fn is_zip(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("zip"))
}

/// A stale file left in the folder would be uploaded with the new ones.
fn require_empty(folder: &Path) -> Result<(), Stop> {
    if has_extension(&name_as_text(folder.as_os_str()), &["pdf"]) {
        return Err(Stop::at(
            folder,
            "feedback is not written as a PDF; name a new folder or a .zip",
        ));
    }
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

/// Running the same command again must not wipe what the teacher has filled in since.
fn stage_template(path: &Path, grades: &Grades, args: &GradeArgs) -> Result<Staged, Stop> {
    let style =
        Style { delimiter: args.common.delimiter, is_file: true, ..Style::plain(Format::Csv) };
    let (template, assignment) =
        (report::class::corrections_template(&grades.class, style), &grades.class.assignment);
    if path.metadata().is_ok_and(|earlier| earlier.is_file() && earlier.len() > 0) {
        let read = |bytes| Corrections::read(bytes, assignment).ok();
        let both = read(read_table("corrections", path)?.bytes).zip(read(template.clone()));
        if both.is_none_or(|(earlier, new)| earlier.says_more_than(&new)) {
            let advice =
                "it may hold your corrections; pass it as --corrections, or choose another name";
            return Err(Stop::at(path, advice));
        }
    }
    stage_file(path, |file| file.write_all(&template))
}

fn stage_feedback(path: &Path, grades: &Grades) -> Result<Staged, Stop> {
    for warning in report::class::letter_warnings(&grades.class) {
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
    grades.feedback(Target::Folder).try_for_each(|(path, bytes)| {
        if let Some((parent, _)) = path.split_once('/') {
            match fs::create_dir(folder.join(parent)) {
                Err(error) if error.kind() != io::ErrorKind::AlreadyExists => return Err(error),
                _ => {}
            }
        }
        File::create_new(folder.join(path))?.write_all(&bytes)
    })
}
