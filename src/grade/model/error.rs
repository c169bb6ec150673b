//! Why a class cannot be graded, or its homework set. `report/wording` puts it into words.

use super::Points;
use crate::messages::Message;
use crate::read::Fault;
use crate::sudoku::{OutOfReach, Shape};
use crate::text::Quoted;
use crate::unpack::TableError;

/// Why a class cannot be graded at all. Trouble with one student is a [`Review`](crate::Review).
///
/// ```
/// use sudoku_check::{GradeErrorKind, Grader, Input};
///
/// let error = Grader::default().grade(Input::bytes("class.zip", "404")).unwrap_err();
/// assert_eq!(error.kind(), GradeErrorKind::Download);
/// assert!(error.to_string().starts_with("class.zip: the file is damaged"));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GradeError(pub(crate) Refusal);

/// What a [`GradeError`] asks the teacher to put right. That has an example.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum GradeErrorKind {
    /// The assignment cannot be read, or the puzzles, the scoring and the points do not go together.
    Assignment,
    /// The download is damaged, empty, or not of the layout that was named.
    Download,
    /// The roster cannot be read, or the column for the marks is not clear.
    Roster,
    /// Most answers fit no puzzle, so the marks would mean nothing.
    WrongPuzzle,
    /// The corrections cannot be read, or a row of them is not clear.
    Corrections,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Refusal {
    CellsWithoutPuzzle,
    CellsWithoutSolution { puzzle: String },
    SameName { puzzle: String },
    MixedShapes { puzzle: String, shape: Shape, first: String },
    PointsOutOfRange,
    Homework { file: String, problem: HomeworkProblem },
    PuzzleBesideHomework,
    Damaged { download: String, fault: Fault },
    NothingToGrade { download: String },
    OtherLayout { described_as: Message },
    Import { download: String, problem: ImportProblem },
    Corrections { file: String, problem: CorrectionProblem },
    Roster { roster: String, problem: RosterProblem },
    WrongPuzzle { misfits: usize, answers: usize, is_homework: bool },
    OutOfReach(OutOfReach),
    TooManyPuzzles { most: usize, side: usize },
    HomeworkTooLarge,
    Setting(SettingProblem),
}

/// Why homework cannot be set as it was asked for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum SettingProblem {
    FullGrid { puzzle: String },
    NoSuchLevelColumn { wanted: Quoted, columns: Vec<String> },
    WhichLevels { columns: Vec<String> },
    NotALevel { row: u64, column: Quoted, cell: Quoted },
    LevelsBesideOwnPuzzle,
    LongInstructions { most: usize },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum HomeworkProblem {
    NotAnAssignment,
    Newer {
        format: i64,
    },
    TooLarge,
    /// In the words of the library that read it.
    Toml {
        line: usize,
        message: String,
    },
    Setting {
        key: &'static str,
        value: Quoted,
    },
    /// Its puzzles are not those that were written.
    Changed,
    /// Counted from 0.
    NoHolder {
        copy: usize,
    },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum RosterProblem {
    Table(TableError),
    /// Any of these columns could hold the names.
    WhichNames {
        columns: Vec<String>,
    },
    /// None of these seems to.
    NoNames {
        columns: Vec<String>,
    },
    NoSuchNameColumn {
        wanted: Quoted,
        columns: Vec<String>,
    },
    Nobody,
    NoColumn,
    NoSuchColumn {
        wanted: Quoted,
        titles: Vec<String>,
    },
    SeveralColumns {
        titles: Vec<String>,
    },
    /// The column takes words, not points.
    Scale,
    /// The column shows a share of the points, and nobody knows what its LMS makes of an upload.
    Percentage,
    /// Its LMS takes a column of this title for a total, and does not import it.
    TakenForATotal(Quoted),
    /// An export takes no column that its LMS does not have.
    NewColumnInAnExport,
    ColumnIsThere(Quoted),
    /// Two columns of names have this title.
    SideBySide(Quoted),
    /// This row starts a table with other columns, or with a maximum of its own.
    SecondTable(u64),
    /// Nothing says what the column of this title is out of.
    NoMaximum(Quoted),
    WorthNothing,
    UnclearMaximum(Quoted),
    PastMaximum {
        points: Points,
        maximum: Points,
    },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum ImportProblem {
    OtherLayout,
    NeedlessTask,
    NeedlessField,
    WhichTask {
        named: Option<Quoted>,
        tasks: Vec<String>,
    },
    DraftsUnclear,
    /// In the words of the library that read it.
    Metadata {
        line: usize,
        message: String,
    },
    MetadataTooLarge,
    Table(TableError),
    NoResponses,
    NoSuchField {
        named: Quoted,
        titles: Vec<String>,
    },
    WhichIdField {
        titles: Vec<String>,
    },
    WhichAnswerField {
        titles: Vec<String>,
    },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum CorrectionProblem {
    Table(TableError),
    NoHeader,
    ColumnTwice(Quoted),
    InRow(u64, Box<RowProblem>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum RowProblem {
    TooManyCells,
    NoId,
    Rounded(Quoted),
    Nobody(Quoted),
    Several { id: Quoted, count: usize },
    NotAScore(Quoted),
    NoSuchPuzzle { named: Quoted, names: Vec<String> },
    WhichPuzzle,
    NoSuchCopy { named: Quoted, count: usize },
    NotACell { text: Quoted, side: usize },
    NotAGrid(Fault),
    SeveralGrids,
    NoGridToChange,
    AnswerForAProgram,
    NoSuchFile(Quoted),
    SeveralFiles(Quoted),
    Contradicts,
    NoFileToLeaveOut,
    NotYesOrNo(Quoted),
    OtherFullMarks { then: Points, now: Points },
}

impl From<TableError> for RosterProblem {
    fn from(error: TableError) -> RosterProblem {
        RosterProblem::Table(error)
    }
}

impl RowProblem {
    pub(crate) fn at(self, row: u64) -> CorrectionProblem {
        CorrectionProblem::InRow(row, Box::new(self))
    }
}

impl GradeError {
    /// Which input is at fault.
    pub fn kind(&self) -> GradeErrorKind {
        match self.0 {
            Refusal::CellsWithoutPuzzle
            | Refusal::CellsWithoutSolution { .. }
            | Refusal::SameName { .. }
            | Refusal::MixedShapes { .. }
            | Refusal::Homework { .. }
            | Refusal::PuzzleBesideHomework
            | Refusal::OutOfReach(_)
            | Refusal::TooManyPuzzles { .. }
            | Refusal::HomeworkTooLarge
            | Refusal::Setting(_)
            | Refusal::PointsOutOfRange => GradeErrorKind::Assignment,
            Refusal::Damaged { .. }
            | Refusal::NothingToGrade { .. }
            | Refusal::OtherLayout { .. }
            | Refusal::Import { .. } => GradeErrorKind::Download,
            Refusal::Corrections { .. } => GradeErrorKind::Corrections,
            Refusal::Roster { .. } => GradeErrorKind::Roster,
            Refusal::WrongPuzzle { .. } => GradeErrorKind::WrongPuzzle,
        }
    }
}

impl std::error::Error for GradeError {}
