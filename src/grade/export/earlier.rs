//! Whether a file is an earlier gradebook of this class, and what replacing it would lose.

use std::collections::{HashMap, VecDeque};

use super::gradebook::Filled;
use crate::grade::model::Number;
use crate::text::{loose_id_key, unguarded};
use crate::unpack::{Headed, Row, Sheet, Signature, sniff};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Earlier {
    /// It has another header, or someone who is not on the roster.
    SomethingElse,
    /// The new gradebook says all that it does.
    Superseded,
    /// It has a mark or a comment that the new one lacks.
    SaysMore,
}

impl Filled<'_> {
    pub(crate) fn compare(&self, file: Vec<u8>) -> Earlier {
        let gradebook = self.gradebook;
        let columns = Vec::from_iter(gradebook.written_columns(gradebook.header.len()));
        let titles = Vec::from_iter(columns.iter().map(|&column| gradebook.header.text(column)));
        let has_our_header = |sheet: Sheet| {
            sheet
                .header
                .iter()
                .map(|title| as_typed(title))
                .eq(titles.iter().map(|it| as_typed(it)))
        };
        let is_csv = matches!(sniff(&file), Signature::Text | Signature::Utf16Text);
        let table = is_csv.then(|| Headed::find(file, |sheet| has_our_header(sheet).then_some(())));
        let Some(Ok(Some(table))) = table else { return Earlier::SomethingElse };

        // The columns that say who it is, in the file and in the roster.
        let (in_file, in_roster): (Vec<usize>, Vec<usize>) = (columns.iter().copied().enumerate())
            .filter(|(_, column)| gradebook.person_columns.contains(column))
            .unzip();
        let mut roster_rows = HashMap::<_, VecDeque<usize>>::new();
        for (index, row) in gradebook.rows.iter().enumerate() {
            roster_rows.entry(person(row, &in_roster)).or_default().push_back(index);
        }
        let mut earlier = Earlier::Superseded;
        for row in table.rows.iter().filter(|row| !row.is_blank()) {
            // Namesakes are taken in turn.
            let index = roster_rows.get_mut(&person(row, &in_file)).and_then(VecDeque::pop_front);
            let Some(index) = index else { return Earlier::SomethingElse };
            let mut cells = gradebook.written_columns(usize::MAX).zip(0..row.len());
            if !cells.all(|(column, at)| is_kept(&row.text(at), &self.text(index, column))) {
                earlier = Earlier::SaysMore;
            }
        }
        earlier
    }
}

fn person(row: &Row, columns: &[usize]) -> Vec<String> {
    columns.iter().map(|&column| loose_id_key(as_typed(&row.text(column)))).collect()
}

/// A spreadsheet may have saved `7.50` as `7.5`.
fn is_kept(old: &str, new: &str) -> bool {
    let value = |text| Number::read(text).map(|number| number.value);
    old.is_empty()
        || as_typed(old) == as_typed(new)
        || value(old).is_some() && value(old) == value(new)
}

fn as_typed(cell: &str) -> &str {
    unguarded(cell).trim()
}
