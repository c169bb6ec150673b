//! A whole class's programs, each tried once.

use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;

use super::mark::Marker;
use super::model::{
    Assignment, ClassRow, Exam, Found, NotCopied, Notice, Program, ProgramDoubt, Review, Student,
    Trial, is_source, occurrences,
};
use super::{Layout, program};
use crate::text::has_extension;

const UNOPENED_ARCHIVES: [&str; 5] = ["7z", "bz2", "rar", "xz", "zst"];

/// Sets each program up, and gives it to [`try_out`](program::try_out).
pub(crate) type Examiner<'a> =
    &'a dyn Fn(&[&Program], &Assignment) -> Vec<Result<Trial, NotCopied>>;

pub(super) fn mark_programs(
    class_rows: Vec<ClassRow>,
    layout: Layout,
    (exam, examiner): (&Exam, Examiner),
    marker: &mut Marker,
) -> Vec<Student> {
    let entries = Vec::from_iter(class_rows.iter().map(|class_row| entry(class_row, layout, exam)));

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

    let mark = |(class_row, entry): (ClassRow, &Entry)| {
        let trial = match entry {
            Entry::Nothing => return marker.student(class_row),
            Entry::NotToBeRun(trial) => Ok(Arc::new(trial.clone())),
            Entry::Program(program) => trials[numbers[program]].as_ref().cloned(),
        };
        marker.programmer(class_row, trial)
    };
    class_rows.into_iter().zip(&entries).map(mark).collect()
}

/// A compiler that is missing is named once, with how many programs wait for it.
pub(super) fn missing_tools(students: &[Student]) -> Vec<Notice> {
    let doubts = students.iter().filter_map(|it| it.trial.as_ref()).flat_map(|it| &it.doubts);
    let tools = doubts
        .filter_map(|it| if let ProgramDoubt::NoTool(tool) = it { Some(*tool) } else { None });
    let counts = BTreeMap::from_iter(occurrences(tools));
    counts.into_iter().map(|(tool, programs)| Notice::NoTool { tool, programs }).collect()
}

/// Whether most who handed in anything handed in a program.
pub(super) fn are_programmers(class_rows: &[ClassRow]) -> bool {
    let senders = class_rows.iter().filter(|class_row| !class_row.sent.is_empty());
    let has_a_source =
        |class_row: &&ClassRow| class_row.sent.iter().any(|sent| is_source(&sent.item.path));
    2 * senders.clone().filter(has_a_source).count() > senders.count()
}

fn beside(mut trial: Trial, program: &Program) -> Trial {
    if trial.passes() < trial.tests.len() {
        let mut paths = program.files.iter().map(|(path, _)| path);
        let packed = paths.find(|path| has_extension(path, &UNOPENED_ARCHIVES)).cloned();
        let is_told = trial.doubts.iter().any(|it| matches!(it, ProgramDoubt::OtherVersion { .. }));
        let rival = program.rival.clone().filter(|_| !is_told);
        trial.doubts.extend(rival.map(|file| ProgramDoubt::OtherVersion { file }));
        trial.doubts.extend(packed.map(|file| ProgramDoubt::StillPacked { file }));
    }
    trial
}

enum Entry {
    Nothing,
    NotToBeRun(Trial),
    Program(Program),
}

fn entry(class_row: &ClassRow, layout: Layout, exam: &Exam) -> Entry {
    if class_row.sent.iter().all(|it| matches!(it.item.found, Found::Folder)) {
        return Entry::Nothing;
    } else if class_row.reviews.contains(&Review::BelongsToNobody) {
        return Entry::NotToBeRun(Trial::default());
    }
    let program = program::program(class_row, exam, |name| {
        let as_sent = layout.importer().name_as_sent(name);
        (as_sent, layout.importer().name_as_first_sent(as_sent))
    });
    program.map_or_else(|doubt| Entry::NotToBeRun(Trial::never_started(doubt)), Entry::Program)
}
