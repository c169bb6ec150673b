//! What the command says of a class that cannot be graded. `obstacle.rs` has the app's words.

use std::fmt::{self, Display, Formatter};

use crate::grade::GradeError;
use crate::grade::model::{
    CorrectionProblem, ImportProblem, PointsError, Refusal, RosterProblem, RowProblem,
};
use crate::grade::systems::gradescope::{MOST_LEVELS, MOST_READ_AHEAD};
use crate::messages::Worded;
use crate::text::{joined, shortened};
use crate::unpack::{MAX_WHOLE_BYTES, MOST_ROWS, TableError};

fn list(titles: &[String]) -> String {
    joined(titles.iter().take(100).map(|it| format!("\"{}\"", shortened(it, 120))), ", ")
}

impl Display for GradeError {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match &self.0 {
            Refusal::CellsWithoutPuzzle => {
                f.write_str("--scoring cells needs the puzzle that was set: pass --puzzle")
            }
            Refusal::CellsWithoutSolution { puzzle } => write!(
                f,
                "--scoring cells needs {puzzle} to have exactly one solution; check the puzzle, \
                 or use --scoring units"
            ),
            Refusal::SameName { puzzle } => {
                write!(f, "two puzzle files have the same stem, {puzzle}; rename one")
            }
            Refusal::MixedShapes { puzzle, shape, first } => write!(
                f,
                "{puzzle} is {shape}, unlike {first}; grade puzzles of each size in a run of \
                 their own"
            ),
            Refusal::PointsOutOfRange => write!(f, "points: {}", PointsError::OutOfRange),
            Refusal::Damaged { download, fault } => write!(f, "{download}: {fault}"),
            Refusal::NothingToGrade { download } => write!(f, "{download}: nothing found to grade"),
            Refusal::OtherLayout { described_as } => {
                write!(f, "no file is named as in {described_as}; check --layout")
            }
            Refusal::Import { download, problem } => write!(f, "{download}: {problem}"),
            Refusal::Corrections { file, problem } => write!(f, "corrections {file}: {problem}"),
            Refusal::Roster { roster, problem } => write!(f, "roster {roster}: {problem}"),
            Refusal::Homework { file, problem } => write!(f, "assignment {file}: {problem}"),
            Refusal::PuzzleBesideHomework => {
                f.write_str("an assignment has its own puzzles; give no others")
            }
            Refusal::Setting(problem) => problem.fmt(f),
            Refusal::OutOfReach(level) => level.fmt(f),
            Refusal::TooManyPuzzles { most, side } => write!(
                f,
                "one homework may have {most} puzzles of {side}x{side}, for all students together"
            ),
            Refusal::HomeworkTooLarge => {
                f.write_str("the assignment would be too large to read back; split the class")
            }
            Refusal::WrongPuzzle { misfits, answers, is_homework } => write!(
                f,
                "{misfits} of {answers} answers fit no puzzle: is it the wrong {}, or the wrong \
                 download?",
                if *is_homework { "assignment" } else { "puzzle" }
            ),
        }
    }
}

impl Display for RosterProblem {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            RosterProblem::Table(error) => error.fmt(f),
            RosterProblem::Scale => f.write_str(
                "its grade is on a scale, which takes words and not points; leave out \
                 --gradebook, or grade by points",
            ),
            RosterProblem::WorthNothing => f.write_str(
                "its column is worth 0 points; give the assignment points and export again, or \
                 pass --points",
            ),
            RosterProblem::UnclearMaximum(text) => {
                write!(f, "its column's maximum, {text}, is not a clear number; pass --points")
            }
            RosterProblem::PastMaximum { points, maximum } => write!(
                f,
                "a mark of {points} is above its maximum of {maximum}, and would be skipped; \
                 check --points and any corrections"
            ),
            RosterProblem::Percentage => f.write_str(
                "its column shows a percentage; have it show the score, and export it again",
            ),
            RosterProblem::TakenForATotal(title) => write!(
                f,
                "Canvas takes a column called {title} for a total, and would not import it; rename \
                 the assignment, and export again"
            ),
            RosterProblem::NewColumnInAnExport => f.write_str(
                "--new-column is for a list of your own; add the assignment in the LMS, and export \
                 again",
            ),
            RosterProblem::ColumnIsThere(title) => {
                write!(f, "it has a column {title} already; name that with --column")
            }
            RosterProblem::SideBySide(title) => {
                write!(f, "it has two columns {title}; put each student on a row of their own")
            }
            RosterProblem::SecondTable(row) => write!(
                f,
                "row {row} starts another table, whose columns or maximum may differ; give each \
                 class a file of its own"
            ),
            RosterProblem::NoMaximum(title) => {
                write!(f, "nothing says what its column {title} is out of; pass --points")
            }
            RosterProblem::WhichNames { columns } | RosterProblem::NoNames { columns } => {
                write!(f, "say which column has the names with --name-column: {}", list(columns))
            }
            RosterProblem::NoSuchNameColumn { wanted, columns } => {
                write!(f, "--name-column {wanted} is none of its columns: {}", list(columns))
            }
            RosterProblem::Nobody => f.write_str("it lists no students"),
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
        f.write_str(match self {
            PointsError::OutOfRange => "expected a number from 0.01 to 1000000",
            PointsError::Ambiguous => "that is ambiguous; write thousands with no mark, as in 1000",
        })
    }
}

impl Display for TableError {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            TableError::Unread(error) => error.fmt(f),
            _ => self.message().fmt(f),
        }
    }
}

impl Display for ImportProblem {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            ImportProblem::OtherLayout => {
                f.write_str("no file is named as in that layout; check --layout")
            }
            ImportProblem::NeedlessTask => f.write_str("--task is only for a Teams download"),
            ImportProblem::NeedlessField => {
                f.write_str("--answer-field and --id-field are only for a form's responses")
            }
            ImportProblem::WhichTask { named: None, tasks } => {
                write!(f, "it holds several assignments; choose one with --task: {}", list(tasks))
            }
            ImportProblem::WhichTask { named: Some(named), tasks } => {
                write!(
                    f,
                    "--task {named} is not one of its assignments; there are: {}",
                    list(tasks)
                )
            }
            ImportProblem::DraftsUnclear => f.write_str(
                "its drafts cannot be told from what was handed in; grade the folder of submitted \
                 files alone",
            ),
            ImportProblem::Metadata { line, message } => {
                write!(f, "submission_metadata.yml: line {line}: {message}")
            }
            ImportProblem::MetadataTooLarge => write!(
                f,
                "submission_metadata.yml is past the limit of {} MiB, {MOST_ROWS} people, \
                 {MOST_LEVELS} levels or {} MiB a value",
                MAX_WHOLE_BYTES >> 20,
                MOST_READ_AHEAD >> 20
            ),
            ImportProblem::Table(error) => error.fmt(f),
            ImportProblem::NoResponses => f.write_str(
                "it is not one table of responses, with a header and no row longer than that",
            ),
            ImportProblem::NoSuchField { named, titles } => {
                write!(
                    f,
                    "there is not exactly one column called {named}; there are: {}",
                    list(titles)
                )
            }
            ImportProblem::WhichIdField { titles } => {
                write!(f, "name the column that says who it is with --id-field: {}", list(titles))
            }
            ImportProblem::WhichAnswerField { titles } => {
                write!(
                    f,
                    "name the column that holds the answer with --answer-field: {}",
                    list(titles)
                )
            }
        }
    }
}

impl Display for CorrectionProblem {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            CorrectionProblem::Table(error) => error.fmt(f),
            CorrectionProblem::NoHeader => f.write_str("it has no \"id\" column"),
            CorrectionProblem::ColumnTwice(title) => write!(f, "two columns are called {title}"),
            CorrectionProblem::InRow(row, problem) => write!(f, "row {row}: {problem}"),
        }
    }
}

impl Display for RowProblem {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            RowProblem::TooManyCells => f.write_str(
                "it has more cells than the header; put quotes round a cell that holds the \
                 delimiter",
            ),
            RowProblem::NoId => f.write_str("it has no id"),
            RowProblem::Rounded(text) => {
                write!(
                    f,
                    "a spreadsheet has rounded a number to {text}; format the cell as text and \
                     type it again"
                )
            }
            RowProblem::Nobody(id) => write!(f, "no student has the id or name {id}"),
            RowProblem::Several { id, count } => {
                write!(
                    f,
                    "{count} students have the id or name {id}; use an id or email address that \
                     only one has"
                )
            }
            RowProblem::NotAScore(text) => write!(f, "{text} is not a score, such as 7.5 or 70%"),
            RowProblem::NoSuchPuzzle { named, names } => {
                write!(f, "no puzzle is called {named}; there are: {}", list(names))
            }
            RowProblem::WhichPuzzle => {
                f.write_str("say in \"puzzle\" which puzzle the cells are in")
            }
            RowProblem::NoSuchCopy { named, count } => {
                write!(f, "there is no copy {named}; they go from 1 to {count}")
            }
            RowProblem::NotACell { text, side } => write!(
                f,
                "{text} is not a cell of a {side}x{side} grid; write r1c2=3 counted from 1, or \
                 [0][1]=3 counted from 0"
            ),
            RowProblem::NotAGrid(fault) => write!(f, "the answer is not a grid: {fault}"),
            RowProblem::SeveralGrids => {
                f.write_str("the answer is not one grid; give each a row of its own")
            }
            RowProblem::NoGridToChange => {
                f.write_str("it is not clear which grid to change; write the whole grid")
            }
            RowProblem::AnswerForAProgram => {
                f.write_str("a program's answers are what it prints; give a score instead")
            }
            RowProblem::NoSuchFile(file) => write!(f, "the download has no file {file}"),
            RowProblem::SeveralFiles(file) => {
                write!(f, "several students have a file {file}; write its whole path")
            }
            RowProblem::NoFileToLeaveOut => f.write_str("say in \"file\" what to leave out"),
            RowProblem::NotYesOrNo(text) => write!(f, "write yes or nothing in place of {text}"),
            RowProblem::OtherFullMarks { then, now } => {
                write!(
                    f,
                    "it was out of {}, and full marks are now {}",
                    then.as_f64(),
                    now.as_f64()
                )
            }
            RowProblem::Contradicts => {
                f.write_str("an earlier row gives this student another score, grid or copy")
            }
        }
    }
}
