//! The teacher's page.

use super::{Figures, count_with};
use crate::grade::{Class, Points, Student};
use crate::report::html::{Bar, Board, Drawing, Heat, MOST_DRAWN, Page, Row};
use crate::sudoku::Status;
use crate::text::{joined, printable};

pub(super) fn write(class: &Class, out: &mut dyn std::io::Write) -> std::io::Result<()> {
    let (figures, assignment) = (Figures::of(class), &class.assignment);
    let mut heats = vec![Heat::default(); assignment.puzzles.len()];
    // Of failures, and of valid answers.
    let mut counts = [0, 0];
    let row = |student: &Student| {
        let count = &mut counts[usize::from(student.status == Some(Status::Valid))];
        *count += usize::from(student.answers.iter().any(Option::is_some));
        let mut row = row_of(student);
        for (index, answer) in student.answers.iter().enumerate() {
            let (Some(answer), solver) = (answer, &assignment.puzzles[index].solver) else {
                continue;
            };
            let explanation = answer.explained(&solver.puzzle);
            // A grid from another puzzle is wrong nearly everywhere, which says nothing of this one.
            let is_near_miss = answer.verdict.status() != Status::Valid && answer.fits();
            let fix = is_near_miss.then(|| solver.fix(&answer.grid));
            if let Some(fix) = &fix {
                heats[index].add(&explanation, fix.as_deref());
            }
            if *count <= MOST_DRAWN {
                row.drawings.push(Drawing::new(
                    index,
                    &explanation,
                    &fix.map_or(crate::judge::Fix::NotSought, |fix| {
                        fix.map_or(crate::judge::Fix::NotFound, crate::judge::Fix::Changes)
                    }),
                ));
            }
        }
        row
    };
    let rows: Vec<Row> = class.students.iter().map(row).collect();

    let mut notices = Vec::from_iter(figures.late_notice().map(|notice| notice + "."));
    if !assignment.has_set_puzzles {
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
    let names = assignment.puzzles.iter().map(|puzzle| &puzzle.name);
    let boards = assignment.puzzles.iter().zip(&heats).map(|(puzzle, heat)| {
        Board::new(if heats.len() > 1 { &puzzle.name } else { "" }, &puzzle.solver.puzzle, heat)
    });
    Page {
        title: format!("Class results: {}", joined(names, ", "))
            .trim_end_matches([':', ' '])
            .to_owned(),
        is_class: true,
        figures: vec![
            (class.students.len().to_string(), "students".to_owned()),
            (count_with(class, Some(Status::Valid)).to_string(), "valid".to_owned()),
            (count_with(class, None).to_string(), "missing".to_owned()),
            (figures.needing_a_look.to_string(), "need a look".to_owned()),
            (score(figures.mean()), format!("mean of {}", assignment.points)),
            (score(figures.median()), "median".to_owned()),
        ],
        notices,
        spread: spread(class, &figures.scores),
        boards: boards.collect(),
        rows: &rows,
    }
    .write(out)
}

fn row_of(student: &Student) -> Row {
    let files = student.files.iter().map(|file| format!("File: {}", printable(file)));
    let groups = student.same_mistakes.iter().map(|group| format!("same mistakes {group}"));
    let problems = groups.clone().chain([student.problems.clone()]).filter(|text| !text.is_empty());
    let sharing =
        groups.map(|group| format!("Others handed in this same wrong grid: find “{group}”."));
    let absence = student.status.is_none().then(|| "Nothing was handed in.".to_owned());
    Row {
        name: printable(&student.name).into_owned(),
        id: printable(&student.id).into_owned(),
        status: student.status_word(),
        score: joined(student.score, ""),
        is_late: student.is_late == Some(true),
        problems: joined(problems, "; "),
        review: printable(&student.review.join("; ")).into_owned(),
        remarks: files.chain(sharing).chain(absence).collect(),
        drawings: Vec::new(),
    }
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
