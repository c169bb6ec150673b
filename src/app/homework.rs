//! Setting homework. Everything that is handed out is made from the assignment's text.

use fastrand::Rng;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::assignment::{ASSIGNMENT_FILE, assignment_in, homework_in};
use super::grid_input::plain_sketch;
use super::host::Host;
use super::lists::holders;
use super::marking::full_marks;
use super::trouble::Trouble;
use super::work::{Order, Pupils, Source};
use crate::grade::export::write_zip;
use crate::grade::homework::Takers;
use crate::grade::model::{LevelColumn, Terms};
use crate::messages::{Language, Message, Worded, Wording, say};
use crate::report::Sketch;
use crate::report::print::{self, Fonts};
use crate::run::{Masters, NewHomework, set_homework};
use crate::sudoku::Shape;
use crate::text::printable;

#[derive(Serialize, Tsify)]
pub struct Made {
    title: String,
    /// The text of its assignment.
    pub(super) assignment: String,
    code: String,
    warnings: Vec<String>,
    /// Whom it was made for, unless its copies are numbered.
    pupils: Option<Pupils>,
}

#[derive(Clone, Copy, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum HomeworkFile {
    /// A zip of what `assign` writes.
    Everything,
    Assignment,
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
    title: String,
    /// Of the whole homework.
    summary: String,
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

/// It is for the class's `pupils`, or else for those on the order's list. `any_seed` is used where
/// the order has none.
pub fn make_homework(
    order: &Order,
    mut pupils: Option<Pupils>,
    any_seed: u32,
    host: &dyn Host,
) -> Result<Made, Trouble> {
    // The teacher's own puzzle is as hard for everyone, so with that no levels are sought.
    let levels =
        if order.own_puzzle.is_some() { &LevelColumn::None } else { &order.list.level_column };
    let mut class = pupils.as_ref().map(Pupils::holders);
    if let Some(class) = class.as_mut().filter(|_| order.own_puzzle.is_some()) {
        class.levels.clear();
    }
    if class.is_none()
        && let Some(list) = holders(&order.list, levels, host)?
    {
        let (listed, _) = list?;
        (pupils, class) =
            (Some(Pupils::of(listed.clone(), language_of(order, host))), Some(listed));
    }
    let takers = match class {
        Some(holders) => Takers::Named { holders, spares: order.spares },
        None => Takers::Numbered(order.copies.max(1)),
    };
    let masters = match &order.own_puzzle {
        Some(input) => Masters::Own(vec![input.set_puzzle()?]),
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
        language: language_of(order, host),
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
    Ok(Made {
        title: printable(&title).into_owned(),
        assignment: file,
        warnings: warnings.map(|it| host.language().shown(it.sentence())).collect(),
        code: homework.id,
        pupils,
    })
}

fn language_of(order: &Order, host: &dyn Host) -> Language {
    order.language.as_ref().and_then(|tag| tag.parse().ok()).unwrap_or(host.language())
}

pub fn preview(assignment: &Source, page: usize, host: &dyn Host) -> Result<Preview, Trouble> {
    let homework = homework_in(assignment, host)?;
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
        title: printable(&homework.terms.title).into_owned(),
        summary: host.language().shown(homework.message()),
        pages: pages.len(),
        language: language.tag(),
        name: homework.label(copy).map_or_else(line, |name| printable(&name).into_owned()),
        instructions: print::instructions(&homework, &homework.derived(copy, tasks.start).puzzle),
        puzzles: tasks.map(puzzle).collect(),
    })
}

pub fn homework_file(
    assignment: &Source,
    file: HomeworkFile,
    host: &dyn Host,
) -> Result<Vec<u8>, Trouble> {
    let (homework, fonts) = (homework_in(assignment, host)?, Fonts::painted_by(host)?);
    let (worksheets, key) =
        (|| print::worksheets(&homework, &fonts), || print::key(&homework, &fonts));
    let names = || print::sheet_names(&homework).into_iter().enumerate();
    let forms = |folder: &str| -> Result<Vec<_>, Trouble> {
        let form = |(copy, name)| {
            Ok((format!("{folder}{name}.pdf"), print::form(&homework, copy, &fonts)?))
        };
        names().map(form).collect()
    };
    let spreadsheets = |folder: &str| {
        let sheet =
            |(copy, name)| (format!("{folder}{name}.xlsx"), print::spreadsheet(&homework, copy));
        Vec::from_iter(names().map(sheet))
    };
    let files = match file {
        HomeworkFile::Assignment => return assignment_in(assignment, host),
        HomeworkFile::Worksheets => return Ok(worksheets()?),
        HomeworkFile::Key => return Ok(key()?),
        HomeworkFile::Puzzles => return Ok(print::puzzle_list(&homework)),
        HomeworkFile::Forms => forms("")?,
        HomeworkFile::Spreadsheets => spreadsheets(""),
        HomeworkFile::Everything => {
            let singles = [
                ("worksheets.pdf", worksheets()?),
                ("key.pdf", key()?),
                ("puzzles.csv", print::puzzle_list(&homework)),
                (ASSIGNMENT_FILE, assignment_in(assignment, host)?),
            ];
            let singles = singles.into_iter().map(|(name, bytes)| (name.to_owned(), bytes));
            singles.chain(forms("forms/")?).chain(spreadsheets("sheets/")).collect()
        }
    };
    let mut zip = Vec::new();
    write_zip(files.into_iter(), &mut zip).expect("writing to memory cannot fail");
    Ok(zip)
}
