//! The records in a value, where the user named their answer or their puzzle.

use super::gather::{Gathered, Gatherer};
use super::value::{Kind, Value};
use super::{arrays, frames};
use crate::read::Reading;
use crate::read::records::fields::MOST_FIELDS_LISTED;
use crate::read::records::names::Role;
use crate::read::records::{Fields, RecordFault, field_text, pairing};
use crate::read::steps::Results;
use crate::text::quoted;

/// How many results may wait to learn whether the file has the fields at all.
const MOST_WAITING: usize = 100_000;

/// What is known of one file.
#[derive(Default)]
pub(super) struct Named {
    /// Some record has had every field that was named.
    has_fields: bool,
    waiting: Vec<Reading>,
    /// How many more there were, and the line of the first.
    overflow: Option<(u64, u64)>,
    first_damage: Option<Reading>,
    titles: Vec<Box<str>>,
    /// The key of the list that records were last found in.
    list_key: Box<str>,
}

/// The nearest puzzle and id, which may stand further out than the answer.
#[derive(Clone, Copy, Default)]
struct Scope<'a> {
    puzzle: Option<&'a Value>,
    repeats_puzzle: bool,
    id: Option<&'a Value>,
}

impl<'a> Scope<'a> {
    fn within(self, value: &'a Value, fields: &Fields) -> Scope<'a> {
        let field = |name: &Option<String>| value.field(name.as_deref()?);
        let puzzle = field(&fields.puzzle);
        Scope {
            puzzle: puzzle.or(self.puzzle),
            repeats_puzzle: puzzle.map_or(self.repeats_puzzle, |it| value.repeats(it)),
            id: field(&fields.id).or(self.id),
        }
    }
}

impl Named {
    pub(super) fn has_fields(&self) -> bool {
        self.has_fields
    }

    /// For reading on, once the file is known to have the fields.
    pub(super) fn afresh(&self) -> Named {
        Named { has_fields: true, list_key: self.list_key.clone(), ..Named::default() }
    }

    pub(super) fn read(&mut self, root: &Value, gatherer: Gatherer, results: &mut Results) {
        let mut search = Search { file: self, gatherer, readings: Vec::new(), several: Vec::new() };
        if root.kind == Kind::Array {
            root.children.iter().for_each(|item| search.record(item, Scope::default()));
        } else {
            search.record(root, Scope::default());
        }
        let Search { readings, mut several, .. } = search;
        results.several_answers.append(&mut several);
        self.add(readings, results);
    }

    pub(super) fn add_damage(&mut self, reading: Reading, results: &mut Results) {
        self.first_damage.get_or_insert_with(|| reading.clone());
        self.add(vec![reading], results);
    }

    fn add(&mut self, readings: Vec<Reading>, results: &mut Results) {
        if self.has_fields {
            results.readings.append(&mut self.waiting);
            let overflow = self.overflow.take();
            let many =
                overflow.map(|(count, line)| RecordFault::ManyLackFields(count).reading(line));
            return results.readings.extend(many.into_iter().chain(readings));
        }
        for reading in readings {
            if self.waiting.len() < MOST_WAITING {
                self.waiting.push(reading);
            } else {
                self.overflow.get_or_insert((0, reading.line.unwrap_or(1))).0 += 1;
            }
        }
    }

    pub(super) fn finish(self, fields: &Fields, results: &mut Results) {
        if self.has_fields {
            return;
        }
        let titles = Vec::from_iter(self.titles.iter().map(|title| &**title));
        if !titles.is_empty() || self.first_damage.is_none() {
            results.readings.extend(fields.missing_from(&titles));
        }
        results.readings.extend(self.first_damage);
    }

    fn note_titles(&mut self, object: &Value) {
        for key in object.children.iter().map(|member| &member.key) {
            if self.titles.len() < MOST_FIELDS_LISTED
                && key.len() < 1000
                && !self.titles.contains(key)
            {
                self.titles.push(key.clone());
            }
        }
    }
}

struct Search<'a> {
    file: &'a mut Named,
    gatherer: Gatherer<'a>,
    readings: Vec<Reading>,
    several: Vec<u64>,
}

impl Search<'_> {
    /// The field that makes an object a record.
    fn key(&self) -> &str {
        self.gatherer.fields.required().next().unwrap_or_default()
    }

    /// Something that is owed a result, unless records lie inside it.
    fn record(&mut self, value: &Value, scope: Scope) {
        if !self.visit(value, scope) && !value.is_cut {
            self.lacking(value, scope);
        }
    }

    fn lacking(&mut self, value: &Value, scope: Scope) {
        let id = scope.within(value, self.gatherer.fields).id.map(|id| id.text.clone());
        let reading = RecordFault::LacksField(quoted(self.key())).reading(value.line);
        self.readings.push(Reading { id, ..reading });
    }

    /// Returns whether it held a record.
    fn visit(&mut self, value: &Value, scope: Scope) -> bool {
        let Gatherer { notation, fields } = self.gatherer;
        if let Some(records) = frames::records(value, notation, fields) {
            records.for_each(|record| self.record(&record, scope));
            return true;
        }
        if !self.file.has_fields && !value.is_list() {
            self.file.note_titles(value);
        }
        let scope = scope.within(value, fields);
        match value.field(self.key()) {
            Some(field) => self.read_with_inner_records(value, field, scope),
            None => return self.visit_children(value, scope),
        }
        true
    }

    /// A key or a sample at the top of a file does not hide the records under it.
    fn read_with_inner_records(&mut self, record: &Value, field: &Value, scope: Scope) {
        let (inner, own): (Vec<&Value>, Vec<&Value>) =
            record.children.iter().partition(|member| self.holds_record(member));
        if !inner.iter().any(|member| std::ptr::eq(*member, field)) {
            self.read_record(record, field, &own, scope);
        }
        for member in inner {
            self.visit(member, scope);
        }
    }

    /// Inside a record, a field of the same name that holds no grid is only a namesake.
    fn holds_record(&self, value: &Value) -> bool {
        let is_record = |field| value.is_cut || !self.grids(field).is_empty();
        value.field(self.key()).is_some_and(is_record)
            || value.is_cut && value.children.iter().any(|it| it.field(self.key()).is_some())
            || value.children.iter().any(|child| self.holds_record(child))
    }

    /// Where one item of a list is a record, they all are.
    fn visit_children(&mut self, parent: &Value, scope: Scope) -> bool {
        let (children, before) = (&parent.children[..], self.readings.len());
        let is_list = parent.is_list() || are_alike(children);
        let mut has_record = false;
        for child in children {
            if self.visit(child, scope) {
                has_record = true;
            } else if is_list && !child.is_cut && matches!(child.kind, Kind::Object | Kind::Null) {
                self.lacking(child, scope);
            }
        }
        if has_record && is_list {
            self.file.list_key.clone_from(&parent.key);
        }
        // The records of a list in pieces may all lie in another piece.
        has_record |=
            is_list && parent.is_cut && (!self.file.has_fields || self.file.list_key == parent.key);
        if !has_record {
            self.readings.truncate(before);
        }
        has_record
    }

    /// `own` are its members that hold no records themselves.
    fn read_record(&mut self, record: &Value, field: &Value, own: &[&Value], scope: Scope) {
        let fields = self.gatherer.fields;
        self.file.has_fields |= fields.puzzle.is_none() || scope.puzzle.is_some();
        let repeated_puzzle = scope.puzzle.filter(|_| scope.repeats_puzzle);
        let repeated = record.repeats(field).then_some(field).or(repeated_puzzle);
        let mut readings = match (repeated, &fields.answer) {
            (Some(repeated), _) => {
                vec![RecordFault::RepeatedField(quoted(&repeated.key)).reading(field.line)]
            }
            (None, Some(name)) => {
                let no_grid = || field_text::no_grid(name, field.is_empty(), field.line);
                vec![self.grids(field).pop().unwrap_or_else(no_grid)]
            }
            (None, None) => self.other_answers(record, field, own),
        };
        let puzzle = scope.puzzle.map(|puzzle| self.grids(puzzle)).unwrap_or_default();
        for reading in &mut readings {
            if let Some(name) = &fields.puzzle {
                pairing::hold_to(reading, &puzzle, name);
            }
            reading.id = scope.id.map(|id| id.text.clone());
        }
        if readings.len() > 1 {
            self.several.push(record.line);
        }
        self.readings.append(&mut readings);
    }

    /// Of a text or a list the last counts, but names put grids in no order.
    fn grids(&self, field: &Value) -> Vec<Reading> {
        let readings = self.all_grids(field);
        match (readings.len() > 1).then(|| self.first_of_named_grids(field)).flatten() {
            Some(first) => {
                let (name, first) = (quoted(&field.key), quoted(&first.key));
                vec![RecordFault::NamedGrids { name, first }.reading(field.line)]
            }
            None => readings,
        }
    }

    fn first_of_named_grids<'v>(&self, value: &'v Value) -> Option<&'v Value> {
        if value.is_scalar() || arrays::as_grid(value, self.gatherer.notation).is_some() {
            return None;
        }
        let mut filled = value.children.iter().filter(|it| !self.all_grids(it).is_empty());
        match (value.kind, filled.next_back()?) {
            (Kind::Object, last) => filled.next().or_else(|| self.first_of_named_grids(last)),
            (_, last) => self.first_of_named_grids(last),
        }
    }

    fn all_grids(&self, field: &Value) -> Vec<Reading> {
        let mut all = Gathered::default();
        self.gatherer.field(field, Role::Answer, Some(""), &mut all);
        all.into_readings().filter(|reading| !field_text::is_no_grid(reading)).collect()
    }

    fn other_answers(&self, record: &Value, puzzle: &Value, own: &[&Value]) -> Vec<Reading> {
        let mut all = Gathered::default();
        for member in own.iter().filter(|member| !std::ptr::eq(**member, puzzle)) {
            self.gatherer.value(member, Role::Unknown, &mut all);
        }
        match all.found.is_empty() && own.len() == record.children.len() && !record.is_cut {
            true => vec![RecordFault::NoGridInRecord.reading(record.line)],
            false => all.into_readings().collect(),
        }
    }
}

/// Objects that start with the same key are records under their ids.
fn are_alike(members: &[Value]) -> bool {
    let starts_alike = |pair: &[Value]| match (pair[0].children.first(), pair[1].children.first()) {
        (Some(one), Some(other)) => !one.key.is_empty() && one.key == other.key,
        _ => false,
    };
    members.iter().all(|member| member.kind == Kind::Object) && members.windows(2).any(starts_alike)
}
