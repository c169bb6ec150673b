//! What could not be read, and whether it may be the student's real answer.

use std::cmp::Reverse;
use std::collections::HashSet;

use super::choosing::Candidate;
use crate::grade::model::{Assignment, Code, Found, Sent, Submission, is_source, occurrences};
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
            // Whatever else could not be read is nearer at hand.
            _ if self.fault.cause == Cause::HoldsLink => 0,
            FaultKind::BrokenGrid => 1,
            FaultKind::NotText => 2,
            _ => 3,
        }
    }
}

/// The links that most of the class has. Those came with the task, and are nobody's answer.
pub(crate) fn common_links(submissions: &[Submission]) -> HashSet<u64> {
    let senders = submissions.iter().filter(|submission| !submission.items.is_empty());
    let links_of = |submission: &Submission| {
        let files = submission.items.chunk_by(|a, b| a.item.path == b.item.path);
        HashSet::<u64>::from_iter(
            files.flat_map(|file| file[0].item.links.iter().flat_map(|it| it.iter().copied())),
        )
    };
    let (count, sharers) = (senders.clone().count(), occurrences(senders.flat_map(links_of)));
    sharers
        .into_iter()
        .filter(|&(_, sharers)| 2 * sharers > count.max(2))
        .map(|(link, _)| link)
        .collect()
}

/// Whatever may hide an answer. With no grid at all, even a harmless file is worth naming.
pub(super) fn troubles<'a>(
    items: &'a [Sent],
    has_grid: bool,
    assignment: &Assignment,
    common_links: &HashSet<u64>,
) -> Vec<Trouble<'a>> {
    let mut serious = Vec::from_iter(items.iter().filter_map(|sent| serious(sent, assignment)));
    let has_own_link = |sent: &&Sent| {
        // A worksheet's answer is on it, and any address there is the scanner's.
        sent.printed_for.is_none()
            && sent.item.links.iter().flat_map(|it| it.iter()).any(|it| !common_links.contains(it))
    };
    let mut linking = items
        .chunk_by(|a, b| a.item.is_beside(&b.item))
        .map(|piece| &piece[0])
        .filter(has_own_link)
        .peekable();
    if linking.peek().is_some() && !items.iter().any(|sent| is_source(&sent.item.path)) {
        serious.extend(linking.map(|sent| Trouble { sent, fault: Cause::HoldsLink.fault() }));
    }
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
        // SharePoint leaves such a note in place of a file that it could not zip.
        Found::Fault(_) if sent.item.path.ends_with("_Error.txt") => Cause::NotDownloaded.fault(),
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
