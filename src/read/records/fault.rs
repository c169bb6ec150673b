//! Why a record gave no grid.

use crate::read::{Cause, Fault, Reading};
use crate::text::Quoted;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum RecordFault {
    /// No record of the file has it.
    NoSuchField {
        name: Quoted,
        fields: Box<[Quoted]>,
    },
    /// Other records have it.
    LacksField(Quoted),
    RepeatedField(Quoted),
    EmptyField(Quoted),
    NoGridInField(Quoted),
    NoGridInRecord,
    NoPuzzleInField(Quoted),
    TooManyFields {
        count: usize,
        titles: usize,
    },
    UnclosedQuote,
    NotJson,
    CutOff,
    /// A grid's worth of cells, with nothing to say which way the rows run.
    UnknownArrangement,
    TooLarge,
    TooDeep,
}

impl RecordFault {
    pub(crate) fn is_over_limit(&self) -> bool {
        matches!(self, RecordFault::TooLarge | RecordFault::TooDeep)
    }

    pub(super) fn at(self, line: u64) -> Fault {
        Cause::Record(self).at(line)
    }

    pub(super) fn reading(self, line: u64) -> Reading {
        Reading::new(Some(line), Err(self.at(line)))
    }
}
