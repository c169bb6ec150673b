//! What only the whole class shows.

use std::collections::{BTreeMap, HashMap, HashSet};

use crate::grade::model::{Assignment, Holding, LetterKind, Points, Review, Student};
use crate::sudoku::{Grid, Status};

pub(crate) fn zero_missing(students: &mut [Student], has_roster: bool, has_groups: bool) {
    let is_unmatched = |student: &Student| {
        student.status.is_some() && student.roster_row.is_none()
            || student.reviews.iter().any(|review| matches!(review, Review::NameDiffers { .. }))
    };
    let has_unmatched_work = has_roster && students.iter().any(is_unmatched);
    let is_missing = |student: &&mut Student| {
        student.status.is_none()
            && student.score.is_none()
            && (student.roster_row.is_some() || !has_roster)
            && !student.reviews.contains(&Review::MayHaveSubmitted)
    };
    for student in students.iter_mut().filter(is_missing) {
        if has_groups {
            student.reviews.push(Review::MayBeInAGroup);
        } else {
            student.score = Some(Points::ZERO);
            student
                .reviews
                .extend(student.is_said_to_have_sent.then_some(Review::ZeroThoughSubmitted));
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

/// Tells each student's copy where the copies have no names, and who else answered it.
pub(crate) fn find_same_copies(students: &mut [Student], assignment: &Assignment) {
    let Some(homework) = assignment.homework.as_ref().filter(|it| !it.is_by_name()) else { return };
    let mut answerers = BTreeMap::<_, Vec<usize>>::new();
    for (index, student) in students.iter().enumerate() {
        for (task, part) in student.parts.iter().enumerate() {
            let is_answered = part.counted().is_some_and(|answer| answer.fits);
            let dealt = part.dealt.filter(|it| is_answered && it.holding != Holding::Unknown);
            if let Some(dealt) = dealt.filter(|_| homework.tasks[task].guises.len() > 1) {
                answerers.entry((task, dealt.guise)).or_default().push(index);
            }
        }
    }
    for ((task, guise), group) in answerers {
        let copies = Vec::from_iter(homework.copies_with(task, guise));
        // The members of a group share one file.
        let senders = HashSet::<_>::from_iter(group.iter().map(|&it| &students[it].files)).len();
        for &index in &group {
            let others = group.iter().filter(|&&other| other != index).take(Review::MOST_NAMES);
            let others = others.map(|&other| students[other].name.clone()).collect();
            let student = &mut students[index];
            if !student.copies.iter().any(|own| copies.binary_search(own).is_ok()) {
                student.copies.push(copies[0]);
            }
            let is_settled = student.rulings.copy.is_some() || !student.rulings.scores.is_empty();
            if senders > copies.len() && !is_settled {
                let puzzle = assignment.name_among_several(task).map(str::to_owned);
                student.reviews.push(Review::SameCopy { puzzle, copy: copies[0] + 1, others });
            }
        }
    }
}

/// Whoever is corrected needs a letter that is theirs alone.
pub(crate) fn find_letters_by_hand(students: &mut [Student]) {
    if students.iter().all(|student| student.rulings.is_empty()) {
        return;
    }
    let mut readers = HashMap::<Vec<String>, usize>::new();
    students.iter().for_each(|it| *readers.entry(it.feedback_path.clone()).or_default() += 1);
    for student in students.iter_mut().filter(|student| !student.rulings.is_empty()) {
        let path = &student.feedback_path;
        let has_its_own = LetterKind::at(path).is_some() && (readers[path] == 1 || path.len() == 1);
        student.needs_a_letter_by_hand =
            !has_its_own && !student.reviews.contains(&Review::BelongsToNobody);
    }
}
