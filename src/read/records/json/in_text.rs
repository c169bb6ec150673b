//! A list or an object that was saved as text, by JSON or Python, in a table's cell or in a string.
//! It is read as the value that it was.

use super::parser::Parser;
use super::position::Position;
use crate::read::Notation;
use crate::read::records::record::{Place, Records};

/// As the arguments of a call to a tool are, in a conversation in a table's cell.
const MOST_TEXTS_AROUND: u8 = 3;

/// Whether the text may be a value with room for a grid.
#[inline]
pub(in crate::read::records) fn may_be_a_value(text: &[u8], notation: Notation) -> bool {
    matches!(text, [b'{', .., b'}'] | [b'[', .., b']']) && text.len() >= notation.smallest_area()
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
        let (json, mut parser) = (as_json(text), Parser::default());
        let is_whole = parser.parse(json.as_bytes(), true) == Ok(json.len());
        let position = Position { record: None, texts_around, ..position };
        match parser.value(json.as_bytes(), line).filter(|_| is_whole) {
            None => self.add_text(position.place, line, text),
            Some(value) => self.walk(value, position, None),
        }
    }
}

/// On one line, with JSON's quotes, and with the commas that NumPy leaves out between strings and
/// between objects.
fn as_json(text: &str) -> String {
    let (mut json, mut characters) = (String::with_capacity(text.len()), text.chars());
    let mut open_quote = None;
    while let Some(character) = characters.next() {
        match (open_quote, character) {
            (None, '"' | '\'' | '{') => {
                json.extend(json.trim_end().ends_with(['"', '}']).then_some(','));
                open_quote = Some(character).filter(|&mark| mark != '{');
                json.push(if character == '{' { '{' } else { '"' });
            }
            (None, '\n' | '\r') => json.push(' '),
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
