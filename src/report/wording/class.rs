//! What is said of a student and of a class.

use std::fmt::{self, Display, Formatter};

use super::from_one;
use super::program::trial_problems;
use crate::grade::model::{Counted, Edit, ListTaken, MissingTool, Notice, Rulings, Work};
use crate::grade::{Assignment, Class, Student};
use crate::messages::{Audience, Message, Value, Worded, say};
use crate::report::drawing::drawn;
use crate::sudoku::{Change, Status};
use crate::text::{joined, quoted};

const MOST_NAMES_IN_A_NOTICE: usize = 10;
const MOST_ROWS_NAMED: usize = 5;

pub(crate) fn status_word(status: Option<Status>) -> &'static str {
    status.map_or("MISSING", Status::word)
}

/// The same on a page or in a letter.
pub(crate) fn status_label(status: Option<Status>, audience: Audience) -> Message {
    match status {
        status if !audience.is_plain() => Value::from(status_word(status)).into(),
        Some(Status::Valid) => say!(result_right),
        Some(Status::Invalid) => say!(result_wrong),
        Some(Status::Incomplete) => say!(result_unfinished),
        Some(Status::Malformed | Status::Unreadable) => say!(result_unread),
        None => say!(result_missing),
    }
}

/// A remark, which names its puzzle if there are several.
pub(crate) fn about(puzzle: Option<&str>, remark: &str) -> String {
    puzzle.map_or_else(|| remark.to_owned(), |puzzle| format!("{puzzle}: {remark}"))
}

/// For a report's column: the broken places, or why there is no grid. The student may see this.
pub(crate) fn problems(student: &Student, assignment: &Assignment) -> String {
    let places = |answer: &Counted| joined(answer.verdict.places(), " ");
    let of_part = |work: &Work| part_problem(work, Audience::default(), places);
    problems_with(student, assignment, of_part).to_string()
}

pub(crate) fn problems_with(
    student: &Student,
    assignment: &Assignment,
    of_part: impl Fn(&Work) -> Option<Message>,
) -> Value {
    if let Some(trial) = &student.trial {
        return trial_problems(trial);
    }
    let parts = student.parts.iter().enumerate();
    let all =
        parts.filter_map(|(at, part)| Some(of_part(&part.work)?.labelled(assignment.title(at))));
    Value::list(all, "; ")
}

/// There is none where no places are named.
pub(crate) fn part_problem(
    work: &Work,
    audience: Audience,
    places: impl Fn(&Counted) -> String,
) -> Option<Message> {
    Some(match work {
        Work::Judged(answer) => {
            Value::Text(Some(places(answer)).filter(|it| !it.is_empty())?).into()
        }
        Work::Unread(fault) => audience.words_for(fault).into(),
        Work::Unanswered => say!(no_answer),
        Work::Failed(mishap) => mishap.message(),
    })
}

impl Worded for Notice {
    fn message(&self) -> Message {
        match self {
            Notice::Groups => say!(notice_groups),
            Notice::OtherMaximum { points, maximum } => {
                say!(notice_other_maximum { points: *points, maximum: *maximum })
            }
            Notice::NumberInTitle { points, title } => {
                say!(notice_number_in_title { points: *points, title })
            }
            Notice::GuessedColumn(title) => say!(notice_column { title }),
            Notice::NotCarried(names) => say!(notice_not_carried {
                count: names.len(),
                names: Value::some_names(names.iter().map(String::as_str), MOST_NAMES_IN_A_NOTICE)
            }),
            Notice::ProgramsNotRun => say!(notice_programs),
            &Notice::NoTool { tool: MissingTool { language, tool, package, home }, programs } => {
                say!(notice_no_tool { programs, language, home, tool, package })
            }
            Notice::IgnoredColumn(title) => say!(notice_ignored_column { title }),
        }
    }
}

impl Display for Notice {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Notice::GuessedColumn(_) => write!(f, "{}; --column chooses another", self.message()),
            Notice::ProgramsNotRun => f.write_str(
                "most students handed in source files, which were not run; --run auto marks their programs",
            ),
            _ => self.message().fmt(f),
        }
    }
}

impl Worded for ListTaken {
    fn message(&self) -> Message {
        let name = |&column: &usize| match &self.columns[column].0 {
            number if *number == (column + 1).to_string() => say!(list_column { number }).into(),
            title => Value::from(quoted(title)),
        };
        let columns = |all: &[usize]| (!all.is_empty()).then(|| Value::all(all.iter().map(name)));
        let count = self.students.len();
        let mut parts = vec![match &self.students[..] {
            [first, .., last] => {
                say!(list_students { count, first: quoted(first), last: quoted(last) })
            }
            [only] => say!(list_one_student { name: quoted(only) }),
            [] => say!(students { count }),
        }];
        parts.extend(columns(&self.name_columns).map(|columns| say!(list_names { columns })));
        parts.extend(columns(&self.id_columns).map(|columns| say!(list_ids { columns })));
        parts.extend(
            columns(self.level_column.as_slice()).map(|columns| say!(list_levels { columns })),
        );
        if !self.passed_over.is_empty() {
            let rows = self.passed_over.iter().take(MOST_ROWS_NAMED);
            let rows = rows.map(|(row, words)| say!(list_row { row, words: quoted(words) }));
            let shown = Value::list(rows, "; ");
            let rows = match self.passed_over.len().saturating_sub(MOST_ROWS_NAMED) {
                0 => shown,
                count => say!(list_more { shown, count }).into(),
            };
            parts.push(say!(list_passed_over { rows }));
        }
        Message::from(Value::list(parts, "; ")).labelled(Some(&self.file))
    }
}

impl Display for ListTaken {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        self.message().fmt(f)
    }
}

/// The pieces that are in nobody's row, since the teacher has left them out.
pub(crate) fn left_out(class: &Class) -> Option<Message> {
    let pieces = &class.decided.as_ref()?.left_out;
    let labels = joined(pieces.iter().map(|(_, label)| label), "; ");
    (!pieces.is_empty()).then(|| say!(pieces_left_out { labels, count: pieces.len() }))
}

/// What the teacher has changed.
pub(crate) fn corrected(student: &Student, assignment: &Assignment) -> Vec<Message> {
    let Rulings {
        answers, scores, comments, copy, files_given, files_taken, files_left_out, ..
    } = &student.rulings;
    let of = |puzzle: Option<usize>, what: Message| {
        what.labelled(puzzle.and_then(|it| assignment.title(it)))
    };
    let answers = answers.iter().map(|answer| {
        let what = match &answer.edit {
            Edit::Grid(_) => say!(corrected_grid),
            Edit::Puzzle => say!(corrected_puzzle),
            Edit::Cells(changes) => Value::Text(cells_as_written(changes, assignment)).into(),
        };
        of(answer.puzzle, what)
    });
    (files_given.iter().map(|file| say!(corrected_file { file })))
        .chain(files_taken.iter().map(|file| say!(corrected_file_taken { file })))
        .chain(files_left_out.iter().map(|file| say!(corrected_file_left_out { file })))
        .chain(copy.map(|copy| say!(copy_number { number: copy + 1 })))
        .chain(answers)
        .chain(scores.iter().map(|&(puzzle, score)| of(puzzle, say!(corrected_score { score }))))
        .chain(student.rulings.is_excused.then(|| say!(ruling_excused)))
        .chain(comments.first().map(|_| say!(corrected_comment)))
        .chain(student.looked_at.first().map(|_| say!(corrected_looked)))
        .collect()
}

/// `r1c2=3 r4c5=.`
pub(crate) fn cells_as_written(changes: &[Change], assignment: &Assignment) -> String {
    let cell = |Change { cell, number }: &Change| {
        format!("{}={}", from_one(*cell), as_written(*number, assignment))
    };
    joined(changes.iter().map(cell), " ")
}

/// A cell as a correction writes it.
pub(crate) fn as_written(number: u8, assignment: &Assignment) -> String {
    let symbol = assignment.symbols.and_then(|symbols| symbols.symbol_of(number));
    symbol.map_or_else(|| drawn(number).to_owned(), String::from)
}
