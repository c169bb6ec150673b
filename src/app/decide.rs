//! What the teacher does to a case, and the decisions that it leaves.

use serde::Deserialize;
use tsify::Tsify;

use super::case::stale_decisions;
use super::decisions::{Decision, Ruling};
use super::marking::Marked;
use super::overview::{brief, fingerprint};
use super::trouble::{Trouble, Why};
use super::work::ClassWork;
use crate::grade::model::Digest;
use crate::grade::{Points, Student};

/// Puzzles, cells and copies count from 0.
#[derive(Deserialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Action {
    /// Each is a position in reading order, and its number.
    Cells {
        puzzle: usize,
        cells: Vec<(usize, u8)>,
    },
    Grid {
        puzzle: usize,
        numbers: Vec<u8>,
    },
    /// An empty text takes the earlier one back.
    Score {
        text: String,
    },
    Comment {
        text: String,
    },
    /// With no file named, all of theirs.
    Give {
        file: Option<String>,
        owner: String,
    },
    Copy {
        copy: usize,
    },
    /// It is right as it stands.
    Accept,
    /// Stale decisions hold for the work as it is now, or are dropped.
    Renew,
    DropStale,
    /// Every decision about them is taken back.
    Reset,
}

/// The new work, and how many of its last decisions are new.
pub(super) fn decided(
    marked: &Marked,
    student: &Student,
    action: Action,
) -> Result<(ClassWork, usize), Trouble> {
    let (mut work, assignment) = (marked.work.clone(), &marked.grades.class.assignment);
    let (own, stale) = (marked.decisions_about(student), stale_decisions(student, marked));
    let name_of = |puzzle| assignment.name_among_several(puzzle).map(str::to_owned);
    let about = |ruling| {
        let id = student.handle.id.clone().ok_or(Why::Nameless)?;
        Ok::<_, Why>(Decision {
            student: student.name.clone(),
            id,
            digest: student.handle.digest.to_string(),
            ruling,
        })
    };
    let (mut new, mut dropped) = (Vec::new(), Vec::new());
    match action {
        Action::Cells { puzzle, cells } => {
            for (index, number) in cells {
                let cell = assignment.shape().cell_at(index);
                new.push(about(Ruling::Cell {
                    puzzle: name_of(puzzle),
                    row: cell.row,
                    column: cell.column,
                    number,
                })?);
            }
        }
        Action::Grid { puzzle, numbers } => {
            new.push(about(Ruling::Grid { puzzle: name_of(puzzle), numbers })?)
        }
        Action::Score { text } => {
            let score = text.trim().to_owned();
            if Points::of_score(&score) > Some(assignment.points) {
                return Err(Why::AboveFullMarks(assignment.points).into());
            }
            new.push(about(Ruling::Score { score, full: brief(assignment.points) })?);
        }
        Action::Comment { text } => {
            new.push(about(Ruling::Comment { text: text.trim().to_owned() })?)
        }
        Action::Copy { copy } => new.push(about(Ruling::Copy { copy })?),
        Action::Give { file, owner } => return Ok(given(marked, student, file.as_deref(), &owner)),
        Action::Accept => work.accepted.push(fingerprint(student)),
        Action::Renew => {
            for &index in &stale {
                new.push(about(work.decisions[index].ruling.clone())?);
            }
        }
        Action::DropStale => dropped = stale.clone(),
        Action::Reset => dropped = own.clone(),
    }
    // One that was set aside gives way too, or else it might come back and contradict the new one.
    let set_aside = marked.set_aside.iter().map(|&(index, _)| index);
    let earlier = own
        .into_iter()
        .chain(set_aside.filter(|&it| Some(&work.decisions[it].id) == student.handle.id.as_ref()));
    dropped.extend(earlier.filter(|&it| {
        let old = &work.decisions[it].ruling;
        new.iter().any(|new| new.ruling == *old || new.ruling.supersedes(old))
    }));
    new.retain(|it| match &it.ruling {
        Ruling::Score { score: text, .. } | Ruling::Comment { text } => !text.is_empty(),
        _ => true,
    });
    Ok(replacing(work, &dropped, new))
}

/// What was decided about work that nobody had claimed goes with it to its owner.
fn given(
    marked: &Marked,
    student: &Student,
    file: Option<&str>,
    owner: &str,
) -> (ClassWork, usize) {
    let (handle, class) = (&student.handle, &marked.grades.class);
    let each = handle.files.iter().filter(|it| file.is_none_or(|file| it.label == file));
    let files = match file.is_none() && !handle.unclaimed.is_empty() {
        true => handle.unclaimed.clone(),
        false => each.map(|it| (it.label.clone(), it.digest)).collect(),
    };
    let receiver = class.students.iter().find(|it| it.handle.id.as_deref() == Some(owner));
    let name = receiver.map(|it| &it.name);
    let name = name.or(class.stand_ins.iter().find(|it| it.id == owner).map(|it| &it.name));
    let for_owner = |digest, ruling| Decision {
        student: name.map_or(owner, |it| it).to_owned(),
        id: owner.to_owned(),
        digest,
        ruling,
    };
    let mut new = Vec::from_iter(
        files
            .into_iter()
            .map(|(file, digest)| for_owner(digest.to_string(), Ruling::File { file })),
    );

    let decisions = &marked.work.decisions;
    let is_regiven = |old: &Decision| new.iter().any(|it| it.ruling == old.ruling);
    let mut dropped = Vec::from_iter((0..decisions.len()).filter(|&it| is_regiven(&decisions[it])));
    if file.is_none() || handle.files.len() == 1 {
        for index in marked.decisions_about(student) {
            let Decision { digest, ruling, .. } = decisions[index].clone();
            let is_of_the_work = matches!(ruling, Ruling::Cell { .. } | Ruling::Grid { .. });
            if is_of_the_work || !handle.unclaimed.is_empty() {
                dropped.push(index);
                new.push(for_owner(digest, ruling));
            }
        }
    }
    // A 0 for having sent nothing must not stand, unasked, for the work that has now turned up.
    let mut work = marked.work.clone();
    for index in receiver.into_iter().flat_map(|it| marked.decisions_about(it)) {
        let decision = &mut work.decisions[index];
        if matches!(
            decision.ruling,
            Ruling::Score { .. } | Ruling::Grid { .. } | Ruling::Cell { .. }
        ) {
            decision.digest = Digest::default().to_string();
        }
    }
    replacing(work, &dropped, new)
}

fn replacing(mut work: ClassWork, dropped: &[usize], new: Vec<Decision>) -> (ClassWork, usize) {
    let count = new.len();
    let kept = work.decisions.into_iter().enumerate().filter(|(index, _)| !dropped.contains(index));
    work.decisions = kept.map(|(_, decision)| decision).chain(new).collect();
    (work, count)
}
