//! What only the whole class shows of who had which copy of the homework.

use std::collections::{BTreeMap, HashSet};

use crate::grade::model::{Assignment, Holding, Homework, Review, Student};

/// For each task and derived puzzle, some students by their place in the class.
type ByPuzzle = BTreeMap<(usize, usize), Vec<usize>>;

pub(crate) fn compare_copies(students: &mut [Student], assignment: &Assignment) {
    match assignment.homework.as_deref() {
        Some(homework) if homework.is_by_name() => {
            find_missing_puzzles(students, homework, assignment);
            compare_spares(students, homework, assignment);
        }
        Some(homework) => compare_numbered(students, homework, assignment),
        None => {}
    }
}

/// Whoever seems to have sent nothing may have sent it under another name.
fn find_missing_puzzles(students: &mut [Student], homework: &Homework, assignment: &Assignment) {
    let mut senders = ByPuzzle::new();
    for (index, student) in students.iter().enumerate() {
        for review in &student.reviews {
            if matches!(review, Review::AnothersPuzzle { .. })
                && let Some(source) = source_in(review, homework, assignment)
            {
                senders.entry(source).or_default().push(index);
            }
        }
    }
    for index in 0..students.len() {
        let student = &students[index];
        let is_missing = student.status.is_none() && student.score.is_none();
        let Some(&copy) = student.copies.first().filter(|_| is_missing) else { continue };
        let mut own = homework.copies[copy].derived_puzzles.iter().copied().enumerate();
        let sent_as = own.find_map(|puzzle| Some(students[senders.get(&puzzle)?[0]].name.clone()));
        students[index].reviews.extend(sent_as.map(|sent_as| Review::PuzzleHandedIn { sent_as }));
    }
}

/// A spare is whoever's hands it in, and so can be only one student's.
fn compare_spares(students: &mut [Student], homework: &Homework, assignment: &Assignment) {
    let mut users = BTreeMap::<usize, Vec<usize>>::new();
    for (index, student) in students.iter().enumerate().filter(|(_, it)| it.status.is_some()) {
        for &spare in student.copies.iter().filter(|&&copy| homework.is_spare(copy)) {
            users.entry(spare).or_default().push(index);
        }
    }
    let (names, mut answerers) = (names(students), ByPuzzle::new());
    for (&spare, group) in &users {
        if senders(students, group) > 1 {
            for &index in group {
                let others = others(&names, group, index);
                let review = Review::SameCopy { puzzle: None, copy: spare + 1, others };
                doubt_the_copy(&mut students[index], review);
            }
        }
        for (task, &derived) in homework.copies[spare].derived_puzzles.iter().enumerate() {
            if homework.copies_with(task, derived) == [spare] {
                answerers.insert((task, derived), group.clone());
            }
        }
    }
    name_sources(students, &answerers, homework, assignment);
}

/// Tells each student's copy, and who else answered it.
fn compare_numbered(students: &mut [Student], homework: &Homework, assignment: &Assignment) {
    let answerers = answerers(students, homework);
    let names = names(students);
    for (&(task, derived), group) in &answerers {
        let copies = homework.copies_with(task, derived);
        let senders = senders(students, group);
        for &index in group {
            let student = &mut students[index];
            if !student.copies.iter().any(|own| copies.binary_search(own).is_ok()) {
                student.copies.push(copies[0]);
            }
            if senders > copies.len() {
                let puzzle = assignment.name_among_several(task).map(str::to_owned);
                let others = others(&names, group, index);
                doubt_the_copy(student, Review::SameCopy { puzzle, copy: copies[0] + 1, others });
            }
        }
    }
    name_sources(students, &answerers, homework, assignment);
}

fn names(students: &[Student]) -> Vec<String> {
    students.iter().map(|student| student.name.clone()).collect()
}

fn others(names: &[String], group: &[usize], but: usize) -> Vec<String> {
    let others = group.iter().filter(|&&other| other != but).take(Review::MOST_NAMES);
    others.map(|&other| names[other].clone()).collect()
}

/// The members of a group share one file, and count as one.
fn senders(students: &[Student], group: &[usize]) -> usize {
    HashSet::<_>::from_iter(group.iter().map(|&it| &students[it].files)).len()
}

fn doubt_the_copy(student: &mut Student, review: Review) {
    let is_settled = student.rulings.copy.is_some() || !student.rulings.scores.is_empty();
    student.reviews.extend((!is_settled).then_some(review));
}

/// Says who has answered the nameless copy that a grid was traced to, and who has mixed copies.
fn name_sources(
    students: &mut [Student],
    answerers: &ByPuzzle,
    homework: &Homework,
    assignment: &Assignment,
) {
    let names = names(students);
    for (index, student) in students.iter_mut().enumerate() {
        let is_mixed = student.copies.len() > 1 && student.rulings.scores.is_empty();
        student.reviews.extend(is_mixed.then_some(Review::SeveralCopies));
        for review in &mut student.reviews {
            let group = source_in(review, homework, assignment).and_then(|it| answerers.get(&it));
            if let (
                Review::AnothersPuzzle { holders, .. } | Review::AnothersNumbers { holders, .. },
                Some(group),
            ) = (review, group)
            {
                *holders = others(&names, group, index);
            }
        }
    }
}

fn answerers(students: &[Student], homework: &Homework) -> ByPuzzle {
    let mut answerers = ByPuzzle::new();
    for (index, student) in students.iter().enumerate() {
        for (task, part) in student.parts.iter().enumerate() {
            let is_answered = part.counted().map_or(part.unsure().is_some(), |answer| answer.fits);
            let dealt = part.dealt.filter(|it| is_answered && it.holding != Holding::Unknown);
            if let Some(dealt) = dealt.filter(|_| homework.tasks[task].derived_puzzles.len() > 1) {
                answerers.entry((task, dealt.derived)).or_default().push(index);
            }
        }
    }
    answerers
}

/// The task and derived puzzle that a review has traced a grid to.
fn source_in(
    review: &Review,
    homework: &Homework,
    assignment: &Assignment,
) -> Option<(usize, usize)> {
    let (Review::AnothersPuzzle { puzzle, copy, .. }
    | Review::AnothersNumbers { puzzle, copy, .. }) = review
    else {
        return None;
    };
    let task = (0..homework.tasks.len())
        .find(|&it| assignment.name_among_several(it) == puzzle.as_deref())?;
    Some((task, homework.copies[copy - 1].derived_puzzles[task]))
}
