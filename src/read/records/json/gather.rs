//! Every grid in a value, where no field was named as the answer.

use super::value::{Kind, Value};
use super::{arrays, frames, notebook};
use crate::read::records::names::Role;
use crate::read::records::pairing::{self, Found};
use crate::read::records::{Fields, field_text};
use crate::read::{Notation, PassedOver, Reading};
use crate::sudoku::{Grid, MIN_SIDE};
use crate::text::is_number;

/// A longer list is a list of records, and none of them is paired with a grid outside it.
pub(super) const MOST_PAIRED_ITEMS: usize = 64;
/// An array of so few grids may be a record itself: `[puzzle, solution]`.
const MOST_GRIDS_IN_A_TUPLE: usize = 4;

#[derive(Clone, Copy)]
pub(super) struct Gatherer<'a> {
    pub notation: Notation,
    pub fields: &'a Fields,
}

#[derive(Default)]
pub(super) struct Gathered {
    pub found: Vec<Found>,
    /// The lines of the records with several answers.
    pub several_answers: Vec<u64>,
    /// What has no grid, though it stands where a solver's answer would.
    pub unsolved: PassedOver,
    /// All that matters is whether anything is found.
    is_trial: bool,
}

impl Gathered {
    pub(super) fn into_readings(self) -> impl Iterator<Item = Reading> {
        self.found.into_iter().map(|found| found.reading)
    }
}

impl Gatherer<'_> {
    pub(super) fn finds_any(self, value: &Value) -> bool {
        let mut all = Gathered { is_trial: true, ..Gathered::default() };
        self.value(value, Role::Unknown, &mut all);
        !all.found.is_empty() || self.fields.required().any(|name| value.field(name).is_some())
    }

    /// `outer` is the role of the field that it lies in.
    pub(super) fn value(self, value: &Value, outer: Role, all: &mut Gathered) {
        let own = Role::of(&value.key);
        let is_owed = match value.kind {
            Kind::Boolean => false,
            Kind::Array | Kind::Object => own == Role::Answer,
            _ => own.is_answer(&value.text),
        };
        let role = if !own.is_telling() && outer.is_called_answer() { outer } else { own };
        self.field(value, role, is_owed.then_some(&value.key), all);
    }

    /// `owed` is the name of an answer's field, which gets a result whatever it holds.
    pub(super) fn field(self, value: &Value, role: Role, owed: Option<&str>, all: &mut Gathered) {
        let (notation, before) = (self.notation, all.found.len());
        let read = if owed.is_some() { field_text::answers } else { field_text::grids };
        if value.is_scalar() {
            all.found.extend(Found::all(read(&value.text, value.line, notation), role));
        } else if let Some(readings) = arrays::as_grid(value, notation) {
            all.found.extend(Found::all(readings, role));
        } else if let Some(readings) = notebook::outputs(value, notation) {
            all.found.extend(Found::all(readings, role).map(Found::settled));
        } else if let Some(records) = frames::records(value, notation, self.fields) {
            records.for_each(|record| self.object(&record, role, all));
            all.found[before..].iter_mut().for_each(|found| found.is_settled = true);
        } else if value.is_list() {
            self.list(value, role, owed, all);
        } else {
            self.object(value, role, all);
        }
        if let Some(name) = owed.filter(|_| all.found.len() == before && !value.is_cut) {
            let reading = field_text::no_grid(name, value.is_empty(), value.line);
            all.found.extend(Found::all(vec![reading], role));
        }
        let Some(puzzle) = self.puzzle_in_key(value) else { return };
        if all.found.len() == before && !value.is_cut {
            all.unsolved.add(PassedOver::line(value.line));
        }
        for found in all.found[before..].iter_mut().filter(|found| found.is_answer()) {
            (found.reading.givens, found.is_settled) = (Some(puzzle.clone()), true);
        }
    }

    /// A dictionary of solutions has the puzzles for its keys. A 4x4 is as short as an id.
    fn puzzle_in_key(self, value: &Value) -> Option<Grid> {
        let [reading] = field_text::grids(&value.key, value.line, self.notation).try_into().ok()?;
        reading.grid.ok().filter(|grid| !grid.is_full() && self.notation.shape.side() > MIN_SIDE)
    }

    fn object(self, object: &Value, role: Role, all: &mut Gathered) {
        let id = self.fields.id.as_ref().and_then(|name| object.field(name));
        let (before, mut answer_fields) = (all.found.len(), 0);
        let counted_inside = all.several_answers.len();
        for member in &object.children {
            let start = all.found.len();
            self.value(member, role, all);
            answer_fields += usize::from(all.found[start..].iter().any(Found::is_answer));
        }
        if answer_fields > 1 && all.several_answers.len() == counted_inside {
            all.several_answers.push(object.line);
        }
        let mut record = all.found.split_off(before);
        if object.is_on_one_line {
            pairing::pair(&mut record);
        }
        for found in record.iter_mut().filter(|found| found.reading.id.is_none()) {
            found.reading.id = id.map(|id| id.text.clone());
        }
        all.found.append(&mut record);
    }

    fn list(self, list: &Value, role: Role, owed: Option<&str>, all: &mut Gathered) {
        let items = &list.children[..];
        let before = all.found.len();
        if let Some(readings) = self.lines_of_one_text(list) {
            return all.found.extend(Found::all(readings, role));
        }
        // A list that is owed a result gets one either way, so a trial need not ask. If it did,
        // each list within a list would double the work.
        let has_grids = || !all.is_trial && items.iter().any(|item| self.finds_any(item));
        let owed = owed.filter(|_| list.is_cut || has_grids());
        let mut without_grid = PassedOver::default();
        for item in items {
            let (start, counted) = (all.found.len(), all.unsolved);
            self.field(item, role, owed, all);
            if all.found.len() == start && all.unsolved == counted && !item.is_cut {
                if is_a_solvers_record(item) {
                    all.unsolved.add(PassedOver::line(item.line));
                } else if may_be_a_failure(item) {
                    without_grid.add(PassedOver::line(item.line));
                }
            }
        }
        if all.found.len() > before || list.is_cut {
            all.unsolved.add(without_grid);
        }
        let mut found = all.found.split_off(before);
        if is_tuple(list, &found) {
            pairing::pair(&mut found);
            if found.len() > 1 && found[0].is_settled {
                all.several_answers.push(list.line);
            }
        }
        let is_long = items.len() > MOST_PAIRED_ITEMS || list.is_cut;
        let is_listed = found.len() > 1 || items.len() > 1;
        for found in &mut found {
            found.is_listed |= is_listed;
            found.is_settled |= is_long;
        }
        all.found.append(&mut found);
    }

    /// `["530070000", "600195000", ...]`. `None` where each item is to be read by itself.
    fn lines_of_one_text(self, list: &Value) -> Option<Vec<Reading>> {
        let (items, notation) = (&list.children, self.notation);
        let is_line = |item: &Value| {
            item.kind == Kind::Text
                || item.kind == Kind::Number && item.text.len() == notation.shape.side()
        };
        let is_grid = |item: &Value| field_text::has_whole_grid(&item.text, notation);
        let is_row = |item: &Value| item.text.trim().len() >= notation.shape.side();
        if !items.iter().all(is_line) || !items.iter().any(is_row) || items.iter().any(is_grid) {
            return None;
        }
        // A long list of ids may have as many digits each as a row has.
        let (count, side) = (items.len(), notation.shape.side());
        let is_id = |item: &Value| is_number(&item.text) && item.text.len() < 2 * side;
        if count >= 2 * side && !count.is_multiple_of(side) && items.iter().all(is_id) {
            return None;
        }
        let readings = arrays::as_lines(&Vec::from_iter(items), notation);
        let text = String::from_iter(items.iter().flat_map(|item| [&item.text, "\n"]));
        let has_grid = readings.iter().any(|reading| reading.grid.is_ok());
        // Numbers of a row's length are more often times and ids.
        let is_meant =
            has_grid || items[0].kind == Kind::Text && field_text::may_be_a_grid(&text, notation);
        (is_meant && !readings.is_empty()).then_some(readings)
    }
}

pub(super) fn is_a_solvers_record(value: &Value) -> bool {
    value.member("solution").is_some() || value.member("error").is_some_and(|it| !it.is_empty())
}

/// Beside items with grids. A chat's other messages and a notebook's other cells are no failures.
fn may_be_a_failure(item: &Value) -> bool {
    let is_of_a_kind =
        ["role", "from", "type", "cell_type"].into_iter().any(|it| item.member(it).is_some());
    item.kind == Kind::Null || item.kind == Kind::Object && !is_of_a_kind
}

fn is_tuple(list: &Value, found: &[Found]) -> bool {
    let is_puzzle = |found: &Found| found.unfinished().is_some();
    list.kind == Kind::Array
        && list.is_on_one_line
        && !list.is_cut
        && list.children.iter().all(|item| item.kind != Kind::Object)
        && (2..=MOST_GRIDS_IN_A_TUPLE).contains(&found.len())
        && is_puzzle(&found[0])
        && !found[1..].iter().any(is_puzzle)
}
