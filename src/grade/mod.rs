//! Grading a class. Start at `grading.rs`, which takes the steps in turn: `import` says who sent
//! each piece of work, `roster` and `pile` who that is in the class, `correct` what the teacher has
//! decided, `program` how their program fares, `mark` what they earned, and `export` hands it back.
//! The steps share the `model`, one reader of any `list` of people, and one resolver of `people`.
//! `systems` has what each LMS does its own way. Before all that, `homework` may give each student
//! a puzzle of their own.

mod class;
mod correct;
mod examining;
pub(crate) mod export;
mod grading;
pub(crate) mod homework;
pub(crate) mod import;
pub(crate) mod list;
mod mark;
pub(crate) mod model;
pub(crate) mod people;
mod pile;
pub(crate) mod program;
pub(crate) mod roster;
pub(crate) mod systems;

pub use model::{GradeError, GradeErrorKind, Review, Scoring, Student};
pub use systems::Layout;

pub(crate) use class::Class;
pub(crate) use correct::Corrections;
pub(crate) use grading::{
    Decisions, NamedFile, Options, grade, grade_with, holders, new_download, stored_assignment,
};
pub(crate) use model::{Assignment, Points, SetPuzzle};
