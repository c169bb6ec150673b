//! What only the whole class shows.

use std::collections::{HashMap, HashSet};

use crate::grade::model::{Homework, LetterKind, Points, Review, Student, occurrences};
use crate::sudoku::{Grid, Status};

/// If no program is found on the roster, one student's folders may have been taken for a class.
pub(crate) fn doubt_missing_programs(students: &mut [Student]) {
    if students.iter().any(|it| it.roster_row.is_some() && it.status.is_some()) {
        return;
    }
    for student in students.iter_mut().filter(|it| it.roster_row.is_some()) {
        student.reviews.push(Review::MayHaveSubmitted);
    }
}

/// With `has_groups`, the files are those of groups whose members are not known.
pub(crate) fn zero_missing(
    students: &mut [Student],
    has_roster: bool,
    has_groups: bool,
    homework: Option<&Homework>,
) {
    let group_of = |student: &Student| homework?.copies[*student.copies.first()?].group();
    let senders = students.iter().filter(|student| student.status.is_some());
    let sending_groups = HashSet::<_>::from_iter(senders.filter_map(group_of));
    let may_be_anothers = |it: &Review| {
        use Review::{AnothersPage, MayBeTwoStudents, NameDiffers, PartOfAName};
        matches!(
            it,
            NameDiffers { .. } | PartOfAName { .. } | AnothersPage { .. } | MayBeTwoStudents
        )
    };
    let is_unmatched = |student: &Student| {
        student.status.is_some() && student.roster_row.is_none()
            || student.reviews.iter().any(may_be_anothers)
    };
    let has_unmatched_work = has_roster && students.iter().any(is_unmatched);
    let hints_at_work =
        |it: &Review| matches!(it, Review::MayHaveSubmitted | Review::PuzzleHandedIn { .. });
    let is_missing = |student: &&mut Student| {
        student.status.is_none()
            && student.score.is_none()
            && !student.rulings.is_excused
            && (student.roster_row.is_some() || !has_roster)
            && !student.reviews.iter().any(hints_at_work)
    };
    for student in students.iter_mut().filter(is_missing) {
        if has_groups || group_of(student).is_some_and(|group| sending_groups.contains(group)) {
            student.reviews.push(Review::MayBeInAGroup);
        } else {
            student.score = Some(Points::ZERO);
            student.reviews.extend(student.review_of_a_zero.take());
            if has_unmatched_work {
                student.reviews.push(Review::ZeroBesideUnmatched);
            }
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

/// A doubt that the teacher has looked at needs no other look, unless a mark still waits for her.
pub(crate) fn honour_looks(students: &mut [Student]) {
    for student in students.iter_mut().filter(|it| it.score.is_some() || it.status.is_none()) {
        let looks = &student.rulings.looks;
        let is_seen =
            |code: String| looks.iter().any(|codes| codes.is_empty() || codes.contains(&code));
        let seen = student
            .reviews
            .extract_if(.., |it| !looks.is_empty() && it.code().is_some_and(is_seen));
        student.looked_at = seen.collect();
    }
}

/// Whoever is corrected, or sent their work some other way, needs a letter that is theirs alone.
pub(crate) fn find_letters_by_hand(students: &mut [Student]) {
    let is_apart = |student: &Student| !student.rulings.is_empty() || student.is_named_loosely;
    if !students.iter().any(is_apart) {
        return;
    }
    let readers = occurrences(students.iter().map(|it| it.feedback_path.clone()));
    for student in students.iter_mut().filter(|student| is_apart(student)) {
        let path = &student.feedback_path;
        let has_its_own = LetterKind::at(path).is_some() && (readers[path] == 1 || path.len() == 1);
        student.needs_a_letter_by_hand =
            !has_its_own && !student.reviews.contains(&Review::BelongsToNobody);
    }
}
