//! A file of JSON values, a piece at a time, and what becomes of whatever in it does not parse.

use std::io;
use std::mem::take;

use super::gather::{Gathered, Gatherer, is_a_solvers_record};
use super::named::Named;
use super::other_text::OtherText;
use super::tree::{Grown, Tree};
use super::value::Value;
use crate::read::records::names::Role;
use crate::read::records::{Fields, RecordFault};
use crate::read::steps::{Leeway, Results, Step, Stepwise, Window, is_line_end};
use crate::read::{Notation, PassedOver};

/// How much of a line is looked at to tell what it is.
const LINE_START_BYTES: usize = 512;

pub(crate) struct JsonFile {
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
    /// The same, with or without keys.
    value_lines: u64,
    results: Results,
}

impl JsonFile {
    pub(crate) fn new(notation: Notation, fields: &Fields) -> JsonFile {
        JsonFile {
            notation,
            fields: fields.clone(),
            named: fields.has_required().then(Named::default),
            tree: None,
            text: None,
            is_skipping: false,
            record_lines: 0,
            value_lines: 0,
            results: Results::default(),
        }
    }

    /// Returns whether it got to the end of a value, or of an item in a long list.
    fn grow(&mut self, mut tree: Tree, line: u64, window: &mut Window) -> bool {
        let gatherer = Gatherer { notation: self.notation, fields: &self.fields };
        let value = match tree.grow(window, gatherer) {
            Ok(Grown::Whole(value)) => value,
            Ok(Grown::Piece(piece)) => {
                window.forget_mark();
                if let Some(piece) = piece {
                    self.take(&piece);
                }
                let is_between_items = tree.is_between_items();
                self.tree = Some((tree, line));
                return is_between_items;
            }
            Ok(Grown::BrokenOff(line)) => {
                if let Some(remains) = tree.into_remains(line, &self.fields) {
                    self.take(&remains);
                }
                self.damage(RecordFault::CutOff, line);
                return false;
            }
            Err(fault) => {
                self.recover(tree, line, fault, window);
                return false;
            }
        };
        let is_last_on_line = window.skip(|byte| b" \t,;".contains(&byte)).is_none_or(is_line_end);
        // A bare array may be one row of a grid, or one of several grids on its line.
        let is_whole =
            tree.has_keys || self.named.is_some() || is_last_on_line && gatherer.finds_any(&value);
        if !is_whole && window.rewind() {
            self.read_as_text(line, window);
            return false;
        }
        self.record_lines =
            if tree.has_keys && value.is_on_one_line { self.record_lines + 1 } else { 0 };
        self.value_lines = if value.is_on_one_line { self.value_lines + 1 } else { 0 };
        self.take(&value);
        true
    }

    fn take(&mut self, value: &Value) {
        self.end_text();
        let gatherer = Gatherer { notation: self.notation, fields: &self.fields };
        if let Some(named) = &mut self.named {
            return named.read(value, gatherer, &mut self.results);
        }
        let mut all = Gathered::default();
        gatherer.value(value, Role::Unknown, &mut all);
        // Among JSON lines, a record with no grid may be a solver's failure.
        let is_a_record = self.record_lines > 1 || is_a_solvers_record(value);
        if all.found.is_empty() && is_a_record && !value.is_cut {
            self.results.passed_over.add(PassedOver::line(value.line));
        } else {
            self.results.passed_over.add(all.unsolved);
        }
        self.results.several_answers.append(&mut all.several_answers);
        self.results.readings.extend(all.into_readings());
    }

    /// The value that started at `line` is not JSON after all.
    fn recover(&mut self, tree: Tree, line: u64, fault: RecordFault, window: &mut Window) {
        let fault_line = window.line;
        // The grammar would take the records of a minified file for one.
        let has_records = tree.has_inner_object && fault_line == line;
        let is_lenient = self.named.is_none() && !has_records && fault == RecordFault::NotJson;
        if self.skip_bad_line(&tree, window) {
            let fault = if fault.is_over_limit() { fault } else { RecordFault::NotJson };
            self.record_lines += 1;
            return self.damage(fault, line);
        }
        let is_bare = !tree.has_keys && self.named.is_none() && fault != RecordFault::TooLarge;
        if (is_lenient || is_bare) && window.rewind() {
            return self.read_as_text(line, window);
        }
        if let Some(remains) = tree.into_remains(fault_line, &self.fields) {
            self.take(&remains);
        }
        self.damage(fault, fault_line);
        window.take_line(|_| {});
        self.is_skipping = true;
    }

    /// If the value is a line of JSON lines, goes to the next line.
    fn skip_bad_line(&self, tree: &Tree, window: &mut Window) -> bool {
        let (is_among_records, stop) = (self.record_lines > 0, window.position());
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

    fn read_other_line(&mut self, window: &mut Window) {
        let line = window.line;
        if self.is_skipping {
            return window.take_line(|_| {});
        }
        let start = window.peek(LINE_START_BYTES);
        let start = start.split(|&byte| is_line_end(byte)).next().unwrap_or_default();
        let start = String::from_utf8_lossy(start).into_owned();
        let is_comment = ["#", "//", "```", "\u{1A}"].iter().any(|mark| start.starts_with(mark));
        let last = self.results.readings.last_mut().filter(|_| self.text.is_none());
        let is_note = last.is_some_and(|reading| reading.note.read_line(&start));
        let is_damage =
            self.named.is_some() || (self.record_lines > 0 || line == 1) && start.contains("\":");
        if !is_note && !is_damage {
            return self.read_as_text(line, window);
        }
        window.take_line(|_| {});
        if !is_note && !is_comment {
            self.damage(RecordFault::NotJson, line);
            self.is_skipping = self.record_lines == 0 && self.named.is_some();
        }
    }

    fn read_as_text(&mut self, line: u64, window: &mut Window) {
        window.forget_mark();
        self.is_skipping = false;
        let text = self.text.get_or_insert_with(|| OtherText::new(line, self.notation));
        if !text.read_line(window, &mut self.results) {
            self.end_text();
        }
    }

    fn end_text(&mut self) {
        self.is_skipping = false;
        if let Some(text) = self.text.take() {
            text.finish(self.record_lines.max(self.value_lines) > 1, &mut self.results);
        }
    }

    fn damage(&mut self, fault: RecordFault, line: u64) {
        self.end_text();
        match &mut self.named {
            Some(named) => named.add_damage(fault.reading(line), &mut self.results),
            None => self.results.readings.push(fault.reading(line)),
        }
    }
}

impl Stepwise for JsonFile {
    fn step(&mut self, window: &mut Window) -> Step {
        let (tree, line) = match self.tree.take() {
            Some(unfinished) => unfinished,
            None => {
                window.forget_mark();
                let is_between_values = self.text.is_none() && !self.is_skipping;
                match window.skip(|byte| is_between_values && byte.is_ascii_whitespace()) {
                    None => return Step::End,
                    Some(b'{') => {}
                    Some(b'[') if !self.is_skipping => {}
                    Some(_) => {
                        self.read_other_line(window);
                        return Step::Within;
                    }
                }
                window.mark();
                (Tree::default(), window.line)
            }
        };
        match self.grow(tree, line, window) && self.named.as_ref().is_none_or(Named::has_fields) {
            true => Step::Seam(Some(Leeway::ALL_BUT_THE_LAST)),
            false => Step::Within,
        }
    }

    fn take_finished(&mut self) -> Results {
        self.results.take_finished()
    }

    fn settle(&mut self) -> Results {
        if let Some((tree, _)) = &mut self.tree
            && let Some(piece) = tree.take_items(&self.fields)
        {
            self.take(&piece);
        }
        take(&mut self.results)
    }

    fn afresh(&self, line: u64) -> Box<dyn Stepwise> {
        Box::new(JsonFile {
            named: self.named.as_ref().map(Named::afresh),
            tree: self.tree.as_ref().map(|(tree, _)| (tree.afresh(line, &self.fields), 1)),
            record_lines: self.record_lines,
            value_lines: self.value_lines,
            ..JsonFile::new(self.notation, &self.fields)
        })
    }

    fn finish(mut self: Box<Self>, error: Option<io::Error>) -> Results {
        self.end_text();
        if let Some(named) = self.named {
            named.finish(&self.fields, &mut self.results);
        }
        self.results.ended(error, self.notation)
    }
}
