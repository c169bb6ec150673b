//! A file of JSON values, and what becomes of whatever in it does not parse. A long list of records
//! is entered, and read an item at a time.

use std::io;
use std::mem::take;

use super::chat::is_conversation;
use super::parser::{MOST_DEPTH, Parser, Stop, Value, ValueKind};
use super::position::{Open, Position};
use super::routine::Keys;
use super::{notebook, shapes};
use crate::read::long::{MOST_FIELD_BYTES, Results, Step, Stepwise, Window, is_line_end};
use crate::read::records::Records;
use crate::read::{Notation, Reading, RecordFault, TextReader};

/// A list of records that is longer than this is entered. Anything else is held, up to the limit.
const USUAL_VALUE_BYTES: usize = 256 << 10;
const MOST_VALUE_BYTES: usize = 48 << 20;
/// How much of a line is looked at to tell what it is.
const LINE_START_BYTES: usize = 512;

pub(crate) struct JsonReader {
    records: Records,
    parser: Parser,
    keys: Keys,
    /// The values that have been entered, the outermost first.
    entered: Vec<Open>,
    /// What stood before the last item of one, with the first byte of that.
    separator: Vec<u8>,
    other_text: Option<OtherText>,
    /// A fault covers the lines up to the next that has an object at this indent.
    skips_to: Option<usize>,
    /// Whether the last value stood on one line, and whether it had keys too.
    follows_a_line: bool,
    follows_a_record: bool,
}

/// Lines that are not JSON, in a file that starts like it.
struct OtherText {
    reader: TextReader,
    /// The first line with a `\n` in a string: a grid written so cannot be seen.
    escaped_line: Option<u64>,
}

impl JsonReader {
    pub(crate) fn new(records: Records) -> JsonReader {
        let (parser, keys, entered, separator) = Default::default();
        JsonReader {
            records,
            parser,
            keys,
            entered,
            separator,
            other_text: None,
            skips_to: None,
            follows_a_line: false,
            follows_a_record: false,
        }
    }

    /// Parses the next value, or as much as shows that it is to be entered.
    fn parse(&mut self, window: &mut Window) -> Result<usize, Stop> {
        let mut most = USUAL_VALUE_BYTES;
        loop {
            let (rest, has_ended) = (window.rest(), window.has_ended());
            let bytes = &rest[..rest.len().min(most)];
            let stop = match self.parser.parse(bytes, has_ended && rest.len() <= most) {
                Err(Stop::Unfinished) if rest.len() >= most => Stop::TooManyParts,
                Err(Stop::Unfinished) if !has_ended => {
                    let doubled = most.min(2 * rest.len());
                    window.fill();
                    window.peek_ready(doubled);
                    continue;
                }
                parsed => return parsed,
            };
            let value = self.parser.value(bytes, 0);
            let is_outermost = self.entered.last().is_none_or(Open::is_table);
            let is_one_field = value.is_none_or(|value| value.len() < 2);
            if most >= if is_one_field { MOST_FIELD_BYTES } else { MOST_VALUE_BYTES }
                || value.is_some_and(|it| {
                    holds_a_list_of_records(it, is_outermost, self.records.notation)
                })
            {
                return Err(stop);
            }
            most = (2 * most).min(MOST_VALUE_BYTES);
        }
    }

    /// Returns whether it got to the end of a value.
    fn read_outermost(&mut self, window: &mut Window) -> bool {
        let (line, is_named) = (window.line, self.records.named.has_required());
        let length = match self.parse(window) {
            Ok(length) => length,
            Err(stop) => {
                self.recover(stop, window);
                return false;
            }
        };
        let has_keys = self.parser.objects().next().is_some();
        let is_spare = |byte: &u8| b" \t,;".contains(byte);
        let after =
            if has_keys { &[] } else { &window.peek_ready(length + LINE_START_BYTES)[length..] };
        let is_last_on_line =
            after.iter().find(|byte| !is_spare(byte)).is_none_or(|&byte| is_line_end(byte));
        let is_one_of_several = self.follows_a_line || after.trim_ascii_start().starts_with(b"[");
        let value = self.parser.value(window.rest(), line).expect("it was parsed");
        // A bare array may be one row of a grid, or one of several grids on its line.
        if !(has_keys || is_named || is_last_on_line && has_grids(value, self.records.notation)) {
            self.read_as_text(window);
            return false;
        }
        if let Some(text) = self.other_text.take() {
            text.finish(&mut self.records);
        }
        let position = Position::outermost(is_one_of_several);
        if self.records.read_routine(value, position, &mut self.keys).is_none() {
            self.records.walk(value, position, None);
        }
        let is_one_line = self.parser.is_on_one_line();
        (self.follows_a_line, self.follows_a_record) = (is_one_line, is_one_line && has_keys);
        if is_one_line {
            window.advance(length)
        } else {
            window.pass(length)
        }
        window.advance(window.rest().iter().take_while(|byte| is_spare(byte)).count());
        true
    }

    /// The outermost value that starts here is too long to hold, or is not JSON after all.
    fn recover(&mut self, stop: Stop, window: &mut Window) {
        let (line, is_named) = (window.line, self.records.named.has_required());
        let has_keys = self.parser.objects().next().is_some();
        // As lines of text, the records of a minified file would be taken for one.
        let has_records =
            self.parser.objects().any(|is_finished| is_finished) && stop == Stop::NotJson(0);
        let is_lenient = !has_keys || matches!(stop, Stop::NotJson(_)) && !has_records;
        let wanted = if !self.follows_a_record && has_keys { USUAL_VALUE_BYTES } else { 1 };
        let in_hand = window.peek_ready(wanted).len();
        let value = self.parser.value(window.rest(), line);
        let is_entered =
            value.is_some_and(|it| holds_a_list_of_records(it, true, self.records.notation));
        let is_long = stop == Stop::TooManyParts;
        let rest = &window.rest()[..in_hand];
        let next_line =
            || rest[memchr::memchr2(b'\n', b'\r', rest).unwrap_or(rest.len())..].trim_ascii_start();
        let is_a_line = self.follows_a_record && rest.starts_with(b"{")
            || rest.starts_with(b"{\"") && next_line().starts_with(b"{\"");
        if is_a_line && !(is_long && is_entered) {
            self.follows_a_record = true;
            let is_over_limit = is_long || stop == Stop::TooDeep;
            self.damage(if is_over_limit { fault_of(stop) } else { RecordFault::NotJson }, line);
            window.take_line(|_| {});
        } else if is_lenient && !is_named && !(is_long && is_entered) {
            self.read_as_text(window);
        } else {
            self.end_text();
            self.enter_or_give_up(stop, Position::outermost(false), "", 0, window);
            self.records.look_ahead_again();
        }
    }

    /// The whole records in a value that is damaged stand. `indent` is where its line has it.
    fn enter_or_give_up(
        &mut self,
        stop: Stop,
        position: Position,
        key: &str,
        indent: usize,
        window: &mut Window,
    ) {
        let value = self.parser.value(window.rest(), window.line);
        let (is_outermost, notation) = (self.entered.is_empty(), self.records.notation);
        let may_be_split = stop == Stop::TooManyParts && !self.records.named.has_required();
        let is_titled =
            self.entered.last().is_some_and(|parent| parent.is_table() && key == "data");
        let is_entered = |value: &Value| {
            is_titled && !value.is_scalar()
                || holds_a_list_of_records(*value, is_outermost, notation)
                || may_be_split && window.rest().len() >= MOST_VALUE_BYTES && !value.is_scalar()
        };
        if let Some(value) = value.filter(is_entered).filter(|_| self.entered.len() < MOST_DEPTH) {
            let open = self.records.begin(value, position, self.entered.last().map(|it| (it, key)));
            self.entered.push(open);
            self.records.lessons += 1;
            return window.advance(1);
        }
        let lines = if let Stop::NotJson(lines) = stop { lines } else { 0 };
        self.damage(
            fault_of(stop),
            window.line + if indent == 0 && !is_outermost { 0 } else { lines },
        );
        window.take_line(|_| {});
        self.skips_to = Some(if indent == usize::MAX { 0 } else { indent });
        if indent == usize::MAX {
            self.leave_all();
        }
    }

    fn leave_all(&mut self) {
        while let Some(open) = self.entered.pop() {
            self.records.end(open);
            self.records.lessons += 1;
        }
    }

    /// Returns whether it got to the end of an item.
    fn read_inner(&mut self, window: &mut Window) -> bool {
        let mut indent = usize::MAX;
        self.separator.clear();
        let next = window.skip(|byte| {
            self.separator.extend((self.separator.len() < LINE_START_BYTES).then_some(byte));
            let is_space = byte.is_ascii_whitespace() || byte == b',';
            indent = if is_line_end(byte) { 0 } else { indent.saturating_add(is_space.into()) };
            is_space
        });
        let has_keys = self.entered.last().is_some_and(|open| open.has_keys);
        if next == Some(if has_keys { b'}' } else { b']' }) {
            window.advance(1);
            self.records.end(self.entered.pop().expect("a value was entered"));
            self.records.lessons += 1;
            if self.entered.is_empty() {
                self.records.end_record();
            }
            return false;
        }
        let key = if has_keys { self.read_key(window) } else { Ok(String::new()) };
        let parsed = key.as_ref().map_err(|&stop| stop).and_then(|_| self.parse(window));
        let (open, key) =
            (self.entered.last_mut().expect("a value was entered"), key.unwrap_or_default());
        match parsed {
            Ok(length) => {
                let value = self.parser.value(window.rest(), window.line).expect("it was parsed");
                if self.records.read_routine_item(open, value, &mut self.keys).is_none() {
                    self.records.walk_child(open, &key, value, usize::MAX);
                }
                window.pass(length);
                return true;
            }
            Err(stop) => {
                let position = self.records.next_position(open, &key);
                self.enter_or_give_up(
                    stop,
                    position,
                    &key,
                    if has_keys { usize::MAX } else { indent },
                    window,
                );
            }
        }
        false
    }

    fn read_key(&mut self, window: &mut Window) -> Result<String, Stop> {
        let length = self.parse(window)?;
        let key = self.parser.value(window.rest(), 0).filter(|key| key.kind() == ValueKind::Text);
        let key = key.ok_or(Stop::NotJson(0))?.text().into_owned();
        window.pass(length);
        window.skip(|byte| byte.is_ascii_whitespace() || byte == b':');
        Ok(key)
    }

    fn read_other_line(&mut self, window: &mut Window) {
        let (line, is_named) = (window.line, self.records.named.has_required());
        let start = String::from_utf8_lossy(window.peek_line(LINE_START_BYTES)).into_owned();
        let is_comment = ["#", "//", "```", "\u{1A}"].iter().any(|mark| start.starts_with(mark));
        let is_note = self.other_text.is_none() && self.records.read_note(&start);
        let is_damage = is_named || (self.follows_a_record || line == 1) && start.contains("\":");
        if !is_note && !is_damage {
            return self.read_as_text(window);
        }
        window.take_line(|_| {});
        if !is_note && !is_comment {
            self.damage(RecordFault::NotJson, line);
            self.skips_to = (!self.follows_a_record && is_named).then_some(0);
        }
    }

    fn read_as_text(&mut self, window: &mut Window) {
        let text = self.other_text.get_or_insert_with(|| {
            let mut reader = TextReader::new(self.records.notation);
            reader.go_to_line(window.line);
            OtherText { reader, escaped_line: None }
        });
        let (line, mut recent) = (window.line, [0; 2]);
        window.take_line(|piece| {
            for &byte in piece {
                if recent == *b"\\n" && matches!(byte, b'0'..=b'9' | b'.' | b'|' | b'[' | b' ') {
                    text.escaped_line.get_or_insert(line);
                }
                recent = [recent[1], byte];
            }
            text.reader.feed(piece, false);
        });
        self.records.add_results(text.reader.take_finished());
        self.records.end_record();
    }

    fn end_text(&mut self) {
        if let Some(text) = self.other_text.take() {
            text.finish(&mut self.records);
        }
    }

    fn damage(&mut self, fault: RecordFault, line: u64) {
        self.end_text();
        self.records.add_results(vec![fault.reading(line)]);
        self.records.end_record();
    }
}

impl OtherText {
    fn finish(self, records: &mut Records) {
        let (mut readings, passed_over) = self.reader.finish_part();
        readings.extend(self.escaped_line.map(|line| RecordFault::NotJson.reading(line)));
        records.results.passed_over.add(passed_over);
        records.add_results(readings);
    }
}

fn fault_of(stop: Stop) -> RecordFault {
    match stop {
        Stop::Unfinished => RecordFault::CutOff,
        Stop::NotJson(_) => RecordFault::NotJson,
        Stop::TooDeep => RecordFault::TooDeep,
        Stop::TooManyParts => RecordFault::TooLarge,
    }
}

fn has_grids(value: Value, notation: Notation) -> bool {
    !shapes::own_grids(value, notation).is_empty()
        || value.children().any(|it| has_grids(it, notation))
}

/// Whether an unfinished value is, or ends in, a list whose items can be read one at a time. Any
/// other list may be a column, which must wait for the other columns.
fn holds_a_list_of_records(value: Value, is_outermost: bool, notation: Notation) -> bool {
    const MOST_FIELDS_OF_A_RECORD: usize = 64;
    if value.is_finished() || notebook::is_cell(value) || is_conversation(value) {
        return false;
    }
    let mut finished = value.children().take(value.len());
    let is_list = value.kind() == ValueKind::Array || value.len() > MOST_FIELDS_OF_A_RECORD;
    let is_record = |item: Value| {
        item.kind() == ValueKind::Object && !item.is_list()
            || is_outermost && has_grids(item, notation)
    };
    is_list && finished.any(is_record)
        || shapes::titles(value, notation).is_some()
        || value
            .children()
            .last()
            .is_some_and(|last| holds_a_list_of_records(last, false, notation))
}

impl Stepwise for JsonReader {
    fn step(&mut self, window: &mut Window) -> Step {
        if let Some(indent) = self.skips_to {
            let start = window.peek_line(indent + 1);
            if start.trim_ascii_start() != b"{" || start.len() <= indent {
                window.take_line(|_| {});
                return if window.peek(1).is_empty() { Step::End } else { Step::Within };
            }
            self.skips_to = None;
        }
        let has_ended = if self.entered.is_empty() {
            let is_between_values = self.other_text.is_none();
            let start = window.position();
            match window.skip_in_hand(|byte| is_between_values && byte.is_ascii_whitespace()) {
                None if window.position() > start => return Step::Within,
                None => return if window.peek(1).is_empty() { Step::End } else { Step::Within },
                Some(b'{' | b'[') => self.read_outermost(window),
                Some(_) => {
                    self.read_other_line(window);
                    false
                }
            }
        } else {
            self.read_inner(window)
        };
        let is_in_an_object = self.entered.last().is_some_and(|open| open.has_keys);
        match has_ended && self.records.end_record() && !is_in_an_object {
            true => self.records.seam(),
            false => Step::Within,
        }
    }

    fn take_finished(&mut self) -> Results {
        self.records.results.take_finished()
    }

    fn take_all(&mut self) -> Results {
        if let Some(text) = &mut self.other_text {
            let Results { readings, passed_over, .. } = text.reader.take_all();
            self.records.results.passed_over.add(passed_over);
            self.records.add_results(readings);
        }
        self.records.release();
        take(&mut self.records.results)
    }

    fn readings(&mut self) -> &mut Vec<Reading> {
        &mut self.records.results.readings
    }

    fn state_at_rest(&self) -> Option<u64> {
        let is_in_an_object = self.entered.last().is_some_and(|open| open.has_keys);
        let is_busy = self.other_text.is_some() || self.skips_to.is_some() || is_in_an_object;
        self.records
            .state_at_rest([self.follows_a_line, self.follows_a_record])
            .filter(|_| !is_busy)
    }

    fn likely_start(&self, bytes: &[u8]) -> Option<usize> {
        let before_an_item =
            || memchr::memmem::find(bytes.get(1..)?, &self.separator).map(|at| at + 1);
        let mut line_ends = memchr::memchr_iter(b'\n', bytes).map(|at| at + 1);
        match self.entered.is_empty() {
            true => line_ends.find(|&at| matches!(bytes.get(at), Some(b'{' | b'['))),
            false => before_an_item(),
        }
    }

    #[cfg(any(test, fuzzing))]
    fn leave_fast_paths(&mut self) {
        self.records.takes_fast_paths = false;
    }

    fn afresh(&self) -> Box<dyn Stepwise> {
        let JsonReader { follows_a_line, follows_a_record, .. } = *self;
        let (entered, separator) = (self.entered.clone(), self.separator.clone());
        Box::new(JsonReader {
            entered,
            separator,
            follows_a_line,
            follows_a_record,
            ..JsonReader::new(self.records.afresh())
        })
    }

    fn finish(mut self: Box<Self>, error: Option<io::Error>) -> Results {
        self.end_text();
        self.leave_all();
        self.records.finish().ended(error)
    }
}
