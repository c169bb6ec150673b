//! Why a record gave no grid.

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum RecordFault {}
