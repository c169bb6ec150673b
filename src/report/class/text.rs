//! The class as a table for a terminal, its figures, and who needs a look.

use console::{Alignment, measure_text_width, pad_str};

use super::figures::{Figures, count_with, sharers};
use crate::grade::{Class, Student};
use crate::report::summary::status_counts;
use crate::report::text::colored;
use crate::report::wording::{corrected, left_out, problems, status_word};
use crate::text::{counted, joined, printable, shortened};

const TITLES: [&str; 6] = ["Student", "Id", "Status", "Score", "Late", "Problems"];

pub(super) fn table(class: &Class, has_color: bool) -> String {
    let row = |student: &Student| {
        let status = student.status.map(|status| colored(status, has_color).to_string());
        [
            shortened(&student.name, 40),
            shortened(student.id().unwrap_or_default(), 40),
            status.unwrap_or_else(|| status_word(student.status).to_owned()),
            joined(student.score, ""),
            if student.is_late == Some(true) { "yes" } else { "" }.to_owned(),
            shortened(&problems(student, &class.assignment), 50),
        ]
    };
    let rows = Vec::from_iter(
        [TITLES.map(String::from)].into_iter().chain(class.students.iter().map(row)),
    );
    let widths = Vec::from_iter(
        (0..TITLES.len()).map(|c| rows.iter().map(|row| measure_text_width(&row[c])).max()),
    );
    let mut text = String::new();
    for row in &rows {
        let cells = row.iter().zip(TITLES).zip(&widths).map(|((cell, title), width)| {
            let side = if title == "Score" { Alignment::Right } else { Alignment::Left };
            pad_str(cell, width.unwrap_or(0), side, None)
        });
        text.extend([joined(cells, "  ").trim_end(), "\n"]);
    }
    text + "\n"
}

pub(super) fn summary(class: &Class) -> String {
    let figures = Figures::of(class);
    let counts = status_counts(|status| count_with(class, Some(status)));
    let students = counted(class.students.len(), "student");
    let mut lines = vec![format!("{students}: {counts}, {} missing", count_with(class, None))];
    if let (Some(mean), Some(median)) = (figures.mean(), figures.median()) {
        let (scored, points) = (figures.scores.len(), class.assignment.points);
        lines.push(format!("{scored} scored out of {points}: mean {mean}, median {median}"));
    }
    lines.extend(figures.late_notice().into_iter().chain(left_out(class)).map(|it| it.to_string()));

    let group = |(number, names): (usize, Vec<&str>)| {
        format!("same mistakes ({number}): {}", names.join("; "))
    };
    lines.extend(sharers(class).into_iter().map(group));

    lines.extend(listed(class, "Corrected", |student| {
        joined(corrected(student, &class.assignment), "; ")
    }));
    lines.extend(listed(class, "Needs a look", |student| joined(&student.reviews, "; ")));
    lines.iter().map(|line| format!("{}\n", printable(line))).collect()
}

/// A heading, and a line for each student of whom there is something to say.
fn listed(class: &Class, title: &str, remark: impl Fn(&Student) -> String) -> Vec<String> {
    let line = |student: &Student| {
        let remark = Some(remark(student)).filter(|remark| !remark.is_empty())?;
        let id = student.id().filter(|&id| id != student.name).map(|id| format!(" ({id})"));
        Some(format!("  {}{}: {remark}", student.name, id.unwrap_or_default()))
    };
    let mut lines = Vec::from_iter(class.students.iter().filter_map(line));
    if !lines.is_empty() {
        lines.splice(..0, [String::new(), format!("{title} ({}):", lines.len())]);
    }
    lines
}
