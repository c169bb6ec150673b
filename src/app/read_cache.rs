//! Reading each source once, so that a change of mind is marked at once.

use std::collections::{HashMap, HashSet};
use std::convert::Infallible;
use std::ops::Range;
use std::rc::Rc;
use std::sync::Arc;

use super::host::Host;
use super::kept_pages::KeptPages;
use super::trouble::Trouble;
use super::work::{Kind, Marking, Role, Source};
use crate::grade::import::{Contents, Download};
use crate::grade::model::{Code, Item};
use crate::grade::new_download;
use crate::messages::{Value, say};
use crate::read::{Entry, Event, Opener, Sink, Step, read_serially};
use crate::sudoku::{Grid, Shape};
use crate::text::{file_name, sort_by_name};
use crate::unpack::Bytes;

/// The folder in which loose answers are taken to lie.
const AROUND_ANSWERS: &str = "answers";

/// What was read is kept for each puzzle that it was read for, since that too may be undone.
#[derive(Default)]
pub(super) struct ReadCache(HashMap<Sought, HashMap<Key, Contents>>);

/// All that a reading depends on, beside its file.
type Sought = (Shape, Arc<[Grid]>, bool, bool, Option<Arc<str>>);
type Key = (Option<String>, String, Role);

fn key(source: &Source) -> Key {
    (source.files.first().map(|file| file.id.clone()), source.name.clone(), source.role)
}

impl ReadCache {
    /// What each source of answers holds, with its place among all sources.
    pub(super) fn contents(
        &mut self,
        work: &Marking,
        opener: &Opener,
        host: &dyn Host,
    ) -> Result<Vec<(usize, Contents)>, Trouble> {
        let sought = (
            opener.notation.shape,
            opener.sought.givens.clone(),
            opener.sought.wants_codes,
            opener.sought.shares_pages,
            opener.sought.instructions.clone(),
        );
        // A term's homeworks would not fit in memory together.
        let in_use = HashSet::<_>::from_iter(work.sources.iter().map(|it| key(it).0));
        self.0.values_mut().for_each(|kept| kept.retain(|key, _| in_use.contains(&key.0)));
        let kept = self.0.entry(sought).or_default();
        let unread = Vec::from_iter(work.answers().filter(|(_, it)| !kept.contains_key(&key(it))));
        let (total, mut done) = (unread.iter().map(|(_, it)| weight(it)).sum::<f64>(), 0.0);
        for (_, source) in unread {
            let share = done / total..(done + weight(source)) / total;
            kept.insert(key(source), read(source, opener, host, share)?);
            done += weight(source);
        }
        Ok(work.answers().map(|(at, source)| (at, source.own_part(&kept[&key(source)]))).collect())
    }
}

/// `pile.pdf, page 2`
pub(super) fn file_and_page(path: &str, page: Option<impl Into<Value>>) -> Value {
    let page = page.map(|page| say!(at_page { page: page.into() }).into());
    Value::list([Value::from(file_name(path))].into_iter().chain(page), ", ")
}

fn weight(source: &Source) -> f64 {
    source.files.iter().map(|file| f64::from(file.size) + 1.0).sum()
}

/// A download is read as the command reads its argument, and an answer as a file in a folder.
pub(super) fn read(
    source: &Source,
    opener: &Opener,
    host: &dyn Host,
    share: Range<f64>,
) -> Result<Contents, Trouble> {
    let is_loose = source.role == Role::Answer;
    let root = if is_loose { AROUND_ANSWERS } else { &source.name };
    let inside = Entry::named(root).inside();
    let own_name = if is_loose { inside.full_name(&source.name) } else { source.name.clone() };
    let new_sink = || new_download(root, &opener.filter);

    let (mut all, mut files) = (new_sink(), Vec::from_iter(&source.files));
    sort_by_name(&mut files, |file| file.path.as_bytes());
    let each = (share.end - share.start) / files.len() as f64;
    for (index, file) in files.into_iter().enumerate() {
        let name = match source.kind {
            Kind::Folder => format!("{own_name}/{}", file.path.trim_end_matches('/')),
            Kind::File | Kind::Archive => own_name.clone(),
        };
        let entry = if name == root { Entry::named(root) } else { inside.entry(&name) };
        if opener.filter.passes_over_path(entry.below_argument()) {
            all.event(&name, Event::Hidden);
            continue;
        } else if file.path.ends_with('/') {
            all.event(&name, Event::Folder);
            continue;
        }
        let may_take = |step: Step| {
            let page = step.page.filter(|&page| page > 0).map(|page| page + 1);
            host.may_take(
                &format!("{}{} {:?}", file.id, &step.name[name.len()..], step.page),
                &file_and_page(step.name, page).text(host.language()),
                share.start + each * (index as f64 + step.done),
            )
        };
        let bytes = Ok(Bytes::in_memory(file.bytes(host)?));
        let (pages, mut opener) = (Arc::new(KeptPages::of(file, opener, host)), opener.clone());
        opener.sought.memory = Some(pages.clone());
        let Ok(()) = read_serially(&opener, entry, bytes, &may_take, new_sink, |part: Download| {
            all.append(part);
            Ok::<(), Infallible>(())
        });
        host.has_read();
        pages.keep(file, host);
    }
    Ok(Contents { notation: opener.notation, ..all.into_contents() })
}

/// Each item, with the id of the homework that it was printed for. One whose code was not read
/// goes with the rest of its page, if that is all of one homework.
pub(super) fn with_codes(items: &[Rc<Item>]) -> impl Iterator<Item = (&Rc<Item>, Option<&str>)> {
    fn own(item: &Rc<Item>) -> Option<&str> {
        Code::homework_in(item.code()?)
    }
    items.chunk_by(|a, b| a.is_beside(b)).flat_map(|page| {
        let mut codes = page.iter().filter_map(own);
        let shared = codes.next().filter(|&first| codes.all(|other| other == first));
        page.iter().map(move |item| (item, own(item).or(shared)))
    })
}

impl Source {
    /// What it holds, without the pages that count for another homework.
    fn own_part(&self, contents: &Contents) -> Contents {
        let is_own = |code: Option<&str>| match &self.only_pages_of {
            Some(own) => code == Some(own),
            None => self.passed_on.iter().all(|it| code != Some(&it.code)),
        };
        let own = with_codes(&contents.items).filter(|&(_, code)| is_own(code));
        Contents { items: own.map(|(item, _)| item.clone()).collect(), ..contents.clone() }
    }
}
