//! Opening a PDF within the limits.

use std::sync::Arc;

use hayro::hayro_syntax::object::Dict;
use hayro::hayro_syntax::{self, LoadPdfError};

use super::{Page, annotations, drawing, streams};
use crate::unpack::{Container, Damage, Error, Held, MAX_PAGES, surviving_panics};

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
                (found, _) if found > MAX_PAGES => return Err(Error::TooManyPages),
                (found, declared) if found < declared.max(1) => {
                    return Err(Container::Pdf.damaged(Damage::ContentsPartlyLost));
                }
                _ => streams::require_within_limits(&inner, || bytes.0.ease())?,
            }
            Ok(inner)
        })?;
        Ok(Pdf { inner, bytes })
    }

    pub(crate) fn page_count(&self) -> usize {
        self.inner.pages().len()
    }

    /// What `understand` makes of its creator, title and keywords.
    pub(crate) fn about<T>(&self, understand: impl Fn(&str, &str, &str) -> T) -> T {
        let about = self.inner.metadata();
        let [creator, title, keywords] = [&about.creator, &about.title, &about.keywords]
            .map(|text| text.as_deref().map(annotations::text_of).unwrap_or_default());
        understand(&creator, &title, &keywords)
    }

    pub(crate) fn page(&self, index: usize) -> Result<Page, Error> {
        let page = surviving_panics(Container::Page, || drawing::draw(&self.inner.pages()[index]));
        self.bytes.0.ease();
        page
    }
}

fn has_its_end(bytes: &[u8]) -> bool {
    let end = bytes.iter().rposition(|&byte| byte > b' ').unwrap_or(0) + 1;
    memchr::memmem::find(&bytes[end.saturating_sub(2048)..end.min(bytes.len())], b"%%EOF").is_some()
}

fn declared_pages(pdf: &hayro_syntax::Pdf) -> Option<usize> {
    pdf.xref().get::<Dict>(pdf.xref().root_id())?.get::<Dict>(b"Pages")?.get(b"Count")
}
