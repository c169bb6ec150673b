//! What is known of each field of a file, across its records.

use std::collections::HashMap;

use xxhash_rust::xxh64::xxh64;

use super::names::Role;

/// Keys may be ids, so that no two are alike. Any past this many share one column.
const MOST_COLUMNS: usize = 4_096;

/// A column of a table, or the fields with one name at one depth in the records of one list. A list
/// of records has a column too.
#[derive(Clone, Debug, Default)]
pub(super) struct Column {
    pub name: Box<str>,
    /// What its own name says.
    pub role: Role,
    pub holds_grids: bool,
    /// It is not called the puzzle, but nearly always has the grid with the most blanks.
    pub serves_as_puzzle: bool,
    /// Its grids are answers, finished or not, whatever it is called.
    pub is_no_puzzle: bool,
    /// Whether a record that has it got a result.
    pub is_among_results: bool,
    /// The first line at which it was let go without a result.
    pub first_miss: Option<u64>,
    /// Of a list: whether any of its records got a result, or had an answer to its puzzle.
    pub has_results: bool,
    pub has_answered_puzzles: bool,
    /// Of a list: the column that holds its records' puzzles.
    pub puzzle: Option<ColumnId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct ColumnId(u32);

impl ColumnId {
    /// The list of a file's outermost values, or of a table's rows.
    pub(super) const FILE: ColumnId = ColumnId(0);
    /// Nothing is ever learned of it.
    pub(super) const SHARED: ColumnId = ColumnId(1);
}

#[derive(Clone, Debug)]
pub(super) struct Columns {
    all: Vec<Column>,
    by_hash: HashMap<u64, ColumnId>,
}

impl Default for Columns {
    fn default() -> Columns {
        Columns { all: vec![Column::default(); 2], by_hash: HashMap::default() }
    }
}

impl Columns {
    /// `position` tells apart the fields of one name in a list's records.
    pub(super) fn find(&mut self, list: ColumnId, position: u32, name: &str) -> (ColumnId, Role) {
        let hash = xxh64(name.as_bytes(), u64::from(list.0) << 32 | u64::from(position));
        if let Some(&id) = self.by_hash.get(&hash) {
            return (id, self[id].role);
        }
        let (id, role) = (ColumnId(self.all.len() as u32), Role::of(name));
        if self.all.len() == MOST_COLUMNS {
            return (ColumnId::SHARED, role);
        }
        let name = crate::text::shortened(name.trim(), 100).into();
        self.all.push(Column { name, role, ..Column::default() });
        self.by_hash.insert(hash, id);
        (id, role)
    }

    /// The column of a list's items, or of those at one place in a row. It goes by the list's name.
    pub(super) fn of_items(&mut self, list: ColumnId, place: u32) -> ColumnId {
        let count = self.all.len();
        let (id, _) = self.find(list, u32::MAX - place, "");
        if self.all.len() > count {
            (self[id].name, self[id].role) = (self[list].name.clone(), self[list].role);
        }
        id
    }

    pub(super) fn names(&self) -> impl Iterator<Item = &str> {
        self.all.iter().map(|column| &*column.name)
    }
}

impl std::ops::Index<ColumnId> for Columns {
    type Output = Column;

    fn index(&self, id: ColumnId) -> &Column {
        &self.all[id.0 as usize]
    }
}

impl std::ops::IndexMut<ColumnId> for Columns {
    fn index_mut(&mut self, id: ColumnId) -> &mut Column {
        &mut self.all[id.0 as usize]
    }
}
