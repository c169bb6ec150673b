//! The one way from a name and its bytes to readings.
//!
//! What is small is read on the spot. What is large comes back as a [`Pending`], which `serial` works
//! through in order and `batch` shares between threads.

use std::sync::Arc;

use super::documents::DocumentReader;
use super::originals::give_links;
use super::records::{self, Fields};
use super::{
    Cause, Entry, Event, FileStore, Inside, LongText, Notation, Originals, Pages, PassedOver,
    Piecewise, Sink, Sought, TextReader, is_own_report, paper,
};
use crate::text::has_extension;
use crate::unpack::document::{Document, receipt};
use crate::unpack::{
    self, Archive, Bytes, Container, Content, Damage, EntryKind, Error, Filter, HEAD_BYTES,
    Signature, Spill, Unpacker, decode, is_named_as_archive, sniff,
};

#[derive(Clone, Default)]
pub(crate) struct Opener {
    pub notation: Notation,
    pub fields: Fields,
    pub filter: Filter,
    /// Whether HTML and receipts are read as an LMS shows them, rather than as text.
    pub reads_pages: bool,
    /// Whether [`Event::Opened`] is wanted, which costs a pass over each archive's names.
    pub counts_entries: bool,
    pub originals: Option<Originals>,
    pub sought: Sought,
    /// Without it, a long PDF is held in memory.
    pub spill: Option<Spill>,
    /// Without one, a PDF is read in this process, and one that is made to swell can end it.
    pub pdf_opener: Option<Arc<dyn paper::PdfOpener>>,
    /// With one, archives are opened, and the files go to it unread.
    pub file_store: Option<Arc<dyn FileStore>>,
}

/// What is left to do for an entry.
pub(crate) enum Pending {
    Members(Members),
    Pieces(Box<dyn Piecewise>),
    Pages(Arc<dyn Pages>),
    Text { name: String, text: Box<LongText> },
}

/// An archive's entries, each to go through [`Opener::open_member`].
pub(crate) struct Members {
    pub archive: Box<Archive>,
    inside: Inside,
}

impl Members {
    pub(crate) fn full_name(&self, index: usize) -> String {
        self.inside.full_name(self.archive.name(&self.archive.entries[index]))
    }
}

impl Opener {
    pub(crate) fn open(
        &self,
        entry: Entry,
        bytes: Result<Bytes, Error>,
        sink: &mut dyn Sink,
    ) -> Option<Pending> {
        bytes.and_then(|bytes| self.try_open(entry, bytes, sink)).unwrap_or_else(|error| {
            sink.fail(entry.name, error);
            None
        })
    }

    pub(crate) fn open_member(
        &self,
        Members { archive, inside }: &Members,
        index: usize,
        unpacker: &mut Unpacker,
        sink: &mut dyn Sink,
    ) -> Option<Pending> {
        let member = &archive.entries[index];
        let name = inside.full_name(archive.name(member));
        let mut entry = inside.entry(&name);
        let event = match member.kind {
            _ if self.filter.passes_over_path(archive.name(member)) => Event::Hidden,
            EntryKind::Folder => Event::Folder,
            EntryKind::Link => Event::Skipped,
            _ if !self.filter.chooses(entry.below_argument()) => Event::Skipped,
            _ => {
                entry.allowance = archive.allowance_of(member);
                return self.open(entry, unpacker.unpack(archive, member), sink);
            }
        };
        sink.event(&name, event);
        None
    }

    fn try_open(
        &self,
        entry: Entry,
        bytes: Bytes,
        sink: &mut dyn Sink,
    ) -> Result<Option<Pending>, Error> {
        let name = entry.name;
        if entry.is_found() && is_own_report(bytes.head()) {
            sink.event(name, Event::EarlierReport);
            return Ok(None);
        }
        let bytes = match self.originals {
            Some(originals) => originals.give(entry, bytes, sink),
            None => bytes,
        };
        if let Some(file_store) =
            self.file_store.as_ref().filter(|_| !must_be_opened(entry, &bytes))
        {
            sink.event(name, Event::Kept(file_store.keep(&bytes.into_whole(Container::File)?)?));
            sink.event(name, Event::Finished(PassedOver::default()));
            return Ok(None);
        }
        let may_be_skipped =
            entry.is_found() && self.filter.goes_by_extension() && is_named_as_paper(name);
        let content = match unpack::open(bytes, self.reads_pages.then_some(name), entry.allowance) {
            Err(Error::NotText(_)) if is_named_as_zip(name) => return Err(NOT_A_ZIP),
            Err(Error::NotText(_)) if may_be_skipped => {
                sink.event(name, Event::Skipped);
                return Ok(None);
            }
            content => content?,
        };
        match &content {
            _ if self.originals.is_none() => {}
            Content::Text(text) => give_links(name, &decode(text), sink),
            Content::Document(document) => {
                give_links(name, &(document.as_text() + "\n" + &document.link_targets), sink);
            }
            _ => {}
        }
        let long = |text| Ok(Some(Pending::Text { name: name.to_owned(), text }));
        if let Content::Text(text) = &content
            && let Some(records) = records::open_short(text, self.notation, &self.fields)
        {
            if text.len() >= HEAD_BYTES {
                return long(records);
            }
            records.read_all().give(name, true, sink);
            return Ok(None);
        }
        let document = match content {
            Content::Text(text) if text.len() < HEAD_BYTES => {
                return self.read_text(name, &text, may_be_skipped, sink).map(|()| None);
            }
            Content::Text(text) => Document::from_text(decode(&text).into_owned()),
            Content::Document(document) => {
                document.without_cells(self.sought.instructions.as_deref())
            }
            Content::LongText(source) => {
                return long(records::open_long(source, self.notation, &self.fields));
            }
            Content::Archive(archive) => return self.list(entry, archive, sink).map(Some),
            Content::Paper(bytes, kind) => {
                let (spill, opener) = (self.spill, self.pdf_opener.as_deref());
                let wanted = paper::Wanted {
                    notation: self.notation,
                    sought: self.sought.clone(),
                    may_be_skipped,
                    is_graded: self.originals.is_some(),
                };
                let pages = paper::open(name, bytes, kind, wanted, spill, opener)?;
                match pages {
                    None if entry.is_found() => sink.event(name, Event::EarlierReport),
                    None => sink.refuse(name, Cause::OwnReport.fault()),
                    Some(_) => {}
                }
                return Ok(pages.map(Pending::Pages));
            }
        };
        let (notation, sought) = (self.notation, self.sought.clone());
        let read_picture = move |bytes: &[u8]| paper::read_picture(bytes, notation, &sought);
        let read_picture = Box::new(read_picture);
        let open = DocumentReader::new(name, document, notation, &self.fields, read_picture, sink);
        Ok(Some(Pending::Pieces(open)))
    }

    fn read_text(
        &self,
        name: &str,
        text: &[u8],
        may_be_skipped: bool,
        sink: &mut dyn Sink,
    ) -> Result<(), Error> {
        let (readings, passed_over) =
            TextReader::new(self.notation).read_all(decode(text).as_bytes());
        if readings[0].found_nothing() && is_named_as_zip(name) {
            return Err(NOT_A_ZIP);
        } else if readings[0].found_nothing() && may_be_skipped {
            sink.event(name, Event::Skipped);
        } else {
            sink.finish(name, (readings, passed_over));
        }
        Ok(())
    }

    fn list(
        &self,
        entry: Entry,
        mut archive: Box<Archive>,
        sink: &mut dyn Sink,
    ) -> Result<Pending, Error> {
        let (filter, inside) = (&self.filter, entry.inside());
        let is_read = |name: &str| {
            !filter.passes_over_path(name)
                && filter.chooses(inside.entry(&inside.full_name(name)).below_argument())
        };
        archive.budget(is_read)?;
        archive.cache_small_entries()?;

        let is_file = |kind| !matches!(kind, EntryKind::Folder | EntryKind::Link);
        let files = archive.entries.iter().filter(|member| is_file(member.kind));
        let mut names = files.map(|member| archive.name(member));
        if self.counts_entries {
            let count = names.clone().filter(|name| is_read(name)).count();
            sink.event(entry.name, Event::Opened(count as u64));
        }
        if let Some(damage) = archive.damage.clone() {
            sink.fail(entry.name, damage);
        } else if names.all(|name| filter.passes_over_path(name)) {
            // Otherwise it would leave no trace in the report.
            sink.event(entry.name, Event::Skipped);
        }
        Ok(Pending::Members(Members { archive, inside }))
    }
}

/// A `.jar` is a zip too, but a program needs it whole.
fn must_be_opened(entry: Entry, bytes: &Bytes) -> bool {
    let is_packed =
        matches!(sniff(bytes.head()), Signature::Zip | Signature::Gzip | Signature::Tar);
    let is_the_download =
        !entry.is_found() && is_packed && !has_extension(entry.name, &["jar", "pyz"]);
    is_the_download || is_named_as_archive(entry.name) || receipt::is_named(entry.name)
}

const NOT_A_ZIP: Error = Error::Damaged(Container::File, Damage::NotAsNamed);

fn is_named_as_paper(name: &str) -> bool {
    has_extension(name, &["pdf", "jpg", "jpeg", "png", "webp"])
}

fn is_named_as_zip(name: &str) -> bool {
    has_extension(name, &["zip", "xlsx", "ods", "docx"])
}
