//! Why a record gave no grid.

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
    /// Too many to give each a result.
    ManyLackFields(u64),
    RepeatedField(Quoted),
    EmptyField(Quoted),
    NoGridInField(Quoted),
    /// An object with a grid under each of several keys, and the first of those.
    NamedGrids {
        name: Quoted,
        first: Quoted,
    },
    /// In a sheet.
    UncalculatedFormula,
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
}
