//! A graded class.

use std::collections::HashMap;

use super::model::{Decided, Gradebook, Holder, ListTaken, Notice, Part, Refusal, Work};
use super::{Assignment, Layout, Student};
use crate::read::Cause;

#[derive(Debug)]
pub(crate) struct Class {
    pub assignment: Assignment,
    /// Sorted by name, then id.
    pub students: Vec<Student>,
    pub stand_ins: Vec<StandIn>,
    /// Whom each student's `roster_row` stands for.
    #[cfg_attr(not(feature = "app"), expect(dead_code))]
    pub listed: HashMap<usize, Holder>,
    pub layout: Layout,
    /// The system whose own export the roster is.
    pub roster_layout: Option<Layout>,
    /// What was taken from any form, and then from the roster.
    pub lists: Vec<ListTaken>,
    /// Present where the roster has a column for the marks.
    pub gradebook: Option<Gradebook>,
    pub notices: Vec<Notice>,
    /// Present if there were any corrections to apply.
    pub decided: Option<Decided>,
}

/// A student with no row, since one of the unmatched senders is surely they.
#[derive(Debug)]
pub(crate) struct StandIn {
    pub name: String,
    /// For a correction.
    pub id: String,
    pub roster_row: usize,
}

impl Class {
    /// These results must not be handed on if most answers fit no puzzle.
    pub(crate) fn require_right_puzzle(&self) -> Result<(), Refusal> {
        let all = self.students.iter().flat_map(Student::counted);
        let is_of_other_homework = |part: &Part| match &part.work {
            Work::Unread(fault) => fault.cause == Cause::OtherHomework,
            _ => false,
        };
        let strays =
            self.students.iter().filter(|it| it.parts.iter().any(is_of_other_homework)).count();
        let (answers, is_homework) =
            (all.clone().count() + strays, self.assignment.homework.is_some());
        let misfits = all.filter(|answer| !answer.fits && !answer.is_anothers).count() + strays;
        // One student's grid, or a program's output, says nothing of the teacher's choice.
        let is_telling = !self.layout.is_one_student() && self.assignment.exam.is_none();
        match is_telling && 2 * misfits > answers {
            true => Err(Refusal::WrongPuzzle { misfits, answers, is_homework }),
            false => Ok(()),
        }
    }
}
