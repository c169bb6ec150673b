//! The class at a glance, or else the question that must be answered first.

use serde::Serialize;
use tsify::Tsify;

use super::doubts;
use super::hand_back::HandBack;
use super::lists::ListView;
use super::marking::{Marked, key_of_listed};
use super::question::Question;
use super::unclear::has_unclear_cells;
use super::work::{Outcome, Role};
use crate::grade::model::occurrences;
use crate::grade::{Class, Points, Scoring, Student};
use crate::report::class::teachers_result;
use crate::sudoku::Status;
use crate::text::printable;

#[derive(Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase")]
#[allow(private_interfaces, reason = "it is only ever serialised")]
pub enum Marks {
    Asking(Question),
    Marked(Box<Overview>),
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(super) struct Overview {
    /// Such as "a Canvas download".
    found: String,
    full_marks: String,
    scoring: Scoring,
    mean: Option<String>,
    students: Vec<Row>,
    /// Whom a file can be given to.
    owners: Vec<Owner>,
    /// Unlike the question that stops the marking, these may be left.
    doubts: Vec<Question>,
    lists: Vec<ListView>,
    /// Whether it has no names of its own, and so goes by the class's.
    takes_class_list: bool,
    hand_back: HandBack,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(super) struct Row {
    key: String,
    name: String,
    /// Only where another has the same name.
    id: Option<String>,
    outcome: Outcome,
    result: String,
    score: Option<String>,
    is_late: bool,
    shares_mistakes: bool,
    is_corrected: bool,
    needs_a_look: bool,
    has_unclear_cells: bool,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct Owner {
    /// That of their row, once they have one.
    key: String,
    id: String,
    label: String,
    has_sent: bool,
}

/// With a point, in any language.
pub(super) fn brief(points: Points) -> String {
    points.brief().to_string()
}

impl Overview {
    pub(super) fn of(marked: &Marked) -> Overview {
        let Class { assignment, students, layout, lists, .. } = &marked.grades.class;
        let (language, order) = (marked.language(), marked.language().order());
        let namesakes = occurrences(students.iter().map(|it| &it.name));
        let row = |(student, key): (&Student, &String)| Row {
            key: key.clone(),
            name: language.shown(student.name_in(language)),
            id: student
                .id()
                .filter(|_| namesakes[&student.name] > 1)
                .map(|id| printable(id).into_owned()),
            outcome: outcome(student),
            result: teachers_result(student, language).text(language),
            score: student.mark().map(brief),
            is_late: student.is_late == Some(true),
            shares_mistakes: !student.same_mistakes.is_empty(),
            is_corrected: !student.rulings.is_empty(),
            needs_a_look: !student.reviews.is_empty(),
            has_unclear_cells: has_unclear_cells(student),
        };
        let mut rows = Vec::from_iter(students.iter().zip(&marked.keys).map(row));
        rows.sort_by_cached_key(|it| order(&it.name));
        Overview {
            found: layout.description().text(language),
            full_marks: brief(assignment.points),
            scoring: assignment.scoring,
            mean: Points::mean(&Vec::from_iter(students.iter().filter_map(Student::mark)))
                .map(brief),
            students: rows,
            owners: owners(marked),
            doubts: doubts::all(marked),
            lists: lists.iter().map(|it| ListView::of(it, language)).collect(),
            takes_class_list: !marked.work.has(Role::Roster)
                && !assignment.homework.as_ref().is_some_and(|it| it.is_by_name()),
            hand_back: HandBack::of(marked),
        }
    }
}

pub(super) fn outcome(student: &Student) -> Outcome {
    match student.status {
        Some(Status::Valid) => Outcome::Right,
        Some(Status::Invalid) => Outcome::Wrong,
        Some(Status::Incomplete) => Outcome::Unfinished,
        Some(Status::Malformed | Status::Unreadable) => Outcome::Unread,
        None if student.is_excused() => Outcome::Excused,
        None => Outcome::Missing,
    }
}

/// Those who have sent nothing come first.
fn owners(marked: &Marked) -> Vec<Owner> {
    let (class, mut all) = (&marked.grades.class, Vec::new());
    for (student, key) in class.students.iter().zip(&marked.keys) {
        if let Some(id) = &student.handle.id
            && !student.reviews.iter().any(|it| it.is_of_an_unknown_sender())
            && (!student.handle.has_no_name || student.copy_number.is_some())
        {
            all.push((student.status.is_some(), &student.name, id, key.clone()));
        }
    }
    all.extend(
        class.stand_ins.iter().map(|it| (false, &it.name, &it.id, key_of_listed(it.roster_row))),
    );
    all.sort();
    let order = marked.language().order();
    all.sort_by_cached_key(|&(has_sent, name, ..)| (has_sent, order(name)));
    let namesakes = occurrences(all.iter().map(|&(_, name, ..)| name));
    let owner = |(has_sent, name, id, key): (bool, &String, &String, String)| {
        let label = if namesakes[name] > 1 { format!("{name} ({id})") } else { name.clone() };
        Owner { key, id: id.clone(), label: printable(&label).into_owned(), has_sent }
    };
    all.into_iter().map(owner).collect()
}
