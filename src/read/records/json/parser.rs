//! One JSON value as a flat list of its parts, each with its line. No text is copied, and a value
//! that is unfinished can be looked at. Trailing commas, `NaN` and `None` are accepted.

use std::borrow::Cow;
use std::fmt;

use serde::de::{Deserializer, Visitor};

use crate::text::is_number;

pub(super) const MOST_DEPTH: usize = 64;
const MOST_PARTS: usize = 2_000_000;
/// With what Python writes where JSON has `null`.
const NULLS: [&[u8]; 5] = [b"null", b"NaN", b"None", b"Infinity", b"-Infinity"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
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
    kind: Kind,
    has_escapes: bool,
    is_finished: bool,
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
            self.parts.iter().filter(|part| part.kind == Kind::Object && part.length > 1);
        with_members.map(|part| part.is_finished)
    }

    fn parse_parts(&mut self, bytes: &[u8], is_last: bool) -> Result<usize, Stop> {
        let (mut at, mut awaited, mut inside) = (0, Awaited::Value, Kind::Null);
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
                    awaited = if inside == Kind::Object { Awaited::Key } else { Awaited::Value };
                    continue;
                }
                (b':', Awaited::Colon) => {
                    awaited = Awaited::Value;
                    continue;
                }
                (b'"', Awaited::Key | Awaited::Value) => {
                    let (end, has_escapes) = end_of_text(bytes, at)?.ok_or(not_json)?;
                    self.push(Kind::Text, at, end).has_escapes = has_escapes;
                    at = end + 1;
                    if awaited == Awaited::Key {
                        awaited = Awaited::Colon;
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
                        b'[' => (Kind::Array, Awaited::Value),
                        _ => (Kind::Object, Awaited::Key),
                    };
                    self.open.push(self.parts.len());
                    self.push(inside, start, 0).is_finished = false;
                    continue;
                }
                (b']', Awaited::Value | Awaited::Comma) if inside == Kind::Array => {
                    inside = self.close()
                }
                (b'}', Awaited::Key | Awaited::Comma) if inside == Kind::Object => {
                    inside = self.close()
                }
                (_, Awaited::Value) => {
                    let is_in_word =
                        |it: &&u8| it.is_ascii_alphanumeric() || matches!(it, b'.' | b'+' | b'-');
                    at = start + bytes[start..].iter().take_while(is_in_word).count();
                    if at == bytes.len() && (!is_last || !self.open.is_empty()) {
                        return Err(Stop::Unfinished);
                    }
                    let kind = kind_of_word(&bytes[start..at]).ok_or(not_json)?;
                    self.push(kind, start, if kind == Kind::Null { start } else { at });
                }
                _ => return Err(not_json),
            }
            let Some(&parent) = self.open.last() else { return Ok(at) };
            self.parts[parent].end += 1;
            awaited = Awaited::Comma;
            if self.parts.len() > MOST_PARTS {
                return Err(Stop::TooManyParts);
            }
        }
    }

    #[inline]
    fn push(&mut self, kind: Kind, start: usize, end: usize) -> &mut Part {
        let (start, end, line) = (start as u32, end as u32, self.line);
        self.parts.push(Part {
            kind,
            has_escapes: false,
            is_finished: true,
            start,
            end,
            length: 1,
            line,
        });
        self.parts.last_mut().expect("it was just added")
    }

    /// Returns the kind of what is then open.
    fn close(&mut self) -> Kind {
        let at = self.open.pop().expect("something is open");
        (self.parts[at].length, self.parts[at].is_finished) =
            ((self.parts.len() - at) as u32, true);
        self.open.last().map_or(Kind::Null, |&outer| self.parts[outer].kind)
    }

    /// Whether an object starts a line among the numbers of a record that was cut off. It would
    /// parse, and take all later records in with it.
    fn starts_the_next_record(&self, bytes: &[u8], at: usize, inside: Kind) -> bool {
        let first_item = self.open.last().and_then(|&array| self.parts.get(array + 1));
        inside == Kind::Array
            && self.open.len() > 1
            && bytes[..at].ends_with(b"\n")
            && first_item.is_some_and(|item| matches!(item.kind, Kind::Number | Kind::Array))
    }
}

/// Where the closing quote is, and whether an escape comes before it. There is none on a later line.
#[inline]
fn end_of_text(bytes: &[u8], mut at: usize) -> Result<Option<(usize, bool)>, Stop> {
    let mut has_escapes = false;
    loop {
        let rest = bytes.get(at..).ok_or(Stop::Unfinished)?;
        at += memchr::memchr3(b'"', b'\\', b'\n', rest).ok_or(Stop::Unfinished)?;
        match bytes[at] {
            b'"' => return Ok(Some((at, has_escapes))),
            b'\\' if bytes.get(at + 1) != Some(&b'\n') => (at, has_escapes) = (at + 2, true),
            _ => return Ok(None),
        }
    }
}

#[inline]
fn kind_of_word(word: &[u8]) -> Option<Kind> {
    let is_in_number = |byte: &u8| matches!(byte, b'0'..=b'9' | b'.' | b'e' | b'E' | b'+' | b'-');
    match word {
        [b'0'..=b'9'] => Some(Kind::Number),
        [b'0'..=b'9', ..] | [b'-', b'0'..=b'9', ..] => {
            word.iter().all(is_in_number).then_some(Kind::Number)
        }
        b"true" | b"false" => Some(Kind::Boolean),
        _ => NULLS.contains(&word).then_some(Kind::Null),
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
    pub(super) fn kind(self) -> Kind {
        self.parts[0].kind
    }

    pub(super) fn line(self) -> u64 {
        self.first_line + u64::from(self.parts[0].line)
    }

    pub(super) fn is_scalar(self) -> bool {
        !matches!(self.kind(), Kind::Array | Kind::Object)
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
        let Part { start, end, .. } = self.parts[0];
        if self.is_scalar() { &self.bytes[start as usize..end as usize] } else { &[] }
    }

    /// A number is as it was written, so that 81 digits stay 81 digits.
    #[inline]
    pub(super) fn text(self) -> Cow<'a, str> {
        let Part { start, end, has_escapes, .. } = self.parts[0];
        let quoted = || &self.bytes[start as usize - 1..end as usize + 1];
        let unescaped = has_escapes
            .then(|| serde_json::Deserializer::from_slice(quoted()).deserialize_bytes(AnyText));
        match (unescaped, str::from_utf8(self.raw())) {
            (Some(Ok(text)), _) => text.into(),
            (_, Ok(text)) => text.into(),
            _ => String::from_utf8_lossy(self.raw()),
        }
    }

    /// Each child after its key, which is `None` in an array.
    pub(super) fn members(self) -> impl Iterator<Item = (Option<Value<'a>>, Value<'a>)> + Clone {
        let has_keys = self.kind() == Kind::Object;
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
        self.kind() == Kind::Array || self.len() > 0 && self.members().all(is_numbered)
    }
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
