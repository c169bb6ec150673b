//! Where a value stands, and so what it is for: by its key, by the names that the user gave, and by
//! what it lies in.

use crate::read::records::columns::ColumnId;
use crate::read::records::names::Role;
use crate::read::records::record::{Duty, Mark, Place, Records};
use std::sync::Arc;

/// Where a value stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Position {
    pub place: Place,
    /// The list that its record is in, and how deep in that record it lies.
    pub list: ColumnId,
    pub depth: u32,
    /// It is a record itself, and whether that is owed a result.
    pub record: Option<bool>,
    /// It may be one of several lists alike, whose items then stand in columns.
    pub may_be_a_row: bool,
    /// It is one turn of a conversation, or one part of a turn.
    pub is_message: bool,
    /// Whose message it lies in.
    pub speaker: Option<Role>,
    pub is_id: bool,
    /// In how many strings or cells it was saved, one inside the other.
    pub texts_around: u8,
    /// For the answer, the puzzle and the id, a bit for each number of steps of its path that lead here.
    pub paths: [u32; 3],
}

impl Position {
    /// Whether it is a record that nothing further out has a bearing on.
    pub(super) fn is_a_plain_record(&self) -> bool {
        let is_plain = self.place.role == Role::Unknown && self.speaker.is_none();
        is_plain && self.record == Some(true) && self.depth == 0 && !self.is_id
    }

    pub(super) fn outermost(may_be_a_row: bool) -> Position {
        let (list, place) = (ColumnId::FILE, Place::new(ColumnId::FILE, Role::Unknown));
        let (is_message, is_id) = (false, false);
        Position {
            place,
            list,
            depth: 0,
            record: Some(true),
            may_be_a_row,
            is_message,
            speaker: None,
            is_id,
            texts_around: 0,
            paths: [0; 3],
        }
    }

    pub(super) fn of_cell(place: Place) -> Position {
        Position { place, depth: 1, ..Position::outermost(false) }
    }
}

/// What the children of an array or an object are.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Children {
    Fields,
    Records,
    /// The items of one row among others. Each column of them has its own habits.
    Row {
        is_one_record: bool,
    },
    /// The messages of a conversation, or the parts of one message.
    Turns,
    /// The `columns` and `data` of a table, its rows, and one row.
    Table(Arc<[String]>),
    TitledRows(Arc<[String]>),
    Titled(Arc<[String]>),
}

/// An array or an object whose children are being walked.
#[derive(Clone, Debug)]
pub(super) struct Open {
    pub position: Position,
    pub children: Children,
    pub has_keys: bool,
    pub line: u64,
    pub count: usize,
    pub mark: Mark,
    /// The named answers and puzzles among its own members.
    pub named: [u8; 2],
    /// The first member that has a grid, and how many have.
    pub with_grids: (ColumnId, usize),
}

impl Open {
    pub(super) fn new(
        position: Position,
        children: Children,
        has_keys: bool,
        line: u64,
        mark: Mark,
    ) -> Open {
        let (count, named, with_grids) = (0, [0; 2], (ColumnId::SHARED, 0));
        Open { position, children, has_keys, line, count, mark, named, with_grids }
    }

    pub(super) fn holds_records(&self) -> bool {
        self.children == Children::Records && !self.has_keys
    }

    pub(super) fn is_table(&self) -> bool {
        matches!(self.children, Children::Table(_))
    }

    /// What the children of its child are, if that is a table's `data` or one of its rows.
    pub(super) fn titled_child(&self, key: &str) -> Option<Children> {
        match &self.children {
            Children::Table(titles) if key == "data" => Some(Children::TitledRows(titles.clone())),
            Children::TitledRows(titles) => Some(Children::Titled(titles.clone())),
            _ => None,
        }
    }
}

impl Records {
    pub(super) fn next_position(&mut self, open: &mut Open, key: &str) -> Position {
        let (outer, index) = (open.position, open.count);
        open.count += 1;
        let paths = self.follow_paths(outer.paths, key, index, open.has_keys);
        let inner = Position { paths, record: None, may_be_a_row: false, is_id: false, ..outer };
        let item = |records: &mut Records, at: u32| {
            let list = outer.place.column;
            let column = records.columns.of_items(list, at);
            Position {
                place: Place { column, ..outer.place },
                list,
                depth: 0,
                is_message: false,
                ..inner
            }
        };
        let mut position = match &open.children {
            Children::Records | Children::TitledRows(_) => {
                Position { record: Some(true), may_be_a_row: true, ..item(self, 0) }
            }
            &Children::Row { is_one_record } => {
                let position = item(self, index as u32 + 1);
                let list = if is_one_record { outer.list } else { position.list };
                Position { record: (!is_one_record).then_some(false), list, ..position }
            }
            Children::Turns => Position { is_message: true, ..inner },
            Children::Titled(titles) => {
                let title = titles.get(index).cloned().unwrap_or_default();
                return self.member_position(open, inner, &title);
            }
            Children::Fields | Children::Table(_) => return self.member_position(open, inner, key),
        };
        self.apply_names(open, &mut position, "");
        position
    }

    pub(super) fn position_of_member(&mut self, outer: Position, key: &str) -> Position {
        self.next_position(&mut Open::new(outer, Children::Fields, true, 0, self.mark()), key)
    }

    fn member_position(&mut self, open: &mut Open, outer: Position, key: &str) -> Position {
        let (column, own) = self.columns.find(outer.list, outer.depth, key);
        // What a model hands to a tool is its `input`.
        let own =
            if outer.speaker == Some(Role::Answer) && key == "input" { Role::Unknown } else { own };
        let is_item = outer.depth == 0 && !outer.place.is_named;
        let place = match own {
            _ if own == Role::Thought || outer.speaker == Some(Role::Thought) => {
                Place::new(column, Role::Thought)
            }
            // All that is in an answer is its own, but for a puzzle that it repeats.
            _ if outer.place.is_named
                && (own == Role::Unknown
                    || (own == Role::Puzzle) == (outer.place.role == Role::Puzzle)) =>
            {
                Place { column, duty: Duty::Never, ..outer.place }
            }
            Role::Unknown if !is_item => {
                let duty = if outer.place.duty == Duty::Never {
                    Duty::Never
                } else {
                    Duty::IfItsColumnHoldsGrids
                };
                Place { column, duty, ..outer.place }
            }
            _ => Place::new(column, own),
        };
        let mut position = Position { place, depth: outer.depth + 1, is_message: false, ..outer };
        let is_a_prompt = open.position.is_message && outer.place.role == Role::Puzzle;
        self.apply_names(open, &mut position, key);
        if is_a_prompt && position.place.role == Role::Answer {
            position.place = place;
        }
        // A value that was saved as text may be a reply, whatever its field is called.
        let is_in_an_answer = outer.place.role.is_called_answer()
            || open.position.paths[0] != 0
            || outer.texts_around > 0 && outer.place.role != Role::Puzzle;
        position.place.is_echo |= position.place.role == Role::Puzzle && is_in_an_answer;
        position
    }

    /// A name may be a path such as `choices.0.text`.
    fn follow_paths(&self, outer: [u32; 3], key: &str, index: usize, has_keys: bool) -> [u32; 3] {
        let names = [&self.named.answer, &self.named.puzzle, &self.named.id];
        std::array::from_fn(|at| {
            let steps =
                names[at].iter().filter(|name| name.contains('.')).flat_map(|name| name.split('.'));
            let fits = |step: &str| if has_keys { step == key } else { step.parse() == Ok(index) };
            let fitting = steps.zip(0..u32::BITS - 1).filter(|(step, _)| fits(step));
            ((outer[at] | 1) & fitting.fold(0, |bits, (_, number)| bits | 1 << number)) << 1
        })
    }

    fn apply_names(&self, open: &mut Open, position: &mut Position, key: &str) {
        let is_named = |at: usize, name: &Option<String>| {
            name.as_ref().is_some_and(|name| {
                let is_at_its_end = |bits: u32| {
                    bits.checked_shr(name.split('.').count() as u32).is_some_and(|it| it & 1 == 1)
                };
                // In another field's text, a namesake of the answer is more likely its key.
                name.eq_ignore_ascii_case(key) && (at != 0 || position.texts_around == 0)
                    || position.paths[at] != 0 && is_at_its_end(position.paths[at])
            })
        };
        let [is_answer, is_puzzle, is_id] = [
            is_named(0, &self.named.answer),
            is_named(1, &self.named.puzzle),
            is_named(2, &self.named.id),
        ];
        position.is_id = is_id;
        if is_answer || is_puzzle {
            let count = &mut open.named[usize::from(!is_answer)];
            *count = count.saturating_add(1);
            position.place = Place::named(
                position.place.column,
                if is_answer { Role::Answer } else { Role::Puzzle },
            );
            position.record = None;
            // Inside a record that has its answer, a field of the same name may be only a namesake.
            if position.depth > 1 && self.has_an_answer_further_out() {
                position.place.duty = Duty::IfItsColumnHoldsGrids;
            }
        }
    }
}
