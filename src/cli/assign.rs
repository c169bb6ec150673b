//! `assign`: from a roster to a folder of homework.

use std::collections::HashSet;
use std::fs;
use std::path::Path;

use fastrand::Rng;

use super::args::AssignArgs;
use super::exit::{Exit, Stop, tell};
use super::staged::{self, Staged, is_absent_or_empty};
use super::{puzzle_file, settings};
use crate::batch::on_every_core;
use crate::grade::homework::{self, Takers, most_puzzles, teams};
use crate::grade::model::{Holder, Homework, Terms};
use crate::grade::{self, Assignment, SetPuzzle};
use crate::report::print::{self, Fonts};
use crate::sudoku::{Composer, Guise, Shape};
use crate::text::counted;

const MOST_TRIES_FOR_A_NEW_SOLUTION: usize = 5;

pub(super) fn run(args: AssignArgs) -> Result<Exit, Stop> {
    staged::clean_up_on_interrupt();
    if !is_absent_or_empty(&args.into) {
        return Err(Stop::at(
            &args.into,
            "it already exists, and assign never overwrites; name a new folder",
        ));
    }
    let font = settings::font(args.print.font.as_deref())?;
    let fonts = Fonts::new(font.as_deref())?;
    let takers = match &args.roster {
        Some(path) => Takers::Named(grade::holders(settings::read("roster", path)?)?),
        None => Takers::Numbered(args.copies.map_or(1, usize::from)),
    };
    let mut rng = args.seed.map_or_else(Rng::new, Rng::with_seed);
    let masters = match args.puzzle.is_empty() {
        true => new_masters(&args, takers.count(), &mut rng)?,
        false => own_masters(&args, takers.count())?,
    };
    let AssignArgs { points, scoring, wording, .. } = args;
    let terms = Terms {
        title: args.title,
        points,
        scoring,
        wording,
        paper: args.print.paper.unwrap_or_default(),
    };
    let homework = homework::deal(masters, takers, terms, args.same, &mut rng);

    // The homework is only worth printing if it can be graded.
    let text = homework::write(&homework);
    if homework::is_too_large(&text) {
        return Err(Stop::Error(
            "the assignment would be too large to read back; split the class".to_owned(),
        ));
    }
    args.into
        .parent()
        .map_or(Ok(()), fs::create_dir_all)
        .map_err(|error| Stop::writing(&args.into, &error))?;
    let staged = Staged::folder(&args.into)?;
    write_folder(&homework, &text, &fonts, &staged)?;
    Staged::put_in_place(vec![staged])?;
    report(&homework, &fonts, args.same, &args.into);
    Ok(Exit::Passed)
}

fn new_masters(args: &AssignArgs, copies: usize, rng: &mut Rng) -> Result<Vec<Guise>, Stop> {
    let shape = args.size.unwrap_or_default();
    require_modest(shape, copies, args.count.get())?;
    let composer =
        Composer::new(shape, args.difficulty).map_err(|it| Stop::Error(it.to_string()))?;
    let seeds = Vec::from_iter((0..args.count.get()).map(|_| rng.u64(..)));
    let mut masters = on_every_core(&seeds, |&seed| composer.compose_for(copies, seed));
    // One grid must not answer two puzzles, but a 4x4 has few solutions.
    let mut solutions = HashSet::new();
    for master in &mut masters {
        for _ in 0..MOST_TRIES_FOR_A_NEW_SOLUTION {
            if solutions.insert(master.solution.clone()) {
                break;
            }
            *master = composer.compose_for(copies, rng.u64(..));
        }
    }
    Ok(masters)
}

fn own_masters(args: &AssignArgs, copies: usize) -> Result<Vec<Guise>, Stop> {
    let puzzles = puzzle_file::set_puzzles(&args.puzzle, args.size, None)?;
    let assignment = Assignment::new(puzzles, Shape::default(), args.scoring)?;
    require_modest(assignment.shape(), copies, args.puzzle.len())?;
    let master = |set: &SetPuzzle| {
        Guise::master(set.puzzle().clone(), set.judge.solver().solution().cloned())
    };
    Ok(assignment.puzzles.iter().map(master).collect())
}

fn require_modest(shape: Shape, copies: usize, each: usize) -> Result<(), Stop> {
    let (most, side) = (most_puzzles(shape), shape.side());
    match copies.saturating_mul(each) <= most {
        true => Ok(()),
        false => Err(Stop::Error(format!(
            "one homework may have {most} puzzles of {side}x{side}, for all students together"
        ))),
    }
}

fn write_folder(
    homework: &Homework,
    text: &str,
    fonts: &Fonts,
    folder: &Staged,
) -> Result<(), Stop> {
    let failed = |error| Stop::writing(&folder.name, &error);
    let write =
        |name: &str, bytes: &[u8]| fs::write(folder.path().join(name), bytes).map_err(failed);
    write("assignment.toml", text.as_bytes())?;
    write("puzzles.csv", &print::puzzle_list(homework))?;
    write("worksheets.pdf", &print::worksheets(homework, fonts)?)?;
    write("key.pdf", &print::key(homework, fonts)?)?;

    fs::create_dir(folder.path().join("sheets")).map_err(failed)?;
    let sheets = Vec::from_iter(print::sheet_names(homework).into_iter().enumerate());
    let written = on_every_core(&sheets, |(copy, name)| {
        write(&format!("sheets/{name}"), &print::spreadsheet(homework, *copy))
    });
    written.into_iter().collect()
}

fn report(homework: &Homework, fonts: &Fonts, is_same: bool, folder: &Path) {
    let names = homework.copies.iter().filter_map(|copy| copy.holder.as_ref()).map(Holder::label);
    for warning in print::font_warnings(&homework.terms.title, names, fonts) {
        tell(format_args!("warning: {warning}"));
    }
    let (copies, teams) =
        (homework.copies.len(), teams(homework.copies.iter().map(|it| &it.holder)));
    let teams = teams.into_iter().max().map_or(0, |last| last + 1);
    if teams < copies && !is_same {
        tell("the members of each group on the roster share their puzzles");
    }
    for (task, number) in
        homework.tasks.iter().zip(1..).filter(|(task, _)| !is_same && task.guises.len() < teams)
    {
        let (versions, most) = (task.guises.len(), teams.div_ceil(task.guises.len()));
        let sharing = match 2 * (teams - versions) {
            some if some < teams => format!("{some} of the"),
            _ => "all".to_owned(),
        };
        let (versions, who) =
            (counted(versions, "version"), if teams < copies { "groups" } else { "students" });
        tell(format_args!(
            "warning: puzzle {number} has only {versions}, so {sharing} {teams} {who} must share, up to {most} to a version"
        ));
    }
    let whom = counted(copies, "student");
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
