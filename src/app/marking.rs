//! From the teacher's files and decisions to a graded class, by the command's own steps.

use std::collections::HashMap;

use super::decisions::{FIRST_ROW, Ruling, as_corrections};
use super::host::Host;
use super::merging::{Origins, merge};
use super::shelf::Shelf;
use super::trouble::{Trouble, Why};
use super::work::{ClassWork, Kind, Role};
use crate::grade::import::{Choices, Contents};
use crate::grade::model::{CorrectionProblem, Refusal, RosterProblem};
use crate::grade::{
    self, Assignment, Class, Layout, NamedFile, Options, Points, SetPuzzle, Student,
};
use crate::read::puzzle;
use crate::run::{Grades, grading_doorway};
use crate::sudoku::{Shape, Wording};
use crate::text::split_extension;
use crate::unpack::Filter;

pub(super) struct Marked {
    pub work: ClassWork,
    pub grades: Grades,
    pub origins: Origins,
    /// For each student, what they are known by from one marking to the next.
    pub keys: Vec<String>,
    /// For each row of the corrections, its decision.
    pub applied: Vec<usize>,
    /// Decisions that no longer fit the class. They are kept, and may fit again.
    pub set_aside: Vec<(usize, Trouble)>,
}

impl Marked {
    pub(super) fn student(&self, key: &str) -> Result<&Student, Trouble> {
        let index = self.keys.iter().position(|it| it == key).ok_or(Why::StudentGone)?;
        Ok(&self.grades.class.students[index])
    }

    pub(super) fn decision_in(&self, row: u64) -> usize {
        self.applied[(row - FIRST_ROW) as usize]
    }

    pub(super) fn decisions_about(&self, student: &Student) -> Vec<usize> {
        student.rulings.rows.iter().map(|&row| self.decision_in(row)).collect()
    }
}

pub(super) fn mark(
    work: &ClassWork,
    shelf: &mut Shelf,
    host: &dyn Host,
) -> Result<Marked, Trouble> {
    require_clear_roles(work)?;
    let (assignment, options) = (assignment(work, host)?, options(work, host)?);
    let name = match Vec::from_iter(work.answers())[..] {
        [] => return Err(Why::NoAnswers.into()),
        [(_, only)] => &only.name,
        _ => "what you added",
    };
    let doorway = grading_doorway(&assignment, &options, Filter::default());
    let (contents, origins) = merge(work, shelf.contents(work, &doorway, host)?)?;
    let has_gradebook = options.writes_gradebook;
    let mut trial =
        Trial { work, applied: Vec::from_iter(0..work.decisions.len()), set_aside: Vec::new() };
    let class = trial.grade(name, &contents, assignment, &options, host)?;
    class.require_right_puzzle()?;
    let Trial { applied, set_aside, .. } = trial;
    let (keys, grades) = (keys(&class.students), Grades { class, has_gradebook });
    Ok(Marked { work: work.clone(), grades, origins, keys, applied, set_aside })
}

fn require_clear_roles(work: &ClassWork) -> Result<(), Why> {
    let one_only = [Role::Assignment, Role::Roster, Role::Responses, Role::Font];
    if let Some(role) = one_only.into_iter().find(|&role| work.having(role).count() > 1) {
        Err(Why::Several(role))
    } else if let Some((source, it)) =
        work.answers().find(|(_, it)| it.is_unclear && it.kind != Kind::File)
    {
        Err(Why::OneOrMany { source, name: it.name.clone() })
    } else if work.answers().any(|(_, it)| it.is_unclear) {
        Err(Why::MayBeThePuzzle)
    } else if work.has(Role::Responses) && work.answers().count() > 1 {
        Err(Why::FormBesideFiles)
    } else {
        Ok(())
    }
}

pub(super) fn named_file(
    work: &ClassWork,
    role: Role,
    host: &dyn Host,
) -> Result<Option<NamedFile>, Trouble> {
    let Some((_, source)) = work.having(role).next() else { return Ok(None) };
    let bytes = source.files.first().ok_or(Why::Lost)?.bytes(host)?;
    Ok(Some(NamedFile { name: source.name.clone(), bytes }))
}

fn assignment(work: &ClassWork, host: &dyn Host) -> Result<Assignment, Trouble> {
    let mut puzzles = Vec::new();
    for (index, source) in work.having(Role::Puzzle) {
        let bytes = source.files.first().ok_or(Why::Lost)?.bytes(host)?;
        let not_one = |error| Why::NotAPuzzle { source: Some((index, source.name.clone())), error };
        let (stem, _) = split_extension(&source.name);
        puzzles.push(SetPuzzle::new(
            stem.to_owned(),
            puzzle::open(&*bytes, None, None).map_err(not_one)?,
        ));
    }
    let shape = work.settings.side.and_then(|side| Shape::with_side(side).ok()).unwrap_or_default();
    let assignment = match named_file(work, Role::Assignment, host)? {
        Some(_) if !puzzles.is_empty() => Err(Refusal::PuzzleBesideHomework),
        Some(file) => grade::stored_assignment(&file, work.settings.scoring),
        None => Assignment::new(puzzles, shape, work.settings.scoring.unwrap_or_default()),
    };
    Ok(assignment?.worded(Some(Wording::Plain)))
}

/// An empty text leaves them to others.
pub(super) fn full_marks(text: &str) -> Result<Option<Points>, Refusal> {
    let text = Some(text.trim()).filter(|text| !text.is_empty());
    text.map(str::parse).transpose().map_err(|_| Refusal::PointsOutOfRange)
}

fn options(work: &ClassWork, host: &dyn Host) -> Result<Options, Trouble> {
    let settings = work.settings.clone();
    let roster = named_file(work, Role::Roster, host)?;
    let is_a_form = work.has(Role::Responses);
    let writes_gradebook = roster.is_some() && !settings.skips_gradebook;
    // A form may come zipped, as Google gives it.
    let may_be_a_form = is_a_form || work.answers().count() == 1;
    Ok(Options {
        layout: is_a_form.then(Layout::of_a_form),
        choices: Choices {
            task: settings.task.filter(|_| !is_a_form),
            answer_field: settings.answer_field.filter(|_| may_be_a_form),
            id_field: settings.id_field.filter(|_| may_be_a_form),
        },
        points: full_marks(&settings.points)?,
        roster,
        column: Some(settings.column).filter(|it| work.has(Role::Roster) && !it.trim().is_empty()),
        corrections: None,
        writes_gradebook,
        writes_template: true,
        overwrites: settings.overwrites,
        zeroes_missing: settings.zeroes_missing,
        finds_fixes: true,
    })
}

/// One bad row stops the command. Here it must not hide the class, so it is set aside.
struct Trial<'a> {
    work: &'a ClassWork,
    applied: Vec<usize>,
    set_aside: Vec<(usize, Trouble)>,
}

impl Trial<'_> {
    fn grade(
        &mut self,
        name: &str,
        contents: &Contents,
        mut set: Assignment,
        options: &Options,
        host: &dyn Host,
    ) -> Result<Class, Trouble> {
        loop {
            let bytes =
                as_corrections(self.applied.iter().map(|&it| &self.work.decisions[it]), &set);
            let corrections =
                (!self.applied.is_empty()).then(|| NamedFile { name: String::new(), bytes });
            let options = Options { corrections, ..options.clone() };
            let asked_points = options.points;
            match grade::grade(name, contents.clone(), set, options) {
                Ok(class) if !self.sets_scores_aside(class.assignment.points) => return Ok(class),
                Ok(_) => {}
                Err(
                    refusal @ Refusal::Corrections {
                        problem: CorrectionProblem::InRow(row, _), ..
                    },
                ) => {
                    self.set_aside
                        .push((self.applied.remove((row - FIRST_ROW) as usize), refusal.into()));
                }
                Err(
                    refusal @ Refusal::Roster {
                        problem: RosterProblem::PastMaximum { maximum, .. },
                        ..
                    },
                ) => {
                    if !self.sets_scores_aside(asked_points.unwrap_or(maximum)) {
                        return Err(refusal.into());
                    }
                }
                Err(refusal) => return Err(refusal.into()),
            }
            // Grading has used it up.
            set = assignment(self.work, host)?;
        }
    }

    /// 8 out of 10 must not become 8 out of 100.
    fn sets_scores_aside(&mut self, now: Points) -> bool {
        let before = self.applied.len();
        self.applied.retain(|&index| match &self.work.decisions[index].ruling {
            Ruling::Score { full, .. } if Points::of_score(full) != Some(now) => {
                self.set_aside
                    .push((index, Why::OtherFullMarks { then: full.clone(), now }.into()));
                false
            }
            _ => true,
        });
        self.applied.len() < before
    }
}

/// It goes by name: a missing student's id is the roster's, and becomes the download's once they
/// hand in.
pub(super) fn key_of(name: &str, earlier_namesakes: usize) -> String {
    format!("{earlier_namesakes} {name}")
}

fn keys(students: &[Student]) -> Vec<String> {
    let mut counts = HashMap::<&str, usize>::new();
    let mut keys = Vec::new();
    for student in students {
        let earlier = counts.entry(&student.name).or_default();
        keys.push(key_of(&student.name, *earlier));
        *earlier += 1;
    }
    keys
}
