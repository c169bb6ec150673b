//! Whether a text is JSON, a table of records or neither. Only its first bytes count, and more of
//! them never change a decision, so it does not matter how they arrive.

use std::cmp::Reverse;

use super::names::Role;
use super::rows::Rows;
use super::table::Header;
use super::{Columns, Fields, field_text};
use crate::read::steps::{Window, is_line_end};
use crate::read::{Notation, Reading};
use crate::text::BYTE_ORDER_MARK;
use crate::unpack::{HEAD_BYTES, decode};

const DELIMITERS: [u8; 3] = *b",;\t";
const MOST_TITLE_LINES: usize = 30;
/// More digits than title lines have.
const MOST_TITLE_DIGITS: usize = 72;

pub(super) enum Kind {
    /// For the grammar.
    Plain,
    Json,
    Table(Header),
    /// It lacks a field that the user named.
    Lacking(Reading),
}

/// Whether the text starts as only a grid does.
#[inline]
pub(super) fn is_plainly_a_grid(text: &[u8], fields: &Fields) -> bool {
    let is_grid = match *text {
        [b'0'..=b'9', gap @ (b',' | b' '), b'0'..=b'9', again, b'0'..=b'9', ..] => gap == again,
        _ => text.get(..9).is_some_and(|start| start.iter().all(u8::is_ascii_digit)),
    };
    is_grid && !fields.has_required()
}

/// `None` asks for more of the text, which is never the answer once `has_ended`.
pub(super) fn detect(
    head: &[u8],
    has_ended: bool,
    notation: Notation,
    fields: &Fields,
) -> Option<Kind> {
    let is_all = has_ended || head.len() >= HEAD_BYTES;
    let head = Head { bytes: &head[..head.len().min(HEAD_BYTES)], is_all, notation, fields };
    let is_required = fields.has_required();
    let mut at = if head.bytes.starts_with(BYTE_ORDER_MARK) { BYTE_ORDER_MARK.len() } else { 0 };
    let (mut lines, mut digits) = (Vec::new(), 0);
    while lines.len() < MOST_TITLE_LINES && (digits <= MOST_TITLE_DIGITS || is_required) {
        at += head.bytes[at..].iter().take_while(|&&byte| is_line_end(byte)).count();
        let rest = &head.bytes[at..];
        let length = memchr::memchr2(b'\n', b'\r', rest).or(is_all.then_some(rest.len()))?;
        if rest.is_empty() {
            break;
        }
        let is_first = lines.iter().all(|line: &&[u8]| line.trim_ascii().is_empty());
        if head.starts_json(rest, is_first)? {
            return Some(Kind::Json);
        }
        if let Some(header) = head.header(at, at + length) {
            return Some(if head.bears_out(&header)? { Kind::Table(header) } else { Kind::Plain });
        }
        let line = &rest[..length];
        // The first of JSON lines may have lost its start.
        if !line.ends_with(b"}") {
            digits += line.iter().filter(|byte| matches!(byte, b'0'..=b'9' | b'.')).count();
        }
        lines.push(line);
        at += length;
    }
    Some(if is_required { lacking(&lines, fields) } else { Kind::Plain })
}

struct Head<'a> {
    bytes: &'a [u8],
    /// No more will be looked at.
    is_all: bool,
    notation: Notation,
    fields: &'a Fields,
}

impl Head<'_> {
    /// A mistake here is harmless: what does not parse goes to the grammar all the same.
    fn starts_json(&self, text: &[u8], is_first: bool) -> Option<bool> {
        let text = if is_first { text.trim_ascii_start() } else { text };
        let Some((&bracket @ (b'{' | b'['), inside)) = text.split_first() else {
            return (!text.is_empty() || self.is_all).then_some(false);
        };
        let found = match (bracket, inside.trim_ascii_start().first()) {
            (_, None) => None,
            (b'{', Some(next)) => Some(matches!(next, b'"' | b'}')),
            (_, Some(b'{')) => Some(true),
            _ if !is_first => Some(false),
            // NumPy prints arrays with no commas.
            (_, Some(b'[')) => match inside {
                [b'[', b'0'..=b'9', b' ', b'0'..=b'9', ..] => Some(false),
                _ => Some(true),
            },
            (_, Some(b'"')) => Some(true),
            // Only an array that is longer than a row.
            _ => {
                let mut marks = inside.iter().filter(|byte| matches!(byte, b',' | b']'));
                let longer = self.notation.shape.side() + 2;
                let commas = marks.by_ref().take(longer).position(|&mark| mark == b']');
                commas.map(|_| false).or(marks.next().map(|_| true))
            }
        };
        found.or(self.is_all.then_some(false))
    }

    fn header(&self, start: usize, end: usize) -> Option<Header> {
        let line = &self.bytes[start..end];
        let Fields { answer, puzzle, id } = self.fields;
        // Setting up a CSV parser takes longer than reading a small file.
        let names_answer =
            |title: &[u8]| str::from_utf8(title).is_ok_and(|it| Role::of(it).may_be_answer());
        let may_be_header = line.iter().any(|byte| DELIMITERS.contains(byte))
            && line.iter().any(u8::is_ascii_alphabetic)
            && line.split(|byte| DELIMITERS.contains(byte)).any(names_answer);
        if !may_be_header && [answer, puzzle, id].iter().all(|name| name.is_none()) {
            return None;
        }
        let (delimiter, titles) = split(line);
        let columns = Columns::of_header(&as_strs(&titles), self.fields)?;
        let (above, notation) = (decode(&self.bytes[..start]), self.notation);
        let above = match answer.is_none() && field_text::may_be_a_grid(&above, notation) {
            true => field_text::read(&above, notation, |line| line),
            false => Vec::new(),
        };
        Some(Header { columns, delimiter, end, above })
    }

    fn bears_out(&self, header: &Header) -> Option<bool> {
        let below = &self.bytes[header.end..];
        let mut window = Window::over(below.to_vec());
        let mut rows = Rows::new(header.delimiter);
        while let Some((_, row)) = rows.next(&mut window) {
            let is_unfinished = row.is_err() || window.position() == below.len() as u64;
            if is_unfinished && !self.is_all {
                return None;
            }
            // A row that runs on past the head is a long reply in quotes.
            if row.is_err() {
                return Some(true);
            }
            let cells = rows.fields();
            if let Some(is_table) = header.columns.is_borne_out_by(&as_strs(&cells), self.notation)
            {
                return Some(is_table);
            }
        }
        // No field has held a grid, so its rows may be the table's rows.
        self.is_all.then(|| !field_text::has_whole_grid(&decode(below), self.notation))
    }
}

/// The line's fields, by the delimiter that makes most of them.
fn split(line: &[u8]) -> (u8, Vec<String>) {
    let mut best = (DELIMITERS[0], Vec::new());
    for delimiter in DELIMITERS.into_iter().filter(|it| *it == b',' || line.contains(it)) {
        let mut rows = Rows::new(delimiter);
        rows.next(&mut Window::over(line.to_vec()));
        let fields = rows.fields();
        if fields.len() > best.1.len() {
            best = (delimiter, fields.into_iter().map(String::from).collect());
        }
    }
    best
}

/// Lists the titles of the line that has most of them.
fn lacking(lines: &[&[u8]], fields: &Fields) -> Kind {
    let worded = |titles: &Vec<String>| {
        titles.iter().filter(|title| title.trim().starts_with(char::is_alphabetic)).count()
    };
    let has_no_grid = |line: &&&[u8]| line.iter().filter(|it| it.is_ascii_digit()).count() < 16;
    let candidates = lines.iter().take_while(has_no_grid).map(|line| split(line).1);
    let titles =
        candidates.filter(|titles| worded(titles) > 0).min_by_key(|it| Reverse(worded(it)));
    fields.missing_from(&as_strs(&titles.unwrap_or_default())).map_or(Kind::Plain, Kind::Lacking)
}

fn as_strs(texts: &[impl AsRef<str>]) -> Vec<&str> {
    texts.iter().map(AsRef::as_ref).collect()
}
