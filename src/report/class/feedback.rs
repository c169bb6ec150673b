//! What each student is told: what is broken, but never the solution, a fix or another student.

use crate::grade::model::{Counted, Number, Work};
use crate::grade::{Assignment, Class, Review, Student};
use crate::messages::{Audience, Message, Value, Worded, say};
use crate::report::drawing::{blanks_in_words, draw};
use crate::report::wording::{
    nudge, problems, problems_with, reason_lines, status_label, trial_report,
};
use crate::sudoku::{Status, written};
use crate::text::{joined, printable};

const MOST_REASONS_IN_A_COMMENT: usize = 6;
const MOST_NAMES_IN_A_WARNING: usize = 10;

/// A group gets one letter, which says only what holds for all its members.
pub(crate) fn letter(members: &[&Student], assignment: &Assignment) -> String {
    let (student, audience) = (members[0], assignment.audience);
    let language = audience.language;
    let mut paragraphs = vec![say!(letter_heading).text(language)];
    let elsewhere = say!(letter_mark_elsewhere).text(language);
    let has_same_grids = |other: &&Student| {
        other.counted().map(Counted::grid).eq(student.counted().map(Counted::grid))
    };
    if !members[1..].iter().all(has_same_grids) {
        return format!("{}\n\n{elsewhere}\n", paragraphs[0]);
    }
    let mark = mark_line(student, assignment);
    let is_shared = members[1..].iter().all(|other| mark_line(other, assignment) == mark);
    let result = say!(letter_result { result: result(student, audience) }).text(language);
    paragraphs
        .push(format!("{result}\n{}", if is_shared { mark.text(language) } else { elsewhere }));
    for comment in &student.rulings.comments {
        if members.iter().all(|member| member.rulings.comments.contains(comment)) {
            let line =
                |line: &str| from_teacher(&printable(&line.replace('\t', " "))).text(language);
            paragraphs.push(joined(comment.lines().map(line), "\n"));
        }
    }
    paragraphs.extend(
        unchecked(student, audience).into_iter().chain(program_report(student, assignment)),
    );
    for (puzzle, remark) in remarks(student) {
        let about = |words: Message| words.labelled(assignment.title(puzzle)).text(language);
        match remark {
            Remark::Sentence(sentence) => paragraphs.push(about(sentence)),
            Remark::Drawing(answer) => {
                let slips = student.parts[puzzle].slips(puzzle, assignment);
                let drawing = written(|out| {
                    draw(&answer.explanation, slips.as_deref(), audience, false, out)
                });
                let hint = answer.hint.as_ref().and_then(|hint| nudge(hint, audience));
                let lines =
                    drawing.lines().chain(hint.iter().flat_map(|it| &it.1).map(String::as_str));
                paragraphs.extend([about(say!(letter_grid)), joined(lines, "\n")]);
            }
        }
    }
    paragraphs.join("\n\n") + "\n"
}

pub(in crate::report) fn from_teacher(comment: &str) -> Message {
    say!(letter_comment { comment })
}

/// What a student is told of one puzzle.
pub(in crate::report) enum Remark<'a> {
    Sentence(Message),
    Drawing(&'a Counted),
}

pub(in crate::report) fn program_report(
    student: &Student,
    assignment: &Assignment,
) -> Option<String> {
    let (trial, exam) = (student.trial.as_ref()?, assignment.exam.as_ref()?);
    Some(trial_report(trial, exam, assignment.points, assignment.audience.language))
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
                Remark::Sentence(say!(letter_right))
            }
            // They have never seen the givens that it breaks.
            Work::Judged(answer) if answer.is_not_theirs => {
                Remark::Sentence(say!(letter_not_theirs))
            }
            Work::Judged(answer) => Remark::Drawing(answer),
            Work::Unanswered if unchecked(student, Audience::default()).is_none() => {
                Remark::Sentence(say!(no_answer).sentence().into())
            }
            Work::Unanswered | Work::Unread(_) | Work::Failed(_) => return None,
        };
        Some((puzzle, remark))
    })
}

/// Of all reviews, this one alone is about the student's own files and nothing else.
pub(in crate::report) fn unchecked(student: &Student, audience: Audience) -> Option<String> {
    student.reviews.iter().find_map(|review| match review {
        Review::NotScored { file, fault } => {
            let cause = Message::from(audience.words_for(fault)).labelled(Some(file));
            Some(audience.language.shown(say!(letter_unchecked { cause })))
        }
        _ => None,
    })
}

pub(crate) fn result(student: &Student, audience: Audience) -> Message {
    let is_hand_marked = !student.rulings.scores.is_empty() || student.kept_mark.is_some();
    match student.status {
        None | Some(Status::Malformed | Status::Unreadable) if is_hand_marked => {
            say!(result_by_hand)
        }
        None if student.is_excused() && audience.is_plain() => say!(result_excused),
        status => status_label(status, audience),
    }
}

/// The mark that will stand in the gradebook.
pub(in crate::report) fn mark_line(student: &Student, assignment: &Assignment) -> Message {
    let score = match (&student.kept_mark, student.score) {
        (Some((mark, _)), _) if Number::read(mark).is_none() => Value::from(mark).into(),
        (Some((mark, most)), _) => {
            say!(score_of { score: mark, most: most.unwrap_or(assignment.points) })
        }
        (None, Some(score)) => say!(score_of { score, most: assignment.points }),
        (None, None) => return say!(letter_no_score),
    };
    say!(letter_score { score })
}

/// For the gradebook's comment column: what is broken, and then what the teacher says.
pub(crate) fn comment(student: &Student, assignment: &Assignment) -> String {
    let (is_hand_marked, audience) = (student.rulings.score(None).is_some(), assignment.audience);
    let (ours, separator) = if is_hand_marked && student.counted().next().is_none() {
        (String::new(), " ")
    } else if !audience.is_plain() {
        (problems(student, assignment), "; ")
    } else if student.trial.is_some() {
        (problems_with(student, assignment, |_| None).text(audience.language), "; ")
    } else {
        (plain_problems(student, assignment).text(audience.language), " ")
    };
    let ours = Some(&ours).filter(|ours| !ours.is_empty());
    joined(ours.into_iter().chain(&student.rulings.comments), separator)
}

fn plain_problems(student: &Student, assignment: &Assignment) -> Value {
    let of_part = student.parts.iter().enumerate().filter_map(|(puzzle, part)| {
        let sentences: Message = match &part.work {
            Work::Judged(answer) if answer.is_not_theirs => say!(letter_not_theirs),
            Work::Judged(answer) => {
                let reasons = first_reasons(answer, MOST_REASONS_IN_A_COMMENT, assignment.audience);
                Value::list(Some(reasons).filter(|it| !it.is_empty())?, " ").into()
            }
            Work::Unread(fault) => {
                say!(letter_unchecked { cause: fault.message() }).sentence().into()
            }
            Work::Unanswered => say!(no_answer).sentence().into(),
            Work::Failed(mishap) => mishap.message(),
        };
        Some(sentences.labelled(assignment.title(puzzle)))
    });
    Value::list(of_part, " ")
}

/// So many reasons, how many more there are, and how many cells are blank.
pub(in crate::report) fn first_reasons(
    answer: &Counted,
    most: usize,
    audience: Audience,
) -> Vec<String> {
    let mut reasons = reason_lines(&answer.explanation, audience);
    let mut sentences = Vec::from_iter(reasons.by_ref().take(most));
    let more = Some(reasons.len()).filter(|&more| more > 0);
    sentences.extend(more.map(|count| say!(letter_more { count }).text(audience.language)));
    sentences.extend(blanks_in_words(&answer.explanation, audience));
    sentences
}

/// Names those who handed in work and get no letter, and those whose letter no LMS will deliver.
pub(crate) fn letter_warnings(class: &Class) -> impl Iterator<Item = Message> {
    let named = |is_meant: fn(&Student) -> bool| {
        let names =
            Vec::from_iter(class.students.iter().filter(|it| is_meant(it)).map(|it| &*it.name));
        let students = say!(students { count: names.len() });
        (!names.is_empty()).then(|| (students, Value::some_names(names, MOST_NAMES_IN_A_WARNING)))
    };
    let lacking = named(Student::lacks_a_letter)
        .map(|(students, names)| say!(letters_lacking { students, names }));
    let by_hand = named(|student| student.needs_a_letter_by_hand)
        .map(|(students, names)| say!(letters_by_hand { students, names }));
    lacking.into_iter().chain(by_hand)
}
