//! A line without what keyboards, terminals and markup languages have added to it.

use std::borrow::Cow;

/// Undoes what keyboards and word processors do to plain characters.
pub(crate) fn normalized(line: &str) -> Cow<'_, str> {
    if is_plain(line.as_bytes()) {
        return Cow::Borrowed(line);
    }
    let mut plain = String::with_capacity(line.len());
    for c in line.chars() {
        match c {
            // Padding, the DOS end-of-file mark, zero-width characters and byte-order marks.
            '\0' | '\u{1A}' | '\u{200B}'..='\u{200F}' | '\u{2060}' | '\u{FEFF}' => {}
            '\u{FF01}'..='\u{FF5E}' => plain.push((c as u32 - 0xFEE0) as u8 as char),
            '│' | '┃' | '║' | '┆' | '┇' | '┊' | '┋' | '╎' | '╏' => {
                plain.push('|')
            }
            '\u{2500}'..='\u{257F}' => plain.push('='),
            '‘' | '’' | '“' | '”' | '„' => plain.push('"'),
            '‐' | '‑' | '–' | '−' => plain.push('-'),
            '—' => plain.push_str("--"),
            '…' => plain.push_str("..."),
            '、' => plain.push(','),
            _ if c.is_whitespace() && c != '\t' => plain.push(' '),
            _ => plain.push(c),
        }
    }
    Cow::Owned(plain)
}

fn is_plain(line: &[u8]) -> bool {
    line.iter().fold(true, |all, &byte| all & (matches!(byte, b' '..=b'~') | (byte == b'\t')))
}

/// The line as plain text: normalized, and without colour codes.
pub(super) fn shown(bytes: &[u8]) -> Cow<'_, str> {
    match str::from_utf8(bytes) {
        Ok(text) if is_plain(bytes) => text.into(),
        Ok(text) if !bytes.contains(&0x1B) || !text.contains("\x1b[") => normalized(text),
        Ok(text) => normalized(&console::strip_ansi_codes(text)).into_owned().into(),
        Err(_) => shown(String::from_utf8_lossy(bytes).as_bytes()).into_owned().into(),
    }
}

/// The line without the LaTeX, Markdown and code that may stand round its cells.
pub(super) fn bare(line: &str, side: usize) -> Cow<'_, str> {
    let line = without_array_name(without_full_stop(without_row_stop(line, side), side));
    if !line.bytes().any(|byte| matches!(byte, b'\\' | b'&' | b'<' | b'(' | b':')) {
        return Cow::Borrowed(line);
    }
    if line.trim_start().starts_with("\\begin") {
        // What follows it, such as `{|c|c|c|}`, could pass for cells.
        return Cow::Borrowed("begin");
    }
    let has_tex_cells = line.matches('&').count() > 2 && !line.contains([',', ';']);
    let mut bare = String::with_capacity(line.len());
    let mut rest = line.trim_end().trim_end_matches('\\');
    if let Some((label, row)) = rest.strip_prefix("**").and_then(|it| it.split_once(":**")) {
        bare.extend([label, ": "]);
        rest = row;
    }
    while let Some(c) = rest.chars().next() {
        if let Some(after) = after_markup(rest) {
            bare.push(' ');
            rest = after;
            continue;
        }
        rest = &rest[c.len_utf8()..];
        match c {
            '&' if has_tex_cells => bare.push(','),
            '(' => {
                bare.truncate(without_function_name(&bare).len());
                bare.push('(');
            }
            ':' if ends_a_label(&bare) && !rest.starts_with(['-', '/']) => bare.push_str(": "),
            _ => bare.push(c),
        }
    }
    // Empty fields at the end are kept: they may be blanks.
    bare.push_str(&line[line.trim_end().len()..]);
    Cow::Owned(bare)
}

/// What follows a line break or a TeX command, if the text starts with one.
fn after_markup(text: &str) -> Option<&str> {
    let breaks = ["\\\\", "<br>", "<br/>", "<br />", "&nbsp;", "<answer>", "</answer>"];
    let command = || {
        let name = text.strip_prefix('\\')?;
        Some(name.trim_start_matches(|c: char| c.is_ascii_alphabetic()))
            .filter(|it| it.len() < name.len())
    };
    breaks.iter().find_map(|mark| text.strip_prefix(mark)).or_else(command)
}

/// Drops the `np.int64` or `array` before a bracket.
fn without_function_name(text: &str) -> &str {
    let before = text.trim_end_matches(|c: char| c.is_ascii_alphanumeric() || c == '.' || c == '_');
    let is_name =
        text.len() > before.len() + 2 && text.as_bytes()[before.len()].is_ascii_alphabetic();
    if is_name { before } else { text }
}

/// `Solution`, `Row 1` or `1`, but not the hours of a time within a line.
fn ends_a_label(text: &str) -> bool {
    let name = text.trim_end_matches(|c: char| c.is_ascii_digit());
    let is_numbered =
        name.len() < text.len() && text.len() <= 8 && !name.contains(|c: char| c.is_ascii_digit());
    is_numbered || text.ends_with(char::is_alphabetic)
}

/// Drops the `grid = ` or `{"grid": ` before an array's first row.
fn without_array_name(text: &str) -> &str {
    if let Some(at) = memchr::memchr(b'=', text.as_bytes())
        && let Some(rows) = text[at + 1..].trim_start().strip_prefix("{{")
        && !text[..at].contains(',')
    {
        return rows;
    }
    let Some(at) = memchr::memchr(b'[', text.as_bytes()).and_then(|_| text.find("[[")) else {
        return text;
    };
    if text[..at].contains(|c: char| c.is_ascii_digit() || c == ',') {
        text
    } else {
        &text[at + 2..]
    }
}

/// LaTeX's sudoku package ends a row with a full stop: `|1|2|3|4|.`
fn without_row_stop(text: &str, side: usize) -> &str {
    match text.trim_end().strip_suffix('.') {
        Some(row) if row.ends_with('|') && row.matches('|').count() == side + 1 => row,
        _ => text,
    }
}

/// A sentence that ends in a packed grid has a full stop, which is no blank.
fn without_full_stop(text: &str, side: usize) -> &str {
    let Some(sentence) = text.trim_end().strip_suffix('.') else { return text };
    let before = sentence.trim_end_matches(|c: char| c.is_ascii_digit());
    let has_words = before.ends_with(' ') && before.split_whitespace().nth(1).is_some();
    let is_grid = sentence.len() - before.len() + 1 >= side * side;
    if has_words && is_grid { sentence } else { text }
}
