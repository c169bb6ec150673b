//! `assign`: from a roster to a folder of homework.

use std::fs;
use std::path::Path;

use fastrand::Rng;

use super::args::AssignArgs;
use super::exit::{Exit, Stop, tell, warn};
use super::interrupt::clean_up_on_interrupt;
use super::staged::{Staged, is_absent_or_empty};
use super::{puzzle_file, settings};
use crate::batch::on_every_core;
use crate::grade;
use crate::grade::homework::Takers;
use crate::grade::model::{Holder, Homework, Terms};
use crate::report::print::{self, Fonts};
use crate::report::sharing_remarks;
use crate::run::{Masters, set_homework};
use crate::text::counted;

pub(super) fn run(args: AssignArgs) -> Result<Exit, Stop> {
    clean_up_on_interrupt();
    if !is_absent_or_empty(&args.into) {
        return Err(Stop::at(
            &args.into,
            "it already exists, and assign never overwrites; name a new folder",
        ));
    }
    let font = settings::font(args.print.font.as_deref())?;
    let fonts = Fonts::new(font.as_deref())?;
    let takers = match &args.roster {
        Some(path) => {
            let (holders, taken) =
                grade::holders(settings::read("roster", path)?, &args.name_column)?;
            tell(taken);
            Takers::Named(holders)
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
        language: Default::default(),
        paper: args.print.paper.unwrap_or_default(),
        instructions: args.instructions.filter(|text| !text.trim().is_empty()),
        per_page: args.per_page,
    };
    let rng = args.seed.map_or_else(Rng::new, Rng::with_seed);
    let (homework, text) = set_homework(masters, takers, terms, args.same, rng)?;
    if let Some(parent) = args.into.parent() {
        fs::create_dir_all(parent).map_err(|error| Stop::writing(&args.into, &error))?;
    }
    let staged = Staged::folder(&args.into)?;
    write_folder(&homework, &text, &fonts, &staged)?;
    Staged::put_in_place(vec![staged])?;
    report(&homework, &fonts, args.same, &args.into);
    Ok(Exit::Passed)
}

fn write_folder(
    homework: &Homework,
    text: &str,
    fonts: &Fonts,
    folder: &Staged,
) -> Result<(), Stop> {
    let write = |name: &str, bytes: &[u8]| folder.add_file(name, bytes);
    write("assignment.toml", text.as_bytes())?;
    write("puzzles.csv", &print::puzzle_list(homework))?;
    write("worksheets.pdf", &print::worksheets(homework, fonts)?)?;
    write("key.pdf", &print::key(homework, fonts)?)?;

    let sheets = Vec::from_iter(print::sheet_names(homework).into_iter().enumerate());
    let written = on_every_core(&sheets, |(copy, name)| {
        write(&format!("sheets/{name}"), &print::spreadsheet(homework, *copy))
    });
    written.into_iter().collect()
}

fn report(homework: &Homework, fonts: &Fonts, is_same: bool, folder: &Path) {
    let names = homework.copies.iter().filter_map(|copy| copy.holder.as_ref()).map(Holder::label);
    settings::warn_of_font(&homework.terms.title, names, fonts);
    if !is_same {
        let (of_groups, warnings) = sharing_remarks(homework);
        of_groups.into_iter().for_each(tell);
        warnings.iter().for_each(warn);
    }
    let whom = counted(homework.copies.len(), "student");
    tell(format_args!(
        "wrote {} for each of {whom} to {}",
        counted(homework.tasks.len(), "puzzle"),
        folder.display()
    ));
    tell(format_args!(
        "hand out worksheets.pdf or sheets/, and keep the rest; then grade with --assignment {}",
        folder.join("assignment.toml").display()
    ));
}
