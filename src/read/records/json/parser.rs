//! One JSON value as a flat list of its parts, each with its line. No text is copied, and a value
//! that is unfinished can be looked at. Trailing commas and Python's words are accepted.

use std::borrow::Cow;
use std::fmt;
use std::ops::Range;

use serde::de::{Deserializer, Visitor};

use crate::text::is_number;

pub(super) const MOST_DEPTH: usize = 64;
const NOT_SMALL: u8 = u8::MAX;
const MOST_PARTS: usize = 2_000_000;
/// With what Python writes where JSON has `null`.
const NULLS: [&[u8]; 5] = [b"null", b"NaN", b"None", b"Infinity", b"-Infinity"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum ValueKind {
    Null,
    Boolean,
    Number,
    Text,
    Array,
    Object,
}

/// A value, or a key, which stands just before its value.
#[derive(Clone, Copy, Debug)]
struct Part {
    kind: ValueKind,
    has_escapes: bool,
    is_finished: bool,
    /// Its value, if it is a whole number below 100.
    small: u8,
    /// Of a scalar's text. An array or an object has its count of children for an end.
    start: u32,
    end: u32,
    /// How many parts it takes, with those inside it.
    length: u32,
    line: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Stop {
    Unfinished,
    /// At this line of the value, from 0.
    NotJson(u64),
    TooDeep,
    TooManyParts,
}

/// It is reused from value to value.
#[derive(Clone, Debug, Default)]
pub(super) struct Parser {
    parts: Vec<Part>,
    open: Vec<usize>,
    line: u32,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Awaited {
    Value,
    Key,
    Colon,
    Comma,
}

impl Parser {
    /// Returns the length of the value that the bytes start with. `is_last` says that no more follow.
    pub(super) fn parse(&mut self, bytes: &[u8], is_last: bool) -> Result<usize, Stop> {
        self.parts.clear();
        self.line = 0;
        let length = self.parse_parts(bytes, is_last);
        for at in self.open.drain(..) {
            self.parts[at].length = (self.parts.len() - at) as u32;
        }
        length
    }

    /// What was parsed last, as far as it got.
    pub(super) fn value<'a>(&'a self, bytes: &'a [u8], first_line: u64) -> Option<Value<'a>> {
        (!self.parts.is_empty()).then_some(Value { parts: &self.parts, bytes, first_line })
    }

    pub(super) fn is_on_one_line(&self) -> bool {
        self.line == 0
    }

    pub(super) fn objects(&self) -> impl Iterator<Item = bool> {
        let with_members =
            self.parts.iter().filter(|part| part.kind == ValueKind::Object && part.length > 1);
        with_members.map(|part| part.is_finished)
    }

    fn parse_parts(&mut self, bytes: &[u8], is_last: bool) -> Result<usize, Stop> {
        let (mut at, mut awaited, mut inside) = (0, Awaited::Value, ValueKind::Null);
        loop {
            let byte = *bytes.get(at).ok_or(Stop::Unfinished)?;
            let (start, not_json) = (at, Stop::NotJson(self.line.into()));
            at += 1;
            match (byte, awaited) {
                (b' ' | b'\t', _) => continue,
                (b'\n' | b'\r', _) => {
                    self.line += u32::from(byte == b'\r' || !bytes[..start].ends_with(b"\r"));
                    continue;
                }
                (b',', Awaited::Comma) => {
                    awaited =
                        if inside == ValueKind::Object { Awaited::Key } else { Awaited::Value };
                    continue;
                }
                (b':', Awaited::Colon) => {
                    awaited = Awaited::Value;
                    continue;
                }
                (b'"', Awaited::Key | Awaited::Value) => {
                    let (end, has_escapes) = end_of_text(bytes, at)?.ok_or(not_json)?;
                    self.push(ValueKind::Text, at, end).has_escapes = has_escapes;
                    at = end + 1;
                    if awaited == Awaited::Key {
                        let length = separator(&bytes[at..], b':');
                        (at, awaited) =
                            (at + length, if length > 0 { Awaited::Value } else { Awaited::Colon });
                        continue;
                    }
                }
                (b'[' | b'{', Awaited::Value) => {
                    if self.open.len() == MOST_DEPTH {
                        return Err(Stop::TooDeep);
                    } else if byte == b'{' && self.starts_the_next_record(bytes, start, inside) {
                        return Err(not_json);
                    }
                    (inside, awaited) = match byte {
                        b'[' => (ValueKind::Array, Awaited::Value),
                        _ => (ValueKind::Object, Awaited::Key),
                    };
                    self.open.push(self.parts.len());
                    self.push(inside, start, 0).is_finished = false;
                    if inside == ValueKind::Array {
                        at = self.read_cells(bytes, at);
                    }
                    continue;
                }
                (b']', Awaited::Value | Awaited::Comma) if inside == ValueKind::Array => {
                    inside = self.close()
                }
                (b'}', Awaited::Key | Awaited::Comma) if inside == ValueKind::Object => {
                    inside = self.close()
                }
                (_, Awaited::Value) => {
                    at = start
                        + bytes[start..]
                            .iter()
                            .take_while(|&&it| IS_IN_A_WORD[usize::from(it)])
                            .count();
                    if at == bytes.len() && (!is_last || !self.open.is_empty()) {
                        return Err(Stop::Unfinished);
                    }
                    let kind = kind_of_word(&bytes[start..at]).ok_or(not_json)?;
                    let end = if kind == ValueKind::Null { start } else { at };
                    self.push(kind, start, end).small = match bytes[start..end] {
                        [units] => units - b'0',
                        [tens @ b'0'..=b'9', units @ b'0'..=b'9'] => {
                            10 * (tens - b'0') + units - b'0'
                        }
                        _ => NOT_SMALL,
                    };
                }
                _ => return Err(not_json),
            }
            let Some(&parent) = self.open.last() else { return Ok(at) };
            self.parts[parent].end += 1;
            let length = separator(&bytes[at..], b',');
            (at, awaited) = match (length, inside) {
                (0, _) => (at, Awaited::Comma),
                (_, ValueKind::Object) => (at + length, Awaited::Key),
                _ => (at + length, Awaited::Value),
            };
            if self.parts.len() > MOST_PARTS {
                return Err(Stop::TooManyParts);
            }
        }
    }

    /// Reads the digits and nulls that start an array, each with its comma, and returns their end.
    /// Which of the two comes next is too random for a branch to predict.
    #[inline]
    fn read_cells(&mut self, bytes: &[u8], mut at: usize) -> usize {
        const MOST_CELLS: usize = 2_000;
        let array = self.parts.len() - 1;
        while let Some(&next) = bytes[at..].first_chunk()
            && self.parts.len() < array + MOST_CELLS
        {
            let word = u64::from_le_bytes(next);
            let (is_null, digit) = (next[..4] == *b"null", next[0].wrapping_sub(b'0'));
            let length = 1 + 3 * usize::from(is_null);
            let [after, space, ..] = (word >> (8 * length)).to_le_bytes();
            if !(is_null | (digit <= 9)) | (after != b',') & (after != b']') {
                break;
            }
            let kind = std::hint::select_unpredictable(is_null, ValueKind::Null, ValueKind::Number);
            self.push(kind, at, at + usize::from(!is_null)).small = digit;
            if after == b']' {
                at += length;
                break;
            }
            at += length + 1 + usize::from(space == b' ');
        }
        self.parts[array].end = (self.parts.len() - 1 - array) as u32;
        at
    }

    #[inline]
    fn push(&mut self, kind: ValueKind, start: usize, end: usize) -> &mut Part {
        let (start, end, line) = (start as u32, end as u32, self.line);
        self.parts.push(Part {
            kind,
            has_escapes: false,
            is_finished: true,
            small: NOT_SMALL,
            start,
            end,
            length: 1,
            line,
        });
        self.parts.last_mut().expect("it was just added")
    }

    /// Returns the kind of what is then open.
    fn close(&mut self) -> ValueKind {
        let at = self.open.pop().expect("something is open");
        (self.parts[at].length, self.parts[at].is_finished) =
            ((self.parts.len() - at) as u32, true);
        self.open.last().map_or(ValueKind::Null, |&outer| self.parts[outer].kind)
    }

    /// Whether an object starts a line among the numbers of a record that was cut off. It would
    /// parse, and take all later records in with it.
    fn starts_the_next_record(&self, bytes: &[u8], at: usize, inside: ValueKind) -> bool {
        let first_item = self.open.last().and_then(|&array| self.parts.get(array + 1));
        inside == ValueKind::Array
            && self.open.len() > 1
            && bytes[..at].ends_with(b"\n")
            && first_item
                .is_some_and(|item| matches!(item.kind, ValueKind::Number | ValueKind::Array))
    }
}

static IS_IN_A_WORD: [bool; 256] = {
    let (mut all, mut byte) = ([false; 256], 0u8);
    while byte < 128 {
        all[byte as usize] = byte.is_ascii_alphanumeric() || matches!(byte, b'.' | b'+' | b'-');
        byte += 1;
    }
    all
};

/// The length of this mark and of a space after it, if the bytes start so.
#[inline]
fn separator(bytes: &[u8], mark: u8) -> usize {
    match bytes {
        [first, second, ..] if *first == mark => 1 + usize::from(*second == b' '),
        _ => 0,
    }
}

/// Where the closing quote is, and whether an escape comes before it. There is none on a later line.
#[inline]
fn end_of_text(bytes: &[u8], mut at: usize) -> Result<Option<(usize, bool)>, Stop> {
    // Most are keys, which end before a search could start.
    if let Some(&start) = bytes[at..].first_chunk() {
        let word = u128::from_le_bytes(start);
        let ones = u128::MAX / 255;
        let equal = |byte: u8| (word ^ (ones * u128::from(byte))).wrapping_sub(ones) & !word;
        let first = ((equal(b'"') | equal(b'\\') | equal(b'\n')) & ones << 7).trailing_zeros() / 8;
        at += first as usize;
        if start.get(first as usize) == Some(&b'"') {
            return Ok(Some((at, false)));
        }
    }
    let rest = bytes.get(at..).ok_or(Stop::Unfinished)?;
    at += memchr::memchr3(b'"', b'\\', b'\n', rest).ok_or(Stop::Unfinished)?;
    if bytes[at] != b'\\' {
        return Ok((bytes[at] == b'"').then_some((at, false)));
    }
    // A reply has an escape for each of its lines, so the search does not stop at them.
    let is_escaped = |end: usize| {
        bytes[at..end].iter().rev().take_while(|&&byte| byte == b'\\').count() % 2 == 1
    };
    let mut ends = memchr::memchr2_iter(b'"', b'\n', &bytes[at..]).map(|offset| at + offset);
    let end = ends.find(|&end| bytes[end] == b'\n' || !is_escaped(end)).ok_or(Stop::Unfinished)?;
    Ok((bytes[end] == b'"').then_some((end, true)))
}

#[inline]
fn kind_of_word(word: &[u8]) -> Option<ValueKind> {
    let is_in_number = |byte: &u8| matches!(byte, b'0'..=b'9' | b'.' | b'e' | b'E' | b'+' | b'-');
    match word {
        [b'0'..=b'9'] => Some(ValueKind::Number),
        [b'0'..=b'9', ..] | [b'-', b'0'..=b'9', ..] => {
            word.iter().all(is_in_number).then_some(ValueKind::Number)
        }
        b"true" | b"false" | b"True" | b"False" => Some(ValueKind::Boolean),
        _ => NULLS.contains(&word).then_some(ValueKind::Null),
    }
}

#[derive(Clone, Copy)]
pub(super) struct Value<'a> {
    /// Its own part is the first.
    parts: &'a [Part],
    bytes: &'a [u8],
    first_line: u64,
}

impl<'a> Value<'a> {
    pub(super) fn kind(self) -> ValueKind {
        self.parts[0].kind
    }

    pub(super) fn line(self) -> u64 {
        self.first_line + u64::from(self.parts[0].line)
    }

    pub(super) fn is_scalar(self) -> bool {
        !matches!(self.kind(), ValueKind::Array | ValueKind::Object)
    }

    pub(super) fn is_finished(self) -> bool {
        self.parts[0].is_finished
    }

    /// How many finished children it has.
    pub(super) fn len(self) -> usize {
        if self.is_scalar() { 0 } else { self.parts[0].end as usize }
    }

    /// A scalar as it is written, without its quotes.
    #[inline]
    pub(super) fn raw(self) -> &'a [u8] {
        if self.is_scalar() { &self.bytes[self.span()] } else { &[] }
    }

    /// Where a scalar's text is.
    #[inline]
    pub(super) fn span(self) -> Range<usize> {
        self.parts[0].start as usize..self.parts[0].end as usize
    }

    /// A number is as it was written, so that 81 digits stay 81 digits.
    #[inline]
    pub(super) fn text(self) -> Cow<'a, str> {
        let Part { start, end, has_escapes, .. } = self.parts[0];
        let quoted = || &self.bytes[start as usize - 1..end as usize + 1];
        let unescaped =
            || serde_json::Deserializer::from_slice(quoted()).deserialize_bytes(AnyText);
        let text = encoding_rs::UTF_8.decode_without_bom_handling(self.raw()).0;
        let plain = has_escapes.then(|| with_line_ends(&text).or_else(|| unescaped().ok()));
        plain.flatten().map_or(text, Cow::Owned)
    }

    /// Fills `values` from an array of just so many nulls and whole numbers below 100.
    #[inline]
    pub(super) fn small_numbers(self, values: &mut [u8], null: u8) -> Option<()> {
        let items = &self.parts[1..self.parts[0].length as usize];
        let mut are_small = self.kind() == ValueKind::Array && items.len() == values.len();
        for (value, item) in values.iter_mut().zip(items) {
            // Where the blanks stand is too random for a branch to predict.
            are_small &= (item.small != NOT_SMALL) | (item.kind == ValueKind::Null);
            *value =
                std::hint::select_unpredictable(item.kind == ValueKind::Null, null, item.small);
        }
        are_small.then_some(())
    }

    /// Each child after its key, which is `None` in an array.
    pub(super) fn members(self) -> impl Iterator<Item = (Option<Value<'a>>, Value<'a>)> + Clone {
        let has_keys = self.kind() == ValueKind::Object;
        let mut rest = &self.parts[1..self.parts[0].length as usize];
        std::iter::from_fn(move || {
            let (key, parts) =
                (has_keys.then_some(Value { parts: rest, ..self }), rest.get(has_keys.into()..)?);
            rest = &parts[parts.first()?.length as usize..];
            Some((key, Value { parts, ..self }))
        })
    }

    pub(super) fn children(self) -> impl Iterator<Item = Value<'a>> + Clone {
        self.members().map(|(_, child)| child)
    }

    pub(super) fn member(self, name: &str) -> Option<Value<'a>> {
        let mut members = self.members().take_while(|(key, _)| key.is_some());
        members
            .find(|(key, _)| key.is_some_and(|key| key.raw() == name.as_bytes()))
            .map(|(_, it)| it)
    }

    /// An array, or an object with numbers for keys, as pandas writes a column.
    pub(super) fn is_list(self) -> bool {
        let is_numbered =
            |(key, _): (Option<Value>, _)| key.is_some_and(|key| is_number(&key.text()));
        self.kind() == ValueKind::Array || self.len() > 0 && self.members().all(is_numbered)
    }
}

/// The text, if its only escapes are for line ends and quotes. Most replies have no other.
fn with_line_ends(escaped: &str) -> Option<String> {
    let (mut text, mut from) = (String::with_capacity(escaped.len()), 0);
    for at in memchr::memchr_iter(b'\\', escaped.as_bytes()) {
        text.push_str(&escaped[from..at]);
        text.push(match escaped.as_bytes().get(at + 1)? {
            b'n' => '\n',
            b'"' => '"',
            _ => return None,
        });
        from = at + 2;
    }
    Some(text + &escaped[from..])
}

/// Takes a string with any bytes in it, as any other text is taken.
struct AnyText;

impl Visitor<'_> for AnyText {
    type Value = String;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a string")
    }

    fn visit_bytes<E>(self, bytes: &[u8]) -> Result<String, E> {
        Ok(str::from_utf8(bytes)
            .map_or_else(|_| String::from_utf8_lossy(bytes).into(), String::from))
    }
}
