//! The teacher's page.

use std::collections::BTreeMap;
use std::io::{self, Write};

use base64::prelude::{BASE64_STANDARD, Engine};

use super::boards::Boards;
use super::feedback::program_report;
use super::figures::{Figures, by_name, count_with, sharers};
use super::lessons::lessons;
use crate::grade::model::{Part, TextFile};
use crate::grade::{Assignment, Class, Points, Student};
use crate::judge::Fix;
use crate::messages::{Language, Message, Value, say};
use crate::report::html::{
    Bar, Drawing, MOST_DRAWN, Page, Row, Sharers, UnsureCell, UnsureGroup, brief_places,
};
use crate::report::wording::{corrected, left_out, part_problem, problems_with, review_in};
use crate::sudoku::Status;
use crate::text::{joined, printable};

const MOST_DRAWN_OF_A_LIST: usize = 10;
const MOST_SHARERS_NAMED: usize = 20;
/// Each takes about 100 kB.
const MOST_PAGES_SHOWN: usize = 100;

pub(super) fn write(class: &Class, out: &mut dyn Write) -> io::Result<()> {
    let (figures, assignment) = (Figures::of(class), &class.assignment);
    let (students, groups) = (by_name(class), sharers(class));
    let (audience, language) = (assignment.audience, assignment.audience.language);
    let mut boards = Boards::new(assignment);
    // Of failures, and of valid answers.
    let mut counts = [0, 0];
    let mut rows = Vec::with_capacity(class.students.len());
    let mut pages_left = MOST_PAGES_SHOWN;
    for student in &students {
        let count = &mut counts[usize::from(student.status == Some(Status::Valid))];
        *count += usize::from(student.counted().next().is_some());
        let mut row = row_of(student, assignment, &groups);
        if !student.reviews.is_empty() {
            let pages = student.parts.iter().filter_map(|part| part.page.as_ref()).take(pages_left);
            row.pages = pages.map(|page| BASE64_STANDARD.encode(&page.jpeg)).collect();
            pages_left -= row.pages.len();
        }
        for (puzzle, part) in student.parts.iter().enumerate() {
            let Some(answer) = part.counted() else { continue };
            if answer.fix != Fix::NotSought {
                boards.count(puzzle, answer);
            }
            // A long list would bury what went wrong.
            let is_dull = assignment.is_a_list
                && (answer.verdict.status() == Status::Valid
                    || row.drawings.len() >= MOST_DRAWN_OF_A_LIST);
            if *count <= MOST_DRAWN && !is_dull {
                row.drawings.push(Drawing::new(
                    boards.number_for(puzzle, part),
                    &answer.explanation,
                    &answer.fix,
                    audience,
                ));
            }
        }
        rows.push(row);
    }

    let has_grids = assignment.checker_exam().is_none();
    let notes = class.notices.iter().map(|it| audience.words_for(it));
    let notes = left_out(class).map(Value::from).into_iter().chain(notes);
    let mut notices = Vec::from_iter(figures.late_notice().map(Message::sentence));
    notices.extend(notes.map(|note| say!(page_note { note }).into()));
    let [failures, valid] = counts;
    let limits = [
        (has_grids && !assignment.has_set_puzzles).then(|| say!(page_no_puzzle)),
        (failures > MOST_DRAWN).then(|| say!(page_some_failures { count: failures })),
        (valid > MOST_DRAWN).then(|| say!(page_some_valid { count: valid })),
    ];
    notices.extend(limits.into_iter().flatten().map(Value::from));
    let excused = students.iter().filter(|it| it.is_excused()).count();
    let score = |score: Option<Points>| score.map_or("–".into(), Value::from);
    let unsure = students.iter().zip(&rows).enumerate().flat_map(|(at, (student, row))| {
        let cells = student.parts.iter().filter_map(Part::unsure).flat_map(|it| &it.doubtful_cells);
        cells.map(move |cell| (at, row.name.as_str(), cell))
    });
    Page {
        unsure_groups: UnsureGroup::all(unsure),
        title: language.shown(title(assignment)),
        is_class: true,
        figures: vec![
            (students.len().into(), say!(figure_students)),
            (count_with(class, Some(Status::Valid)).into(), say!(figure_valid)),
            ((count_with(class, None) - excused).into(), say!(figure_missing)),
            (figures.needing_a_look.into(), say!(figure_look)),
            (
                score(figures.mean()),
                say!(figure_mean { count: figures.scores.len(), most: assignment.points }),
            ),
            (score(figures.median()), say!(figure_median)),
        ],
        notices: notices.into_iter().map(|it| language.shown(it)).collect(),
        lessons: lessons(&students, assignment),
        spread: spread(class, &figures.scores, language),
        boards: if has_grids { boards.finish() } else { Vec::new() },
        rows: &rows,
        needing_a_look: figures.needing_a_look as u64,
        sharers: groups
            .iter()
            .map(|(&number, names)| Sharers { number, names: named(names) })
            .collect(),
        audience,
    }
    .write(out)
}

fn title(assignment: &Assignment) -> Message {
    let heading = say!(page_class);
    let name = match &assignment.homework {
        Some(homework) => Value::from(&homework.terms.title),
        None if !assignment.has_set_puzzles => return heading,
        None if assignment.is_a_list => say!(puzzles { count: assignment.puzzles.len() }).into(),
        None => Value::list(assignment.puzzles.iter().map(|puzzle| &puzzle.name), ", "),
    };
    Message::from(name).labelled(Some(heading))
}

fn named(names: &[&str]) -> Value {
    Value::some_names(names.iter().copied(), MOST_SHARERS_NAMED)
}

fn row_of(student: &Student, assignment: &Assignment, sharers: &BTreeMap<usize, Vec<&str>>) -> Row {
    let (audience, language) = (assignment.audience, assignment.audience.language);
    let groups =
        student.same_mistakes.iter().map(|number| say!(same_mistakes { number }).text(language));
    let broken = problems_with(student, assignment, |work| {
        part_problem(work, audience, |answer| brief_places(&answer.explanation, audience))
    });
    let problems = groups.chain([broken.text(language)]).filter(|text| !text.is_empty());
    let changes = Some(corrected(student, assignment)).filter(|it| !it.is_empty());
    let is_corrected = changes.is_some();
    let remarks = (student.files.iter().map(|file| say!(page_file_is { file })))
        .chain(student.copies.iter().map(|copy| say!(page_copy { number: copy + 1 })))
        .chain(
            student
                .same_mistakes
                .iter()
                .map(|it| say!(page_sharers { names: named(&sharers[it]) })),
        )
        .chain(student.status.is_none().then(|| say!(result_missing).sentence().into()))
        .chain(changes.map(|it| say!(page_changes { changes: Value::list(it, "; ") })));
    let comments = student
        .rulings
        .comments
        .iter()
        .map(|comment| say!(page_comment { comment }).text(language));
    let reviews = student.reviews.iter().map(|it| review_in(it, assignment));
    Row {
        name: language.shown(student.name_in(language)),
        id: printable(student.id().unwrap_or_default()).into_owned(),
        status: student.status,
        score: student.score.map(|it| language.shown(it)).unwrap_or_default(),
        is_late: student.is_late == Some(true),
        is_corrected,
        problems: joined(problems, "; "),
        review: language.shown(Value::list(reviews, "; ")),
        remarks: remarks.map(|it| language.shown(it)).chain(comments).collect(),
        transcript: program_report(student, assignment).unwrap_or_default(),
        sources: student.trial.iter().flat_map(|it| &it.sources).map(as_shown).collect(),
        drawings: Vec::new(),
        pages: Vec::new(),
        unsure: student.parts.iter().filter_map(Part::unsure).flat_map(UnsureCell::all).collect(),
    }
}

fn as_shown(source: &TextFile) -> (String, String) {
    let lines = source.text.lines().map(|line| printable(&line.replace('\t', "    ")).into_owned());
    (printable(&source.path).into_owned(), joined(lines, "\n"))
}

/// Full marks, each tenth below them, and those with no score.
fn spread(class: &Class, scores: &[Points], language: Language) -> Vec<Bar> {
    let mut counts = [0; 11];
    for &score in scores {
        let reached = |tenth: &usize| score >= class.assignment.points.share(*tenth as f64 / 10.0);
        counts[(1..=10).take_while(reached).count()] += 1;
    }
    let label = |tenth| {
        if tenth == 10 {
            "100%".to_owned()
        } else {
            format!("{}–{}%", tenth * 10, tenth * 10 + 9)
        }
    };
    let bars = (0..=10).rev().map(|tenth| Bar { label: label(tenth), count: counts[tenth] });
    let unscored = (class.students.len() - scores.len()) as u64;
    bars.chain([Bar { label: say!(page_no_score).text(language), count: unscored }]).collect()
}
