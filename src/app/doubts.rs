//! What the teacher should hear of a class that has been marked.

use super::decisions::Ruling;
use super::marking::Marked;
use super::question::{Question, Reply, Way, choice};
use super::work::{PassedOn, Role};
use crate::grade::model::Work;
use crate::grade::{Assignment, Class, Review};
use crate::messages::{Message, Worded, say};
use crate::sudoku::Solutions;

/// A question that is not yet in any language.
struct Doubt {
    text: Message,
    is_a_fault: bool,
    choices: Vec<Way>,
}

pub(super) fn all(marked: &Marked) -> Vec<Question> {
    let class = &marked.grades.class;
    (of_guesses(marked).into_iter().chain(of_grids(class)))
        .chain(of_puzzles(&class.assignment))
        .chain(of_decisions(marked))
        .chain(of_other_homeworks(marked))
        .chain(class.notices.iter().map(|notice| remark(notice.message())))
        .map(|it| Question::new(it.text, it.is_a_fault, it.choices, marked.language()))
        .collect()
}

fn remark(text: Message) -> Doubt {
    Doubt { text, is_a_fault: false, choices: Vec::new() }
}

fn fault(text: Message) -> Doubt {
    Doubt { is_a_fault: true, ..remark(text) }
}

/// A student's file that is taken for something else would get no row.
fn of_guesses(marked: &Marked) -> Vec<Doubt> {
    let (work, students) = (&marked.work, &marked.grades.class.students);
    let an_answer =
        |source| choice(say!(choice_an_answer), Reply::Role { source, role: Role::Answer });
    let puzzles =
        work.having(Role::Puzzle).filter(|(_, it)| it.is_unclear).map(|(source, it)| Doubt {
            choices: vec![
                choice(say!(choice_right), Reply::Role { source, role: Role::Puzzle }),
                an_answer(source),
            ],
            ..remark(say!(taken_for_puzzle { file: &it.name }))
        });
    let senders = students.iter().filter(|it| it.status.is_some());
    let strangers = senders.clone().filter(|it| it.reviews.contains(&Review::NotOnRoster));
    let is_strange = 2 * strangers.count() > senders.count();
    let rosters = work.having(Role::Roster).filter(|_| is_strange).map(|(source, it)| Doubt {
        choices: vec![
            choice(say!(choice_leave_out), Reply::LeaveOut { sources: vec![source] }),
            an_answer(source),
        ],
        ..remark(say!(list_matches_few { file: &it.name }))
    });
    puzzles.chain(rosters).collect()
}

fn of_other_homeworks(marked: &Marked) -> impl Iterator<Item = Doubt> {
    marked.work.answers().flat_map(|(_, source)| {
        source.passed_on.iter().map(|PassedOn { count, title, .. }| {
            remark(say!(pages_passed_on { count: *count, title, file: &source.name }))
        })
    })
}

fn of_grids(class: &Class) -> Option<Doubt> {
    let parts = || class.students.iter().flat_map(|it| &it.parts);
    let sides = Vec::from_iter(parts().filter_map(|part| match &part.work {
        Work::Unread(fault) => fault.other_side(),
        _ => None,
    }));
    let readings = parts().filter(|part| part.reading().is_some()).count();
    let has_puzzles = class.assignment.has_set_puzzles;
    match sides.first() {
        Some(&side) if sides.len() > readings && !has_puzzles => Some(Doubt {
            choices: vec![choice(say!(choice_side { side }), Reply::Side { side })],
            ..fault(say!(grids_of_other_size { side }))
        }),
        Some(&side) if sides.len() > readings => {
            Some(fault(say!(grids_unlike_puzzle { side, own: class.assignment.shape().side() })))
        }
        _ if readings == 0 && class.students.iter().all(|it| it.rulings.is_empty()) => {
            Some(fault(say!(no_grid_read)))
        }
        _ if has_puzzles => None,
        _ => Some(remark(say!(puzzle_not_added))),
    }
}

fn of_puzzles(assignment: &Assignment) -> impl Iterator<Item = Doubt> {
    let is_from_files = assignment.has_set_puzzles && assignment.homework.is_none();
    assignment.puzzles.iter().filter(move |_| is_from_files).flat_map(|set| {
        let of_solutions = match set.judge.solver().solutions {
            Solutions::None => Some(say!(has_no_solution)),
            Solutions::Several => Some(say!(has_several_solutions)),
            Solutions::One(_) | Solutions::GaveUp => None,
        };
        let findings = set.puzzle().warning_messages().iter().cloned().chain(of_solutions);
        findings.map(|finding| fault(say!(check_the_puzzle { finding, name: &set.name })))
    })
}

fn of_decisions(marked: &Marked) -> impl Iterator<Item = Doubt> {
    let left_out = marked.grades.class.decided.iter().flat_map(|decided| &decided.left_out);
    let left_out = left_out.map(|(row, label)| Doubt {
        choices: vec![choice(
            say!(choice_put_back),
            Reply::Discard { decision: marked.decision_in(*row) },
        )],
        ..remark(say!(you_left_out { label }))
    });
    // These two change nothing once their work is gone.
    let is_a_loss = |&&(decision, _): &&(usize, _)| {
        !matches!(marked.work.decisions[decision].ruling, Ruling::Looked { .. } | Ruling::LeaveOut)
    };
    let set_aside = marked.set_aside.iter().filter(is_a_loss).map(|&(decision, ref why)| {
        let made = &marked.work.decisions[decision];
        Doubt {
            choices: vec![choice(say!(choice_discard), Reply::Discard { decision })],
            ..fault(say!(change_not_applied {
                name: &made.student,
                change: made.ruling.message(),
                cause: why.message().sentence()
            }))
        }
    });
    set_aside.chain(left_out)
}
