//! `assign`: from a roster to a folder of homework.

use std::fs;
use std::ops::Range;
use std::path::Path;

use fastrand::Rng;

use super::args::AssignArgs;
use super::exit::{Exit, Stop, tell, warn};
use super::interrupt::clean_up_on_interrupt;
use super::staged::{Staged, is_absent_or_empty};
use super::{puzzle_file, settings};
use crate::batch::on_threads;
use crate::grade;
use crate::grade::homework::{Remark, Takers};
use crate::grade::model::{Holder, Homework, LevelColumn, Terms};
use crate::messages::Worded;
use crate::report::print::{self, Fonts};
use crate::run::{Masters, NewHomework, set_homework};

/// Threads cannot share fonts, so each batch of forms opens those that it needs.
const BATCHES: usize = 8;

pub(super) fn run(args: AssignArgs) -> Result<Exit, Stop> {
    clean_up_on_interrupt();
    if !is_absent_or_empty(&args.into) {
        return Err(Stop::at(
            &args.into,
            "it already exists, and assign never overwrites; name a new folder",
        ));
    }
    let font = settings::font(args.print.font.as_deref())?;
    let fonts = Fonts::of_system(font.as_deref())?;
    let takers = match &args.roster {
        Some(path) => {
            let levels = match &args.level_column {
                Some(title) => LevelColumn::Named(title.clone()),
                None if args.no_levels => LevelColumn::None,
                None => LevelColumn::Any,
            };
            let (holders, taken) =
                grade::holders(settings::read("roster", path)?, &args.name_column, &levels)?;
            tell(taken);
            Takers::Named { holders, spares: args.spare.unwrap_or(0) }
        }
        None => Takers::Numbered(args.copies.map_or(1, usize::from)),
    };
    let masters = match args.puzzle.is_empty() {
        true => {
            let (shape, level) = (args.size.unwrap_or_default(), args.difficulty);
            Masters::New { shape, level, count: args.count.get() }
        }
        false => Masters::Own(puzzle_file::set_puzzles(&args.puzzle, (args.size, None))?),
    };
    let AssignArgs { points, scoring, wording, .. } = args;
    let terms = Terms {
        title: args.title,
        points,
        scoring,
        wording,
        language: args.language,
        paper: args.print.paper.unwrap_or_default(),
        instructions: args.instructions.as_deref().and_then(Terms::instructions_from),
        per_page: args.per_page,
    };
    let rng = args.seed.map_or_else(Rng::new, Rng::with_seed);
    let NewHomework { homework, file, remarks } =
        set_homework(masters, takers, terms, args.same, rng)?;
    if let Some(parent) = args.into.parent() {
        fs::create_dir_all(parent).map_err(|error| Stop::writing(&args.into, &error))?;
    }
    let staged = Staged::folder(&args.into)?;
    write_folder(&homework, &file, font.as_deref(), &staged)?;
    Staged::put_in_place(vec![staged])?;
    report(&homework, &fonts, &remarks, &args.into);
    Ok(Exit::Passed)
}

/// What one thread makes. A range is of copies.
enum Job {
    Worksheets,
    Key,
    Forms(Range<usize>),
    Spreadsheets(Range<usize>),
}

fn write_folder(
    homework: &Homework,
    text: &str,
    font: Option<&[u8]>,
    folder: &Staged,
) -> Result<(), Stop> {
    let write = |name: &str, bytes: &[u8]| folder.add_file(name, bytes);
    write("assignment.toml", text.as_bytes())?;
    write("puzzles.csv", &print::puzzle_list(homework))?;

    let names = print::sheet_names(homework);
    let size = names.len().div_ceil(BATCHES);
    let batches = (0..names.len()).step_by(size).map(|start| start..names.len().min(start + size));
    // Each half of the list starts with a long job, so that two threads begin those at once.
    let forms = [Job::Worksheets].into_iter().chain(batches.clone().map(Job::Forms));
    let sheets = [Job::Key].into_iter().chain(batches.map(Job::Spreadsheets));
    let written = on_threads(None, &Vec::from_iter(forms.chain(sheets)), |_, job| match job {
        Job::Worksheets => {
            write("worksheets.pdf", &print::worksheets(homework, &Fonts::of_system(font)?)?)
        }
        Job::Key => write("key.pdf", &print::key(homework, &Fonts::of_system(font)?)?),
        Job::Forms(copies) => {
            let fonts = Fonts::of_system(font)?;
            copies.clone().try_for_each(|copy| {
                write(&format!("forms/{}.pdf", names[copy]), &print::form(homework, copy, &fonts)?)
            })
        }
        Job::Spreadsheets(copies) => copies.clone().try_for_each(|copy| {
            write(&format!("sheets/{}.xlsx", names[copy]), &print::spreadsheet(homework, copy))
        }),
    });
    written.into_iter().collect()
}

fn report(homework: &Homework, fonts: &Fonts, remarks: &[Remark], folder: &Path) {
    let names = homework.copies.iter().filter_map(|copy| copy.holder.as_ref()).map(Holder::label);
    settings::warn_of_font(&homework.terms.title, names, fonts);
    for remark in remarks {
        match remark {
            Remark::GroupsShare => tell(remark.message()),
            _ => warn(remark.message()),
        }
    }
    tell(format_args!("wrote {}: {}", folder.display(), homework.message()));
    tell(format_args!(
        "hand out worksheets.pdf, forms/ or sheets/, and keep the rest; then grade with \
         --assignment {}",
        folder.join("assignment.toml").display()
    ));
}
