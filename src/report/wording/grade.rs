//! What is said of a student, and of a class that cannot be graded.

use std::fmt::{self, Display, Formatter};

use crate::grade::model::{PointsError, Refusal, RosterProblem, Work};
use crate::grade::{Assignment, GradeError, Review, Student};
use crate::sudoku::Status;
use crate::text::{joined, shortened};
use crate::unpack::{MOST_CELLS, MOST_ROWS, TableError};

pub(crate) fn status_word(student: &Student) -> &'static str {
    student.status().map_or("MISSING", Status::word)
}

/// A remark, which names its puzzle if there are several.
pub(crate) fn about(puzzle: Option<&str>, remark: &str) -> String {
    puzzle.map_or_else(|| remark.to_owned(), |puzzle| format!("{puzzle}: {remark}"))
}

/// The broken places, or why there is no grid. The student may see this.
pub(crate) fn problems(student: &Student, assignment: &Assignment) -> String {
    let mut problems = Vec::new();
    for (puzzle, part) in student.parts.iter().enumerate() {
        let problem = match &part.work {
            Work::Judged(answer) => joined(answer.verdict.places(), " "),
            Work::Unread(fault) => fault.to_string(),
            Work::Unanswered => "no answer was found".to_owned(),
        };
        if !problem.is_empty() {
            problems.push(about(assignment.name_among_several(puzzle), &problem));
        }
    }
    problems.join("; ")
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
                of(puzzle, "several different full answers; the best counts")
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
        })
    }
}

impl Display for GradeError {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match &self.0 {
            Refusal::CellsWithoutPuzzle => {
                f.write_str("--scoring cells needs the puzzle that was set: pass --puzzle")
            }
            Refusal::CellsWithoutSolution { puzzle } => write!(
                f,
                "--scoring cells needs {puzzle} to have exactly one solution; check the puzzle, or \
                 use --scoring units"
            ),
            Refusal::SameName { puzzle } => {
                write!(f, "two puzzle files have the same stem, {puzzle}; rename one")
            }
            Refusal::MixedShapes { puzzle, shape, first } => write!(
                f,
                "{puzzle} is {shape}, unlike {first}; grade puzzles of each size in a run of their own"
            ),
            Refusal::PointsOutOfRange => write!(f, "points: {PointsError}"),
            Refusal::Damaged { download, fault } => write!(f, "{download}: {fault}"),
            Refusal::NothingToGrade { download } => write!(f, "{download}: nothing found to grade"),
            Refusal::OtherLayout { described_as } => {
                write!(f, "no file is named as in {described_as}; check --layout")
            }
            Refusal::Roster { roster, problem } => write!(f, "roster {roster}: {problem}"),
            Refusal::WrongPuzzle { misfits, answers } => write!(
                f,
                "{misfits} of {answers} answers fit no puzzle: is it the wrong puzzle, or the wrong \
                 download?"
            ),
        }
    }
}

impl Display for RosterProblem {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let list = |titles: &[String]| {
            joined(titles.iter().take(100).map(|it| format!("\"{}\"", shortened(it, 120))), ", ")
        };
        match self {
            RosterProblem::Table(TableError::Unread(error)) => error.fmt(f),
            RosterProblem::Table(TableError::NotCsv) => {
                f.write_str("it is not a CSV file; export or save it as CSV")
            }
            RosterProblem::Table(TableError::LongLine) => {
                f.write_str("a line is past the limit of 1 MiB")
            }
            RosterProblem::Table(TableError::TooLarge) => {
                write!(f, "it is past the limit of {MOST_ROWS} rows or {MOST_CELLS} cells")
            }
            RosterProblem::NoHeader => f.write_str(
                "it is not an LMS's gradebook export, and has no \"name\" or \"id\" column",
            ),
            RosterProblem::NoColumn => {
                f.write_str("it has no column for this assignment; add one and export again")
            }
            RosterProblem::NoSuchColumn { wanted, titles } => {
                write!(f, "no grade column matches {wanted}; there are: {}", list(titles))
            }
            RosterProblem::SeveralColumns { titles } => write!(
                f,
                "several columns could take the marks; name one with --column: {}",
                list(titles)
            ),
        }
    }
}

impl Display for PointsError {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str("expected a number from 0.01 to 1000000")
    }
}
