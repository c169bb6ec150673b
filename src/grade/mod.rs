//! Grading a class: `download` lists what the batch found, `layout` says whose it is, `marking`
//! gives each student a result, and `roster` joins those to the teacher's gradebook.

mod assignment;
mod download;
mod layout;
mod lms;
mod marking;
mod plain_layout;
mod points;
mod roster;
mod scoring;
mod student;

use std::collections::HashMap;

use crate::sudoku::{Grid, Status};
use crate::text::{counted, has_extension};
use lms::Lms;
use roster::Roster;

pub(crate) use assignment::{Assignment, SetPuzzle};
pub(crate) use download::Download;
pub(crate) use layout::Layout;
pub(crate) use points::Points;
pub(crate) use scoring::Scoring;
pub(crate) use student::{Counted, Student};

pub(crate) struct Options<'a> {
    pub layout: Layout,
    pub points: Option<Points>,
    /// The roster's name and bytes.
    pub roster: Option<(String, Vec<u8>)>,
    pub column: Option<&'a str>,
    pub writes_gradebook: bool,
    pub overwrites: bool,
    pub zeroes_missing: bool,
}

pub(crate) struct Class {
    pub assignment: Assignment,
    /// Sorted by name, then id.
    pub students: Vec<Student>,
    /// What the download turned out to be, such as `a Canvas download`.
    pub layout: String,
    /// The roster with the marks filled in.
    pub gradebook: Option<Vec<u8>>,
    lms: Option<&'static dyn Lms>,
}

pub(crate) fn grade(
    download: Download,
    mut assignment: Assignment,
    options: Options,
) -> Result<Class, String> {
    if let Some(fault) = &download.damage {
        return Err(format!("{}: {fault}", download.name));
    }
    let sorted = layout::sort(&download.items, options.layout)?;
    let read_roster = |(name, bytes): (String, Vec<u8>)| {
        let roster = Roster::read(bytes, sorted.lms).and_then(|mut roster| {
            roster.choose_column(
                options.column,
                options.writes_gradebook,
                options.points.is_none(),
            )?;
            Ok(roster)
        });
        roster.map_err(|cause| format!("roster {name}: {cause}"))
    };
    let roster = options.roster.map(read_roster).transpose()?;
    assignment.points =
        options.points.or(roster.as_ref().and_then(Roster::maximum)).unwrap_or(Points::HUNDRED);

    let mut students =
        Vec::from_iter(sorted.submissions.iter().map(|one| marking::mark(one, &assignment)));
    if students.iter().all(|student| student.status.is_none()) {
        return Err(format!("{}: nothing found to grade", download.name));
    }
    if let Some(roster) = &roster {
        students = roster.join(students, sorted.lms);
    }
    if options.zeroes_missing {
        zero_missing(&mut students, roster.is_some());
    }
    students.sort_by(|a, b| (&a.name, &a.id).cmp(&(&b.name, &b.id)));
    number_same_mistakes(&mut students);
    let overwrites = options.overwrites && options.writes_gradebook;
    let gradebook = roster.and_then(|roster| roster.fill(&mut students, overwrites));
    Ok(Class { assignment, students, layout: sorted.description, gradebook, lms: sorted.lms })
}

fn zero_missing(students: &mut [Student], has_roster: bool) {
    let is_unclaimed =
        |student: &Student| student.status.is_some() && student.roster_line.is_none();
    let has_unclaimed_work = has_roster && students.iter().any(is_unclaimed);
    // A missing student without a line is one whom an ambiguous submission may belong to.
    for student in students
        .iter_mut()
        .filter(|s| s.status.is_none() && (s.roster_line.is_some() || !has_roster))
    {
        student.score = Some(Points::ZERO);
        if has_unclaimed_work {
            student.review.push("given 0, but an unmatched submission may be theirs".to_owned());
        }
    }
}

/// Correct answers are all alike, so only a shared wrong grid means anything.
fn number_same_mistakes(students: &mut [Student]) {
    let mut sharers = HashMap::<Grid, Vec<usize>>::new();
    for (index, student) in students.iter().enumerate() {
        let is_full_and_wrong =
            |answer: &&Counted| answer.grid.is_full() && answer.verdict.status() == Status::Invalid;
        for answer in student.answers.iter().flatten().filter(is_full_and_wrong) {
            sharers.entry(answer.grid.clone()).or_default().push(index);
        }
    }
    // The members of a group share one file, and so copy nobody.
    let has_two_files =
        |group: &Vec<usize>| group.iter().any(|&i| students[i].files != students[group[0]].files);
    let mut groups = Vec::from_iter(sharers.into_values().filter(has_two_files));
    groups.sort();
    for (group, number) in groups.iter().zip(1..) {
        group.iter().for_each(|&index| students[index].same_mistakes.push(number));
    }
}

impl Class {
    /// Why these results should not be used, if most answers fit no puzzle.
    pub(crate) fn wrong_puzzle(&self) -> Option<String> {
        let answers = self.students.iter().flat_map(|student| student.answers.iter().flatten());
        let (all, misfits) =
            (answers.clone().count(), answers.filter(|answer| !answer.fits()).count());
        (2 * misfits > all).then(|| {
            format!("{misfits} of {all} answers fit no puzzle: is it the wrong puzzle, or the wrong download?")
        })
    }

    /// An LMS may show feedback under the extension of the file that it answers.
    pub(crate) fn feedback_warning(&self) -> Option<String> {
        let title = self.lms.filter(|lms| lms.keeps_upload_names())?.title();
        let names = self.students.iter().filter_map(|student| student.feedback_path.last());
        let count = names.filter(|name| !has_extension(name, &["txt"])).count();
        (count > 0).then(|| {
            format!(
                "{title} needs each feedback file to keep its upload's name, so {} of plain text \
                 will not end in .txt; students can open those in a text editor",
                counted(count, "file")
            )
        })
    }
}

/// Entry points for fuzzing the readers of names and rosters.
#[cfg(any(test, fuzzing))]
pub(crate) mod fuzzing;
