//! What the steps of grading hand to each other.

mod assignment;
mod error;
mod gradebook;
mod item;
mod points;
mod review;
mod student;
mod submission;

pub use assignment::Scoring;
pub use error::{GradeError, GradeErrorKind};
pub use review::Review;
pub use student::Student;

pub(crate) use assignment::{Assignment, SetPuzzle};
pub(crate) use error::{Refusal, RosterProblem};
pub(crate) use gradebook::Gradebook;
pub(crate) use item::{Found, Item};
pub(crate) use points::{Points, PointsError, number};
pub(crate) use student::{Counted, Part, Work};
pub(crate) use submission::{Identity, Owner, Seat, Sent, Submission};
