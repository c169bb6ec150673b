//! What to teach next, in words that hold whichever copy each student had.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use crate::grade::model::{Part, Work};
use crate::grade::{Assignment, Student};
use crate::messages::{Message, Value, say};
use crate::report::html::Lesson;
use crate::report::wording::{technique_meaning, technique_name};
use crate::sudoku::logic::{Hint, Technique};
use crate::sudoku::{Place, Status};

const MOST_NAMED: usize = 30;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Difficulty {
    BrokeOnly(Rule),
    ChangedAGiven,
    Unfinished,
    WentWrongAt(Technique),
    StoppedAt(Technique),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Rule {
    Boxes,
    Rows,
    Columns,
    /// Cages, diagonals and other clues.
    Extra,
}

/// From the commonest. A student counts once for each, however many puzzles show it.
pub(super) fn lessons(students: &[&Student], assignment: &Assignment) -> Vec<Lesson> {
    let mut names = BTreeMap::<_, Vec<String>>::new();
    for student in students.iter().filter(|it| it.trial.is_none() && it.counted().next().is_some())
    {
        let parts = student.parts.iter().enumerate();
        let all = parts.flat_map(|(puzzle, part)| difficulties(puzzle, part, assignment));
        for difficulty in BTreeSet::from_iter(all) {
            names
                .entry(difficulty)
                .or_default()
                .push(student.name_in(assignment.audience.language));
        }
    }
    let mut ranked = Vec::from_iter(names);
    ranked.sort_by_key(|(_, names)| Reverse(names.len()));
    let lesson = |(difficulty, names): (_, Vec<String>)| Lesson {
        finding: finding(difficulty, names.len()),
        names: Value::some_names(names.iter().map(String::as_str), MOST_NAMED),
    };
    ranked.into_iter().map(lesson).collect()
}

fn difficulties(puzzle: usize, part: &Part, assignment: &Assignment) -> Vec<Difficulty> {
    if matches!(part.work, Work::Unanswered) {
        return vec![Difficulty::Unfinished];
    }
    // A cell that may have been misread shows nothing of what its writer knows.
    let is_telling = part.unsure().is_none();
    let answer = part.counted().filter(|it| it.fits && it.verdict.status() != Status::Valid);
    let Some(answer) = answer.filter(|_| is_telling) else { return Vec::new() };
    let rules = BTreeSet::from_iter(answer.verdict.places().map(|place| match place {
        Place::Row(_) => Some(Rule::Rows),
        Place::Column(_) => Some(Rule::Columns),
        Place::Block(_) => Some(Rule::Boxes),
        Place::Diagonal(_) | Place::Cage(_) | Place::Clue(..) => Some(Rule::Extra),
        Place::Given(_) => None,
    }));
    let mut all = Vec::from_iter((!answer.grid().is_full()).then_some(Difficulty::Unfinished));
    match Vec::from_iter(rules)[..] {
        // They were solving another puzzle, then.
        [None, ..] => return [vec![Difficulty::ChangedAGiven], all].concat(),
        [Some(rule)] => all.push(Difficulty::BrokeOnly(rule)),
        _ => {}
    }
    all.extend(part.stumbling_block(puzzle, assignment).map(Difficulty::WentWrongAt));
    let next_step = match &answer.hint {
        Some(Hint::Next(_, moves)) => moves.iter().map(|it| it.technique).max(),
        Some(Hint::Trial(_)) => Some(Technique::Trial),
        _ => None,
    };
    // Whoever stops where a cell is simply there to be filled has run out of time, not of ideas.
    all.extend(next_step.filter(|&it| it > Technique::HiddenSingle).map(Difficulty::StoppedAt));
    all
}

fn finding(difficulty: Difficulty, count: usize) -> Message {
    match difficulty {
        Difficulty::BrokeOnly(Rule::Boxes) => say!(lesson_boxes { count }),
        Difficulty::BrokeOnly(Rule::Rows) => say!(lesson_rows { count }),
        Difficulty::BrokeOnly(Rule::Columns) => say!(lesson_columns { count }),
        Difficulty::BrokeOnly(Rule::Extra) => say!(lesson_extra { count }),
        Difficulty::ChangedAGiven => say!(lesson_given { count }),
        Difficulty::Unfinished => say!(lesson_unfinished { count }),
        Difficulty::WentWrongAt(it) => say!(lesson_wrong_at {
            count,
            meaning: technique_meaning(it),
            name: technique_name(it)
        }),
        Difficulty::StoppedAt(it) => say!(lesson_stopped_at {
            count,
            meaning: technique_meaning(it),
            name: technique_name(it)
        }),
    }
}
