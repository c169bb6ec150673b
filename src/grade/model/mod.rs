//! What the steps of grading hand to each other.

mod assignment;
mod class_row;
mod code;
mod decision;
mod digest;
mod error;
mod exam;
mod givens_index;
mod gradebook;
mod homework;
mod item;
mod letter_kind;
mod listed;
mod notice;
mod number;
mod occurrences;
mod paging;
mod paths;
mod piece;
mod points;
mod review;
mod rubric;
mod scoring;
mod shares;
mod student;
mod submission;
mod trial;

pub use error::{GradeError, GradeErrorKind};
pub use review::Review;
pub use scoring::Scoring;
pub use student::Student;

pub(crate) use assignment::{Assignment, Dealt, Holding, SetPuzzle};
pub(crate) use class_row::{ClassRow, Decided};
pub(crate) use code::Code;
pub(crate) use decision::{
    COPY_COLUMN, CORRECTION_COLUMNS, Decision, EXCUSED, Edit, LAST_CORRECTION_COLUMNS, Ruling,
    Rulings, Score, TypedAnswer,
};
pub(crate) use digest::Digest;
pub(crate) use error::{
    CorrectionProblem, HomeworkProblem, ImportProblem, Refusal, RosterProblem, RowProblem,
    SettingProblem,
};
pub(crate) use exam::{
    Bench, Command, Commands, Denial, Exam, Mishap, NotCopied, Program, Question, Run, Setup,
    Stdin, TEST_PLACEHOLDER, Test, TextFile,
};
pub(crate) use givens_index::GivensIndex;
pub(crate) use gradebook::{Gradebook, after_new_attempt};
pub(crate) use homework::{Handout, Holder, Holders, Homework, Master, Paper, Task, Terms};
pub(crate) use item::{Found, Item, NamesInResponse, combined, number_readings};
pub(crate) use letter_kind::LetterKind;
pub(crate) use listed::{LevelColumn, ListTaken, ListedStatus};
pub(crate) use notice::Notice;
pub(crate) use number::Number;
pub(crate) use occurrences::occurrences;
pub(crate) use paths::{folders, is_code, is_source};
pub(crate) use piece::{Handle, Piece};
pub(crate) use points::{Points, PointsError};
pub(crate) use rubric::{Criterion, Rubric};
pub(crate) use student::{Counted, Part, Work};
pub(crate) use submission::{Identity, Owner, Sent, Submission, is_one_page};
pub(crate) use trial::{HowRun, MissingTool, Printed, ProgramDoubt, Shown, Trial, Tried, Way};
