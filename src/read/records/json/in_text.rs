//! A list or an object that was saved as text, by JSON or Python, in a table's cell or in a string.
//! It is read as the value that it was.

use super::parser::Parser;
use super::position::Position;
use crate::read::Notation;
use crate::read::records::record::{Place, Records};
use crate::text::{is_number, joined};

/// As the arguments of a call to a tool are, in a conversation in a table's cell.
const MOST_TEXTS_AROUND: u8 = 3;

/// Each level of a value is searched once more when it is mended.
const MOST_LEVELS_MENDED: usize = 8;

/// Whether the text, which may still have JSON's escapes, may be a value with room for a grid.
#[inline]
pub(in crate::read::records) fn may_be_a_value(text: &[u8], notation: Notation) -> bool {
    if text.len() < notation.smallest_area() {
        return false;
    }
    let mut text = text.trim_ascii();
    while let [b'\\', b'n' | b'r' | b't', rest @ ..] | [rest @ .., b'\\', b'n' | b'r' | b't'] = text
    {
        text = rest.trim_ascii();
    }
    matches!(text, [b'{', .., b'}'] | [b'[', .., b']'])
        // One with members is known by its start, since it may have been cut off.
        || matches!(text, [b'{', b'"' | b'\'' | b'\\', ..] | [b'[', b'{', ..])
}

impl Records {
    /// Adds a cell of a table's row.
    pub(in crate::read::records) fn add_cell(&mut self, place: Place, line: u64, text: &str) {
        self.walk_text(text, Position::of_cell(place), line);
    }

    pub(super) fn walk_text(&mut self, text: &str, position: Position, line: u64) {
        let texts_around = position.texts_around + 1;
        if !may_be_a_value(text.as_bytes(), self.notation) || texts_around > MOST_TEXTS_AROUND {
            return self.add_text(position.place, line, text);
        }
        let (mut json, mut parser) = (as_json(text, ' '), Parser::default());
        let mut is_whole = parser.parse(json.as_bytes(), true) == Ok(json.len());
        if !is_whole && let Some(whole) = mended(&as_json(text, '\n'), MOST_LEVELS_MENDED) {
            json = whole.replace('\n', " ");
            is_whole = parser.parse(json.as_bytes(), true) == Ok(json.len());
        }
        let position = Position { record: None, texts_around, ..position };
        match parser.value(json.as_bytes(), line).filter(|_| is_whole) {
            None => self.add_text(position.place, line, text),
            Some(value) => self.walk(value, position, None),
        }
    }
}

/// Python writes much that JSON has no form for, such as tuples, sets and dates. Each such value
/// becomes a text, as does one that is cut off, so that the members round it keep their names.
fn mended(json: &str, levels: usize) -> Option<String> {
    let levels = levels.checked_sub(1)?;
    let as_text = |text: &str| serde_json::Value::from(text).to_string();
    let value = |text: &str| match Parser::default().parse(text.as_bytes(), true) {
        Ok(length) if length == text.len() => text.to_owned(),
        _ => mended(text, levels).unwrap_or_else(|| as_text(text)),
    };
    let member = |text| match split(text, b':')?[..] {
        [key, _, ..] if key.starts_with('"') || is_number(key) => {
            let rest = text[key.len()..].trim_start()[1..].trim_start();
            Some(format!("{}:{}", as_text(key.trim_matches('"')), value(rest)))
        }
        _ => None,
    };
    let items = split(json.strip_prefix(['{', '[', '('])?, b',')?.into_iter();
    if json.starts_with('{') {
        return Some(format!("{{{}}}", items.map(member).collect::<Option<Vec<_>>>()?.join(",")));
    }
    // A grid's numbers are read as well from a text, however they are written.
    let has_more = json[1..].trim_start().starts_with(['{', '"']);
    has_more.then(|| format!("[{}]", joined(items.map(value), ",")))
}

/// What follows an opening bracket, divided at each mark that is outside quotes and other brackets.
/// `None` if anything follows the closing bracket, or a stray quote hides that.
fn split(text: &str, mark: u8) -> Option<Vec<&str>> {
    let (mut pieces, mut start, mut end, mut depth) = (Vec::new(), 0, text.len(), 0);
    let (mut bytes, mut is_quoted) = (text.bytes().enumerate(), false);
    while let Some((at, byte)) = bytes.next() {
        match byte {
            b'"' => is_quoted = !is_quoted,
            b'\\' if is_quoted => _ = bytes.next(),
            _ if is_quoted => {}
            b'{' | b'[' | b'(' => depth += 1,
            b'}' | b']' | b')' if depth > 0 => depth -= 1,
            b'}' | b']' | b')' => end = Some(at).filter(|at| at + 1 == text.len())?,
            _ if byte == mark && depth == 0 => {
                pieces.push(text[start..at].trim());
                start = at + 1;
            }
            _ => {}
        }
    }
    pieces.extend(Some(text[start..end].trim()).filter(|last| !last.is_empty()));
    (!is_quoted || !text.ends_with('}')).then_some(pieces)
}

/// With JSON's quotes, and with the commas that NumPy leaves out between strings and between
/// objects. Its lines end in `line_end`.
fn as_json(text: &str, line_end: char) -> String {
    let (mut json, mut characters) = (String::with_capacity(text.len()), text.trim().chars());
    let mut open_quote = None;
    while let Some(character) = characters.next() {
        match (open_quote, character) {
            (None, '"' | '\'' | '{') => {
                json.extend(json.trim_end().ends_with(['"', '}']).then_some(','));
                open_quote = Some(character).filter(|&mark| mark != '{');
                json.push(if character == '{' { '{' } else { '"' });
            }
            (None, '\r') if characters.as_str().starts_with('\n') => {}
            (None, '\n' | '\r') => json.push(line_end),
            (Some(quote), _) if character == quote => {
                open_quote = None;
                json.push('"');
            }
            (Some(_), '\\') => match characters.next() {
                Some('\'') => json.push('\''),
                Some('x') => json.push_str("\\u00"),
                Some(escaped @ ('"' | '\\' | '/' | 'n' | 'r' | 't' | 'u')) => {
                    json.extend(['\\', escaped])
                }
                _ => json.push(' '),
            },
            (Some(_), '"') => json.push_str("\\\""),
            (Some(_), '\n') => json.push_str("\\n"),
            (Some(_), '\r') => json.push_str("\\r"),
            _ => json.push(character),
        }
    }
    json
}
