//! The teacher's page.

use std::collections::BTreeMap;
use std::io::{self, Write};

use base64::prelude::{BASE64_STANDARD, Engine};

use super::boards::Boards;
use super::feedback::program_report;
use super::figures::{Figures, count_with, sharers};
use crate::grade::model::{Part, TextFile};
use crate::grade::{Assignment, Class, Points, Student};
use crate::judge::Fix;
use crate::report::html::{
    Bar, Drawing, MOST_DRAWN, Page, Row, Sharers, UnsureCell, UnsureGroup, brief_places,
};
use crate::report::wording::{corrected, left_out, problems_with, status_word};
use crate::sudoku::Status;
use crate::text::{counted, joined, printable};

const MOST_DRAWN_OF_A_LIST: usize = 10;
const MOST_SHARERS_NAMED: usize = 20;
/// Each takes about 100 kB.
const MOST_PAGES_SHOWN: usize = 100;

pub(super) fn write(class: &Class, out: &mut dyn Write) -> io::Result<()> {
    let (figures, assignment) = (Figures::of(class), &class.assignment);
    let groups = sharers(class);
    let mut boards = Boards::new(assignment);
    // Of failures, and of valid answers.
    let mut counts = [0, 0];
    let mut rows = Vec::with_capacity(class.students.len());
    let mut pages_left = MOST_PAGES_SHOWN;
    for student in &class.students {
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
                boards.count(puzzle, part, answer);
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
                ));
            }
        }
        rows.push(row);
    }

    let mut notices = Vec::from_iter(figures.late_notice().map(|notice| notice + "."));
    notices.extend(left_out(class).map(|pieces| format!("Note: {}.", printable(&pieces))));
    notices.extend(class.notices.iter().map(|notice| format!("Note: {notice}.")));
    let has_grids = assignment.checker_exam().is_none();
    if has_grids && !assignment.has_set_puzzles {
        notices.push("No puzzle was given, so any correct grid passes.".to_owned());
    }
    for (kind, count) in ["failures", "valid answers"].into_iter().zip(counts) {
        if count > MOST_DRAWN {
            notices.push(format!(
                "Everyone is listed, but only the first 2,000 {kind} of {count} are drawn."
            ));
        }
    }
    let score = |score: Option<Points>| score.map_or("–".to_owned(), |score| score.to_string());
    let names = || match assignment.is_a_list {
        true => counted(assignment.puzzles.len(), "puzzle"),
        false => joined(assignment.puzzles.iter().map(|puzzle| &puzzle.name), ", "),
    };
    let title = assignment
        .homework
        .as_ref()
        .map_or_else(names, |it| printable(&it.terms.title).into_owned());
    let unsure = class.students.iter().zip(&rows).enumerate().flat_map(|(at, (student, row))| {
        let cells = student.parts.iter().filter_map(Part::unsure).flat_map(|it| &it.glimpses);
        cells.map(move |cell| (at, row.name.as_str(), cell))
    });
    Page {
        unsure_groups: UnsureGroup::all(unsure),
        title: format!("Class results: {title}").trim_end_matches([':', ' ']).to_owned(),
        is_class: true,
        figures: vec![
            (class.students.len().to_string(), "students".to_owned()),
            (count_with(class, Some(Status::Valid)).to_string(), "valid".to_owned()),
            (count_with(class, None).to_string(), "missing".to_owned()),
            (figures.needing_a_look.to_string(), "need a look".to_owned()),
            (
                score(figures.mean()),
                format!("mean of {} scored, out of {}", figures.scores.len(), assignment.points),
            ),
            (score(figures.median()), "median".to_owned()),
        ],
        notices,
        spread: spread(class, &figures.scores),
        boards: if has_grids { boards.finish() } else { Vec::new() },
        rows: &rows,
        needing_a_look: figures.needing_a_look as u64,
        sharers: groups
            .iter()
            .map(|(&number, names)| Sharers { number, names: named(names) })
            .collect(),
        wording: assignment.wording,
    }
    .write(out)
}

fn named(names: &[&str]) -> String {
    let (shown, rest) = names.split_at(names.len().min(MOST_SHARERS_NAMED));
    let more = if rest.is_empty() { String::new() } else { format!(" and {} more", rest.len()) };
    printable(&shown.join("; ")).into_owned() + &more
}

fn row_of(student: &Student, assignment: &Assignment, sharers: &BTreeMap<usize, Vec<&str>>) -> Row {
    let files = student.files.iter().map(|file| format!("File: {}", printable(file)));
    let groups = student.same_mistakes.iter().map(|group| format!("same mistakes {group}"));
    let broken = problems_with(student, assignment, |answer| brief_places(&answer.explanation));
    let problems = groups.chain([broken]).filter(|text| !text.is_empty());
    let sharing = (student.same_mistakes.iter())
        .map(|group| format!("Handed in this same wrong grid: {}", named(&sharers[group])));
    let changes = printable(&corrected(student, assignment).join("; ")).into_owned();
    let correction = (!changes.is_empty()).then(|| format!("Corrected: {changes}"));
    let comments =
        student.rulings.comments.iter().map(|comment| format!("Your comment: {comment}"));
    let copy = student.copies.iter().map(|copy| format!("Copy {}", copy + 1));
    let absence = student.status.is_none().then(|| "Nothing was handed in.".to_owned());
    Row {
        name: printable(&student.name).into_owned(),
        id: printable(student.id().unwrap_or_default()).into_owned(),
        status: status_word(student),
        score: joined(student.score, ""),
        is_late: student.is_late == Some(true),
        is_corrected: correction.is_some(),
        problems: joined(problems, "; "),
        review: printable(&joined(&student.reviews, "; ")).into_owned(),
        remarks: files
            .chain(copy)
            .chain(sharing)
            .chain(absence)
            .chain(correction)
            .chain(comments)
            .collect(),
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
fn spread(class: &Class, scores: &[Points]) -> Vec<Bar> {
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
    bars.chain([Bar { label: "no score".to_owned(), count: unscored }]).collect()
}
