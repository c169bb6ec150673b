//! What only the whole class shows.

use std::collections::HashMap;

use crate::grade::model::{Points, Review, Student};
use crate::sudoku::{Grid, Status};

pub(crate) fn zero_missing(students: &mut [Student], has_roster: bool) {
    let is_unmatched = |student: &Student| student.status.is_some() && student.roster_row.is_none();
    let has_unmatched_work = has_roster && students.iter().any(is_unmatched);
    for student in students {
        // A missing student without a row is one whom an ambiguous submission may belong to.
        if student.status.is_none() && (student.roster_row.is_some() || !has_roster) {
            student.score = Some(Points::ZERO);
            student.reviews.extend(has_unmatched_work.then_some(Review::ZeroBesideUnmatched));
        }
    }
}

/// Correct answers are all alike, so only a shared wrong grid means anything.
pub(crate) fn number_same_mistakes(students: &mut [Student]) {
    let mut sharers = HashMap::<&Grid, Vec<usize>>::new();
    for (index, student) in students.iter().enumerate() {
        for answer in student.counted() {
            if answer.grid().is_full() && answer.verdict.status() == Status::Invalid {
                sharers.entry(answer.grid()).or_default().push(index);
            }
        }
    }
    // The members of a group share one file, and so copy nobody.
    let has_two_files =
        |group: &Vec<usize>| group.iter().any(|&i| students[i].files != students[group[0]].files);
    let mut groups = Vec::from_iter(sharers.into_values().filter(has_two_files));
    groups.sort();
    for (group, number) in groups.iter().zip(1..) {
        group.iter().for_each(|&index| students[index].same_mistakes.push(number));
    }
}
