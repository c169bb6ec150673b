//! What could not be read, and whether it may be the student's real answer.

use std::cmp::Reverse;

use super::choosing::Candidate;
use crate::grade::model::{Assignment, Code, Found, Sent};
use crate::read::{Cause, Fault, FaultKind};
use crate::sudoku::Status;
use crate::text::has_extension;
use crate::unpack::{Binary, Error};

/// What compilers and editors leave beside a program, by its extension or by its content.
const BY_PRODUCTS: [&str; 22] = [
    "pyc", "pyo", "class", "o", "obj", "a", "lib", "so", "dll", "dylib", "exe", "pdb", "ilk",
    "rlib", "rmeta", "wasm", "elf", "mach", "hi", "swp", "ttf", "woff",
];

pub(super) struct Trouble<'a> {
    pub sent: &'a Sent,
    pub fault: Fault,
}

impl Trouble<'_> {
    /// To a teacher, a photo with no grid is something that we could not read, not a badly written grid.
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
pub(super) fn troubles<'a>(
    items: &'a [Sent],
    has_grid: bool,
    assignment: &Assignment,
) -> Vec<Trouble<'a>> {
    let serious = Vec::from_iter(items.iter().filter_map(|sent| serious(sent, assignment)));
    if has_grid || !serious.is_empty() {
        return serious;
    }
    // The last, since a Blackboard receipt sorts before the files that it lists.
    let harmless = items.iter().filter_map(harmless);
    Vec::from_iter(harmless.max_by_key(|trouble| (Reverse(trouble.weight()), trouble.sent.attempt)))
}

fn serious<'a>(sent: &'a Sent, assignment: &Assignment) -> Option<Trouble<'a>> {
    let fault = match &sent.item.found {
        _ if assignment.code_of(&sent.item) == Some(Code::OfOtherHomework) => {
            Cause::OtherHomework.fault()
        }
        Found::Fault(fault) if fault.kind() != FaultKind::NoGrid && !is_by_product(sent, fault) => {
            fault.clone()
        }
        Found::Fault(fault) if fault.kind() == FaultKind::NoGrid && is_link(sent) => {
            Cause::Link.fault()
        }
        Found::Fault(_) if has_extension(&sent.item.path, &["eml"]) => Cause::Email.fault(),
        Found::Fault(fault) if fault.cause == Cause::OnlyLink => Cause::Link.fault(),
        Found::Picture => Cause::HoldsPicture.fault(),
        _ => return None,
    };
    Some(Trouble { sent, fault })
}

fn is_link(sent: &Sent) -> bool {
    let path = &sent.item.path;
    has_extension(path, &["svg", "url", "webloc", "gdoc", "gsheet", "gdraw", "icloud"])
        || path.ends_with("_link.html")
}

/// A photo or a document may be the answer whatever it is called, but a program's bytes are not.
fn is_by_product(sent: &Sent, fault: &Fault) -> bool {
    match fault.cause {
        Cause::Unpacking(Error::NotText(Binary::Other(kind))) => BY_PRODUCTS.contains(&kind),
        Cause::Unpacking(Error::NotText(Binary::Unknown)) => {
            has_extension(&sent.item.path, &BY_PRODUCTS)
        }
        _ => false,
    }
}

fn harmless<'a>(sent: &'a Sent) -> Option<Trouble<'a>> {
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
    troubles: impl DoubleEndedIterator<Item = &'a Trouble<'a>>,
) -> Option<&'a Trouble<'a>> {
    if best.is_some_and(|best| best.verdict.status() == Status::Valid) {
        return None;
    }
    let since = best.map_or(0, Candidate::attempt);
    let beside = troubles.filter(|trouble| trouble.sent.attempt >= since);
    beside.rev().max_by_key(|trouble| (trouble.sent.attempt, trouble.weight()))
}

/// What could not be read in an attempt after this grid's.
pub(super) fn after<'a>(best: &Candidate, troubles: &'a [Trouble<'a>]) -> Option<&'a Trouble<'a>> {
    troubles.iter().find(|trouble| trouble.sent.attempt > best.attempt())
}
