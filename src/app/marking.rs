//! From the teacher's files and decisions to a graded class, by the command's own steps.

use std::collections::{BTreeMap, HashMap};

use serde::Serialize;
use tsify::Tsify;

use super::assignment::assignment_in;
use super::grid_input::plain_sketch;
use super::host::Host;
use super::merging::{Origins, merge};
use super::read_cache::ReadCache;
use super::trouble::{Trouble, Why};
use super::work::{Kind, Marking, Pupils, Role, Source};
use crate::grade::import::Choices;
use crate::grade::model::{Decision, Refusal, RowProblem};
use crate::grade::{
    self, Assignment, Decisions, Layout, NamedFile, Options, Points, Review, SetPuzzle, Student,
};
use crate::messages::{Audience, Language, say};
use crate::read::{Opener, puzzle};
use crate::report::Sketch;
use crate::run::{Grades, grading_opener};
use crate::sudoku::Shape;
use crate::text::{joined, split_extension};
use crate::unpack::Filter;

/// That of the first decision in a file of corrections, under its header.
const FIRST_ROW: u64 = 2;

pub(super) struct Marked {
    pub work: Marking,
    pub grades: Grades,
    pub origins: Origins,
    /// For each student, what they are known by from one marking to the next.
    pub keys: Vec<String>,
    /// For each row of the corrections, its decision.
    applied: Vec<usize>,
    /// Decisions that no longer fit the class. They are kept, and may fit again.
    pub set_aside: Vec<(usize, Trouble)>,
}

impl Marked {
    pub(super) fn language(&self) -> Language {
        self.grades.class.assignment.audience.language
    }

    /// For all that is said of it from now on.
    pub(super) fn set_language(&mut self, language: Language) {
        self.grades.class.assignment.audience = Audience::plain(language);
    }

    pub(super) fn student(&self, key: &str) -> Result<&Student, Trouble> {
        let index = self.keys.iter().position(|it| it == key).ok_or(Why::StudentGone)?;
        Ok(&self.grades.class.students[index])
    }

    pub(super) fn decision_in(&self, row: u64) -> usize {
        self.applied[(row - FIRST_ROW) as usize]
    }

    /// With those about the pieces that they have.
    pub(super) fn decisions_about(&self, student: &Student) -> Vec<usize> {
        let mut all = Vec::from_iter(student.rulings.rows.iter().map(|&row| self.decision_in(row)));
        all.sort_unstable();
        all.dedup();
        all
    }

    pub(super) fn stale_decisions(&self, student: &Student) -> Vec<usize> {
        let stale = student.reviews.iter().filter_map(|review| match review {
            Review::CorrectionStale { row } => Some(self.decision_in(*row)),
            _ => None,
        });
        stale.collect()
    }

    /// Those that were not set aside, as grading has understood them.
    pub(super) fn in_grading(&self) -> &[Decision] {
        self.grades.class.decided.as_ref().map_or(&[], |decided| &decided.all)
    }

    /// What the file of a decision is called now.
    pub(super) fn label_now(&self, decision: usize) -> Option<&str> {
        let mut all = self.in_grading().iter();
        all.find(|it| self.decision_in(it.row) == decision).map(|it| it.file.as_str())
    }
}

pub(super) fn mark(
    work: &Marking,
    read_cache: &mut ReadCache,
    host: &dyn Host,
) -> Result<Marked, Trouble> {
    require_clear_roles(work)?;
    let (mut set, options) = (assignment(work, host)?, options(work, host)?);
    let name = match Vec::from_iter(work.answers())[..] {
        [] => return Err(Why::NoAnswers.into()),
        [(_, only)] => &only.name,
        _ => &say!(what_you_added).text(host.language()),
    };
    let opener = grading_opener(&set, &options, Filter::default());
    let (contents, origins) = merge(work, read_cache.contents(work, &opener, host)?)?;

    // One unclear row stops the command. Here it must not hide the class, so it is set aside.
    let mut set_aside = BTreeMap::new();
    loop {
        let (mut applied, mut typed) = (Vec::new(), Vec::new());
        for (index, decision) in work.decisions.iter().enumerate() {
            match decision.for_grading(FIRST_ROW + applied.len() as u64, &set) {
                _ if set_aside.contains_key(&index) => {}
                Ok(decision) => {
                    applied.push(index);
                    typed.push(decision);
                }
                Err(problem) => _ = set_aside.insert(index, problem),
            }
        }
        let decisions = (!typed.is_empty()).then_some(Decisions::Typed(typed));
        let mut class =
            grade::grade(name, contents.clone(), set, Options { decisions, ..options.clone() })?;
        let unclear = class.decided.as_ref().map_or(&[][..], |decided| &decided.unclear);
        if unclear.is_empty() {
            class.require_right_puzzle()?;
            // The mark that stands in for one of hers must not look settled.
            for (&index, _) in
                set_aside.iter().filter(|(_, why)| matches!(why, RowProblem::OtherFullMarks { .. }))
            {
                let row = FIRST_ROW + applied.len() as u64;
                applied.push(index);
                for student in
                    class.students.iter_mut().filter(|it| work.decisions[index].is_about(it))
                {
                    student.reviews.push(Review::CorrectionStale { row });
                }
            }
            let set_aside =
                set_aside.into_iter().map(|(index, why)| (index, Why::Unclear(why).into()));
            let (keys, has_gradebook) = (keys(&class.students), options.writes_gradebook);
            let (work, grades) = (work.clone(), Grades { class, has_gradebook });
            return Ok(Marked {
                work,
                grades,
                origins,
                keys,
                applied,
                set_aside: set_aside.collect(),
            });
        }
        let decision_in = |row: u64| applied[(row - FIRST_ROW) as usize];
        set_aside.extend(unclear.iter().map(|(row, problem)| (decision_in(*row), problem.clone())));
        // Grading has used it up.
        set = assignment(work, host)?;
    }
}

fn require_clear_roles(work: &Marking) -> Result<(), Why> {
    let one_only = [Role::Assignment, Role::Roster];
    let puzzles = work.having(Role::Puzzle);
    let second =
        puzzles.clone().filter(|(_, it)| it.is_unclear && puzzles.clone().count() > 1).last();
    if let Some(role) = one_only.into_iter().find(|&role| work.having(role).count() > 1) {
        Err(Why::Several(role))
    } else if let Some((source, it)) = second {
        let earlier = joined(puzzles.filter(|(at, _)| *at != source).map(|(_, it)| &it.name), ", ");
        Err(Why::SecondPuzzle { source, name: it.name.clone(), earlier })
    } else if let Some((source, it)) =
        work.answers().find(|(_, it)| it.is_unclear && it.kind != Kind::File)
    {
        Err(Why::OneOrMany { source, name: it.name.clone() })
    } else if work.answers().any(|(_, it)| it.is_unclear) {
        Err(Why::MayBeThePuzzle)
    } else {
        Ok(())
    }
}

fn named_file(work: &Marking, role: Role, host: &dyn Host) -> Result<Option<NamedFile>, Trouble> {
    let Some((_, source)) = work.having(role).next() else { return Ok(None) };
    let bytes = match role {
        Role::Assignment => assignment_in(source, host)?,
        _ => source.files.first().ok_or(Why::Lost)?.bytes(host)?,
    };
    Ok(Some(NamedFile { name: source.name.clone(), bytes }))
}

fn assignment(work: &Marking, host: &dyn Host) -> Result<Assignment, Trouble> {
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
    Ok(assignment?)
}

/// That of the marking itself where it has worksheets, so that each page is read once.
pub(super) fn opener_for_codes(work: &Marking, host: &dyn Host) -> Result<Opener, Trouble> {
    let own = assignment(work, host).ok().filter(|it| it.homework.is_some());
    let any = || Assignment::new(Vec::new(), Shape::default(), Default::default());
    let options = Options { writes_template: true, keeps_pages: true, ..Options::default() };
    let mut opener = grading_opener(&own.map_or_else(any, Ok)?, &options, Filter::default());
    opener.sought.wants_codes = true;
    Ok(opener)
}

/// Each puzzle that was added as a file, with its name, for the teacher to check.
#[derive(Serialize, Tsify)]
pub struct SetPuzzles(Vec<(String, Sketch)>);

pub fn set_puzzles(work: &Marking, host: &dyn Host) -> SetPuzzles {
    let sketch = |(_, source): (usize, &Source)| {
        let puzzle = puzzle::open(&*source.files.first()?.bytes(host).ok()?, None, None).ok()?;
        Some((source.name.clone(), plain_sketch(&puzzle, puzzle.givens(), host.language())))
    };
    SetPuzzles(work.having(Role::Puzzle).filter_map(sketch).collect())
}

pub fn check_full_marks(text: &str) -> Result<(), Trouble> {
    Ok(full_marks(text).map(drop)?)
}

/// An empty text leaves them to others.
pub(super) fn full_marks(text: &str) -> Result<Option<Points>, Refusal> {
    let text = Some(text.trim()).filter(|text| !text.is_empty());
    text.map(str::parse).transpose().map_err(|_| Refusal::PointsOutOfRange)
}

fn options(work: &Marking, host: &dyn Host) -> Result<Options, Trouble> {
    let settings = work.settings.clone();
    let roster = named_file(work, Role::Roster, host)?;
    let is_a_form = work.has(Role::Responses);
    let writes_gradebook = roster.is_some() && !settings.skips_gradebook;
    // A form may come zipped, as Google gives it.
    let may_be_a_form = is_a_form || work.has(Role::Download) || work.answers().count() == 1;
    let filled = |text: String| (work.has(Role::Roster) && !text.trim().is_empty()).then_some(text);
    let new_column = filled(settings.new_column).filter(|_| writes_gradebook);
    Ok(Options {
        layout: is_a_form.then(Layout::of_a_form),
        choices: Choices {
            task: settings.task.filter(|_| !is_a_form),
            answer_field: settings.answer_field.filter(|_| may_be_a_form),
            id_field: settings.id_field.filter(|_| may_be_a_form),
        },
        points: full_marks(&settings.points)?,
        roster,
        pupils: work.pupils.as_ref().map(Pupils::holders),
        newcomers: work.newcomers.clone(),
        name_columns: work
            .having(Role::Roster)
            .flat_map(|(_, it)| it.name_columns.clone())
            .collect(),
        column: filled(settings.column).filter(|_| new_column.is_none()),
        new_column,
        decisions: None,
        writes_gradebook,
        writes_template: true,
        overwrites: settings.overwrites,
        zeroes_missing: settings.zeroes_missing,
        finds_fixes: true,
        keeps_pages: true,
    })
}

pub(super) fn key_of_listed(roster_row: usize) -> String {
    format!("row {roster_row}")
}

/// A row of the list, or else a name. An id would change once a missing student hands in.
fn keys(students: &[Student]) -> Vec<String> {
    let mut counts = HashMap::<&str, usize>::new();
    let mut keys = Vec::new();
    for student in students {
        keys.push(student.roster_row.map(key_of_listed).unwrap_or_else(|| {
            let count = counts.entry(&student.name).or_default();
            *count += 1;
            format!("{count} {}", student.name)
        }));
    }
    keys
}
