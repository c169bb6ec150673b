//! Saved work of format 1 tied each decision to a student and to whole files. Only a marked class
//! shows which pieces were meant, so the decisions are tied to those when it is first marked.

use std::collections::HashMap;

use super::decide::{about, gift};
use super::decisions::{Decision, Ruling};
use super::marking::Marked;
use super::work::Marking;
use crate::grade::model::Digest;
use crate::grade::{Review, Student};
use crate::read::digest_of;
use crate::text::joined;

/// There is none if it is up to date.
pub(super) fn upgraded(marked: &Marked) -> Option<Marking> {
    let (work, class) = (&marked.work, &marked.grades.class);
    let old_digest =
        |decision: &Decision| Digest::read(&decision.digest).filter(|it| it.is_of_files);
    let mut in_force = HashMap::new();
    for student in
        class.students.iter().filter(|_| work.decisions.iter().any(|it| old_digest(it).is_some()))
    {
        let stale = marked.stale_decisions(student);
        let current = marked.decisions_about(student).into_iter().filter(|it| !stale.contains(it));
        in_force.extend(current.map(|index| (index, student)));
    }

    let mut decisions = Vec::new();
    for (index, decision) in work.decisions.iter().enumerate() {
        match (old_digest(decision), in_force.get(&index), &decision.ruling) {
            (Some(_), Some(student), Ruling::File { file }) => {
                let pieces = student.handle.pieces.iter().filter(|piece| {
                    let rest = piece.label.strip_prefix(file.as_str());
                    rest.is_some_and(|rest| rest.is_empty() || rest.starts_with(['/', '#', '@']))
                });
                let gifts =
                    Vec::from_iter(pieces.map(|piece| gift(piece, &student.name, &decision.id)));
                decisions
                    .extend(gifts.is_empty().then(|| decision.clone()).into_iter().chain(gifts));
            }
            // A gift names its page, so its digest has only to know the file.
            (None, ..) | (_, _, Ruling::File { .. }) => decisions.push(decision.clone()),
            // One that is held back must not return for another page of the same pile.
            (Some(digest), student, ruling) => {
                let tied = student.and_then(|it| about(it, ruling.clone(), &class.assignment).ok());
                let digest = digest.of_pieces_only().to_string();
                decisions.push(tied.unwrap_or_else(|| Decision { digest, ..decision.clone() }));
            }
        }
    }
    for student in class.students.iter().filter(|_| !work.accepted.is_empty()) {
        let known = Vec::from_iter(student.reviews.iter().filter(|it| was_in_format_1(it)));
        let doubts = Vec::from_iter(known.iter().filter_map(|review| review.code()));
        if !doubts.is_empty() && work.accepted.contains(&fingerprint(student, &known)) {
            decisions.extend(about(student, Ruling::Looked { doubts }, &class.assignment));
        }
    }
    let new = Marking { decisions, accepted: Vec::new(), ..work.clone() };
    (new != *work).then_some(new)
}

fn was_in_format_1(review: &Review) -> bool {
    !matches!(
        review,
        Review::ZeroDespiteStatus { .. }
            | Review::ZeroThoughTaken { .. }
            | Review::GivenAgainstEvidence { .. }
            | Review::SentByAnother { .. }
            | Review::MarkLocked
            | Review::NamesAClassmate { .. }
            | Review::ZeroForAnOddRow
    )
}

/// What format 1 kept of a case that was accepted. It goes by the doubts' words as they were then.
fn fingerprint(student: &Student, doubts: &[&Review]) -> String {
    let words = joined(doubts, " ").replace("different answers", "different full answers");
    let text = format!("{} {} {words}", student.name, student.handle.digest_of_files);
    format!("{:016x}", digest_of(text.as_bytes()))
}
