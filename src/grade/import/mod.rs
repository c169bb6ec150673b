//! Whose is each file? A download becomes submissions.

mod claims;
mod download;
mod importer;
mod plain;

pub(crate) use claims::{Claim, Claims, Sender};
pub(crate) use download::Download;
pub(crate) use importer::Importer;
pub(crate) use plain::OneEach;
