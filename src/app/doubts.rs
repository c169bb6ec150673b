//! What the teacher should hear of a class that has been marked.

use super::decisions::Ruling;
use super::marking::Marked;
use super::question::{Question, Reply, choice};
use super::work::Role;
use crate::grade::model::Work;
use crate::grade::{Assignment, Class, Review};
use crate::report::plain;
use crate::sudoku::Solutions;
use crate::text::printable;

pub(super) fn all(marked: &Marked) -> Vec<Question> {
    let class = &marked.grades.class;
    let notices = class.notices.iter().map(|notice| remark(&plain::notice(notice)));
    (of_guesses(marked).into_iter().chain(of_grids(class)))
        .chain(of_puzzles(&class.assignment))
        .chain(of_decisions(marked))
        .chain(notices)
        .collect()
}

fn remark(text: &str) -> Question {
    Question { text: printable(text).into_owned(), is_a_fault: false, choices: Vec::new() }
}

fn fault(text: &str) -> Question {
    Question { is_a_fault: true, ..remark(text) }
}

/// A student's file that is taken for something else would get no row.
fn of_guesses(marked: &Marked) -> Vec<Question> {
    let (work, students) = (&marked.work, &marked.grades.class.students);
    let an_answer =
        |source| choice("It is a student’s work", Reply::Role { source, role: Role::Answer });
    let puzzles =
        work.having(Role::Puzzle).filter(|(_, it)| it.is_unclear).map(|(source, it)| Question {
            choices: vec![
                choice("That is right", Reply::Role { source, role: Role::Puzzle }),
                an_answer(source),
            ],
            ..remark(&format!("{} was taken for the puzzle that you set.", it.name))
        });
    let senders = students.iter().filter(|it| it.status.is_some());
    let strangers = senders.clone().filter(|it| it.reviews.contains(&Review::NotOnRoster));
    let is_strange = 2 * strangers.count() > senders.count();
    let rosters = work.having(Role::Roster).filter(|_| is_strange).map(|(source, it)| Question {
        choices: vec![
            choice("Leave it out", Reply::LeaveOut { sources: vec![source] }),
            an_answer(source),
        ],
        ..remark(&format!(
            "Most of the work matches nobody in {}. Is that the right class list?",
            it.name
        ))
    });
    puzzles.chain(rosters).collect()
}

fn of_grids(class: &Class) -> Option<Question> {
    let parts = || class.students.iter().flat_map(|it| &it.parts);
    let sides = Vec::from_iter(parts().filter_map(|part| match &part.work {
        Work::Unread(fault) => fault.other_side(),
        _ => None,
    }));
    let readings = parts().filter(|part| part.reading().is_some()).count();
    let has_puzzles = class.assignment.has_set_puzzles;
    match sides.first() {
        Some(&side) if sides.len() > readings && !has_puzzles => Some(Question {
            choices: vec![choice(&format!("Mark them as {side}×{side}"), Reply::Side { side })],
            ..fault(&format!("These grids look like {side}×{side}."))
        }),
        _ if readings == 0 && class.students.iter().all(|it| it.rulings.is_empty()) => {
            Some(fault("No grid could be read in what you added. Are these the right files?"))
        }
        _ if has_puzzles => None,
        _ => Some(remark(
            "You have not added the puzzle, so any correct grid passes, even one for another \
             puzzle.",
        )),
    }
}

fn of_puzzles(assignment: &Assignment) -> impl Iterator<Item = Question> {
    let is_from_files = assignment.has_set_puzzles && assignment.homework.is_none();
    assignment.puzzles.iter().filter(move |_| is_from_files).flat_map(|set| {
        let of_solutions = match set.judge.solver().solutions {
            Solutions::None => Some("it has no solution, so no answer can be right"),
            Solutions::Several => Some("it has several solutions, and any of them is right"),
            Solutions::One(_) | Solutions::GaveUp => None,
        };
        let findings = set.puzzle().warnings().iter().map(String::as_str).chain(of_solutions);
        findings
            .map(|it| fault(&plain::sentence(format_args!("check the puzzle {}: {it}", set.name))))
    })
}

fn of_decisions(marked: &Marked) -> impl Iterator<Item = Question> {
    let left_out = marked.grades.class.decided.iter().flat_map(|decided| &decided.left_out);
    let left_out = left_out.map(|(row, label)| Question {
        choices: vec![choice("Put it back", Reply::Discard { decision: marked.decision_in(*row) })],
        ..remark(&format!("You have left out {label}."))
    });
    // These two change nothing once their work is gone.
    let is_a_loss = |&&(decision, _): &&(usize, _)| {
        !matches!(marked.work.decisions[decision].ruling, Ruling::Looked { .. } | Ruling::LeaveOut)
    };
    let set_aside = marked.set_aside.iter().filter(is_a_loss).map(|&(decision, ref why)| {
        let made = &marked.work.decisions[decision];
        Question {
            choices: vec![choice("Discard that change", Reply::Discard { decision })],
            ..fault(&format!(
                "Your change for {} is not applied: {}. {why}",
                made.student,
                made.ruling.in_words()
            ))
        }
    });
    set_aside.chain(left_out)
}
