//! Opening a PDF within the limits.

use std::sync::Arc;

use hayro::hayro_syntax::object::Dict;
use hayro::hayro_syntax::{self, LoadPdfError};

use super::{Metadata, OpenPdf, Page, annotations, drawing, streams};
use crate::text::is_sealed;
use crate::unpack::limits::require_room;
use crate::unpack::{Container, Damage, Error, Held, MAX_PAGES, surviving_panics};

/// A longer title, or the like, is cut.
const MOST_METADATA_BYTES: usize = 4096;

pub(crate) struct Pdf {
    inner: hayro_syntax::Pdf,
    bytes: Arc<Bytes>,
}

struct Bytes(Box<dyn Held>);

impl AsRef<[u8]> for Bytes {
    fn as_ref(&self) -> &[u8] {
        (*self.0).as_ref()
    }
}

impl Pdf {
    pub(crate) fn open(held: Box<dyn Held>) -> Result<Pdf, Error> {
        let pdf = Pdf::open_again(held)?;
        let size_streams = || streams::require_within_limits(&pdf.inner, || pdf.bytes.0.ease());
        surviving_panics(Container::Pdf, size_streams)?;
        Ok(pdf)
    }

    /// For bytes that [`Pdf::open`] has accepted, whose streams need not be sized again.
    pub(crate) fn open_again(held: Box<dyn Held>) -> Result<Pdf, Error> {
        let bytes = Arc::new(Bytes(held));
        let inner = surviving_panics(Container::Pdf, || {
            if memchr::memmem::find((*bytes).as_ref(), b"obj").is_none() {
                return Err(Container::Pdf.damaged(Damage::NotAsNamed));
            }
            // Pages that are lost with a file's end would otherwise go unnoticed.
            if !has_its_end((*bytes).as_ref()) {
                return Err(Container::Pdf.damaged(Damage::CutShort));
            }
            let inner = hayro_syntax::Pdf::new(bytes.clone()).map_err(|error| match error {
                LoadPdfError::Decryption(_) => Error::EncryptedDocument,
                LoadPdfError::Invalid => Container::Pdf.damaged(Damage::NoContents),
            })?;
            match (inner.pages().len(), declared_pages(&inner).unwrap_or(0)) {
                (found, _) if found > MAX_PAGES => Err(Error::TooManyPages),
                (found, declared) if found < declared.max(1) => {
                    Err(Container::Pdf.damaged(Damage::ContentsPartlyLost))
                }
                _ => Ok(inner),
            }
        })?;
        Ok(Pdf { inner, bytes })
    }

    /// `make_room` is told how many bytes the largest picture will take, before that is decoded.
    pub(crate) fn draw<R>(
        &self,
        index: usize,
        make_room: impl FnOnce(u64) -> Result<R, Error>,
    ) -> Result<Page, Error> {
        let draw = || drawing::draw(&self.inner.pages()[index], make_room);
        let page = surviving_panics(Container::Page, draw);
        self.bytes.0.ease();
        page
    }
}

impl OpenPdf for Pdf {
    fn page_count(&self) -> usize {
        self.inner.pages().len()
    }

    fn metadata(&self) -> Metadata {
        let text = |field: &Option<Box<[u8]>>| {
            let bytes = field.as_deref().unwrap_or_default();
            annotations::text_of(&bytes[..bytes.len().min(MOST_METADATA_BYTES)])
        };
        let all = self.inner.metadata();
        Metadata {
            creator: text(&all.creator),
            title: text(&all.title),
            keywords: text(&all.keywords),
            is_sealed: is_sealed((*self.bytes).as_ref()),
        }
    }

    fn page(&self, index: usize) -> Result<Page, Error> {
        self.draw(index, require_room)
    }
}

fn has_its_end(bytes: &[u8]) -> bool {
    let end = bytes.iter().rposition(|&byte| byte > b' ').unwrap_or(0) + 1;
    memchr::memmem::find(&bytes[end.saturating_sub(2048)..end.min(bytes.len())], b"%%EOF").is_some()
}

fn declared_pages(pdf: &hayro_syntax::Pdf) -> Option<usize> {
    pdf.xref().get::<Dict>(pdf.xref().root_id())?.get::<Dict>(b"Pages")?.get(b"Count")
}
