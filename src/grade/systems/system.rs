//! All that there is to know of one kind of download.

use crate::grade::import::Importer;
use crate::grade::roster::RosterFormat;
use crate::messages::Message;

pub(super) struct System {
    /// What `--layout` calls it.
    pub name: &'static str,
    /// As in "found a Canvas download".
    pub description: fn() -> Message,
    /// For `--help`, where the name does not say enough.
    pub help: Option<&'static str>,
    pub importer: &'static dyn Importer,
    /// Its own gradebook export, if it has one.
    pub roster: Option<&'static dyn RosterFormat>,
    pub upload: Option<Upload>,
    /// Whether others' files could pass for its own, so that it must be tried after them.
    pub is_easily_mistaken: bool,
}

/// What a teacher does in a system that takes marks back.
pub(crate) struct Upload {
    pub system: &'static str,
    pub gradebook: fn() -> Vec<Message>,
    /// Empty where it takes none.
    pub feedback: fn() -> Vec<Message>,
}

impl System {
    pub(super) const fn new(
        name: &'static str,
        description: fn() -> Message,
        importer: &'static dyn Importer,
    ) -> System {
        System {
            name,
            description,
            help: None,
            importer,
            roster: None,
            upload: None,
            is_easily_mistaken: false,
        }
    }
}
