//! All that there is to know of one kind of download.

use crate::grade::import::Importer;
use crate::grade::roster::RosterFormat;

pub(super) struct System {
    /// What `--layout` calls it.
    pub name: &'static str,
    /// As in "found a Canvas download".
    pub description: &'static str,
    /// For `--help`, where the name does not say enough.
    pub help: Option<&'static str>,
    pub importer: &'static dyn Importer,
    pub lms: Option<Lms>,
}

pub(super) struct Lms {
    pub title: &'static str,
    pub roster: &'static dyn RosterFormat,
    /// Whether others' files could pass for its own, so that it must be tried after them.
    pub is_easily_mistaken: bool,
    /// Whether feedback is taken back only under the name of the file that it answers.
    pub keeps_upload_names: bool,
}

impl Lms {
    pub(super) const fn new(title: &'static str, roster: &'static dyn RosterFormat) -> Lms {
        Lms { title, roster, is_easily_mistaken: false, keeps_upload_names: false }
    }
}
