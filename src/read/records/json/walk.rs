//! A value becomes records and fields. Each item of a list is a record, and an object's members are
//! fields of the record that it lies in. A value too long to hold is walked by the same steps.

use super::chat::{self, is_conversation};
use super::parser::{Value, ValueKind};
use super::position::{Children, Open, Position};
use super::{may_be_a_value, notebook, shapes};
use crate::read::records::columns::ColumnId;
use crate::read::records::names::Role;
use crate::read::records::record::{Duty, Field, Place, Records};
use crate::read::records::reply;
use crate::read::{PassedOver, Reading, RecordFault};
use crate::sudoku::{Grid, MIN_SIDE};
use crate::text::quoted;

/// A list of so few grids may be one record: `[puzzle, solution]`.
const MOST_GRIDS_IN_A_TUPLE: usize = 4;
const MOST_ITEMS_IN_A_ROW: usize = 32;

impl Records {
    /// `parent` is what it lies in, with its key there.
    pub(super) fn walk(&mut self, value: Value, position: Position, parent: Option<(&Open, &str)>) {
        if position.is_id && value.is_scalar() {
            self.set_id(&value.text());
        }
        if let Some(is_owed) = position.record {
            self.open_record(position.list, value.line(), is_owed);
        }
        let (line, notation) = (value.line(), self.notation_in_record());
        let mut place = self.as_learned(position.place);
        let titled = parent.and_then(|(parent, key)| parent.titled_child(key));
        if value.kind() == ValueKind::Boolean && !place.is_named {
            place.duty = Duty::Never;
        }
        if value.is_scalar() {
            let is_read = self.needs(place) || may_be_a_value(value.raw(), self.notation);
            let text = if is_read { value.text() } else { Default::default() };
            self.walk_text(&text, Position { place, ..position }, line);
        } else if let Some(readings) =
            titled.is_none().then(|| shapes::grids_in(value, notation)).flatten()
        {
            self.add_readings(place, line, if self.needs(place) { readings } else { Vec::new() });
        } else if notebook::is_cell(value) && !self.named.has_required() {
            self.add_results(notebook::outputs(value, notation));
            self.excuse_record();
        } else if let Some(length) = (value.kind() == ValueKind::Object)
            .then(|| shapes::column_length(value, notation, &self.named))
            .flatten()
        {
            self.walk_columns(value, length, position);
        } else {
            let mut open = self.begin(value, Position { record: None, ..position }, parent);
            let is_notebook = value.member("nbformat").is_some() && !self.named.has_required();
            for (key, child) in value
                .members()
                .filter(|(key, _)| !is_notebook || key.is_some_and(|it| it.raw() == b"cells"))
            {
                self.walk_child(
                    &mut open,
                    &key.map(Value::text).unwrap_or_default(),
                    child,
                    value.len(),
                );
            }
            self.end(open);
        }
        if position.record.is_some() {
            self.close();
        }
    }

    /// `count` is how many children there are, if that is known.
    pub(super) fn walk_child(&mut self, open: &mut Open, key: &str, child: Value, count: usize) {
        let (mut position, before) = (self.next_position(open, key), self.readings.len());
        // A list of replies has a result for each, but an array of other numbers has only one.
        let is_cell = child.kind() == ValueKind::Number
            || child.kind() == ValueKind::Array
                && !child.children().any(|it| it.kind() == ValueKind::Text);
        if open.children == Children::Turns {
            let is_last_reply = open.count == count
                && open.position.speaker.is_none()
                && chat::speaker_of_turn(child) == Some(Role::Answer);
            position.place.duty = if is_last_reply { Duty::Always } else { Duty::Never };
        } else if position.place.duty == Duty::Always && position.record.is_some() && is_cell {
            position.place.duty = Duty::IfItsColumnHoldsGrids;
        }
        match self.puzzle_in_key(key, child.line()) {
            Some(puzzle) => {
                let list = self.columns.find(open.position.list, open.position.depth, "").0;
                let [given, answer] = [0, 1].map(|at| self.columns.find(list, at, "").0);
                self.open_record(list, child.line(), true);
                self.add_readings(Place::new(given, Role::Puzzle), child.line(), vec![puzzle]);
                let place = Place { column: answer, duty: Duty::Always, ..position.place };
                self.walk(child, Position { place, list, record: None, ..position }, None);
                self.close();
            }
            None => self.walk(child, position, Some((open, key))),
        }
        if self.readings.len() > before
            && position.place.role == Role::Answer
            && position.record.is_none()
        {
            let (first, count) = open.with_grids;
            open.with_grids = (if count == 0 { position.place.column } else { first }, count + 1);
        }
    }

    /// A dictionary of solutions has the puzzles for its keys. A 4x4 is as short as an id.
    fn puzzle_in_key(&self, key: &str, line: u64) -> Option<Reading> {
        let is_long = key.len() >= self.notation.shape.area() && !self.named.has_required();
        let [reading] =
            is_long.then(|| reply::grids_in_cell(key, line, self.notation))?.try_into().ok()?;
        let is_puzzle =
            reading.grid.as_ref().is_ok_and(|it| !it.is_full() && it.shape().side() > MIN_SIDE);
        is_puzzle.then_some(reading)
    }

    /// The value may be unfinished.
    pub(super) fn begin(
        &mut self,
        value: Value,
        mut position: Position,
        parent: Option<(&Open, &str)>,
    ) -> Open {
        if let Some(is_owed) = position.record {
            self.open_record(position.list, value.line(), is_owed);
        }
        let titled = parent.and_then(|(parent, key)| parent.titled_child(key));
        let children = titled.unwrap_or_else(|| self.children_of(value, position));
        let mark = self.mark();
        self.open_group(value.line());
        // Outside a conversation, `user` may be what kind of person sent an answer.
        let speaker = match position.is_message {
            true => chat::speaker_of_turn(value),
            false => chat::speaker(value).filter(|&role| {
                role == Role::Answer
                    && value.member("type").is_none_or(|it| Role::of_speaker(it.raw()).is_none())
            }),
        };
        if let Some(role) = speaker {
            position.speaker = speaker;
            let Place { is_named, role: outer, duty, .. } = position.place;
            // Only its type says that this is working and no record, so it is counted.
            if role == Role::Thought
                && outer == Role::Unknown
                && value.member("type").is_some()
                && self.named.answer.is_none()
            {
                self.results.passed_over.add(PassedOver::line(value.line()));
            }
            let is_on_its_own = !position.is_message && !is_named && position.record.is_none();
            let is_owed = role == Role::Answer
                && (duty == Duty::Always && (position.is_message || is_named)
                    || is_on_its_own && position.depth > 0);
            let duty = if is_owed { Duty::Always } else { Duty::Never };
            position.place =
                Place { role, is_named: is_named && role == outer, duty, ..position.place };
            position.depth += u32::from(role == Role::Answer) << 16;
        }
        Open::new(position, children, value.kind() == ValueKind::Object, value.line(), mark)
    }

    fn children_of(&self, value: Value, position: Position) -> Children {
        let (items, notation) = (value.children(), self.notation);
        if !value.is_list() {
            // Objects that start with the same key are records under their ids.
            let first_key = |item: Value<'_>| Some(item.members().next()?.0?.raw().to_vec());
            let are_alike = value.len() > 2
                && items
                    .clone()
                    .all(|item| matches!(item.kind(), ValueKind::Object | ValueKind::Null))
                && items
                    .clone()
                    .zip(items.clone().skip(1))
                    .any(|(a, b)| first_key(a).is_some() && first_key(a) == first_key(b))
                && value.members().all(|(key, _)| {
                    Role::of(&key.map(Value::text).unwrap_or_default()) == Role::Unknown
                });
            let plain = if are_alike || has_numbered_keys(value) {
                Children::Records
            } else {
                Children::Fields
            };
            return shapes::titles(value, notation)
                .map_or(plain, |titles| Children::Table(titles.into()));
        }
        let (finished, role) = (|| items.clone().take(value.len()), position.place.role);
        let is_one_value = value.is_finished()
            && value.len() == 1
            && !position.may_be_a_row
            && items.clone().all(|it| it.kind() != ValueKind::Object);
        if position.speaker.is_some() && finished().any(|item| item.kind() == ValueKind::Object)
            || is_conversation(value) && !chat::are_replies(value)
            || (position.depth > 0 || role != Role::Unknown)
                && chat::are_parts(value, role, |member| shapes::has_a_grid(member, notation))
            || is_one_value && position.depth > 0
        {
            return Children::Turns;
        }
        if position.depth == 0 && value.is_finished() && chat::is_an_exchange(value) {
            return Children::Row { is_one_record: true };
        }
        if !value.is_finished()
            || value.len() > MOST_ITEMS_IN_A_ROW
            || items.clone().any(|it| it.kind() == ValueKind::Object)
        {
            return Children::Records;
        }
        let is_reply = role.is_called_answer();
        match !is_reply && self.is_tuple(value, position) {
            is_one_record if is_one_record || position.may_be_a_row && !is_reply => {
                Children::Row { is_one_record }
            }
            _ => Children::Records,
        }
    }

    /// Unfinished grids in one list are not each other's puzzle.
    fn is_tuple(&self, list: Value, position: Position) -> bool {
        let grids = list.children().flat_map(|item| shapes::own_grids(item, self.notation));
        let grids = grids.take(MOST_GRIDS_IN_A_TUPLE + 1);
        let are_unfinished =
            Vec::from_iter(grids.map(|it| it.grid.is_ok_and(|grid| !grid.is_full())));
        // Among rows, one that lacks its puzzle or its answer is a record all the same.
        are_unfinished.len() == 1 && position.may_be_a_row && position.depth == 0 && list.len() > 1
            || (2..=MOST_GRIDS_IN_A_TUPLE).contains(&are_unfinished.len())
            // In a record's field, an item with no grid is a failure among several tries.
            && (position.depth == 0 || are_unfinished.len() == list.len())
            && are_unfinished[0]
            && !are_unfinished[1..].contains(&true)
    }

    pub(super) fn end(&mut self, open: Open) {
        let Open { position, line, mark, .. } = open;
        if open.children == Children::Turns
            && (position.place.is_named || position.place.role == Role::Puzzle)
        {
            self.forget_examples(mark);
        }
        let is_a_reply = position.place.role.is_called_answer();
        let has_one_answer = open.children == Children::Fields
            && (is_a_reply || position.texts_around > 0)
            && self.forget_working(mark, is_a_reply);
        let has_answer = |fields: &[Field]| {
            let answers = fields.iter().filter(|field| {
                field.place.role != Role::Puzzle || position.place.role == Role::Puzzle
            });
            answers.into_iter().any(|it| !it.readings.is_empty() || it.place.duty == Duty::Always)
        };
        let is_whole = self.since(mark).is_some();
        let repeated = open.named.iter().position(|&count| count > 1).filter(|_| is_whole);
        let repeated =
            repeated.and_then(|at| [&self.named.answer, &self.named.puzzle][at].as_deref());
        let has_named_grids = position.place.is_named
            && open.has_keys
            && open.children == Children::Fields
            && open.with_grids.1 > 1
            && !has_one_answer;
        let fault = match repeated {
            Some(name) => Some(RecordFault::RepeatedField(quoted(name))),
            None => (has_named_grids && is_whole).then(|| {
                let [name, first] = [position.place.column, open.with_grids.0]
                    .map(|id| quoted(&self.columns[id].name));
                RecordFault::NamedGrids { name, first }
            }),
        };
        let is_failed = self.since(mark).is_some_and(|fields| !has_answer(fields))
            && position.place.column != ColumnId::FILE;
        let is_owed = position.place.duty == Duty::Always;
        if is_failed && !is_owed && (!open.has_keys || position.depth > 0) {
            self.add_nothing(position.place, line, open.count == 0).stands_for_its_group = true;
        }
        let has_a_full_grid = |field: &Field| {
            let grids = self.grids(&field.answers).iter().flat_map(|it| &it.grid);
            field.place.role != Role::Puzzle && grids.into_iter().any(Grid::is_full)
        };
        // Where it has no grid in another record, or is only a word, that is a failure.
        if position.place.role == Role::Unknown
            && position.depth > 0
            && open.children != Children::Records
            && self.since(mark).is_some_and(|fields| fields.iter().any(has_a_full_grid))
        {
            self.learn_that_it_holds_grids(position.place.column);
        }
        self.close();
        if let Some(fault) = fault {
            self.forget_since(mark);
            self.add_results(vec![fault.reading(line)]);
        } else if is_failed && is_owed {
            self.forget_since(mark);
            self.add_nothing(position.place, line, open.count == 0);
        }
        if position.record.is_some() {
            self.close();
        }
    }

    fn walk_columns(&mut self, table: Value, length: usize, position: Position) {
        let notation = self.notation;
        let mut columns = Vec::from_iter(table.members().map(|(key, column)| {
            let items = shapes::is_column(column, notation).then(|| column.children());
            (key.map(Value::text).unwrap_or_default(), column, items)
        }));
        let mut list = Open {
            children: Children::Records,
            ..self.begin(table, Position { record: None, ..position }, None)
        };
        for _ in 0..length {
            let items = Vec::from_iter(columns.iter_mut().map(|(_, column, items)| {
                items.as_mut().and_then(Iterator::next).unwrap_or(*column)
            }));
            let last = items.iter().copied().max_by_key(|item| item.line()).unwrap_or(table);
            let position = self.next_position(&mut list, "");
            self.open_record(position.list, last.line(), true);
            let mut record = Open {
                children: Children::Fields,
                has_keys: true,
                ..self.begin(last, Position { record: None, ..position }, None)
            };
            for ((key, ..), item) in columns.iter().zip(items) {
                self.walk_child(&mut record, key, item, 0);
            }
            self.end(record);
            self.close();
        }
        self.end(list);
    }
}

/// `{"q1": ..., "q2": ..., "q3": ...}`
fn has_numbered_keys(object: Value) -> bool {
    let mut stems = object.members().map(|(key, _)| {
        let key = key?.raw();
        let length = key.iter().rposition(|byte| !byte.is_ascii_digit())? + 1;
        (length < key.len()).then_some(&key[..length])
    });
    let Some(Some(first)) = stems.next().filter(|_| object.len() > 2) else { return false };
    stems.all(|stem| stem == Some(first))
        && Role::of(&String::from_utf8_lossy(first)) == Role::Unknown
}
