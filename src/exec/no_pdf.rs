//! Stands in for `pdf` in a build that reads no PDFs.

use std::num::NonZeroUsize;
use std::sync::Arc;

use crate::read::paper::PdfOpener;

pub(crate) fn pdf_workers(_: Option<NonZeroUsize>) -> Option<Arc<dyn PdfOpener>> {
    None
}

pub(crate) fn become_pdf_worker_if_asked() {}
