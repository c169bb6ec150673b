//! A row for each student, as CSV or as JSON lines.

use crate::grade::model::{Criterion, Part};
use crate::grade::{Class, Points, Student};
use crate::report::Style;
use crate::report::csv::Csv;
use crate::report::jsonl::push_json;
use crate::report::rows::push_each;
use crate::report::wording::{corrected, problems, status_word};
use crate::text::joined;

const COLUMNS: [&str; 10] = [
    "student",
    "id",
    "status",
    "score",
    "max_score",
    "late",
    "file",
    "problems",
    "same_mistakes",
    "review",
];

/// One cell, before a format has spelled it.
enum Field {
    Text(String),
    Score(Option<Points>),
    Numbers(Vec<usize>),
    Texts(Vec<String>),
}

fn columns(class: &Class) -> Vec<String> {
    let puzzles = class.assignment.puzzles.iter().take(part_count(class));
    let parts = puzzles.map(|puzzle| format!("score:{}", puzzle.name));
    COLUMNS
        .into_iter()
        .map(String::from)
        .chain(parts)
        .chain(criteria(class).map(|criterion| format!("score:{}", criterion.word())))
        .chain(class.decided.is_some().then(|| "corrected".to_owned()))
        .chain(class.assignment.homework.as_ref().map(|_| "copy".to_owned()))
        .chain(is_auto(class).then(|| "run".to_owned()))
        .collect()
}

/// Only several puzzles get a column each.
fn part_count(class: &Class) -> usize {
    match class.assignment.puzzles.len() {
        1 => 0,
        count => count,
    }
}

/// Only checkers get a column for each, and for the verdict only where that earns points.
fn criteria(class: &Class) -> impl Iterator<Item = Criterion> {
    let has_a_column = |criterion: &Criterion| {
        class.assignment.checker_exam().is_some_and(|exam| {
            *criterion != Criterion::Verdict || exam.rubric.0.iter().any(|it| it.0 == *criterion)
        })
    };
    Criterion::ALL.into_iter().filter(has_a_column)
}

fn is_auto(class: &Class) -> bool {
    class.assignment.exam.as_ref().is_some_and(|exam| exam.commands.is_none())
}

fn score_for(criterion: Criterion, student: &Student, class: &Class) -> Option<Points> {
    let Some(trial) = &student.trial else { return student.score.filter(|&it| it == Points::ZERO) };
    let share = trial.share_of(criterion, class.assignment.checker_exam()?);
    let was_scored = student.score.is_some() && !trial.withholds_the_score();
    was_scored.then(|| class.assignment.points.share(share))
}

fn fields(student: &Student, class: &Class) -> impl Iterator<Item = Field> {
    let late = student.is_late.map_or("", |is_late| if is_late { "yes" } else { "no" });
    let without_work = |index| {
        student.rulings.score(Some(index)).or(student.score.filter(|&it| it == Points::ZERO))
    };
    let part =
        move |index| student.parts.get(index).map_or(without_work(index), |part: &Part| part.score);
    let how = || Field::Text(joined(student.trial.iter().flat_map(|it| &it.how), ""));
    let copies = || Field::Numbers(student.copies.iter().map(|copy| copy + 1).collect());
    [
        Field::Text(student.name.clone()),
        Field::Text(student.id.clone().unwrap_or_default()),
        Field::Text(status_word(student.status).to_owned()),
        Field::Score(student.score),
        Field::Score(Some(class.assignment.points)),
        Field::Text(late.to_owned()),
        Field::Text(student.files.join("; ")),
        Field::Text(problems(student, &class.assignment)),
        Field::Numbers(student.same_mistakes.clone()),
        Field::Texts(student.reviews.iter().map(ToString::to_string).collect()),
    ]
    .into_iter()
    .chain((0..part_count(class)).map(part).map(Field::Score))
    .chain(criteria(class).map(|it| Field::Score(score_for(it, student, class))))
    .chain(class.decided.is_some().then(|| {
        Field::Texts(
            corrected(student, &class.assignment).iter().map(ToString::to_string).collect(),
        )
    }))
    .chain(class.assignment.homework.is_some().then(copies))
    .chain(is_auto(class).then(how))
}

pub(super) fn csv(class: &Class, style: Style) -> Vec<u8> {
    let csv = Csv::new(style);
    let mut out = csv.start(columns(class).iter().map(String::as_str));
    for student in &class.students {
        let cells = Vec::from_iter(fields(student, class).map(|field| match field {
            Field::Text(text) => text,
            Field::Score(score) => {
                score.map(|s| s.written(style.delimiter == b';')).unwrap_or_default()
            }
            Field::Numbers(numbers) => joined(numbers, " "),
            Field::Texts(texts) => texts.join("; "),
        }));
        csv.record(cells.iter().map(String::as_str), &mut out);
    }
    out
}

pub(super) fn jsonl(class: &Class) -> Vec<u8> {
    let (columns, mut out) = (columns(class), Vec::new());
    for student in &class.students {
        out.push(b'{');
        let entries = columns.iter().zip(fields(student, class));
        push_each(&mut out, entries, b',', |out, (key, field)| {
            push_json(out, key);
            out.push(b':');
            match field {
                Field::Text(text) => push_json(out, Some(text).filter(|it| !it.is_empty())),
                Field::Score(score) => push_json(out, score.map(Points::as_f64)),
                Field::Numbers(numbers) => push_json(out, numbers),
                Field::Texts(texts) => push_json(out, texts),
            }
        });
        out.extend_from_slice(b"}\n");
    }
    out
}
