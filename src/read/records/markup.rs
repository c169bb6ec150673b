//! Takes away what a written reply puts in and round a grid.

use std::borrow::Cow;

use crate::read::Notation;

pub(super) const MOST_TAG_BYTES: usize = 24;

/// `is_prose` says that it is a prompt or a reply, where `#` starts a heading or a program's output.
pub(super) fn without_markup(text: &str, is_prose: bool, notation: Notation) -> Cow<'_, str> {
    let area = notation.shape.area();
    let mut text = Cow::from(text);
    if text.len() <= area {
        return text;
    }
    let has = |text: &str, mark: u8| memchr::memchr(mark, text.as_bytes()).is_some();
    // A reply may itself be JSON, with escapes of its own.
    if has(&text, b'\\') {
        text = text.replace("\\n", "\n").into();
    }
    if has(&text, b'<') {
        text = without_tags(&text).into();
    }
    if has(&text, b'[') {
        text = with_whole_rows(&text).replace("]].", "]]").into();
    }
    if is_prose && has(&text, b'#') {
        text = String::from_iter(text.split_inclusive('\n').map(without_heading)).into();
    }
    // A run of a whole grid's digits covers some multiple of its length.
    let is_in_a_run = |at: usize| {
        let digits = |bytes: &mut dyn Iterator<Item = &u8>| {
            bytes.take(area).take_while(|it| is_cell(it)).count()
        };
        digits(&mut text.as_bytes()[at..].iter()) + digits(&mut text.as_bytes()[..at].iter().rev())
            >= area
    };
    if !(0..text.len()).step_by(area).any(is_in_a_run) {
        return text;
    }
    let mut plain = String::with_capacity(text.len());
    let whole_length = text.trim().len();
    for line in text.split_inclusive('\n') {
        let line_length = line.trim().len();
        for word in line.split_inclusive(' ') {
            let marked = word.trim_end();
            let (bare, end) =
                marked.trim_start_matches('*').split_at_checked(area).unwrap_or_default();
            // Alone, `123...9.` may be a grid with a blank too many. In a sentence it is not.
            let around = if bare.contains('.') { line_length } else { whole_length };
            let is_marked = marked.len() < around || marked.starts_with("**");
            let is_grid = bare.len() == area
                && bare.bytes().all(|byte| is_cell(&byte))
                && matches!(end.trim_matches('*'), "" | "." | "?" | ".**");
            plain.extend([if is_grid && is_marked { bare } else { marked }, &word[marked.len()..]]);
        }
    }
    plain.into()
}

fn is_cell(byte: &u8) -> bool {
    byte.is_ascii_digit() || *byte == b'.'
}

/// Where there are more of them, they are a row's blanks or its border.
fn without_heading(line: &str) -> &str {
    let rest = line.trim_start_matches('#');
    if rest.starts_with(' ') && !rest.contains('#') { rest } else { line }
}

/// `<answer>` and the like.
fn without_tags(text: &str) -> String {
    let mut parts = text.split('<');
    let mut plain = parts.next().unwrap_or_default().to_owned();
    let is_tag = |name: &str| {
        (1..MOST_TAG_BYTES).contains(&name.len())
            && name.bytes().all(|byte| byte.is_ascii_alphabetic() || b"/_|".contains(&byte))
    };
    let mut struck_from = None;
    for part in parts {
        match part.split_once('>') {
            // Not `<s>`, which also starts a model's text.
            Some(("del" | "strike", rest)) => {
                struck_from = Some(plain.len());
                plain.push_str(rest);
            }
            Some(("/del" | "/strike", rest)) => {
                plain.truncate(struck_from.take().unwrap_or(plain.len()));
                plain.push_str(rest);
            }
            // A tag round one cell must not break its row.
            Some(("b" | "/b" | "i" | "/i" | "u" | "/u", rest)) => plain.push_str(rest),
            Some(("td" | "/td", rest)) => plain.extend([" ", rest]),
            Some((name, rest)) if is_tag(name) => plain.extend(["\n", rest]),
            _ => plain.extend(["<", part]),
        }
    }
    plain
}

/// Joins each array that is printed a value a line.
fn with_whole_rows(text: &str) -> String {
    let mut plain = String::with_capacity(text.len());
    let is_spread = |inside: &str| {
        inside.contains(',') && inside.split(',').all(|value| value.trim().len() <= "null".len())
    };
    for part in text.split_inclusive('[') {
        match part.split_once(']').filter(|_| plain.ends_with('[')) {
            Some((inside, rest)) if is_spread(inside) => {
                plain.extend(inside.split_whitespace().flat_map(|value| [value, " "]));
                plain.extend(["]", rest]);
            }
            _ => plain.push_str(part),
        }
    }
    plain
}
