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
use crate::grade::model::{Homework, Refusal, RosterProblem, Terms};
use crate::grade::{self, NamedFile};
use crate::messages::{Language, Message, Value, Worded, Wording};
use crate::report::print::{self, Fonts};
use crate::report::{Sketch, sharing_remarks};
use crate::run::{Masters, set_homework};
use crate::sudoku::Shape;
use crate::text::{counted, printable};

#[derive(Clone, Copy, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum HomeworkFile {
    Worksheets,
    Key,
    Spreadsheets,
    Puzzles,
}

/// One worksheet.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Preview {
    /// How many there are.
    pages: usize,
    name: Option<String>,
    instructions: String,
    sketch: Sketch,
}

fn list_in(order: &Order, host: &dyn Host) -> Result<Option<NamedFile>, Trouble> {
    let (name, bytes) = match &order.roster {
        Some(file) => (&*file.path, file.bytes(host)?),
        None if order.names.trim().is_empty() => return Ok(None),
        None => ("The list of names", order.names.clone().into_bytes()),
    };
    Ok(Some(NamedFile { name: name.to_owned(), bytes }))
}

/// What would be taken from the order's list, if it has one.
pub fn class_list(order: &Order, host: &dyn Host) -> Result<Option<ListView>, Trouble> {
    use RosterProblem::{NoNames, NoSuchNameColumn, WhichNames};
    let Some(list) = list_in(order, host)? else { return Ok(None) };
    match grade::holders(list, &order.name_columns) {
        Ok((_, taken)) => Ok(Some(ListView::of(&taken, host.language()))),
        Err(
            ref refusal @ Refusal::Roster {
                problem:
                    WhichNames { ref columns }
                    | NoNames { ref columns }
                    | NoSuchNameColumn { ref columns, .. },
                ..
            },
        ) => Ok(Some(ListView::asking(host.language().shown(refusal.message()), columns))),
        Err(refusal) => Err(refusal.into()),
    }
}

/// `any_seed` is used where the order has none.
pub fn make_homework(
    order: &Order,
    any_seed: u32,
    host: &dyn Host,
) -> Result<SetHomework, Trouble> {
    let takers = match list_in(order, host)? {
        Some(list) => Takers::Named(grade::holders(list, &order.name_columns)?.0),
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
        language: Language::ENGLISH,
        paper: order.paper,
        instructions: None,
        per_page: None,
    };
    let rng = Rng::with_seed(order.seed.unwrap_or(any_seed).into());
    let (homework, assignment) = set_homework(masters, takers, terms, order.is_same, rng)?;
    Ok(SetHomework {
        title: printable(&title).into_owned(),
        summary: summary(&homework),
        assignment,
        warnings: warnings(&homework, order.is_same),
    })
}

fn summary(homework: &Homework) -> String {
    let (puzzles, side) = (counted(homework.tasks.len(), "puzzle"), homework.shape().side());
    let level = homework.tasks[0].level.map(|it| format!(", {}", it.word())).unwrap_or_default();
    format!(
        "{} with {puzzles} each, {side}×{side}{level}",
        counted(homework.copies.len(), "student")
    )
}

fn warnings(homework: &Homework, is_same: bool) -> Vec<String> {
    let (of_groups, of_sharing) =
        if is_same { Default::default() } else { sharing_remarks(homework) };
    let of_solutions = homework.tasks.iter().any(|task| task.master.solution.is_none());
    let of_solutions =
        of_solutions.then_some("the puzzle may have several solutions, and any of them is right");
    let others = of_groups.into_iter().chain(of_solutions).map(str::to_owned);
    of_sharing
        .into_iter()
        .chain(others)
        .map(|it| Message::from(Value::from(it)).sentence().to_string())
        .collect()
}

fn read(set: &SetHomework) -> Result<Homework, Refusal> {
    homework::read(set.assignment.as_bytes())
        .map_err(|problem| Refusal::Homework { file: set.title.clone(), problem })
}

pub fn preview(set: &SetHomework, page: usize) -> Result<Preview, Trouble> {
    let homework = read(set)?;
    let (tasks, pages) = (homework.tasks.len(), homework.copies.len() * homework.tasks.len());
    let (copy, task) = (page % pages / tasks, page % tasks);
    let puzzle = &homework.guise(copy, task).puzzle;
    Ok(Preview {
        pages,
        name: homework.copies[copy].holder.as_ref().map(|it| printable(&it.label()).into_owned()),
        instructions: puzzle.instructions().text(homework.terms.language),
        sketch: plain_sketch(puzzle, puzzle.givens(), homework.terms.language),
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
        HomeworkFile::Spreadsheets => {
            let names = print::sheet_names(&homework).into_iter().enumerate();
            let mut zip = Vec::new();
            write_zip(
                names.map(|(copy, name)| (name, print::spreadsheet(&homework, copy))),
                &mut zip,
            )
            .expect("writing to memory cannot fail");
            zip
        }
    })
}
