//! Where a list says what its marks are out of: in a row among the students, or in a column.

use std::collections::{BTreeSet, HashMap};

use crate::text::{joined, name_key};
use crate::unpack::{Row, Sheet};

/// As [`name_key`]s. `Max` alone is a student.
const TITLES: [&str; 11] = [
    "fullmarks",
    "maximum",
    "maximumgrade",
    "maximummarks",
    "maximumpoints",
    "maximumscore",
    "maxmarks",
    "maxpoints",
    "maxscore",
    "outof",
    "pointspossible",
];

pub(crate) fn names_the_maximum(text: &str) -> bool {
    TITLES.contains(&&*name_key(text))
}

pub(super) struct Maximums<'a> {
    sheet: Sheet<'a>,
    row: Option<&'a Row>,
    /// By the key of their title.
    columns: HashMap<String, usize>,
}

impl<'a> Maximums<'a> {
    /// `names` are the columns that hold the students' names.
    pub(super) fn find(sheet: Sheet<'a>, names: &[usize]) -> Maximums<'a> {
        let is_theirs = |row: &&Row| names.iter().any(|&it| names_the_maximum(&row.text(it)));
        let columns = sheet.header.iter().map(|title| name_key(title)).zip(0..).collect();
        Maximums { sheet, row: sheet.rows.iter().find(is_theirs), columns }
    }

    /// `Sudoku 3 - Max Points` is for `Sudoku 3`, and `Max Points` for a column of `Points`. If the
    /// rows disagree, the result is no number.
    pub(super) fn of(&self, column: usize, is_the_only_mark: bool) -> Option<String> {
        let own = name_key(&self.sheet.header[column]);
        let starts = [Some(&*own), is_the_only_mark.then_some("")].into_iter().flatten();
        let mut keys = starts.flat_map(|start| TITLES.map(|title| [start, title].concat()));
        let mut stated = match keys.find_map(|key| self.columns.get(&key)) {
            Some(&beside) => BTreeSet::from_iter(self.sheet.rows.iter().map(|it| it.text(beside))),
            None => BTreeSet::from([self.row?.text(column)]),
        };
        stated.remove("");
        (!stated.is_empty()).then(|| joined(&stated, " or "))
    }
}
