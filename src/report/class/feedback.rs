//! What each student is told: what is broken, but never the solution, a fix or another student.

use crate::grade::model::{Counted, Number, Work};
use crate::grade::{Assignment, Class, Review, Student};
use crate::report::drawing::{blanks_in_words, draw};
use crate::report::wording::{about, nudge, problems, status_word, trial_report};
use crate::sudoku::{Status, Wording, written};
use crate::text::{counted, joined, printable, shortened};

/// In place of faults against givens that the student has never seen.
const NOT_THEIR_PUZZLE: &str = "This grid is not for the puzzle that you were given.";
const MOST_REASONS_IN_A_COMMENT: usize = 6;
const MOST_NAMES_IN_A_WARNING: usize = 10;

/// A group gets one letter, which says only what holds for all its members.
pub(crate) fn letter(members: &[&Student], assignment: &Assignment) -> String {
    let student = members[0];
    let has_same_grids = |other: &&Student| {
        other.counted().map(Counted::grid).eq(student.counted().map(Counted::grid))
    };
    if !members[1..].iter().all(has_same_grids) {
        return "Sudoku feedback\n\nYour mark is in the gradebook.\n".to_owned();
    }
    let mut text = format!("Sudoku feedback\n\nResult: {}\n", result(student, assignment.wording));
    let mark = mark_line(student, assignment);
    let is_shared = members[1..].iter().all(|other| mark_line(other, assignment) == mark);
    text.extend([if is_shared { &mark } else { "Your mark is in the gradebook." }, "\n"]);
    for comment in &student.rulings.comments {
        if members.iter().all(|member| member.rulings.comments.contains(comment)) {
            text += "\n";
            text.extend(comment.lines().map(|line| {
                format!("From your teacher: {}\n", printable(&line.replace('\t', " ")))
            }));
        }
    }
    if let Some(cause) = unchecked(student) {
        text += &format!("\n{cause}\n");
    }
    text.extend(program_report(student, assignment).map(|report| format!("\n{report}\n")));
    for (puzzle, remark) in remarks(student) {
        let words = match remark {
            Remark::Sentence(sentence) => format!("{sentence}\n"),
            Remark::Drawing(answer) => {
                let drawing = written(|out| draw(&answer.explanation, false, out));
                let hint = answer.hint.as_ref().and_then(|hint| nudge(hint, assignment.wording));
                format!("Your grid:\n\n{drawing}{}", hint.map(|it| it + "\n").unwrap_or_default())
            }
        };
        text += &format!("\n{}", about(assignment.name_among_several(puzzle), &words));
    }
    text
}

/// What a student is told of one puzzle.
pub(in crate::report) enum Remark<'a> {
    Sentence(&'static str),
    Drawing(&'a Counted),
}

pub(in crate::report) fn program_report(
    student: &Student,
    assignment: &Assignment,
) -> Option<String> {
    Some(trial_report(student.trial.as_ref()?, assignment.exam.as_ref()?, assignment.points))
        .filter(|it| !it.is_empty())
}

/// Each with its puzzle. Of a program's grids, only that of its smallest failure is drawn.
pub(in crate::report) fn remarks(student: &Student) -> impl Iterator<Item = (usize, Remark<'_>)> {
    let parts = student.parts.iter().enumerate().filter(|(puzzle, _)| {
        student
            .trial
            .as_ref()
            .is_none_or(|it| it.shown.as_ref().is_some_and(|it| it.test == *puzzle))
    });
    parts.filter_map(|(puzzle, part)| {
        let remark = match &part.work {
            Work::Judged(answer) if answer.verdict.status() == Status::Valid => {
                Remark::Sentence("Every rule holds.")
            }
            Work::Judged(answer) if answer.is_not_theirs => Remark::Sentence(NOT_THEIR_PUZZLE),
            Work::Judged(answer) => Remark::Drawing(answer),
            Work::Unanswered if unchecked(student).is_none() => {
                Remark::Sentence("No answer was found.")
            }
            Work::Unanswered | Work::Unread(_) | Work::Failed(_) => return None,
        };
        Some((puzzle, remark))
    })
}

/// Of all reviews, this one alone is about the student's own files and nothing else.
pub(in crate::report) fn unchecked(student: &Student) -> Option<String> {
    student.reviews.iter().find_map(|review| match review {
        Review::NotScored { file, fault } => {
            Some(format!("This could not be checked: {}", printable(&format!("{file}: {fault}"))))
        }
        _ => None,
    })
}

pub(crate) fn result(student: &Student, wording: Wording) -> &'static str {
    let is_hand_marked = !student.rulings.scores.is_empty() || student.kept_mark.is_some();
    match student.status {
        None | Some(Status::Malformed | Status::Unreadable) if is_hand_marked => {
            "Marked by your teacher"
        }
        _ if wording == Wording::Technical => status_word(student),
        Some(Status::Valid) => "Correct",
        Some(Status::Invalid) => "Not right yet",
        Some(Status::Incomplete) => "Not finished yet",
        Some(Status::Malformed | Status::Unreadable) => "Could not be read",
        None => "Nothing was handed in",
    }
}

/// The mark that will stand in the gradebook.
pub(in crate::report) fn mark_line(student: &Student, assignment: &Assignment) -> String {
    match (&student.kept_mark, student.score) {
        (Some((mark, _)), _) if Number::read(mark).is_none() => format!("Score: {mark}"),
        (Some((mark, maximum)), _) => {
            format!("Score: {mark} of {}", maximum.unwrap_or(assignment.points))
        }
        (None, Some(score)) => format!("Score: {score} of {}", assignment.points),
        (None, None) => "Not scored yet: your teacher will look at what you sent.".to_owned(),
    }
}

/// For the gradebook's comment column: what is broken, and then what the teacher says.
pub(crate) fn comment(student: &Student, assignment: &Assignment) -> String {
    let is_hand_marked = student.rulings.score(None).is_some();
    let (ours, separator) = match assignment.wording {
        _ if is_hand_marked && student.counted().next().is_none() => (String::new(), " "),
        _ if student.trial.is_some() => (problems(student, assignment), "; "),
        Wording::Technical => (problems(student, assignment), "; "),
        Wording::Plain => (plain_problems(student, assignment), " "),
    };
    let ours = Some(&ours).filter(|ours| !ours.is_empty());
    joined(ours.into_iter().chain(&student.rulings.comments), separator)
}

fn plain_problems(student: &Student, assignment: &Assignment) -> String {
    let of_part = student.parts.iter().enumerate().filter_map(|(puzzle, part)| {
        let sentences = match &part.work {
            Work::Judged(answer) if answer.is_not_theirs => NOT_THEIR_PUZZLE.to_owned(),
            Work::Judged(answer) => first_reasons(answer, MOST_REASONS_IN_A_COMMENT).join(" "),
            Work::Unread(fault) => format!("This could not be checked: {fault}."),
            Work::Unanswered => "No answer was found.".to_owned(),
            Work::Failed(mishap) => mishap.to_string(),
        };
        (!sentences.is_empty()).then(|| about(assignment.name_among_several(puzzle), &sentences))
    });
    joined(of_part, " ")
}

/// So many reasons, how many more there are, and how many cells are blank.
pub(in crate::report) fn first_reasons(answer: &Counted, most: usize) -> Vec<String> {
    let of = &answer.explanation;
    let mut reasons = of.reasons().map(|(place, reason)| match of.wording {
        Wording::Technical => format!("{place}: {reason}"),
        Wording::Plain => reason,
    });
    let mut sentences = Vec::from_iter(reasons.by_ref().take(most));
    let more = Some(reasons.count()).filter(|&more| more > 0);
    sentences.extend(more.map(|more| format!("And {more} more.")));
    sentences.extend(blanks_in_words(of));
    sentences
}

/// Names those who handed in work and get no letter, and those whose letter no LMS will deliver.
pub(crate) fn letter_warnings(class: &Class) -> impl Iterator<Item = String> {
    let named = |is_meant: fn(&Student) -> bool| {
        let students = Vec::from_iter(class.students.iter().filter(|student| is_meant(student)));
        let names = students.iter().take(MOST_NAMES_IN_A_WARNING).map(|it| shortened(&it.name, 40));
        let more = if students.len() > MOST_NAMES_IN_A_WARNING { " and others" } else { "" };
        let count = counted(students.len(), "student");
        (!students.is_empty()).then(|| format!("{count}: {}{more}", joined(names, "; ")))
    };
    let lacking = named(Student::lacks_a_letter).map(|names| {
        format!(
            "no feedback file for {names}. Canvas takes one back only as the type of file that they \
             uploaded, and none for a typed answer"
        )
    });
    let by_hand = named(|student| student.needs_a_letter_by_hand)
        .map(|names| format!("feedback under their own name, for you to hand out, for {names}"));
    lacking.into_iter().chain(by_hand)
}
