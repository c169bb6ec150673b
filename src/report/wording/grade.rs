//! What is said of a student and of a class.

use std::fmt::{self, Display, Formatter};

use super::from_one;
use super::program::{missing_tool, trial_problems};
use crate::grade::model::{Counted, Edit, ListTaken, Notice, Rulings, Work};
use crate::grade::{Assignment, Class, Review, Student};
use crate::report::drawing::drawn;
use crate::sudoku::{Change, Status};
use crate::text::{counted, joined, quoted, shortened};

const MOST_NAMES_IN_A_NOTICE: usize = 10;
const MOST_ROWS_NAMED: usize = 5;

pub(crate) fn status_word(student: &Student) -> &'static str {
    student.status().map_or("MISSING", Status::word)
}

/// A remark, which names its puzzle if there are several.
pub(crate) fn about(puzzle: Option<&str>, remark: &str) -> String {
    puzzle.map_or_else(|| remark.to_owned(), |puzzle| format!("{puzzle}: {remark}"))
}

/// The broken places, or why there is no grid. The student may see this.
pub(crate) fn problems(student: &Student, assignment: &Assignment) -> String {
    problems_with(student, assignment, |answer| joined(answer.verdict.places(), " "))
}

pub(crate) fn problems_with(
    student: &Student,
    assignment: &Assignment,
    places: impl Fn(&Counted) -> String,
) -> String {
    if let Some(trial) = &student.trial {
        return trial_problems(trial);
    }
    let mut problems = Vec::new();
    for (puzzle, part) in student.parts.iter().enumerate() {
        let problem = part_problem(&part.work, &places);
        if !problem.is_empty() {
            problems.push(about(assignment.name_among_several(puzzle), &problem));
        }
    }
    problems.join("; ")
}

pub(crate) fn part_problem(work: &Work, places: impl Fn(&Counted) -> String) -> String {
    match work {
        Work::Judged(answer) => places(answer),
        Work::Unread(fault) => fault.to_string(),
        Work::Unanswered => "no answer was found".to_owned(),
        Work::Failed(mishap) => mishap.to_string(),
    }
}

impl Display for Review {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let of = |puzzle: &Option<String>, remark| about(puzzle.as_deref(), remark);
        f.write_str(&match self {
            Review::NotScored { file, fault } => format!("not scored, because of {file}: {fault}"),
            Review::BelongsToNobody => "this file belongs to nobody".into(),
            Review::EmptyFolder => "the folder is empty".into(),
            Review::Unanswered { puzzle } => of(puzzle, "the puzzle is not answered"),
            Review::ManyFiles { puzzle } => {
                of(puzzle, "answers in three or more files; is this one student?")
            }
            Review::FitsNoPuzzle { puzzle } => of(puzzle, "a grid fits no puzzle"),
            Review::FitsTwoPuzzles { puzzle } => of(puzzle, "a grid fits two puzzles equally"),
            Review::SeveralAnswers { puzzle } => {
                of(puzzle, "several different answers; the best counts")
            }
            Review::NotOnRoster => "matches no roster line".into(),
            Review::SeveralOnRoster { lines } => format!("matches {lines} roster lines"),
            Review::RosterLineDisputed => "another submission matches the same roster line".into(),
            Review::MayHaveSubmitted => "a submission with this name may be theirs".into(),
            Review::ZeroBesideUnmatched => {
                "given 0, but an unmatched submission may be theirs".into()
            }
            Review::MarkDiffers { mark, is_replaced } => {
                let fate = if *is_replaced { "is replaced" } else { "is kept" };
                format!("the gradebook's mark, {mark}, differs and {fate}")
            }
            Review::AttemptsUnordered => {
                "the order of the attempts is not certain; the best counts".into()
            }
            Review::LaterAttemptUnread { file } => {
                format!("an earlier attempt counts, since {file} could not be read")
            }
            Review::Draft => "this is a draft, which was not handed in".into(),
            Review::OnlyADraft => "there is only a draft, which was not marked".into(),
            Review::MayBeTwoStudents => {
                "these responses may be from two students; the last counts".into()
            }
            Review::NameDiffers { sent_as } => {
                format!("matched by id alone: it was sent as {}", quoted(sent_as))
            }
            Review::PartOfAName { sent_as } => {
                format!("matched by a part of the name {}", quoted(sent_as))
            }
            Review::ZeroThoughSubmitted => {
                "given 0, but the roster says that they handed in; is the download older?".into()
            }
            Review::ZeroThoughExtended => {
                "given 0, but the roster says that they have an extension".into()
            }
            Review::ZeroDespiteStatus { status } if status.is_empty() => {
                "given 0, but the roster's status for them is not understood".into()
            }
            Review::ZeroDespiteStatus { status } => {
                format!("given 0, but the roster says {}", quoted(status))
            }
            Review::NamesAClassmate { name } => {
                format!("a response of theirs has the name {} in it; whose is it?", quoted(name))
            }
            Review::ZeroForAnOddRow => "given 0, but this row of the list may be no student".into(),
            Review::ZeroThoughTaken { file } => {
                format!("given 0, though {file} seemed to be theirs")
            }
            Review::GivenAgainstEvidence { file, seems } => {
                format!(
                    "{file} was given to them, but its name or code is that of {}",
                    quoted(seems)
                )
            }
            Review::SentByAnother { page, sent_as } => {
                format!("{page} was printed for them, but handed in by {}", quoted(sent_as))
            }
            Review::MarkLocked => "the roster says that their mark cannot be changed".into(),
            Review::MarkInAGroup => {
                "if they are in a group, importing one member's mark may set all the others'".into()
            }
            Review::MayBeInAGroup => "not given 0, since their group may have handed in".into(),
            Review::CorrectionStale { row } => {
                format!(
                    "row {row} of the corrections was not applied, since the submission has \
                     changed"
                )
            }
            Review::AboveFullMarks => "the corrected score is above full marks".into(),
            Review::AnothersPuzzle { puzzle, copy, holders, is_solved, has_a_copy } => {
                let verb = if *is_solved { "solves" } else { "fits" };
                let question = if *has_a_copy {
                    "was it copied, or were sheets swapped?"
                } else {
                    "is it theirs?"
                };
                let remark =
                    format!("a grid {verb} the puzzle of {}; {question}", whose(*copy, holders));
                about(puzzle.as_deref(), &remark)
            }
            Review::AnothersNumbers { puzzle, copy, holders } => {
                let remark =
                    format!("what is filled in is from the solution of {}", whose(*copy, holders));
                about(puzzle.as_deref(), &remark)
            }
            Review::PuzzleHandedIn { sent_as } => {
                format!("their puzzle was handed in by {}", quoted(sent_as))
            }
            Review::UnsureCells { file, fault } => {
                format!("the score stands, but in {file}, {fault}")
            }
            Review::PencilMayBeLost { page } => format!(
                "{page} has blanks, but black and white may have lost pencil; scan it in grey"
            ),
            Review::SecondPage { pages } => format!(
                "more than one page for the same puzzle, {}; the best counts",
                some_names(pages, " and ")
            ),
            Review::AnothersPage { page, copy, holders } => {
                format!("{page} was printed for {}", whose(*copy, holders))
            }
            Review::Program(doubt) => doubt.to_string(),
            Review::SeveralCopies => "the answers are from different copies".into(),
            Review::CopyUnknown { puzzle } => {
                of(puzzle, "not scored, since nothing says which copy is theirs")
            }
            Review::SameCopy { puzzle, copy, others } => about(
                puzzle.as_deref(),
                &format!("copy {copy} was also handed in by {}", some_names(others, " and ")),
            ),
        })
    }
}

fn whose(copy: usize, holders: &[String]) -> String {
    match holders {
        [] => format!("copy {copy}"),
        _ => format!("{} (copy {copy})", some_names(holders, " or ")),
    }
}

/// A review keeps only so many, and the last of those stands for the rest.
fn some_names(names: &[String], link: &str) -> String {
    let shown = names.iter().take(Review::MOST_NAMES - 1).map(|name| shortened(name, 80));
    joined(shown.chain((names.len() == Review::MOST_NAMES).then(|| "another".to_owned())), link)
}

impl Display for Notice {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Notice::Groups => f.write_str(
                "the files carry the names of groups, so a student who seems to be missing may \
                 have handed in with one, and is never given 0",
            ),
            Notice::OtherMaximum { points, maximum } => {
                write!(
                    f,
                    "the marks are out of {points}, but the gradebook's column is out of {maximum}"
                )
            }
            Notice::GuessedColumn(title) => {
                write!(f, "the marks go into the column {title}; --column chooses another")
            }
            Notice::NotCarried(names) => {
                let shown =
                    names.iter().take(MOST_NAMES_IN_A_NOTICE).map(|name| shortened(name, 40));
                let more = if names.len() > MOST_NAMES_IN_A_NOTICE { " and others" } else { "" };
                let marks = counted(names.len(), "mark");
                write!(f, "the gradebook does not get {marks}: {}{more}", joined(shown, "; "))
            }
            Notice::ProgramsNotRun => f.write_str(
                "most students handed in source files, which were not run; --run auto marks their programs",
            ),
            Notice::NoTool { tool, programs } => f.write_str(&missing_tool(*tool, *programs)),
            Notice::IgnoredColumn(title) => {
                write!(f, "the column {title} of the corrections is not used")
            }
        }
    }
}

impl Display for ListTaken {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let columns = |all: &[usize]| {
            let name = |&column: &usize| match &self.columns[column].0 {
                number if *number == (column + 1).to_string() => format!("column {number}"),
                title => quoted(title).to_string(),
            };
            joined(all.iter().map(name), " and ")
        };
        write!(f, "{}: {}", self.file, counted(self.students.len(), "student"))?;
        match &self.students[..] {
            [first, .., last] => write!(f, ", from {} to {}", quoted(first), quoted(last))?,
            [only] => write!(f, ", {}", quoted(only))?,
            [] => {}
        }
        for (what, all) in [("names", &self.name_columns), ("ids", &self.id_columns)] {
            if !all.is_empty() {
                write!(f, "; {what} in {}", columns(all))?;
            }
        }
        if !self.passed_over.is_empty() {
            let rows = self.passed_over.iter().take(MOST_ROWS_NAMED);
            let rows =
                joined(rows.map(|(row, words)| format!("row {row}, {}", quoted(words))), "; ");
            let more = self.passed_over.len().saturating_sub(MOST_ROWS_NAMED);
            write!(f, "; not taken for a student: {rows}")?;
            if more > 0 {
                write!(f, "; and {more} more")?;
            }
        }
        Ok(())
    }
}

/// The pieces that are in nobody's row, since the teacher has left them out.
pub(crate) fn left_out(class: &Class) -> Option<String> {
    let pieces = &class.decided.as_ref()?.left_out;
    let labels = joined(pieces.iter().map(|(_, label)| label), "; ");
    (!pieces.is_empty()).then(|| format!("left out ({}): {labels}", pieces.len()))
}

/// What the teacher has changed.
pub(crate) fn corrected(student: &Student, assignment: &Assignment) -> Vec<String> {
    let Rulings {
        answers, scores, comments, copy, files_given, files_taken, files_left_out, ..
    } = &student.rulings;
    let of = |puzzle: Option<usize>, what: &str| {
        about(puzzle.and_then(|it| assignment.name_among_several(it)), what)
    };
    let answers = answers.iter().map(|answer| match &answer.edit {
        Edit::Grid(_) => of(answer.puzzle, "the whole grid"),
        Edit::Puzzle => of(answer.puzzle, "the answer is to this puzzle"),
        Edit::Cells(changes) => of(answer.puzzle, &cells_as_written(changes, assignment)),
    });
    (files_given.iter().map(|file| format!("file {file}")))
        .chain(files_taken.iter().map(|file| format!("file {file} is another's")))
        .chain(files_left_out.iter().map(|file| format!("file {file} is left out")))
        .chain(copy.map(|copy| format!("copy {}", copy + 1)))
        .chain(answers)
        .chain(scores.iter().map(|(puzzle, score)| of(*puzzle, &format!("score {score}"))))
        .chain(comments.first().map(|_| "comment".to_owned()))
        .chain(student.looked_at.first().map(|_| "looked at".to_owned()))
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
