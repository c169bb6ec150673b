//! Whose is each file? A download becomes submissions.

mod claims;
mod download;
mod importer;
mod plain;
mod whole;

pub(crate) use claims::{Attempt, Claim, Claims, Sender};
pub(crate) use download::Download;
pub(crate) use importer::{Choices, Contents, Imported, Importer, Original};
pub(crate) use plain::{OneEach, wrapper};
pub(crate) use whole::Whole;
