//! The fast twin of `walk.rs`, for an object that `routine.rs` can judge. Each key's place is worked
//! out once, by `walk.rs`, and whatever could make the object anything but one record is left to it.

use super::parser::{Value, ValueKind};
use super::position::{Open, Position};
use super::{may_be_a_value, shapes};
use crate::read::records::names::Role;
use crate::read::records::record::{Duty, Place, Records};
use crate::read::records::reply;
use crate::read::records::routine::{Content, Routine, Use};

const MOST_KEYS: usize = 64;
/// They may make their object a message, a table or a part of a notebook.
const SPECIAL_KEYS: [&[u8]; 6] =
    [b"role", b"from", b"thought", b"columns", b"nbformat", b"cell_type"];

/// The keys that the records of one list have been seen to have, or an object inside them.
#[derive(Clone, Debug, Default)]
pub(super) struct Keys {
    of: Option<Position>,
    all: Vec<Key>,
}

#[derive(Clone, Debug)]
struct Key {
    name: Box<[u8]>,
    position: Position,
    is_special: bool,
    inner: Keys,
}

impl Records {
    /// The next item of a list of records, unless it must be walked.
    pub(super) fn read_routine_item(
        &mut self,
        open: &mut Open,
        item: Value,
        keys: &mut Keys,
    ) -> Option<()> {
        (open.holds_records() && self.is_in_routine()).then_some(())?;
        let position = self.next_position(open, "");
        let read = self.read_routine(item, position, keys);
        open.count -= usize::from(read.is_none());
        read
    }

    /// Gives the results of a record at this position, unless it must be walked.
    #[inline]
    pub(super) fn read_routine(
        &mut self,
        object: Value,
        position: Position,
        keys: &mut Keys,
    ) -> Option<()> {
        let is_a_record = position.is_a_plain_record() && object.kind() == ValueKind::Object;
        (is_a_record && self.is_in_routine()).then_some(())?;
        let (list, line, notation) = (position.list, object.line(), self.notation);
        let mut record = Routine { fields: Default::default(), id: None, list, line };
        self.sort_members(object, position, keys, Some(&mut record))?;
        self.give_routine(&record, |value| match value.kind() {
            ValueKind::Array => {
                shapes::plain_grid(*value, notation).map(|(line, grid)| (line, Content::Grid(grid)))
            }
            _ => {
                let grid = reply::bare_grid(value.raw(), notation).map(Content::Grid);
                Some((value.line(), grid.unwrap_or_else(|| Content::Text(value.text()))))
            }
        })
    }

    /// Without a record to put them in, the object may have no grids.
    fn sort_members<'a>(
        &mut self,
        object: Value<'a>,
        position: Position,
        keys: &mut Keys,
        mut record: Option<&mut Routine<Value<'a>>>,
    ) -> Option<()> {
        let (mut seen, mut has_an_ordinary_member, mut next) = (0u64, false, 0);
        if keys.of != Some(position) {
            *keys = Keys { of: Some(position), all: Vec::new() };
        }
        for (name, value) in object.members() {
            let index = self.index_of(name?, position, keys, next)?;
            let key = &mut keys.all[index];
            (seen >> index & 1 == 0 && !key.is_special).then_some(())?;
            (seen, next) = (seen | 1 << index, index + 1);
            has_an_ordinary_member |= !key.name.last().is_some_and(u8::is_ascii_digit)
                && !matches!(value.kind(), ValueKind::Object | ValueKind::Null);
            let mut place = self.as_learned(key.position.place);
            if value.kind() == ValueKind::Boolean && !place.is_named {
                place.duty = Duty::Never;
            }
            if key.position.is_id {
                record.as_mut().filter(|it| value.is_scalar() && it.id.is_none())?.id =
                    Some(value.text().trim().into());
            }
            match (self.use_of(place)?, value.kind()) {
                (Use::Nothing | Use::Unread, ValueKind::Object) => {
                    let position = key.position;
                    (place.duty != Duty::Always).then_some(())?;
                    self.sort_members(value, position, &mut key.inner, None)?;
                }
                (Use::Nothing | Use::Unread, ValueKind::Array) => {
                    self.is_other_data(value, place).then_some(())?
                }
                _ if may_be_a_value(value.raw(), self.notation) => return None,
                (Use::Unread, _) => {}
                (Use::Nothing, _) => {
                    self.has_no_grid(place, value.raw(), || value.text()).then_some(())?
                }
                (_, ValueKind::Object) => return None,
                (own, _) => record.as_mut()?.fields.push((own, place, value)),
            }
        }
        let may_be_rows = object.len() >= self.notation.shape.side().max(5) - 1
            && shapes::has_rows(object, self.notation);
        ((has_an_ordinary_member || object.len() == 0) && !may_be_rows).then_some(())
    }

    /// Keys mostly come in the same order, so the search starts at `likeliest`.
    #[inline]
    fn index_of(
        &mut self,
        name: Value,
        outer: Position,
        keys: &mut Keys,
        likeliest: usize,
    ) -> Option<usize> {
        let raw = name.raw();
        let is_it = |key: &Key| {
            (key.name.len(), key.name.first()) == (raw.len(), raw.first()) && *key.name == *raw
        };
        if keys.all.get(likeliest).is_some_and(is_it) {
            return Some(likeliest);
        }
        keys.all.iter().position(is_it).or_else(|| {
            (keys.all.len() < MOST_KEYS).then_some(())?;
            let position = self.position_of_member(outer, &name.text());
            let is_special = SPECIAL_KEYS.contains(&raw) || raw.len() >= self.notation.shape.area();
            keys.all.push(Key { name: raw.into(), position, is_special, inner: Keys::default() });
            Some(keys.all.len() - 1)
        })
    }

    /// Whether a list has only short values, which are neither cells nor rows.
    #[inline]
    fn is_other_data(&self, list: Value, place: Place) -> bool {
        let (side, area) = (self.notation.shape.side(), self.notation.shape.area());
        let is_no_row = |item: Value| {
            item.raw().len() < side
                || item.kind() == ValueKind::Number && item.raw().len() > side
                || list.len() < side && side <= 9 && item.raw().iter().all(u8::is_ascii_alphabetic)
        };
        let is_dull = |item: Value| {
            item.is_scalar()
                && is_no_row(item)
                && self.has_no_grid(place, item.raw(), || item.text())
        };
        list.len().abs_diff(area) > area / 8
            && place.role != Role::Puzzle
            && list.children().all(is_dull)
    }
}
