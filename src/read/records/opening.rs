//! Whether a text is JSON, a table of records or neither. Only its first bytes count.

use super::csv::{CsvReader, CsvRows};
use super::header::{Header, MOST_ROWS_SEARCHED, likeliest_titles};
use super::json::JsonReader;
use super::{Fields, Records};
use crate::read::grids::could_hold_a_grid;
use crate::read::long::{Stepwise, Window, is_line_end};
use crate::read::{LongText, Notation, Reading, TextReader};
use crate::text::BYTE_ORDER_MARK;
use crate::unpack::{DELIMITERS, HEAD_BYTES, MOST_ROWS_ABOVE_HEADER, Row, Source, decode};

/// More digits than title lines have.
const MOST_TITLE_DIGITS: usize = 72;

enum Format {
    Lines,
    Json,
    /// With where the header starts and ends.
    Table {
        delimiter: u8,
        header: Row,
        start: usize,
        end: usize,
    },
    /// It lacks a field that the user named.
    Lacking(Box<Reading>),
}

/// A text that is in hand, or `None` if it has no records.
#[inline]
pub(crate) fn open_short(
    text: &[u8],
    notation: Notation,
    fields: &Fields,
) -> Option<Box<LongText>> {
    if is_plainly_a_grid(text, fields) {
        return None;
    }
    let is_utf16 = matches!(text, [0xFF, 0xFE, ..] | [0xFE, 0xFF, ..]);
    let decoded = is_utf16.then(|| decode(text));
    let text = decoded.as_ref().map_or(text, |decoded| decoded.as_bytes());
    match format_of(text, notation, fields) {
        Format::Lines => None,
        format => Some(start(format, Window::over(text.to_vec()), notation, fields)),
    }
}

pub(crate) fn open_long(source: Source, notation: Notation, fields: &Fields) -> Box<LongText> {
    let mut window = Window::new(source);
    loop {
        let is_all = !window.fill() || window.rest().len() >= HEAD_BYTES;
        if is_plainly_a_grid(window.rest(), fields) {
            return start(Format::Lines, window, notation, fields);
        }
        // A program that waits for its answer has sent a record or a grid.
        if is_all || window.rest().ends_with(b"\n") && window.has_paused() {
            let format = format_of(window.rest(), notation, fields);
            let has_grid = || could_hold_a_grid(&decode(window.rest()), notation.shape);
            if is_all || matches!(format, Format::Json | Format::Table { .. }) || has_grid() {
                return start(format, window, notation, fields);
            }
        }
    }
}

fn start(format: Format, mut window: Window, notation: Notation, fields: &Fields) -> Box<LongText> {
    if window.rest().starts_with(BYTE_ORDER_MARK) {
        window.advance(BYTE_ORDER_MARK.len());
    }
    let mut records = Records::new(notation, fields);
    let reader: Box<dyn Stepwise> = match format {
        Format::Lines => Box::new(TextReader::new(notation)),
        Format::Json => Box::new(JsonReader::new(records)),
        Format::Table { delimiter, header, start, end } => {
            let mut reader = TextReader::new(notation);
            reader.feed(&window.rest()[..start], false);
            let (mut above, passed_over) = reader.finish_part();
            records.results.passed_over.add(passed_over);
            above.retain(|reading| reading.line.is_some() && fields.answer.is_none());
            records.add_results(above);
            window.pass(end);
            Box::new(CsvReader::new(delimiter, Header::new(&header, &mut records), records))
        }
        Format::Lacking(reading) => {
            (records.has_named, records.results.readings) = ([true; 2], vec![*reading]);
            window = Window::default();
            Box::new(JsonReader::new(records))
        }
    };
    LongText::new(window, reader)
}

/// Whether the text starts as only a grid does.
#[inline]
fn is_plainly_a_grid(text: &[u8], fields: &Fields) -> bool {
    let is_grid = match *text {
        [b'0'..=b'9', gap @ (b',' | b' '), b'0'..=b'9', again, b'0'..=b'9', ..] => gap == again,
        _ => text.get(..9).is_some_and(|start| start.iter().all(u8::is_ascii_digit)),
    };
    is_grid && !fields.has_required()
}

fn format_of(text: &[u8], notation: Notation, fields: &Fields) -> Format {
    let head = &text[..text.len().min(HEAD_BYTES)];
    let head = head.strip_prefix(BYTE_ORDER_MARK).unwrap_or(head);
    let is_named = fields.has_required() || fields.id.is_some();
    let ([one, two, three], brackets) = (DELIMITERS, memchr::memchr2(b'{', b'[', head));
    if !is_named && brackets.is_none() && memchr::memchr3(one, two, three, head).is_none() {
        return Format::Lines;
    }
    let (mut rest, mut digits, mut is_first) = (head, 0, true);
    let mut delimiters = [is_named, false, false];
    for _ in 0..=MOST_ROWS_ABOVE_HEADER {
        rest = &rest[rest.iter().take_while(|&&byte| is_line_end(byte)).count()..];
        if rest.is_empty() || digits > MOST_TITLE_DIGITS && !fields.has_required() {
            break;
        }
        if starts_as_json(rest, is_first, notation) {
            return table_in(&head[..head.len() - rest.len()], head, delimiters, notation, fields)
                .unwrap_or(Format::Json);
        }
        let line;
        (line, rest) = rest.split_at(memchr::memchr2(b'\n', b'\r', rest).unwrap_or(rest.len()));
        is_first &= line.trim_ascii().is_empty();
        if line.iter().any(|byte| byte.is_ascii_alphabetic() || !byte.is_ascii()) {
            delimiters = std::array::from_fn(|at| delimiters[at] || line.contains(&DELIMITERS[at]));
        }
        // The first of JSON lines may have lost its start.
        if !line.ends_with(b"}") {
            digits += line.iter().filter(|byte| matches!(byte, b'0'..=b'9' | b'.')).count();
        }
    }
    let titles = &head[..head.len() - rest.len()];
    table_in(titles, head, delimiters, notation, fields).unwrap_or_else(|| {
        let all = DELIMITERS.iter().filter(|_| fields.has_required());
        let titles = all.map(|&delimiter| likeliest_titles(&first_rows(titles, delimiter).0));
        let titles = titles.rev().max_by_key(Vec::len);
        titles
            .and_then(|titles| fields.missing_from(&titles))
            .map_or(Format::Lines, |it| Format::Lacking(it.into()))
    })
}

/// The header must lie in `titles`, which `head` starts with. Of several delimiters, the one that
/// makes the most fields is taken.
fn table_in(
    titles: &[u8],
    head: &[u8],
    delimiters: [bool; 3],
    notation: Notation,
    fields: &Fields,
) -> Option<Format> {
    let tried = DELIMITERS
        .into_iter()
        .zip(delimiters)
        .filter(|&(_, is_there)| is_there && !titles.is_empty());
    let tables = tried.filter_map(|(delimiter, _)| {
        let (mut rows, ends) = first_rows(head, delimiter);
        let at = Header::find(&rows, fields, notation)?;
        let (start, end) = (at.checked_sub(1).map_or(0, |before| ends[before]), ends[at]);
        let header = Some(rows.swap_remove(at)).filter(|_| start < titles.len())?;
        Some((header.len(), Format::Table { delimiter, header, start, end }))
    });
    tables.rev().max_by_key(|&(width, _)| width).map(|(_, table)| table)
}

/// Each with where it ends.
fn first_rows(text: &[u8], delimiter: u8) -> (Vec<Row>, Vec<usize>) {
    let (mut window, mut rows) = (Window::over(text.to_vec()), CsvRows::new(delimiter));
    let next = || loop {
        if let (line, Ok(())) = rows.next(&mut window)? {
            return Some((Row::new(line, rows.fields()), window.position() as usize));
        }
    };
    std::iter::from_fn(next).take(MOST_ROWS_SEARCHED).unzip()
}

/// A mistake here is harmless: what does not parse is read as lines all the same.
fn starts_as_json(text: &[u8], is_first: bool, notation: Notation) -> bool {
    let text = if is_first { text.trim_ascii_start() } else { text };
    let Some((&bracket @ (b'{' | b'['), inside)) = text.split_first() else { return false };
    match (bracket, inside.trim_ascii_start().first()) {
        (_, None) => false,
        (b'{', Some(next)) => matches!(next, b'"' | b'}'),
        (_, Some(b'{')) => true,
        _ if !is_first => false,
        // NumPy prints arrays with no commas.
        (_, Some(b'[')) => !matches!(inside, [b'[', b'0'..=b'9', b' ', b'0'..=b'9', ..]),
        (_, Some(b'"')) => true,
        // Only an array that is longer than a row.
        _ => {
            let marks = inside.iter().filter(|byte| matches!(byte, b',' | b']'));
            marks.take_while(|&&mark| mark == b',').nth(notation.shape.side() + 2).is_some()
        }
    }
}
