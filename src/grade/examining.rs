//! A whole class's programs, each tried once.

use std::collections::HashMap;
use std::sync::Arc;

use super::mark::Marker;
use super::model::{
    Assignment, Exam, Found, NotCopied, Program, ProgramDoubt, Review, Seat, Student, Trial,
};
use super::{Layout, program};
use crate::text::has_extension;

const UNOPENED_ARCHIVES: [&str; 5] = ["7z", "bz2", "rar", "xz", "zst"];

/// Sets each program up, and gives it to [`try_out`](program::try_out).
pub(crate) type Examiner<'a> =
    &'a dyn Fn(&[&Program], &Assignment) -> Vec<Result<Trial, NotCopied>>;

pub(super) fn mark_programs(
    seats: Vec<Seat>,
    layout: Layout,
    (exam, examiner): (&Exam, Examiner),
    marker: &mut Marker,
) -> Vec<Student> {
    let entries = Vec::from_iter(seats.iter().map(|seat| entry(seat, layout, exam)));

    // A group's members share one run, and so one mark.
    let (mut distinct, mut numbers) = (Vec::new(), HashMap::new());
    for entry in &entries {
        let Entry::Program(program) = entry else { continue };
        numbers.entry(program).or_insert_with(|| {
            distinct.push(program);
            distinct.len() - 1
        });
    }
    let trials = examiner(&distinct, marker.assignment).into_iter().zip(&distinct);
    let trials = Vec::from_iter(
        trials.map(|(trial, program)| trial.map(|it| Arc::new(beside(it, program)))),
    );

    let mark = |(seat, entry): (Seat, &Entry)| {
        let trial = match entry {
            Entry::Nothing => return marker.student(seat),
            Entry::NotToBeRun(trial) => Ok(Arc::new(trial.clone())),
            Entry::Program(program) => trials[numbers[program]].as_ref().cloned(),
        };
        marker.programmer(seat, trial)
    };
    seats.into_iter().zip(&entries).map(mark).collect()
}

fn beside(mut trial: Trial, program: &Program) -> Trial {
    if trial.passes() < trial.tests.len() {
        let mut paths = program.files.iter().map(|(path, _)| path);
        let packed = paths.find(|path| has_extension(path, &UNOPENED_ARCHIVES)).cloned();
        trial.doubts.extend(program.rival.clone().map(|file| ProgramDoubt::OtherVersion { file }));
        trial.doubts.extend(packed.map(|file| ProgramDoubt::StillPacked { file }));
    }
    trial
}

enum Entry {
    Nothing,
    NotToBeRun(Trial),
    Program(Program),
}

fn entry(seat: &Seat, layout: Layout, exam: &Exam) -> Entry {
    if seat.sent.iter().all(|it| matches!(it.item.found, Found::Folder)) {
        return Entry::Nothing;
    } else if seat.reviews.contains(&Review::BelongsToNobody) {
        return Entry::NotToBeRun(Trial::default());
    }
    let program = program::program(seat, exam, |name| {
        let as_sent = layout.importer().name_as_sent(name);
        (as_sent, layout.importer().name_as_first_sent(as_sent))
    });
    program.map_or_else(|doubt| Entry::NotToBeRun(Trial::never_started(doubt)), Entry::Program)
}
