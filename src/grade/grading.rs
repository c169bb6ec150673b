//! From a download to a class: import, identify, deal, correct, mark, and compare with the gradebook.

use super::class::StandIn;
use super::correct::{self, Corrections, Students};
use super::examining::{Examiner, are_programmers, mark_programs, missing_tools};
use super::import::{Choices, Contents, Download, Imported};
use super::list::{Hints, Senders};
use super::model::{
    ClassRow, CorrectionProblem, Decided, Decision, Gradebook, Holders, LevelColumn, ListTaken,
    Notice, Owner, Refusal, RosterProblem, Submission,
};
use super::pile::Pile;
use super::roster::{ColumnWanted, Roll, Roster};
use super::{Assignment, Class, Layout, Points, Scoring, export, homework, mark, systems};
use crate::read::Originals;
use crate::text::name_key;
use crate::unpack::Filter;

#[derive(Clone, Debug, Default)]
pub(crate) struct Options {
    /// `None` is to find out.
    pub layout: Option<Layout>,
    pub choices: Choices,
    pub points: Option<Points>,
    pub roster: Option<NamedFile>,
    /// They stand in for a roster, unless the homework has names of its own.
    pub pupils: Option<Holders>,
    /// The names of people on no list, whom a decision may give work to.
    pub newcomers: Vec<String>,
    pub name_columns: Vec<String>,
    pub column: Option<String>,
    pub new_column: Option<String>,
    pub decisions: Option<Decisions>,
    pub writes_gradebook: bool,
    pub writes_template: bool,
    pub overwrites: bool,
    pub zeroes_missing: bool,
    /// Only the teacher's page shows them, and a search may take a millisecond.
    pub finds_fixes: bool,
    /// Whether scans and photos are kept, for that page or for printed feedback.
    pub keeps_pages: bool,
}

#[derive(Clone, Debug)]
pub(crate) enum Decisions {
    /// A row that is not clear stops the run.
    InAFile(NamedFile),
    /// Any that is not clear is left in [`Decided::unclear`].
    #[cfg_attr(not(feature = "app"), expect(dead_code))]
    Typed(Vec<Decision>),
}

/// The name is for messages.
#[derive(Clone, Debug)]
pub(crate) struct NamedFile {
    pub name: String,
    pub bytes: Vec<u8>,
}

impl Options {
    /// What the opener must keep of the download's files.
    pub(crate) fn originals(&self) -> Originals {
        let wants_digests = self.decisions.is_some() || self.writes_template;
        Originals { keeps: systems::any_may_read, wants_digests }
    }

    fn of_roster(&self, problem: RosterProblem) -> Refusal {
        Refusal::Roster { roster: self.roster.iter().map(|file| &*file.name).collect(), problem }
    }
}

impl NamedFile {
    fn of_corrections(&self, problem: CorrectionProblem) -> Refusal {
        Refusal::Corrections { file: self.name.clone(), problem }
    }
}

/// A sink for what the opener finds under this name.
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
    let (layout, Imported { submissions, forms }) = import(name, contents, &assignment, &options)?;
    let roster = read_roster(layout, &submissions, &options).map_err(|it| options.of_roster(it))?;
    let maximum = roster.as_ref().and_then(|roster| roster.maximum);
    let points = options.points.or(maximum).unwrap_or(assignment.usual_points());
    let assignment = Assignment { points, ..assignment };
    let homework = assignment.homework.as_deref().filter(|homework| homework.is_by_name());
    let formats = || systems::roster_formats(Some(layout));
    let holders = homework.map(|it| Roll::of_homework(it, &formats()));
    let pupils = options.pupils.as_ref().filter(|_| homework.is_none());
    let pupils = pupils
        .map(|it| Roll::of_holders(it.all.iter().enumerate(), it.system.as_deref(), &formats()));
    let listed = roster.as_ref().map(|roster| &roster.roll).or(pupils.as_ref());
    let roll = listed.or(holders.as_ref());

    let common_links = mark::common_links(&submissions);
    let (mut class_rows, has_groups) =
        class_rows(submissions, layout, &assignment, listed, holders.as_ref());
    add_newcomers(&mut class_rows, &options.newcomers);
    let (mut decided, mut notices) = correct(&mut class_rows, roll, &assignment, &options)?;
    let (class_rows, stand_ins) = without_stand_ins(class_rows);
    let are_unrun = assignment.exam.is_none() && are_programmers(&class_rows);
    notices.extend(are_unrun.then_some(Notice::ProgramsNotRun));
    let mut marker = mark::Marker {
        assignment: &assignment,
        finds_fixes: options.finds_fixes,
        common_links,
        unclear: &mut decided.unclear,
    };
    let mut students = match assignment.exam.as_deref().zip(examiner) {
        Some(exam) => mark_programs(class_rows, layout, exam, &mut marker),
        None => class_rows.into_iter().map(|class_row| marker.student(class_row)).collect(),
    };
    require_clear_rows(&decided, &options)?;
    let is_empty = students.iter().all(|it| it.status.is_none()) && decided.left_out.is_empty();
    if is_empty && !layout.is_one_student() {
        return Err(Refusal::NothingToGrade { download: name.to_owned() });
    }
    students.sort_by(|a, b| (&a.name, &a.id).cmp(&(&b.name, &b.id)));
    mark::compare_copies(&mut students, &assignment);
    if assignment.exam.is_some() {
        mark::doubt_missing_programs(&mut students);
        notices.extend(missing_tools(&students));
    }
    if options.zeroes_missing {
        mark::zero_missing(
            &mut students,
            roll.is_some(),
            has_groups,
            assignment.homework.as_deref(),
        );
    }
    mark::number_same_mistakes(&mut students);
    mark::find_letters_by_hand(&mut students);
    let has_missing = students.iter().any(|student| student.status.is_none());
    notices.extend((has_groups && has_missing).then_some(Notice::Groups));

    let listed = roll.map(Roll::holders).unwrap_or_default();
    let roster_layout = roster.as_ref().and_then(Roster::system).and_then(Layout::named);
    let lists = forms.into_iter().chain(roster.as_ref().map(|it| it.taken.clone())).collect();
    let gradebook = roster.and_then(|roster| gradebook(roster, &options));
    if let Some(gradebook) = &gradebook {
        export::compare_marks(gradebook, &mut students);
        if options.writes_gradebook {
            let vetted = export::vet(gradebook, &mut students, assignment.points, has_groups);
            notices.extend(vetted.map_err(|problem| options.of_roster(problem))?);
        }
    }
    mark::honour_looks(&mut students);
    let decided = options.decisions.is_some().then_some(decided);
    Ok(Class {
        assignment,
        students,
        stand_ins,
        listed,
        layout,
        roster_layout,
        lists,
        gradebook,
        notices,
        decided,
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

/// The students on a list that homework is to be set for.
pub(crate) fn holders(
    NamedFile { name, bytes }: NamedFile,
    name_columns: &[String],
    levels: &LevelColumn,
) -> Result<(Holders, ListTaken), Refusal> {
    let level_column = if let LevelColumn::Named(title) = levels { Some(&**title) } else { None };
    let hints =
        Hints { senders: &Senders::default(), name_columns, level_column, mark_column: None };
    // With points of its own, it asks nothing of the list's columns for marks.
    let wanted = ColumnWanted { points: Some(Points::HUNDRED), ..ColumnWanted::default() };
    let roster = Roster::read((&name, bytes), &systems::roster_formats(None), hints, wanted);
    let refuse = |problem| Refusal::Roster { roster: name.clone(), problem };
    let (holders, taken) =
        roster.map_err(refuse)?.into_holders(levels).map_err(Refusal::Setting)?;
    if holders.all.is_empty() { Err(refuse(RosterProblem::Nobody)) } else { Ok((holders, taken)) }
}

fn import(
    name: &str,
    contents: Contents,
    assignment: &Assignment,
    options: &Options,
) -> Result<(Layout, Imported), Refusal> {
    let contents = Contents {
        choices: options.choices.clone(),
        notation: assignment.notation(),
        puzzle_count: assignment.puzzles.len(),
        ..contents
    };
    systems::import(name, &contents, options.layout)
}

fn read_roster(
    layout: Layout,
    submissions: &[Submission],
    options: &Options,
) -> Result<Option<Roster>, RosterProblem> {
    let Some(file) = &options.roster else { return Ok(None) };
    let senders = Senders::from_iter(submissions.iter().filter_map(|it| match &it.owner {
        Owner::Sender(sender) => Some(sender),
        _ => None,
    }));
    let (name_columns, mark_column) = (&*options.name_columns, options.column.as_deref());
    let wanted = ColumnWanted {
        new_title: options.new_column.as_deref(),
        for_marks: options.writes_gradebook,
        points: options.points,
    };
    let hints = Hints { senders: &senders, name_columns, level_column: None, mark_column };
    let formats = systems::roster_formats(Some(layout));
    Roster::read((&file.name, file.bytes.clone()), &formats, hints, wanted).map(Some)
}

/// Gives each piece to a student, or else a class row of its own. The class is the `roster`, or else the
/// homework's `holders`. The flag says that most work is from groups whose members are unknown.
fn class_rows(
    mut submissions: Vec<Submission>,
    layout: Layout,
    assignment: &Assignment,
    roster: Option<&Roll>,
    holders: Option<&Roll>,
) -> (Vec<ClassRow>, bool) {
    let (roll, mut pile) = (roster.or(holders), Pile::default());
    if let Some(roll) = roll {
        submissions = roll.place_loose_files(submissions);
    }
    if assignment.exam.is_none() && !layout.is_one_student() {
        pile = Pile::take(&mut submissions, assignment, roll, layout.has_free_names());
    }
    let (mut class_rows, has_groups) = match roll {
        Some(roll) => roll.identify(submissions),
        None => (submissions.into_iter().map(ClassRow::of).collect(), false),
    };
    if let Some(holders) = holders {
        let copies = roster.map(|roster| roster.rows_in(holders));
        for class_row in &mut class_rows {
            class_row.copy = match &copies {
                Some(copies) => class_row.roster_row.and_then(|row| copies.get(&row).copied()),
                None => class_row.roster_row,
            };
        }
    }
    if let Some(homework) = &assignment.homework {
        pile.hand_out(&mut class_rows, homework, roll.is_some());
    }
    (class_rows, has_groups)
}

/// Each has no row until they are given some work.
fn add_newcomers(class_rows: &mut Vec<ClassRow>, names: &[String]) {
    for name in names {
        if class_rows.iter().all(|it| name_key(&it.name) != name_key(name)) {
            let (name, id) = (name.clone(), Some(name.clone()));
            class_rows.push(ClassRow { name, id, is_stand_in: true, ..ClassRow::default() });
        }
    }
}

fn correct(
    class_rows: &mut [ClassRow],
    roll: Option<&Roll>,
    assignment: &Assignment,
    options: &Options,
) -> Result<(Decided, Vec<Notice>), Refusal> {
    let Corrections { decisions, notices } = match &options.decisions {
        Some(Decisions::InAFile(file)) => Corrections::read(file.bytes.clone(), assignment)
            .map_err(|it| file.of_corrections(it))?,
        Some(Decisions::Typed(all)) => Corrections { decisions: all.clone(), notices: Vec::new() },
        None if options.writes_template => {
            Corrections { decisions: Vec::new(), notices: Vec::new() }
        }
        None => return Ok(Default::default()),
    };
    let students = Students::new(class_rows, |row| roll?.person_in(row));
    let decided = correct::apply(decisions, class_rows, &students, assignment);
    // Running the programs of a class takes too long to find this out afterwards.
    require_clear_rows(&decided, options)?;
    if options.writes_template {
        students.give_handles(class_rows);
    }
    Ok((decided, notices))
}

fn require_clear_rows(decided: &Decided, options: &Options) -> Result<(), Refusal> {
    match (&options.decisions, decided.unclear.iter().min_by_key(|(row, _)| row)) {
        (Some(Decisions::InAFile(file)), Some((row, problem))) => {
            Err(file.of_corrections(problem.clone().at(*row)))
        }
        _ => Ok(()),
    }
}

fn without_stand_ins(class_rows: Vec<ClassRow>) -> (Vec<ClassRow>, Vec<StandIn>) {
    let (hidden, shown): (Vec<_>, Vec<_>) =
        class_rows.into_iter().partition(|class_row| class_row.is_stand_in);
    let stand_in = |class_row: ClassRow| {
        Some(StandIn {
            roster_row: class_row.roster_row?,
            id: class_row.handle.id?,
            name: class_row.name,
        })
    };
    (shown, hidden.into_iter().filter_map(stand_in).collect())
}

/// A column that is only the likeliest may hold any numbers, unless the marks are to go there.
fn gradebook(roster: Roster, options: &Options) -> Option<Gradebook> {
    let gradebook = roster.into_gradebook(options.overwrites && options.writes_gradebook)?;
    (gradebook.guessed_title.is_none() || options.writes_gradebook).then_some(gradebook)
}
