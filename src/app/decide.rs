//! What the teacher does to a case, and the decisions that it leaves. What a cell says belongs to
//! its piece. A mark belongs to a student together with the pieces that they had.

use serde::Deserialize;
use tsify::Tsify;

use super::decisions::{Decision, Ruling};
use super::marking::Marked;
use super::overview::brief;
use super::trouble::{Trouble, Why};
use super::work::Marking;
use crate::grade::model::{Piece, Score};
use crate::grade::{Assignment, Points, Review, Student};
use crate::text::{joined, printable};

/// Puzzles, cells and copies count from 0. A file goes by its label.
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
    /// As `Give`, to somebody who may be on no list.
    Name {
        file: Option<String>,
        name: String,
    },
    LeaveOut {
        file: String,
    },
    Excuse,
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

/// The places of the decisions that go, and those that come.
type Effects = (Vec<usize>, Vec<Decision>);

/// The new work, and how many of its last decisions are new. Each action has the key of its student.
pub(super) fn decided<'a>(
    marked: &Marked,
    actions: impl IntoIterator<Item = (&'a str, Action)>,
) -> Result<(Marking, usize), Trouble> {
    let (mut work, mut dropped, mut new) = (marked.work.clone(), Vec::new(), Vec::new());
    for (student, action) in actions {
        if let Action::Name { name, .. } = &action
            && !work.newcomers.contains(&as_a_name(name))
        {
            work.newcomers.push(as_a_name(name));
        }
        let (going, coming) = effects(marked, marked.student(student)?, action)?;
        dropped.extend(going);
        new.extend(coming);
    }
    let count = new.len();
    let kept = work.decisions.into_iter().enumerate().filter(|(index, _)| !dropped.contains(index));
    work.decisions = kept.map(|(_, decision)| decision).chain(new).collect();
    Ok((work, count))
}

fn effects(marked: &Marked, student: &Student, action: Action) -> Result<Effects, Trouble> {
    let (assignment, decisions) = (&marked.grades.class.assignment, &marked.work.decisions);
    let (own, stale) = (marked.decisions_about(student), marked.stale_decisions(student));
    let name_of = |puzzle| assignment.name_among_several(puzzle).map(str::to_owned);
    let about = |ruling| about(student, ruling, assignment);
    let (mut new, mut dropped) = (Vec::new(), Vec::new());
    match action {
        Action::Cells { puzzle, cells } => {
            for (index, number) in cells {
                let cell = assignment.shape().cell_at(index);
                let (puzzle, row, column) = (name_of(puzzle), cell.row, cell.column);
                new.push(about(Ruling::Cell { puzzle, row, column, number })?);
            }
        }
        Action::Grid { puzzle, numbers } => {
            new.push(about(Ruling::Grid { puzzle: name_of(puzzle), numbers })?)
        }
        Action::Score { text } => {
            let (score, full) = (text.trim().to_owned(), assignment.points);
            if Score::read(&score).is_some_and(|score| score.out_of(full) > full) {
                return Err(Why::AboveFullMarks(full).into());
            }
            new.push(about(Ruling::Score { score, full: brief(full) })?);
        }
        Action::Comment { text } => {
            new.push(about(Ruling::Comment { text: text.trim().to_owned() })?)
        }
        Action::Copy { copy } => new.push(about(Ruling::Copy { copy })?),
        Action::Give { file, owner } => {
            let class = &marked.grades.class;
            let receiver = class.students.iter().find(|it| it.handle.id.as_ref() == Some(&owner));
            let stand_in = || class.stand_ins.iter().find(|it| it.id == owner).map(|it| &it.name);
            let name = receiver.map(|it| &it.name).or_else(stand_in).ok_or(Why::StudentGone)?;
            return given(marked, student, file.as_deref(), name, &owner);
        }
        Action::Name { file, name } => {
            let name = as_a_name(&name);
            return given(marked, student, file.as_deref(), &name, &name);
        }
        Action::Excuse => new.push(about(Ruling::Excuse)?),
        Action::LeaveOut { file } => {
            let piece = student.handle.pieces.iter().find(|piece| piece.label == file);
            new.push(of_piece(student, piece.ok_or(Why::StudentGone)?, Ruling::LeaveOut));
        }
        Action::Accept => {
            let doubts = student.reviews.iter().chain(&student.looked_at).filter_map(Review::code);
            let doubts = Vec::from_iter(doubts);
            new.extend((!doubts.is_empty()).then(|| about(Ruling::Looked { doubts })).transpose()?);
        }
        Action::Renew => {
            for &index in &stale {
                new.extend(renewed(&decisions[index], student, marked)?);
            }
            dropped = stale;
        }
        Action::DropStale => dropped = stale,
        Action::Reset => dropped = own.clone(),
    }
    // One that was set aside gives way too, or else it might come back and contradict the new one.
    let is_theirs = |&index: &usize| decisions[index].is_about(student);
    let set_aside = marked.set_aside.iter().map(|&(index, _)| index).filter(is_theirs);
    let is_superseded = |&index: &usize| new.iter().any(|new| new.supersedes(&decisions[index]));
    dropped.extend(own.into_iter().chain(set_aside).filter(is_superseded));
    new.retain(|decision| match &decision.ruling {
        Ruling::Score { score: text, .. } | Ruling::Comment { text } => !text.is_empty(),
        _ => true,
    });
    Ok((dropped, new))
}

fn as_a_name(typed: &str) -> String {
    printable(&joined(typed.split_whitespace(), " ")).into_owned()
}

/// Ties a ruling to what it is about, as the student's work now stands.
pub(super) fn about(
    student: &Student,
    ruling: Ruling,
    assignment: &Assignment,
) -> Result<Decision, Why> {
    let handle = &student.handle;
    if let Ruling::Cell { puzzle, .. } | Ruling::Grid { puzzle, .. } = &ruling {
        let place = assignment.puzzles.iter().position(|it| Some(&it.name) == puzzle.as_ref());
        let part = student.parts.get(place.unwrap_or(0));
        if let Some(source) = part.and_then(|part| part.source.as_deref()) {
            return Ok(of_piece(student, source, ruling));
        }
    }
    let digest = handle.digest.to_string();
    match handle.pieces.first().filter(|_| handle.is_nameless) {
        // It goes to whoever turns out to have just this work.
        Some(first) => Ok(Decision { digest, ..of_piece(student, first, ruling) }),
        None => {
            let id = handle.id.clone().ok_or(Why::Nameless)?;
            Ok(Decision { student: student.name.clone(), id, piece: None, digest, ruling })
        }
    }
}

fn of_piece(holder: &Student, piece: &Piece, ruling: Ruling) -> Decision {
    let (student, digest) = (holder.name.clone(), piece.digest.to_string());
    Decision { student, id: String::new(), piece: Some(piece.label.clone()), digest, ruling }
}

pub(super) fn gift(piece: &Piece, name: &str, id: &str) -> Decision {
    let (digest, ruling) = (piece.digest.to_string(), Ruling::File { file: piece.label.clone() });
    Decision { student: name.to_owned(), id: id.to_owned(), piece: None, digest, ruling }
}

/// There is none if it is about a piece that is gone.
fn renewed(stale: &Decision, student: &Student, marked: &Marked) -> Result<Option<Decision>, Why> {
    let class = &marked.grades.class;
    let mut pieces = class.students.iter().flat_map(|student| &student.handle.pieces);
    Ok(match &stale.ruling {
        Ruling::File { file } => {
            pieces.find(|piece| piece.label == *file).map(|it| gift(it, &stale.student, &stale.id))
        }
        Ruling::LeaveOut => {
            let piece = pieces.find(|piece| Some(&piece.label) == stale.piece.as_ref());
            piece.map(|piece| of_piece(student, piece, Ruling::LeaveOut))
        }
        // It keeps its worth: 80 out of 100 becomes 8 out of 10.
        Ruling::Score { score, full } => {
            let (now, then) = (class.assignment.points, Points::of_score(full));
            let score = match (Score::read(score), then) {
                (Some(Score::Points(points, _)), Some(then)) if then != now => {
                    brief(now.share(points.as_f64() / then.as_f64()))
                }
                _ => score.clone(),
            };
            Some(about(student, Ruling::Score { score, full: brief(now) }, &class.assignment)?)
        }
        Ruling::Excuse if student.status.is_some() => None,
        ruling => Some(about(student, ruling.clone(), &class.assignment)?),
    })
}

fn given(
    marked: &Marked,
    student: &Student,
    file: Option<&str>,
    name: &str,
    owner: &str,
) -> Result<Effects, Trouble> {
    let (handle, class, decisions) =
        (&student.handle, &marked.grades.class, &marked.work.decisions);
    let pieces = handle.pieces.iter().filter(|piece| file.is_none_or(|file| piece.label == file));
    let mut new = Vec::from_iter(pieces.clone().map(|piece| gift(piece, name, owner)));

    let is_regiven = |&index: &usize| {
        let Ruling::File { file } = &decisions[index].ruling else { return false };
        let label = marked.label_now(index).unwrap_or(file);
        let whole = label.rsplit_once('@').map_or(label, |(whole, _)| whole);
        pieces.clone().any(|piece| [label, whole].contains(&&*piece.label))
    };
    let mut dropped = Vec::from_iter((0..decisions.len()).filter(is_regiven));
    // The work may have had a name of its own when she marked it, before the list said otherwise.
    if handle.is_nameless && pieces.count() == handle.pieces.len() {
        let stale = marked.stale_decisions(student);
        for index in marked.decisions_about(student).into_iter().filter(|it| !stale.contains(it)) {
            let Decision { piece, ruling, .. } = &decisions[index];
            if piece.is_none() && !matches!(ruling, Ruling::File { .. } | Ruling::Looked { .. }) {
                dropped.push(index);
                new.push(about(student, ruling.clone(), &class.assignment)?);
            }
        }
    }
    Ok((dropped, new))
}
