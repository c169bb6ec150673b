//! The class as a table for a terminal, its figures, and who needs a look.

use console::{Alignment, measure_text_width, pad_str};

use super::figures::{Figures, count_with};
use crate::grade::{Class, Student};
use crate::report::summary::status_counts;
use crate::report::text::colored;
use crate::report::wording::{problems, status_word};
use crate::text::{counted, joined, printable, shortened};

const TITLES: [&str; 6] = ["Student", "Id", "Status", "Score", "Late", "Problems"];

pub(super) fn table(class: &Class, has_color: bool) -> String {
    let row = |student: &Student| {
        let status = student.status.map(|status| colored(status, has_color).to_string());
        [
            shortened(&student.name, 40),
            shortened(student.id().unwrap_or_default(), 40),
            status.unwrap_or_else(|| status_word(student).to_owned()),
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
    lines.extend(figures.late_notice());

    let mut groups = std::collections::BTreeMap::<usize, Vec<&str>>::new();
    for student in &class.students {
        student
            .same_mistakes
            .iter()
            .for_each(|&n| groups.entry(n).or_default().push(&student.name));
    }
    lines.extend(
        groups.iter().map(|(n, names)| format!("same mistakes ({n}): {}", names.join("; "))),
    );

    if figures.needing_a_look > 0 {
        lines.extend([String::new(), format!("Needs a look ({}):", figures.needing_a_look)]);
    }
    for student in class.students.iter().filter(|student| !student.reviews.is_empty()) {
        let id = student.id().filter(|&id| id != student.name).map(|id| format!(" ({id})"));
        let reviews = joined(&student.reviews, "; ");
        lines.push(format!("  {}{}: {reviews}", student.name, id.unwrap_or_default()));
    }
    lines.iter().map(|line| format!("{}\n", printable(line))).collect()
}
