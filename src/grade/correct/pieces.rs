//! What a decision's `file` means.

use std::cell::OnceCell;
use std::collections::{HashMap, HashSet};

use crate::grade::model::{ClassRow, Digest, Found, Piece, RowProblem, Sent};
use crate::text::{file_name, quoted};

/// Each piece, with the class row that has it.
type ByDigest<'a> = HashMap<Digest, Vec<(usize, &'a [Sent])>>;

/// An item, and the class row that had it before any decision.
#[derive(Clone, Copy)]
pub(super) struct Held<'a> {
    pub class_row: usize,
    pub sent: &'a Sent,
}

pub(super) struct Named<'a> {
    /// What it is called now.
    pub label: String,
    /// The members of a group each hold the same items.
    pub held: Vec<Held<'a>>,
    /// One page is named of a pile that could not be read, so the pile stays where it is.
    pub is_in_an_unread_pile: bool,
}

impl<'a> Named<'a> {
    fn new(label: &str, held: Vec<Held<'a>>) -> Named<'a> {
        Named { label: label.to_owned(), held, is_in_an_unread_pile: false }
    }

    /// Each item once.
    pub(super) fn work(&self) -> Vec<&'a Sent> {
        let mut seen = HashSet::new();
        self.held.iter().map(|held| held.sent).filter(|sent| seen.insert(sent.address())).collect()
    }

    pub(super) fn has(&self, digest: Digest) -> bool {
        digest.is_of(self.work().into_iter())
    }
}

pub(super) struct Pieces<'a> {
    class_rows: &'a [ClassRow],
    /// Under its path, and that of each folder around it.
    by_path: HashMap<&'a str, Vec<Held<'a>>>,
    /// The same without some of the folders above.
    by_ending: HashMap<&'a str, Vec<Held<'a>>>,
    by_page: HashMap<(&'a str, u64), Vec<Held<'a>>>,
    /// Each piece, and each grid of one that has several.
    by_digest: OnceCell<ByDigest<'a>>,
}

impl<'a> Pieces<'a> {
    pub(super) fn new(class_rows: &'a [ClassRow]) -> Pieces<'a> {
        let (by_path, by_ending, by_page, by_digest) = Default::default();
        let mut pieces = Pieces { class_rows, by_path, by_ending, by_page, by_digest };
        for (class_row, ClassRow { sent, .. }) in class_rows.iter().enumerate() {
            sent.iter().for_each(|sent| pieces.add(Held { class_row, sent }));
        }
        pieces
    }

    fn add(&mut self, held: Held<'a>) {
        let (sent, path) = (held.sent, &*held.sent.item.path);
        let folders = path.match_indices('/').map(|(at, _)| &path[..at]);
        for name in folders.filter(|folder| folder.len() >= sent.stem_length).chain([path]) {
            self.by_path.entry(name).or_default().push(held);
        }
        for name in HashSet::from([path, sent.stem()]) {
            for (at, _) in name.match_indices('/') {
                self.by_ending.entry(&name[at + 1..]).or_default().push(held);
            }
        }
        if sent.item.on_paper.is_some() {
            self.by_page.entry((path, sent.item.page().unwrap_or(1))).or_default().push(held);
        }
    }

    /// What has the label and the digest; or else the same content under another name; or else
    /// whatever has the label now. `holder` is who had it when the decision was made.
    pub(super) fn find(
        &self,
        label: &str,
        digest: Option<Digest>,
        holder: Option<usize>,
    ) -> Result<Named<'a>, RowProblem> {
        let named = self.labelled(label);
        match digest {
            Some(digest) if !named.as_ref().is_ok_and(|named| named.has(digest)) => {
                self.renamed(label, digest, holder).map_or(named, Ok)
            }
            _ => named,
        }
    }

    /// Two students may well type the same bytes, so that alone does not make it the same piece.
    /// No two scans are equal.
    fn renamed(&self, label: &str, digest: Digest, holder: Option<usize>) -> Option<Named<'a>> {
        let is_the_same = |&&(class_row, sent): &&(usize, &[Sent])| {
            let (first, now) = (&sent[0], Piece::of(sent).label);
            let from_the_stem = &now[first.stem_length - file_name(first.stem()).len()..];
            let around = label.strip_suffix(from_the_stem);
            Some(class_row) == holder
                || first.item.on_paper.is_some()
                || around.is_some_and(|folders| folders.is_empty() || folders.ends_with('/'))
        };
        let equal = self.by_digest.get_or_init(|| self.digests()).get(&digest)?;
        let labels = equal.iter().filter(is_the_same).map(|(_, sent)| Piece::of(sent).label);
        let [only] = &Vec::from_iter(HashSet::<_>::from_iter(labels))[..] else { return None };
        self.labelled(only).ok()
    }

    fn digests(&self) -> ByDigest<'a> {
        let mut by_digest = HashMap::<_, Vec<_>>::new();
        for (class_row, ClassRow { sent, .. }) in self.class_rows.iter().enumerate() {
            let grids = sent.chunks(1).filter(|one| one[0].item.reading.is_some());
            let is_read = |piece: &&[Sent]| piece[0].item.digest.is_some();
            for piece in Piece::split(sent).chain(grids).filter(is_read) {
                by_digest.entry(Digest::of(piece.iter())).or_default().push((class_row, piece));
            }
        }
        by_digest
    }

    fn labelled(&self, label: &str) -> Result<Named<'a>, RowProblem> {
        let path = label.replace('\\', "/");
        let path = path.trim_start_matches("./").trim_end_matches('/');
        if let Some(held) = self.at(label).or_else(|| self.at(path)) {
            let is_one = held.iter().all(|it| it.sent.stem() == held[0].sent.stem());
            let named = is_one.then(|| Named::new(label, held.to_vec()));
            return named.ok_or_else(|| RowProblem::SeveralFiles(quoted(label)));
        }
        let found = self.grid(path).or_else(|| self.page(path));
        found.ok_or_else(|| RowProblem::NoSuchFile(quoted(label)))
    }

    /// `desk.jpg@2`.
    fn grid(&self, label: &str) -> Option<Named<'a>> {
        let (piece, number) = label.rsplit_once('@').filter(|(piece, _)| !piece.ends_with('@'))?;
        let index = number.parse::<usize>().ok()?.checked_sub(1)?;
        let mut held =
            self.at(piece).map(<[_]>::to_vec).or_else(|| Some(self.page(piece)?.held))?;
        held.retain(|held| held.sent.item.reading.is_some_and(|nth| nth.index == index));
        (!held.is_empty()).then(|| Named::new(label, held))
    }

    /// `pile.pdf#7`.
    fn page(&self, label: &str) -> Option<Named<'a>> {
        let (pile, number) = label.rsplit_once('#')?;
        let (pile, number) = (self.at(pile)?, number.parse().ok()?);
        if let Some(held) = self.by_page.get(&(&pile[0].sent.item.path, number)) {
            let is_one_file = pile.last()?.sent.item.path == pile[0].sent.item.path;
            return is_one_file.then(|| Named::new(label, held.clone()));
        }
        let has_no_grid = |held: &Held| !matches!(held.sent.item.found, Found::Grid { .. });
        let named = || Named { is_in_an_unread_pile: true, ..Named::new(label, pile.to_vec()) };
        pile.iter().all(has_no_grid).then(named)
    }

    fn at(&self, path: &str) -> Option<&[Held<'a>]> {
        self.by_path.get(path).or_else(|| self.by_ending.get(path)).map(Vec::as_slice)
    }
}
