//! Setting homework. Everything that is handed out is made from the assignment's text.

use fastrand::Rng;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::host::Host;
use super::lists::ListView;
use super::marking::full_marks;
use super::slate::plain_sketch;
use super::trouble::Trouble;
use super::work::{Order, SetHomework};
use crate::grade::export::write_zip;
use crate::grade::homework::{self, Takers};
use crate::grade::model::{
    Holders, Homework, LevelColumn, ListTaken, Refusal, RosterProblem, Terms,
};
use crate::grade::{self, NamedFile};
use crate::messages::{Language, Message, Worded, Wording, say};
use crate::report::Sketch;
use crate::report::print::{self, Fonts};
use crate::run::{Masters, NewHomework, set_homework};
use crate::sudoku::Shape;
use crate::text::printable;

#[derive(Clone, Copy, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum HomeworkFile {
    Worksheets,
    Key,
    Forms,
    Spreadsheets,
    Puzzles,
}

/// One page of the worksheets.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Preview {
    /// How many there are.
    pages: usize,
    language: &'static str,
    /// Or else a line to write one on.
    name: String,
    instructions: String,
    puzzles: Vec<PreviewPuzzle>,
}

#[derive(Serialize, Tsify)]
struct PreviewPuzzle {
    /// Where puzzles share pages.
    title: Option<String>,
    sketch: Sketch,
}

/// Whether a file is called as one that is made beside an assignment, by the app or the command.
/// The app puts the homework's title and a dash before each name.
pub(super) fn is_a_handout(name: &str, assignment: &str) -> bool {
    let names = [
        (say!(file_worksheets), "pdf"),
        (say!(file_key), "pdf"),
        (say!(file_forms), "zip"),
        (say!(file_spreadsheets), "zip"),
        (say!(file_puzzles), "csv"),
    ];
    let title = assignment.rfind(" - ").map(|dash| &assignment[..dash]);
    let is_called = |language: Language| {
        let whole = |(what, ending): &(Message, &str)| {
            Some(format!("{} - {}.{ending}", title?, what.text(language)))
        };
        names.iter().filter_map(whole).any(|whole| whole == name)
    };
    ["worksheets.pdf", "key.pdf", "puzzles.csv", "sheets.zip"].contains(&name)
        || Language::all().any(is_called)
}

type List = Result<(Holders, ListTaken), Refusal>;

/// The teacher's own puzzle is as hard for everyone, so with that no levels are sought.
fn holders(order: &Order, levels: &LevelColumn, host: &dyn Host) -> Result<Option<List>, Trouble> {
    let (name, bytes) = match &order.roster {
        Some(file) => (file.path.clone(), file.bytes(host)?),
        None if order.names.trim().is_empty() => return Ok(None),
        None => {
            (say!(homework_typed_names).text(host.language()), order.names.clone().into_bytes())
        }
    };
    let levels = if order.own_puzzle.is_some() { &LevelColumn::None } else { levels };
    Ok(Some(grade::holders(NamedFile { name, bytes }, &order.name_columns, levels)))
}

/// What would be taken from the order's list, if it has one.
pub fn class_list(order: &Order, host: &dyn Host) -> Result<Option<ListView>, Trouble> {
    use RosterProblem::{NoNames, NoSuchNameColumn, WhichNames};
    let language = host.language();
    let (mut list, mut level_problem) = (holders(order, &order.level_column, host)?, None);
    if let Some(Err(Refusal::Setting(problem))) = &list {
        level_problem = Some(language.shown(problem.message()));
        list = holders(order, &LevelColumn::None, host)?;
    }
    match list {
        None => Ok(None),
        Some(Ok((_, taken))) => {
            let mut view = ListView::of(&taken, language);
            view.level_problem = level_problem;
            Ok(Some(view))
        }
        Some(Err(
            ref refusal @ Refusal::Roster {
                problem:
                    WhichNames { ref columns }
                    | NoNames { ref columns }
                    | NoSuchNameColumn { ref columns, .. },
                ..
            },
        )) => Ok(Some(ListView::asking(language.shown(refusal.message()), columns))),
        Some(Err(refusal)) => Err(refusal.into()),
    }
}

/// `any_seed` is used where the order has none.
pub fn make_homework(
    order: &Order,
    any_seed: u32,
    host: &dyn Host,
) -> Result<SetHomework, Trouble> {
    let takers = match holders(order, &order.level_column, host)? {
        Some(list) => Takers::Named { holders: list?.0, spares: order.spares },
        None => Takers::Numbered(order.copies.max(1)),
    };
    let masters = match &order.own_puzzle {
        Some(slate) => Masters::Own(vec![slate.set_puzzle()?]),
        None => Masters::New {
            shape: Shape::with_side(order.side).unwrap_or_default(),
            level: order.level,
            count: order.count.max(1),
        },
    };
    let title = Some(order.title.trim()).filter(|it| !it.is_empty()).unwrap_or("Sudoku").to_owned();
    let terms = Terms {
        title: title.clone(),
        points: full_marks(&order.points)?,
        scoring: order.scoring,
        wording: Wording::Plain,
        language: order
            .language
            .as_ref()
            .and_then(|tag| tag.parse().ok())
            .unwrap_or(host.language()),
        paper: order.paper,
        instructions: Terms::instructions_from(&order.instructions),
        per_page: order.per_page.filter(|count| Terms::PER_PAGE.contains(count)),
    };
    let rng = Rng::with_seed(order.seed.unwrap_or(any_seed).into());
    let NewHomework { homework, file, remarks } =
        set_homework(masters, takers, terms, order.is_same, rng)?;
    let is_open = (0..homework.tasks.len()).any(|task| homework.master(0, task).solution.is_none());
    let of_solutions = is_open.then(|| say!(homework_several_solutions));
    let warnings = remarks.iter().map(Worded::message).chain(of_solutions);
    Ok(SetHomework {
        title: printable(&title).into_owned(),
        summary: host.language().shown(homework.message()),
        assignment: file,
        warnings: warnings.map(|it| host.language().shown(it.sentence())).collect(),
    })
}

fn read(set: &SetHomework) -> Result<Homework, Refusal> {
    homework::read(set.assignment.as_bytes())
        .map_err(|problem| Refusal::Homework { file: set.title.clone(), problem })
}

pub fn preview(set: &SetHomework, page: usize) -> Result<Preview, Trouble> {
    let homework = read(set)?;
    let language = homework.terms.language;
    let pages_of = |copy| homework.pages(copy).into_iter().map(move |tasks| (copy, tasks));
    let pages = Vec::from_iter((0..homework.copies.len()).flat_map(pages_of));
    let (copy, tasks) = pages[page % pages.len()].clone();
    let puzzle = |task: usize| {
        let puzzle = &homework.derived(copy, task).puzzle;
        let title = say!(puzzle_number { number: task + 1 }).title(language);
        PreviewPuzzle {
            title: homework.shares_pages().then_some(title),
            sketch: plain_sketch(puzzle, puzzle.givens(), language),
        }
    };
    let line = || format!("{} ______________", say!(name_line).text(language));
    Ok(Preview {
        pages: pages.len(),
        language: language.tag(),
        name: homework.label(copy).map_or_else(line, |name| printable(&name).into_owned()),
        instructions: print::instructions(&homework, &homework.derived(copy, tasks.start).puzzle),
        puzzles: tasks.map(puzzle).collect(),
    })
}

pub fn homework_file(
    set: &SetHomework,
    file: HomeworkFile,
    host: &dyn Host,
) -> Result<Vec<u8>, Trouble> {
    let (homework, fonts) = (read(set)?, Fonts::painted_by(host)?);
    Ok(match file {
        HomeworkFile::Worksheets => print::worksheets(&homework, &fonts)?,
        HomeworkFile::Key => print::key(&homework, &fonts)?,
        HomeworkFile::Puzzles => print::puzzle_list(&homework),
        HomeworkFile::Forms => {
            zip(&homework, "pdf", |copy| Ok(print::form(&homework, copy, &fonts)?))?
        }
        HomeworkFile::Spreadsheets => {
            zip(&homework, "xlsx", |copy| Ok(print::spreadsheet(&homework, copy)))?
        }
    })
}

/// With a file for each copy.
fn zip(
    homework: &Homework,
    ending: &str,
    make: impl Fn(usize) -> Result<Vec<u8>, Trouble>,
) -> Result<Vec<u8>, Trouble> {
    let names = print::sheet_names(homework).into_iter().enumerate();
    let files = names.map(|(copy, name)| Ok((format!("{name}.{ending}"), make(copy)?)));
    let (files, mut zip) = (files.collect::<Result<Vec<_>, Trouble>>()?, Vec::new());
    write_zip(files.into_iter(), &mut zip).expect("writing to memory cannot fail");
    Ok(zip)
}
