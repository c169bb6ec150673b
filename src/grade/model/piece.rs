//! A piece of work is a file, a page or a form's row. Decisions name it by its label, and know it
//! by its digest.

use super::{Digest, Sent};
use crate::read::Turn;

#[derive(Clone, Debug)]
pub(crate) struct Piece {
    pub path: String,
    pub page: Option<u64>,
    /// Of a form, whose path then ends in it.
    pub row: Option<u64>,
    /// `pile.pdf#7` for a page, and `desk.jpg@2` for just the second grid of a piece.
    pub label: String,
    pub digest: Digest,
    /// Of its first grid on paper.
    pub turn: Option<Turn>,
}

/// What a decision needs, to be about one student's work.
#[derive(Clone, Debug, Default)]
pub(crate) struct Handle {
    /// An id or a name that nobody else has.
    pub id: Option<String>,
    pub digest: Digest,
    pub digest_of_files: Digest,
    /// The files or folders, if it is still to be told whose they are.
    pub unclaimed: Vec<(String, Digest)>,
    /// Whether the row stands for some work, and not yet for a person.
    pub is_nameless: bool,
    /// Whether it is called only after a page or a copy.
    #[cfg_attr(not(feature = "app"), expect(dead_code))]
    pub has_no_name: bool,
    pub pieces: Vec<Piece>,
}

impl Piece {
    /// `sent` is a whole piece, or one of its grids.
    pub(crate) fn of(sent: &[Sent]) -> Piece {
        let item = &sent[0].item;
        let label = match item.reading.filter(|_| !is_whole(sent)) {
            Some(nth) => format!("{}@{}", item.label(), nth.index + 1),
            None => item.label(),
        };
        let digest = Digest::of(sent.iter());
        let turn = sent.iter().find_map(|sent| sent.item.on_paper.as_ref()?.turn);
        Piece { turn, path: item.path.clone(), page: item.page(), row: item.row, label, digest }
    }

    /// Each piece of some work, or each grid of one that is partly somebody else's.
    pub(crate) fn split(work: &[Sent]) -> impl Iterator<Item = &[Sent]> {
        let pieces = work.chunk_by(|a, b| a.item.is_beside(&b.item));
        let worth_naming = pieces.filter(|piece| piece[0].item.is_worth_a_row());
        worth_naming.flat_map(|piece| piece.chunks(if is_whole(piece) { piece.len() } else { 1 }))
    }
}

fn is_whole(piece: &[Sent]) -> bool {
    let mut readings = piece.iter().filter_map(|sent| sent.item.reading);
    let held = readings.clone().count();
    readings.next().is_none_or(|nth| nth.count == held)
}
