//! Making text safe and pleasant to show.

use std::borrow::Cow;
use std::fmt::{self, Display, Write};

/// Whether a terminal would obey it, or it would reorder the text around it.
pub(super) fn is_command(c: char) -> bool {
    c.is_control() || matches!(c, '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}')
}

/// Spells out whatever a terminal would obey or use to reorder the line.
pub(crate) fn printable(text: &str) -> Cow<'_, str> {
    if !text.contains(is_command) {
        return Cow::Borrowed(text);
    }
    let mut safe = String::with_capacity(text.len());
    for c in text.chars() {
        if is_command(c) { safe.extend(c.escape_default()) } else { safe.push(c) }
    }
    Cow::Owned(safe)
}

/// At most `most` characters of a user's text, fit for a message.
pub(crate) fn shortened(text: &str, most: usize) -> String {
    match text.char_indices().nth(most) {
        Some((cut, _)) => format!("{}...", printable(&text[..cut])),
        None => printable(text).into_owned(),
    }
}

/// A user's word in quotes, fit for a message.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Quoted(String);

pub(crate) fn quoted(text: &str) -> Quoted {
    Quoted(shortened(text, 40))
}

impl Display for Quoted {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "\"{}\"", self.0)
    }
}

/// An I/O error without the system's error number.
pub(crate) fn plain_words(error: &std::io::Error) -> String {
    let text = error.to_string();
    text.split(" (os error").next().unwrap_or_default().to_owned()
}

/// The line of a TOML text that is at fault, from 1, and its reader's words for what is wrong.
pub(crate) fn toml_fault(text: &str, error: &toml::de::Error) -> (usize, String) {
    let before = &text.as_bytes()[..error.span().map_or(0, |span| span.start).min(text.len())];
    (memchr::memchr_iter(b'\n', before).count() + 1, shortened(error.message().trim(), 200))
}

/// `1 row`, `8 rows`.
pub(crate) fn counted(count: impl TryInto<u8> + Display + Copy, noun: &str) -> String {
    let ending = if count.try_into().is_ok_and(|count| count == 1) { "" } else { "s" };
    format!("{count} {noun}{ending}")
}

pub(crate) fn joined(items: impl IntoIterator<Item = impl Display>, separator: &str) -> String {
    let mut text = String::new();
    for (index, item) in items.into_iter().enumerate() {
        let _ = write!(text, "{}{item}", if index == 0 { "" } else { separator });
    }
    text
}
