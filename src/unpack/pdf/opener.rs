//! The seam behind which a PDF may be opened and drawn somewhere else than in this process.

use serde::{Deserialize, Serialize};

use super::Page;
use crate::unpack::{Bytes, Error};

pub(crate) trait PdfOpener: Send + Sync {
    fn open(&self, bytes: Bytes) -> Result<Box<dyn OpenPdf>, Error>;
}

pub(crate) trait OpenPdf: Send + Sync {
    /// At least one.
    fn page_count(&self) -> usize;

    fn metadata(&self) -> Metadata;

    /// It may wait for earlier pages, so each of those must have been or be about to be asked for.
    fn page(&self, index: usize) -> Result<Page, Error>;
}

/// What a PDF says of itself. What it does not say is empty.
#[derive(Clone, Debug, Deserialize, Serialize)]
pub(crate) struct Metadata {
    /// The program that made it.
    pub creator: String,
    pub title: String,
    pub keywords: String,
    pub is_sealed: bool,
}
