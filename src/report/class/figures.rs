//! The class in a few numbers.

use std::collections::BTreeMap;

use crate::grade::{Class, Points, Student};
use crate::messages::{Message, say};
use crate::sudoku::Status;

pub(super) struct Figures {
    /// Ascending.
    pub scores: Vec<Points>,
    late: usize,
    pub needing_a_look: usize,
}

impl Figures {
    pub(super) fn of(class: &Class) -> Figures {
        let students = class.students.iter();
        let mut scores = Vec::from_iter(students.clone().filter_map(|student| student.score));
        scores.sort_unstable();
        Figures {
            scores,
            late: students.clone().filter(|student| student.is_late == Some(true)).count(),
            needing_a_look: students.filter(|student| !student.reviews.is_empty()).count(),
        }
    }

    pub(super) fn mean(&self) -> Option<Points> {
        Points::mean(&self.scores)
    }

    pub(super) fn median(&self) -> Option<Points> {
        let count = self.scores.len();
        Points::mean(self.scores.get(count.checked_sub(1)? / 2..=count / 2)?)
    }

    pub(super) fn late_notice(&self) -> Option<Message> {
        (self.late > 0).then(|| say!(late_count { count: self.late }))
    }
}

/// The names of those who share each wrong grid, by its number.
pub(super) fn sharers(class: &Class) -> BTreeMap<usize, Vec<&str>> {
    let mut groups = BTreeMap::<usize, Vec<&str>>::new();
    for student in &class.students {
        for &number in &student.same_mistakes {
            groups.entry(number).or_default().push(&student.name);
        }
    }
    groups
}

/// `None` counts those who are missing.
pub(super) fn count_with(class: &Class, status: Option<Status>) -> usize {
    class.students.iter().filter(|student| student.status == status).count()
}

/// As a reader of the class's language would look them up.
pub(crate) fn by_name(class: &Class) -> Vec<&Student> {
    let (mut students, order) =
        (Vec::from_iter(&class.students), class.assignment.audience.language.order());
    students.sort_by_cached_key(|it| order(&it.name));
    students
}
