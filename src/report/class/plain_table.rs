//! The app's table of marks, in a teacher's own words and language.

use super::{by_name, comment, result};
use crate::grade::{Class, Points, Student};
use crate::messages::{Audience, Language, Message, Value, say};
use crate::report::csv::Csv;
use crate::report::{Format, Style, review_in};

/// As [`result`], which speaks to the student.
pub(crate) fn teachers_result(student: &Student, language: Language) -> Message {
    let is_judged = student.counted().next().is_some();
    if !is_judged && !student.rulings.scores.is_empty() {
        say!(result_by_you)
    } else if let Some((mark, _)) = student.kept_mark.as_ref().filter(|_| !is_judged) {
        say!(result_in_gradebook { mark })
    } else if student.parts.iter().any(|it| it.counted().is_none() && it.unsure().is_some()) {
        say!(result_unclear)
    } else {
        result(student, Audience::plain(language))
    }
}

pub(crate) fn plain_table(class: &Class) -> Vec<u8> {
    let (assignment, language) = (&class.assignment, class.assignment.audience.language);
    // A spreadsheet that writes decimal commas splits a row at semicolons.
    let has_comma = language.has_a_decimal_comma();
    let delimiter = if has_comma { b';' } else { b',' };
    let csv = Csv::new(Style { is_file: true, delimiter, ..Style::plain(Format::Csv) });
    let titles = [
        say!(register_student),
        say!(table_id),
        say!(table_result),
        say!(table_mark),
        say!(register_full_marks),
        say!(register_late),
        say!(table_feedback),
        say!(register_needs_a_look),
    ];
    let puzzles =
        Vec::from_iter((0..assignment.puzzles.len()).filter_map(|it| assignment.title(it)));
    let of_puzzles = puzzles.iter().map(|title| language.shown(title.clone()));
    let titles = Vec::from_iter(titles.iter().map(|it| it.title(language)).chain(of_puzzles));
    let mut out = csv.start(titles.iter().map(String::as_str));
    let written = |mark: Option<Points>| mark.map(|it| it.written(has_comma)).unwrap_or_default();
    for student in by_name(class) {
        let reason = |it| Message::from(review_in(it, assignment)).sentence();
        let late = (student.is_late == Some(true)).then(|| say!(register_late).text(language));
        let cells = [
            student.name_in(language),
            student.id.clone().filter(|id| *id != student.name).unwrap_or_default(),
            teachers_result(student, language).text(language),
            written(student.mark()),
            written(Some(assignment.points)),
            late.unwrap_or_default(),
            comment(student, assignment),
            Value::list(student.reviews.iter().map(reason), " ").text(language),
        ];
        let parts =
            (0..puzzles.len()).map(|at| written(student.parts.get(at).and_then(|it| it.score)));
        let cells = Vec::from_iter(cells.into_iter().chain(parts));
        csv.record(cells.iter().map(String::as_str), &mut out);
    }
    out
}
