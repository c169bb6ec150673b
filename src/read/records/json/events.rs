//! The parser's events, each with its line.

use std::borrow::Cow;

use json_event_parser::{JsonEvent, LowLevelJsonParser};

use super::value::{Kind, Value};
use crate::read::records::RecordFault;
use crate::read::steps::{MOST_FIELD_BYTES, Window};

/// What Python writes where JSON has `null`.
const NULLS: [&[u8]; 4] = [b"NaN", b"None", b"Infinity", b"-Infinity"];

pub(super) enum Event {
    Key(Box<str>),
    /// A scalar, or the start of an array or object.
    Value(Value),
    End,
}

/// Separators and spaces are stepped over here, so that the window's line is the event's.
pub(super) fn next(
    parser: &mut LowLevelJsonParser,
    window: &mut Window,
) -> Result<Event, RecordFault> {
    loop {
        let first = skip_space(window).ok_or(RecordFault::CutOff)?;
        let input = if matches!(first, b',' | b':') {
            window.advance(1);
            if first == b',' && matches!(skip_space(window), Some(b']' | b'}')) {
                continue;
            }
            &[first][..]
        } else if skip_null(first, window) {
            b"null"
        } else {
            return parse_token(parser, window);
        };
        if let Some(event) = parser.parse_next(input, false).event {
            return converted(event.map_err(|_| RecordFault::NotJson)?, window.line);
        }
    }
}

fn skip_space(window: &mut Window) -> Option<u8> {
    window.skip(|byte| matches!(byte, b' ' | b'\t' | b'\n' | b'\r'))
}

fn skip_null(first: u8, window: &mut Window) -> bool {
    let mut words = NULLS.iter().filter(|word| word[0] == first);
    let Some(word) = words.find(|word| window.peek(word.len()) == **word) else { return false };
    window.advance(word.len());
    true
}

fn parse_token(parser: &mut LowLevelJsonParser, window: &mut Window) -> Result<Event, RecordFault> {
    loop {
        let allowed = &window.rest()[..window.rest().len().min(MOST_FIELD_BYTES)];
        let parsed = parser.parse_next(allowed, false);
        if let Some(event) = parsed.event {
            let length = parsed.consumed_bytes;
            let event = match event {
                Ok(event) => converted(event, window.line),
                Err(_) => Ok(parse_mended(parser, &allowed[..length], window.line)?),
            };
            window.advance(length);
            return event;
        }
        if allowed.len() == MOST_FIELD_BYTES {
            return Err(RecordFault::TooLarge);
        }
        if !fill_token(window) {
            return Err(RecordFault::CutOff);
        }
    }
}

/// A string that is not UTF-8 is read as any other text would be. The parser has not moved on.
fn parse_mended(
    parser: &mut LowLevelJsonParser,
    token: &[u8],
    line: u64,
) -> Result<Event, RecordFault> {
    let Cow::Owned(mended) = String::from_utf8_lossy(token) else {
        return Err(RecordFault::NotJson);
    };
    let event = parser.parse_next(mended.as_bytes(), false).event.and_then(Result::ok);
    converted(event.ok_or(RecordFault::NotJson)?, line)
}

/// Reads on until a long string may have ended, or has doubled, so it is parsed only a few times.
fn fill_token(window: &mut Window) -> bool {
    let before = window.rest().len();
    let mut seen = before;
    while window.fill() {
        let rest = window.rest();
        let may_have_ended = memchr::memchr3(b'"', b'\n', b'\r', &rest[seen..]).is_some();
        if may_have_ended || rest.len() >= (2 * before).min(MOST_FIELD_BYTES) {
            break;
        }
        seen = rest.len();
    }
    window.rest().len() > before
}

fn converted(event: JsonEvent, line: u64) -> Result<Event, RecordFault> {
    let (kind, text) = match event {
        JsonEvent::ObjectKey(key) => return Ok(Event::Key(key.into())),
        JsonEvent::EndArray | JsonEvent::EndObject => return Ok(Event::End),
        JsonEvent::StartArray => (Kind::Array, Box::default()),
        JsonEvent::StartObject => (Kind::Object, Box::default()),
        JsonEvent::String(text) => (Kind::Text, text.into()),
        JsonEvent::Number(text) => (Kind::Number, text.into()),
        JsonEvent::Boolean(value) => (Kind::Boolean, value.to_string().into()),
        JsonEvent::Null => (Kind::Null, Box::default()),
    };
    Ok(Event::Value(Value::new(kind, text, line)))
}
