//! Builds one top-level value. A long list comes out in pieces, each inside a copy of whatever
//! encloses it, so that a piece is read just as a whole value is.

use std::mem::take;

use json_event_parser::LowLevelJsonParser;

use super::events::{self, Event};
use super::gather::{Gatherer, MOST_PAIRED_ITEMS};
use super::value::{Kind, Value};
use crate::read::records::{Fields, RecordFault};
use crate::read::steps::Window;

const MOST_DEPTH: usize = 64;
/// About what a value costs in memory, besides its text.
const VALUE_BYTES: usize = 100;
/// When a list of many records is cut, when one of a few is, and when anything is.
const PIECE_BYTES: usize = 1 << 20;
const LARGE_PIECE_BYTES: usize = 8 << 20;
const MOST_HELD_BYTES: usize = 48 << 20;
/// Members that say how to read those after them.
const CONTEXT_KEYS: [&str; 3] = ["columns", "cell_type", "output_type"];

#[derive(Default)]
pub(super) struct Tree {
    parser: LowLevelJsonParser,
    /// The outermost first.
    open: Vec<Value>,
    key: Box<str>,
    held_bytes: usize,
    /// Where the last value ended.
    line: u64,
    pub has_keys: bool,
    pub has_inner_object: bool,
}

pub(super) enum Grown {
    Whole(Value),
    /// Once a list is in pieces, each further item comes back too, with or without a piece.
    Piece(Option<Value>),
    /// The record on this line was cut off, and the window is at the start of the next.
    BrokenOff(u64),
}

impl Tree {
    pub(super) fn grow(
        &mut self,
        window: &mut Window,
        gatherer: Gatherer,
    ) -> Result<Grown, RecordFault> {
        loop {
            let finished = match events::next(&mut self.parser, window)? {
                Event::Key(key) => {
                    self.held_bytes += key.len();
                    (self.key, self.has_keys) = (key, true);
                    continue;
                }
                Event::Value(value) if self.starts_the_next_record(&value) => {
                    window.step_back();
                    return Ok(Grown::BrokenOff(self.open[self.open.len() - 1].line));
                }
                Event::Value(mut value) => {
                    self.held_bytes += VALUE_BYTES + value.text.len();
                    value.key = take(&mut self.key);
                    if !value.is_scalar() {
                        self.enter(value)?;
                        continue;
                    }
                    value
                }
                Event::End => {
                    let mut value = self.open.pop().ok_or(RecordFault::NotJson)?;
                    value.is_on_one_line = value.line == window.line;
                    self.has_inner_object |= value.kind == Kind::Object;
                    value
                }
            };
            let Some(parent) = self.open.last_mut() else { return Ok(Grown::Whole(finished)) };
            parent.children.push(finished);
            self.line = window.line;
            let should_cut = self.should_cut(gatherer)?;
            if should_cut || self.is_between_items() {
                let piece = should_cut.then(|| self.cut(window.line, gatherer.fields)).flatten();
                return Ok(Grown::Piece(piece));
            }
        }
    }

    /// Whether an object starts a line inside the numbers of a record on an earlier line. It would
    /// parse, and take all later records in with it.
    fn starts_the_next_record(&self, value: &Value) -> bool {
        let is_among_numbers = |parent: &Value| {
            let has_numbers = parent.children.last().is_some_and(|it| {
                it.kind != Kind::Object && !it.text.is_empty() || it.kind == Kind::Array
            });
            let is_its_record = |pair: &[Value]| {
                pair[0].kind == Kind::Array
                    && pair[1].kind == Kind::Object
                    && pair[1].line == self.line
            };
            parent.kind == Kind::Array && has_numbers && self.open.windows(2).any(is_its_record)
        };
        value.kind == Kind::Object
            && value.line > self.line
            && self.open.last().is_some_and(is_among_numbers)
    }

    /// Whether an item has just ended, in a list that could be cut after any.
    pub(super) fn is_between_items(&self) -> bool {
        self.open.last().is_some_and(|list| {
            let is_record = list.children.last().is_none_or(|last| last.kind == Kind::Object);
            list.is_cut && list.kind == Kind::Array && (self.open.len() == 1 || is_record)
        })
    }

    /// The piece that ends with the last item.
    pub(super) fn take_items(&mut self, fields: &Fields) -> Option<Value> {
        (self.held_bytes > 0).then(|| self.cut(self.line, fields)).flatten()
    }

    /// Between the items of the same list, with none held, where `line` is now line 1.
    pub(super) fn afresh(&self, line: u64, fields: &Fields) -> Tree {
        let mut tree = Tree { has_keys: self.has_keys, ..Tree::default() };
        for open in &self.open {
            let tokens: &[&str] =
                if open.kind == Kind::Array { &["["] } else { &["{", "\"\"", ":"] };
            for token in tokens {
                _ = tree.parser.parse_next(token.as_bytes(), false);
            }
            let empty = Value::new(open.kind, Box::default(), u64::from(open.line == line));
            let (key, children) = (open.key.clone(), context(open, fields));
            tree.open.push(Value { key, children, is_cut: true, ..empty });
        }
        _ = tree.parser.parse_next(b"null", false);
        tree
    }

    fn enter(&mut self, container: Value) -> Result<(), RecordFault> {
        match self.open.len() {
            MOST_DEPTH => return Err(RecordFault::TooDeep),
            _ if self.held_bytes > 2 * MOST_HELD_BYTES => return Err(RecordFault::TooLarge),
            _ => self.open.push(container),
        }
        Ok(())
    }

    fn should_cut(&self, gatherer: Gatherer) -> Result<bool, RecordFault> {
        let Some(list) = self.open.last().filter(|_| self.held_bytes > PIECE_BYTES) else {
            return Ok(false);
        };
        let count = list.children.len();
        // Rows of grids may be stacked in one array.
        let is_between_grids = count.is_multiple_of(gatherer.notation.shape.side());
        let last = &list.children[count - 1];
        let is_due = count > MOST_PAIRED_ITEMS && is_between_grids
            || self.held_bytes > LARGE_PIECE_BYTES && last.kind == Kind::Object;
        let is_outermost = self.open.len() == 1 && list.kind == Kind::Array;
        // A column of a table must wait for the other columns.
        let is_record =
            last.kind == Kind::Object || last.kind == Kind::Array && &*list.key == "data";
        if is_due && (is_outermost || is_record && gatherer.finds_any(last)) {
            return Ok(true);
        }
        match self.held_bytes > MOST_HELD_BYTES {
            true if gatherer.fields.has_required() => Err(RecordFault::TooLarge),
            is_full => Ok(is_full),
        }
    }

    /// All that is finished so far.
    fn cut(&mut self, line: u64, fields: &Fields) -> Option<Value> {
        let mut inner = None;
        for open in self.open.iter_mut().rev() {
            let context = context(open, fields);
            let mut children = take(&mut open.children);
            children.extend(inner);
            (open.is_cut, open.is_on_one_line) = (true, open.line == line);
            inner = Some(Value { children, ..open.clone() });
            open.children = context;
        }
        self.held_bytes = 0;
        inner
    }

    /// What was finished before some damage, without the record that it broke.
    pub(super) fn into_remains(mut self, line: u64, fields: &Fields) -> Option<Value> {
        let is_record = |pair: &[Value]| pair[0].is_list() && pair[1].kind == Kind::Object;
        if let Some(list) = self.open.windows(2).position(is_record) {
            self.open.truncate(list + 1);
        }
        self.cut(line, fields)
    }
}

/// The members that each further piece of this value needs.
fn context(value: &Value, fields: &Fields) -> Vec<Value> {
    let named = fields.puzzle.iter().chain(&fields.id).map(String::as_str);
    CONTEXT_KEYS.into_iter().chain(named).filter_map(|key| value.field(key)).cloned().collect()
}
