//! What the steps of grading hand to each other.

mod assignment;
mod code;
mod error;
mod exam;
mod gradebook;
mod homework;
mod item;
mod letter_kind;
mod notice;
mod number;
mod occurrences;
mod paths;
mod points;
mod review;
mod rulings;
mod scoring;
mod student;
mod submission;
mod trial;

pub use error::{GradeError, GradeErrorKind};
pub use review::Review;
pub use scoring::Scoring;
pub use student::Student;

pub(crate) use assignment::{Assignment, Dealt, Holding, SetPuzzle};
pub(crate) use code::Code;
pub(crate) use error::{
    CorrectionProblem, HomeworkProblem, ImportProblem, Refusal, RosterProblem, RowProblem,
};
pub(crate) use exam::{Bench, Denial, Exam, Mishap, NotCopied, Program, Question, Run, Test};
pub(crate) use gradebook::{Gradebook, after_new_attempt};
pub(crate) use homework::{Handout, Holder, Holders, Homework, Paper, Task, Terms};
pub(crate) use item::{Found, Item};
pub(crate) use letter_kind::LetterKind;
pub(crate) use notice::Notice;
pub(crate) use number::Number;
pub(crate) use occurrences::occurrences;
pub(crate) use paths::{folders, is_code};
pub(crate) use points::{Points, PointsError};
pub(crate) use rulings::{
    COPY_COLUMN, CORRECTION_COLUMNS, Digest, Edit, Handle, Rulings, SentFile, TypedAnswer,
};
pub(crate) use student::{Counted, Part, Work};
pub(crate) use submission::{Identity, Owner, Seat, Sent, Submission, is_one_page};
pub(crate) use trial::{Printed, ProgramDoubt, Shown, Trial, Tried};
