//! `grade`: from a download to a gradebook, feedback and reports.

use std::io::Write;
use std::path::{Path, PathBuf};

use super::args::GradeArgs;
use super::exit::{Exit, Stop, tell, warn};
use super::interrupt::clean_up_on_interrupt;
use super::outputs::Destination;
use super::progress::Progress;
use super::replacing::RunFiles;
use super::staged::Staged;
use super::values::LayoutChoice;
use super::{feedback, programs, puzzle_file, settings};
use crate::batch::{Batch, OwnFiles, Paths};
use crate::grade::import::{Choices, Download};
use crate::grade::model::Program;
use crate::grade::{self, Assignment, Class, Decisions, GradeError, Options};
use crate::read::Opener;
use crate::report::{self, Format, Style};
use crate::run::{Grades, grading_opener};
use crate::text::{has_extension, name_as_text};
use crate::unpack::Filter;

pub(super) fn run(mut args: GradeArgs) -> Result<Exit, Stop> {
    args.assignment = args.assignment.map(file_in_folder);
    clean_up_on_interrupt();
    let common = &args.common;
    let assignment = assignment(&args)?;
    let mut options = options(&args)?;
    let inputs = std::slice::from_ref(&args.submissions);
    let outputs =
        [&args.gradebook, &args.feedback, &args.corrections_template].into_iter().flatten();
    let outputs = Vec::from_iter(common.output.iter().chain(outputs));
    let settings = [
        &args.roster,
        &args.corrections,
        &args.assignment,
        &args.print.font,
        &args.puzzles,
        &args.tests,
    ];
    let settings = Vec::from_iter(args.puzzle.iter().chain(settings.into_iter().flatten()));
    let filter = &grading_opener(&assignment, &options, common.filter()?).filter;
    let files = RunFiles { inputs, settings, filter, is_forced: common.force };
    let mut own_files = files.own_files(&outputs)?;
    if let Some(path) = &args.feedback {
        feedback::require_room(path, &files)?;
    }
    let destinations = Destination::all(common, &files, &mut own_files, true)?;
    options.finds_fixes = destinations.iter().any(|to| to.style.format == Format::Html);
    options.keeps_pages =
        options.finds_fixes || args.feedback.as_deref().is_some_and(feedback::is_printed);

    let private = files.all_inputs().chain(outputs).cloned().collect();
    let class = graded(&args, assignment, options, own_files, private)?;
    let is_for_gradescope = destinations.iter().any(|to| to.style.format == Format::Gradescope);
    if is_for_gradescope && class.students.len() != 1 {
        let count = class.students.len();
        return Err(Stop::Error(format!(
            "Gradescope's format is for one student, not {count}; pass --layout one"
        )));
    }
    if let LayoutChoice::Auto = args.layout {
        tell(format_args!("found {}; --layout chooses another", class.layout.description()));
    }
    if !class.assignment.has_set_puzzles && class.assignment.exam.is_none() {
        tell("no --puzzle was given, so any correct grid passes");
    }
    class.lists.iter().for_each(tell);
    class.notices.iter().for_each(warn);
    let falls_short = |least| class.students.iter().any(|it| it.score.is_none_or(|it| it < least));
    let exit = if args.fail_under.is_some_and(falls_short) { Exit::Failed } else { Exit::Passed };
    write_all(
        &Grades { class, has_gradebook: args.gradebook.is_some() },
        &args,
        &files,
        destinations,
    )?;
    Ok(exit)
}

fn graded(
    args: &GradeArgs,
    assignment: Assignment,
    options: Options,
    own_files: OwnFiles,
    private: Vec<PathBuf>,
) -> Result<Class, Stop> {
    let common = &args.common;
    let (name, filter) = (name_as_text(args.submissions.as_os_str()), common.filter()?);
    let counts_entries = common.wants_progress();
    let opener = Opener { counts_entries, ..grading_opener(&assignment, &options, filter.clone()) };
    let mut batch =
        Batch { opener, own_files, threads: common.threads(), answers_at_pauses: false };
    batch.opener.pdf_opener = crate::exec::pdf_workers(batch.threads);
    let Some(exam) = assignment.exam.clone() else {
        let download = read_download(args, batch, &name, &filter)?;
        return Ok(grade::grade(&name, download.into_contents(), assignment, options)?);
    };

    let folder = Staged::scratch_folder()?;
    let workshop = programs::workshop(args, folder.path(), private)?;
    batch.opener.file_store = Some(workshop.file_store());
    batch.opener.filter.reads_sources = true;
    let contents = read_download(args, batch, &name, &filter)?.into_contents();
    let examiner = |programs: &[&Program], assignment: &Assignment| {
        let progress =
            common.wants_progress().then(|| Progress::of_programs(programs.len(), common.progress));
        let after_each = || progress.iter().for_each(Progress::count_one);
        workshop.try_all(programs, (&exam, assignment), common.threads(), after_each)
    };
    Ok(grade::grade_with(&name, contents, assignment, options, Some(&examiner))?)
}

fn options(args: &GradeArgs) -> Result<Options, Stop> {
    let (task, answer_field, id_field) =
        (args.task.clone(), args.answer_field.clone(), args.id_field.clone());
    let read = |role, path: Option<&Path>| path.map(|it| settings::read(role, it)).transpose();
    Ok(Options {
        pupils: None,
        newcomers: Vec::new(),
        layout: match args.layout {
            LayoutChoice::Auto => None,
            LayoutChoice::Named(layout) => Some(layout),
        },
        choices: Choices { task, answer_field, id_field },
        points: args.points,
        roster: read("roster", args.roster.as_deref())?,
        column: args.column.clone(),
        name_columns: args.name_column.clone(),
        new_column: args.new_column.clone(),
        decisions: read("corrections", args.corrections.as_deref())?.map(Decisions::InAFile),
        writes_gradebook: args.gradebook.is_some(),
        writes_template: args.corrections_template.is_some(),
        overwrites: args.overwrite,
        zeroes_missing: args.zero_missing,
        finds_fixes: false,
        keeps_pages: false,
    })
}

fn read_download<'a>(
    args: &GradeArgs,
    batch: Batch,
    name: &'a str,
    filter: &'a Filter,
) -> Result<Download<'a>, Stop> {
    let paths = Paths { named: vec![args.submissions.clone()], list: None, dash_is_stdin: true };
    let start = || Progress::start(Some(&paths.named), &batch.opener.filter, args.common.progress);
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
    files: &RunFiles,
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
    let mut reports = destinations.split_off(1);
    reports.iter_mut().try_for_each(write)?;
    let mut staged = Vec::from_iter(reports.into_iter().filter_map(Destination::into_staged));
    let mut backup_name = None;
    if let Some((path, gradebook)) = args.gradebook.as_deref().zip(grades.filled_gradebook()) {
        let backup = files.make_room_for_gradebook(path, &gradebook)?;
        backup_name = backup.as_ref().map(|it| name_as_text(it.name.as_os_str()).into_owned());
        if has_extension(&name_as_text(path.as_os_str()), &["xlsx", "ods"]) {
            warn("the gradebook is a CSV file, whatever it is called");
        }
        staged.extend(backup);
        staged.push(Staged::written(path, |file| file.write_all(&gradebook.bytes()))?);
    }
    if let Some(path) = &args.corrections_template {
        let style =
            Style { delimiter: args.common.delimiter, is_file: true, ..Style::plain(Format::Csv) };
        let template = report::class::corrections_template(&grades.class, style);
        files.require_room_for_template(path, &template, &grades.class.assignment)?;
        staged.push(Staged::written(path, |file| file.write_all(&template))?);
    }
    if let Some(path) = &args.feedback {
        staged.push(feedback::stage(path, grades, &args.print)?);
    }
    Staged::put_in_place(staged)?;
    if let Some(name) = backup_name {
        warn(format_args!(
            "the earlier gradebook had other marks or comments, and is kept as {name}"
        ));
    }
    write(&mut destinations[0])
}

/// The folder that `assign` wrote stands for the assignment in it.
fn file_in_folder(path: PathBuf) -> PathBuf {
    if path.is_dir() { path.join("assignment.toml") } else { path }
}

fn assignment(args: &GradeArgs) -> Result<Assignment, Stop> {
    if args.common.is_any_size() {
        return Err(Stop::Error("grade has no --size auto: a smaller grid would pass".to_owned()));
    }
    let (size, symbols) = (args.common.size()?, args.common.symbols);
    let assignment = match (programs::assignment(args, (size, symbols))?, &args.assignment) {
        (Some(assignment), _) => assignment,
        (None, Some(path)) => {
            let stored =
                grade::stored_assignment(&settings::read("assignment", path)?, args.scoring)?;
            if size.is_some_and(|size| size != stored.shape()) {
                return Err(Stop::at(
                    path,
                    format_args!("its puzzles are {}; check --size and --symbols", stored.shape()),
                ));
            }
            stored
        }
        (None, None) => {
            let puzzles = puzzle_file::set_puzzles(&args.puzzle, (size, symbols))?;
            Assignment::new(puzzles, size.unwrap_or_default(), args.scoring.unwrap_or_default())?
        }
    };
    Ok(Assignment { symbols, ..assignment.worded(args.common.wording, args.common.language) })
}
