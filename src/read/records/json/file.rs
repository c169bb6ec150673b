//! A file of JSON values, a piece at a time, and what becomes of whatever in it does not parse.

use encoding_rs_io::DecodeReaderBytesBuilder;

use super::gather::{Gathered, Gatherer};
use super::named::Named;
use super::other_text::OtherText;
use super::tree::Tree;
use super::value::Value;
use crate::read::records::names::Role;
use crate::read::records::results::{PIECE_BYTES, Results};
use crate::read::records::window::{Window, is_line_end};
use crate::read::records::{Fields, RecordFault};
use crate::read::{Notation, Piecewise, Sink};
use crate::unpack::Stream;

/// How much of a line is looked at to tell what it is.
const LINE_START_BYTES: usize = 512;

pub(crate) struct JsonFile {
    window: Window,
    notation: Notation,
    fields: Fields,
    /// Present where the user named a field that records must have.
    named: Option<Named>,
    /// The value being read, and its first line.
    tree: Option<(Tree, u64)>,
    text: Option<OtherText>,
    /// A fault already covers the lines up to the next value.
    is_skipping: bool,
    /// How many values in a row have had keys and stood on one line.
    record_lines: u64,
    results: Results,
}

impl JsonFile {
    pub(crate) fn new(name: &str, text: Stream, notation: Notation, fields: &Fields) -> JsonFile {
        let mut decoder = DecodeReaderBytesBuilder::new();
        let text = decoder.encoding(Some(encoding_rs::UTF_8)).strip_bom(true).build(text);
        JsonFile {
            window: Window::new(Box::new(text)),
            notation,
            fields: fields.clone(),
            named: fields.required().next().map(|_| Named::default()),
            tree: None,
            text: None,
            is_skipping: false,
            record_lines: 0,
            results: Results::new(name),
        }
    }

    /// Reads a value, a piece of one or a line. Returns whether there was any.
    fn step(&mut self) -> bool {
        if let Some((tree, line)) = self.tree.take() {
            self.grow(tree, line);
            return true;
        }
        self.window.forget_mark();
        let is_between_values = self.text.is_none() && !self.is_skipping;
        let next = self.window.skip(|byte| is_between_values && byte.is_ascii_whitespace());
        match next {
            None => return false,
            Some(b'[') if self.is_skipping => self.read_other_line(),
            Some(b'{' | b'[') => {
                self.window.mark();
                self.grow(Tree::default(), self.window.line);
            }
            Some(_) => self.read_other_line(),
        }
        true
    }

    fn grow(&mut self, mut tree: Tree, line: u64) {
        let gatherer = Gatherer { notation: self.notation, fields: &self.fields };
        let value = match tree.grow(&mut self.window, gatherer) {
            Ok(value) => value,
            Err(fault) => return self.recover(tree, line, fault),
        };
        if !tree.is_finished() {
            self.window.forget_mark();
            self.take(&value);
            self.tree = Some((tree, line));
            return;
        }
        let is_last_on_line =
            self.window.skip(|byte| b" \t,;".contains(&byte)).is_none_or(is_line_end);
        // A bare array may be one row of a grid, or one of several grids on its line.
        let is_whole =
            tree.has_keys || self.named.is_some() || is_last_on_line && gatherer.finds_any(&value);
        if !is_whole && self.window.rewind() {
            return self.read_as_text(line);
        }
        self.record_lines =
            if tree.has_keys && value.is_on_one_line { self.record_lines + 1 } else { 0 };
        self.take(&value);
    }

    fn take(&mut self, value: &Value) {
        self.end_text();
        let gatherer = Gatherer { notation: self.notation, fields: &self.fields };
        if let Some(named) = &mut self.named {
            return named.read(value, gatherer, &mut self.results);
        }
        let mut all = Gathered::default();
        gatherer.value(value, Role::Unknown, &mut all);
        self.results.several_answers.append(&mut all.several_answers);
        self.results.readings.extend(all.into_readings());
    }

    /// The value that started at `line` is not JSON after all.
    fn recover(&mut self, tree: Tree, line: u64, fault: RecordFault) {
        let fault_line = self.window.line;
        // The grammar would take the records of a minified file for one.
        let has_records = tree.has_inner_object && fault_line == line;
        let is_lenient = self.named.is_none() && !has_records && fault == RecordFault::NotJson;
        if self.skip_bad_line(&tree) {
            let fault = if fault.is_over_limit() { fault } else { RecordFault::NotJson };
            self.record_lines += 1;
            return self.damage(fault, line);
        }
        let is_bare = !tree.has_keys && self.named.is_none() && fault != RecordFault::TooLarge;
        if (is_lenient || is_bare) && self.window.rewind() {
            return self.read_as_text(line);
        }
        if let Some(remains) = tree.into_remains(fault_line, &self.fields) {
            self.take(&remains);
        }
        self.damage(fault, fault_line);
        self.window.take_line(|_| {});
        self.is_skipping = true;
    }

    /// If the value is a line of JSON lines, goes to the next line.
    fn skip_bad_line(&mut self, tree: &Tree) -> bool {
        let (window, is_among_records) = (&mut self.window, self.record_lines > 0);
        let stop = window.position();
        if !(tree.has_keys || is_among_records) || !window.rewind() {
            return false;
        }
        let starts_record = |window: &mut Window| window.peek(2) == b"{\"";
        if is_among_records && window.peek(1) == b"{" || starts_record(window) {
            window.take_line(|_| {});
            window.skip(is_line_end);
            if is_among_records || starts_record(window) || !window.rewind() {
                return true;
            }
        }
        window.pass((stop - window.position()) as usize);
        false
    }

    fn read_other_line(&mut self) {
        let line = self.window.line;
        if self.is_skipping {
            return self.window.take_line(|_| {});
        }
        let start = self.window.peek(LINE_START_BYTES);
        let start = start.split(|&byte| is_line_end(byte)).next().unwrap_or_default();
        let start = String::from_utf8_lossy(start).into_owned();
        let is_comment = ["#", "//", "```", "\u{1A}"].iter().any(|mark| start.starts_with(mark));
        let last = self.results.readings.last_mut().filter(|_| self.text.is_none());
        let is_note = last.is_some_and(|reading| reading.note.read_line(&start));
        let is_damage =
            self.named.is_some() || (self.record_lines > 0 || line == 1) && start.contains("\":");
        if !is_note && !is_damage {
            return self.read_as_text(line);
        }
        self.window.take_line(|_| {});
        if !is_note && !is_comment {
            self.damage(RecordFault::NotJson, line);
            self.is_skipping = self.record_lines == 0 && self.named.is_some();
        }
    }

    fn read_as_text(&mut self, line: u64) {
        self.window.forget_mark();
        self.is_skipping = false;
        let text = self.text.get_or_insert_with(|| OtherText::new(line, self.notation));
        if !text.read_line(&mut self.window, &mut self.results) {
            self.end_text();
        }
    }

    fn end_text(&mut self) {
        self.is_skipping = false;
        if let Some(text) = self.text.take() {
            text.finish(self.record_lines > 1, &mut self.results);
        }
    }

    fn damage(&mut self, fault: RecordFault, line: u64) {
        self.end_text();
        match &mut self.named {
            Some(named) => named.add_damage(fault.reading(line), &mut self.results),
            None => self.results.readings.push(fault.reading(line)),
        }
    }

    fn finish(mut self, sink: &mut dyn Sink) {
        self.end_text();
        if let Some(named) = self.named {
            named.finish(&self.fields, &mut self.results);
        }
        self.results.finish(self.window, self.notation, sink);
    }
}

impl Piecewise for JsonFile {
    fn advance(mut self: Box<Self>, sink: &mut dyn Sink) -> Option<Box<dyn Piecewise>> {
        let end = self.window.position() + PIECE_BYTES;
        while self.window.position() < end {
            if !self.step() {
                self.finish(sink);
                return None;
            }
        }
        self.results.hand_over(sink);
        Some(self)
    }
}
