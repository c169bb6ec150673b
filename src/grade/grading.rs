//! From a download to a class: import, identify, deal, correct, mark, and compare with the gradebook.

use super::class::StandIn;
use super::correct::{self, ClassList, Corrections, Names};
use super::examining::{Examiner, mark_programs};
use super::import::{Choices, Contents, Download};
use super::model::{
    CorrectionProblem, Gradebook, Holders, Notice, Refusal, RosterProblem, Seat, Submission,
};
use super::pile::Pile;
use super::roster::{ColumnWanted, Roll, Roster};
use super::{Assignment, Class, Layout, Points, Scoring, export, homework, mark, systems};
use crate::read::Originals;
use crate::unpack::Filter;

#[derive(Clone, Debug, Default)]
pub(crate) struct Options {
    /// `None` is to find out.
    pub layout: Option<Layout>,
    pub choices: Choices,
    pub points: Option<Points>,
    pub roster: Option<NamedFile>,
    pub column: Option<String>,
    pub corrections: Option<NamedFile>,
    pub writes_gradebook: bool,
    pub writes_template: bool,
    pub overwrites: bool,
    pub zeroes_missing: bool,
    /// Only the teacher's page shows them, and a search may take a millisecond.
    pub finds_fixes: bool,
}

/// The name is for messages.
#[derive(Clone, Debug)]
pub(crate) struct NamedFile {
    pub name: String,
    pub bytes: Vec<u8>,
}

impl Options {
    /// What the doorway must keep of the download's files.
    pub(crate) fn originals(&self) -> Originals {
        let wants_digests = self.corrections.is_some() || self.writes_template;
        Originals { keeps: systems::any_may_read, wants_digests }
    }

    fn of_roster(&self, problem: RosterProblem) -> Refusal {
        Refusal::Roster { roster: self.roster.iter().map(|file| &*file.name).collect(), problem }
    }

    fn of_corrections(&self, problem: CorrectionProblem) -> Refusal {
        Refusal::Corrections {
            file: self.corrections.iter().map(|file| &*file.name).collect(),
            problem,
        }
    }
}

/// A sink for what the doorway finds under this name.
pub(crate) fn new_download<'a>(name: &'a str, filter: &'a Filter) -> Download<'a> {
    Download::new(name, filter, systems::any_names_a_student)
}

pub(crate) fn grade(
    name: &str,
    contents: Contents,
    assignment: Assignment,
    options: Options,
) -> Result<Class, Refusal> {
    grade_with(name, contents, assignment, options, None)
}

/// An assignment with an exam needs an examiner.
pub(crate) fn grade_with(
    name: &str,
    contents: Contents,
    assignment: Assignment,
    mut options: Options,
    examiner: Option<Examiner>,
) -> Result<Class, Refusal> {
    options.points = options.points.or(assignment.homework.as_ref().and_then(|it| it.terms.points));
    let (layout, mut submissions) = import(name, contents, &assignment, &options)?;
    let roster = read_roster(layout, &options).map_err(|problem| options.of_roster(problem))?;
    let maximum = roster.as_ref().and_then(|roster| roster.maximum);
    let points = options.points.or(maximum).unwrap_or(assignment.usual_points());
    let assignment = Assignment { points, ..assignment };
    let homework = assignment.homework.as_deref().filter(|homework| homework.is_by_name());
    let holders = homework.map(|it| Roll::of_homework(it, &systems::roster_formats(Some(layout))));
    let roll = roster.as_ref().map(|roster| &roster.roll).or(holders.as_ref());
    let pile = match layout.has_free_names() && assignment.exam.is_none() {
        true => Pile::take(&mut submissions, &assignment, roll),
        false => Pile::default(),
    };
    let (mut seats, has_groups) = match roll {
        Some(roll) => roll.identify(submissions),
        None => (submissions.into_iter().map(Seat::of).collect(), false),
    };
    if let Some(holders) = &holders {
        deal(&mut seats, holders, roster.as_ref());
    }
    if let Some(homework) = &assignment.homework {
        pile.hand_out(&mut seats, homework, roll.is_some());
    }

    let (seats, stand_ins, mut notices) = corrected(seats, roll, &assignment, &options)
        .map_err(|problem| options.of_corrections(problem))?;
    let finds_fixes = options.finds_fixes;
    let marked = match assignment.exam.as_deref().zip(examiner) {
        Some(exam) => mark_programs(seats, layout, exam, &assignment, finds_fixes),
        None => seats.into_iter().map(|it| mark::student(it, &assignment, finds_fixes)).collect(),
    };
    let mut students = marked.map_err(|problem| options.of_corrections(problem))?;
    if students.iter().all(|student| student.status.is_none()) && !layout.is_one_student() {
        return Err(Refusal::NothingToGrade { download: name.to_owned() });
    }
    students.sort_by(|a, b| (&a.name, &a.id).cmp(&(&b.name, &b.id)));
    mark::compare_copies(&mut students, &assignment);
    if assignment.exam.is_some() {
        mark::doubt_missing_programs(&mut students);
    }
    if options.zeroes_missing {
        mark::zero_missing(&mut students, roll.is_some(), has_groups);
    }
    mark::number_same_mistakes(&mut students);
    mark::find_letters_by_hand(&mut students);
    let has_missing = students.iter().any(|student| student.status.is_none());
    notices.extend((has_groups && has_missing).then_some(Notice::Groups));

    let roster_layout = roster.as_ref().and_then(Roster::system).and_then(Layout::named);
    let gradebook = roster.and_then(|roster| gradebook(roster, &options));
    if let Some(gradebook) = &gradebook {
        export::compare_marks(gradebook, &mut students);
        if options.writes_gradebook {
            let vetted = export::vet(gradebook, &mut students, assignment.points, has_groups);
            notices.extend(vetted.map_err(|problem| options.of_roster(problem))?);
        }
    }
    let is_corrected = options.corrections.is_some();
    Ok(Class {
        assignment,
        students,
        stand_ins,
        layout,
        roster_layout,
        gradebook,
        notices,
        is_corrected,
    })
}

/// `scoring` wins over the file's own.
pub(crate) fn stored_assignment(
    file: &NamedFile,
    scoring: Option<Scoring>,
) -> Result<Assignment, Refusal> {
    let homework = homework::read(&file.bytes);
    let homework =
        homework.map_err(|problem| Refusal::Homework { file: file.name.clone(), problem })?;
    Assignment::of_homework(homework, scoring)
}

/// The students on a roster that homework is to be set for.
pub(crate) fn holders(roster: NamedFile) -> Result<Holders, Refusal> {
    let holders = super::roster::holders(roster.bytes, &systems::roster_formats(None));
    holders.map_err(|problem| Refusal::Roster { roster: roster.name, problem })
}

fn import(
    name: &str,
    contents: Contents,
    assignment: &Assignment,
    options: &Options,
) -> Result<(Layout, Vec<Submission>), Refusal> {
    let contents = Contents {
        choices: options.choices.clone(),
        notation: assignment.notation(),
        puzzle_count: assignment.puzzles.len(),
        ..contents
    };
    systems::import(name, &contents, options.layout)
}

fn read_roster(layout: Layout, options: &Options) -> Result<Option<Roster>, RosterProblem> {
    let wanted = ColumnWanted {
        title: options.column.as_deref(),
        for_marks: options.writes_gradebook,
        points: options.points,
    };
    let read = |file: &NamedFile| {
        Roster::read(file.bytes.clone(), &systems::roster_formats(Some(layout)), wanted)
    };
    options.roster.as_ref().map(read).transpose()
}

/// Says which copy of the homework was given to each seat's student.
fn deal(seats: &mut [Seat], holders: &Roll, roster: Option<&Roster>) {
    let copies = roster.map(|roster| roster.roll.rows_in(holders));
    for seat in seats {
        seat.copy = match &copies {
            Some(copies) => seat.roster_row.and_then(|row| copies.get(&row).copied()),
            None => seat.roster_row,
        };
    }
}

type Corrected = (Vec<Seat>, Vec<StandIn>, Vec<Notice>);

fn corrected(
    mut seats: Vec<Seat>,
    roll: Option<&Roll>,
    assignment: &Assignment,
    options: &Options,
) -> Result<Corrected, CorrectionProblem> {
    let read = |file: &NamedFile| Corrections::read(file.bytes.clone(), assignment);
    let mut corrections = options.corrections.as_ref().map(read).transpose()?.unwrap_or_default();
    let notices = std::mem::take(&mut corrections.notices);
    if options.corrections.is_some() || options.writes_template {
        let names = Names::new(&seats, roll.map(|roll| roll as &dyn ClassList));
        correct::apply(corrections, &mut seats, &names)?;
        if options.writes_template {
            correct::give_handles(&mut seats, &names);
        }
    }
    let (hidden, shown): (Vec<_>, Vec<_>) = seats.into_iter().partition(|seat| seat.is_stand_in);
    let on_roster = hidden.into_iter().filter(|seat| seat.roster_row.is_some());
    let stand_ins =
        on_roster.filter_map(|seat| Some(StandIn { name: seat.name, id: seat.handle.id? }));
    Ok((shown, stand_ins.collect(), notices))
}

/// A column that is only the likeliest may hold any numbers, unless the marks are to go there.
fn gradebook(roster: Roster, options: &Options) -> Option<Gradebook> {
    let gradebook = roster.into_gradebook(options.overwrites && options.writes_gradebook)?;
    (gradebook.guessed_title.is_none() || options.writes_gradebook).then_some(gradebook)
}

impl ClassList for Roll {
    fn rows_called(&self, text: &str) -> Vec<usize> {
        Roll::rows_called(self, text)
    }

    fn ids_in(&self, row: usize) -> &[String] {
        Roll::ids_in(self, row)
    }
}
