//! A record's fault, at its line.

use super::RecordFault;
use crate::read::{Cause, Fault, Reading};

impl RecordFault {
    pub(super) fn at(self, line: u64) -> Fault {
        Cause::Record(self).at(line)
    }

    pub(super) fn reading(self, line: u64) -> Reading {
        Reading::new(Some(line), Err(self.at(line)))
    }
}
