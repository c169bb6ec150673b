//! Readings that follow each other in one file.

use super::Reading;
use super::grammar::Table;

/// Millions of one-line grids would take longer to turn into [`Reading`]s than to check, so they
/// may still be text in here. Only the judge looks.
pub(crate) struct Readings<'a>(Form<'a>);

enum Form<'a> {
    Listed(Vec<Reading>),
    Table { first_line: u64, table: Table<'a> },
}

impl<'a> Readings<'a> {
    pub(super) fn in_table(first_line: u64, table: Table<'a>) -> Readings<'a> {
        Readings(Form::Table { first_line, table })
    }

    pub(crate) fn len(&self) -> usize {
        match &self.0 {
            Form::Listed(readings) => readings.len(),
            Form::Table { table, .. } => table.len(),
        }
    }

    pub(crate) fn for_each(self, take: impl FnMut(Reading)) {
        match self.0 {
            Form::Listed(readings) => readings.into_iter().for_each(take),
            Form::Table { first_line, table } => table.readings(first_line).for_each(take),
        }
    }

    /// The number of the first line and the text, if they are still that.
    pub(crate) fn as_table(&self) -> Option<(u64, Table<'a>)> {
        match self.0 {
            Form::Listed(_) => None,
            Form::Table { first_line, table } => Some((first_line, table)),
        }
    }
}

impl From<Vec<Reading>> for Readings<'_> {
    fn from(readings: Vec<Reading>) -> Self {
        Readings(Form::Listed(readings))
    }
}
