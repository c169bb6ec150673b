//! What could not be read, and whether it may be the student's real answer.

use std::cmp::Reverse;

use super::choosing::Candidate;
use crate::grade::model::{Found, Sent};
use crate::read::{Cause, Fault, FaultKind};
use crate::sudoku::Status;

pub(super) struct Trouble<'a> {
    pub sent: &'a Sent<'a>,
    pub fault: Fault,
}

impl Trouble<'_> {
    /// To a teacher, a photo is something that we could not read, not a badly written grid.
    pub(super) fn status(&self) -> Status {
        if self.fault.kind() == FaultKind::NotText {
            Status::Unreadable
        } else {
            self.fault.status()
        }
    }

    /// Larger where it is more likely that an answer hides behind it.
    fn weight(&self) -> u8 {
        match self.fault.kind() {
            FaultKind::NoGrid => 0,
            FaultKind::BrokenGrid => 1,
            FaultKind::NotText => 2,
            _ => 3,
        }
    }
}

/// Whatever may hide an answer. With no grid at all, even a harmless file is worth naming.
pub(super) fn troubles<'a>(items: &'a [Sent<'a>], has_grid: bool) -> Vec<Trouble<'a>> {
    let serious = Vec::from_iter(items.iter().filter_map(serious));
    if has_grid || !serious.is_empty() {
        return serious;
    }
    // The last, since a Blackboard receipt sorts before the files that it lists.
    let harmless = items.iter().filter_map(harmless);
    Vec::from_iter(harmless.max_by_key(|trouble| (Reverse(trouble.weight()), trouble.sent.attempt)))
}

fn serious<'a>(sent: &'a Sent<'a>) -> Option<Trouble<'a>> {
    let fault = match &sent.item.found {
        Found::Fault(fault) if fault.kind() != FaultKind::NoGrid => fault.clone(),
        Found::Picture => Cause::HoldsPicture.fault(),
        _ => return None,
    };
    Some(Trouble { sent, fault })
}

fn harmless<'a>(sent: &'a Sent<'a>) -> Option<Trouble<'a>> {
    let fault = match &sent.item.found {
        Found::Fault(fault) => fault.clone(),
        Found::EarlierReport => Cause::OwnReport.fault(),
        Found::NotRead => Cause::NothingOpened.fault(),
        _ => return None,
    };
    Some(Trouble { sent, fault })
}

/// Why the best grid's score cannot be trusted. Full marks stand whatever is beside them, and what
/// came before the attempt that counts was replaced by the student.
pub(super) fn doubt<'a>(
    best: Option<&Candidate>,
    troubles: &'a [Trouble<'a>],
) -> Option<&'a Trouble<'a>> {
    if best.is_some_and(|best| best.verdict.status() == Status::Valid) {
        return None;
    }
    let since = best.map_or(0, |best| best.sent.attempt);
    let beside = troubles.iter().filter(|trouble| trouble.sent.attempt >= since);
    beside.rev().max_by_key(|trouble| (trouble.sent.attempt, trouble.weight()))
}
