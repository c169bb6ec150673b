//! The names of files, as reports show them.

use std::borrow::Cow;
use std::fmt::Write;

pub(crate) fn name_as_text(name: &std::ffi::OsStr) -> Cow<'_, str> {
    name.to_str().map_or_else(|| bytes_as_text(name.as_encoded_bytes()).into(), Cow::Borrowed)
}

/// Bytes that are not UTF-8 become `\xNN`, so that two names stay two.
pub(crate) fn bytes_as_text(name: &[u8]) -> String {
    let mut text = String::new();
    for chunk in name.utf8_chunks() {
        text.push_str(chunk.valid());
        for byte in chunk.invalid() {
            let _ = write!(text, "\\x{byte:02X}");
        }
    }
    text
}

/// The last part of a `/`-separated name.
pub(crate) fn file_name(path: &str) -> &str {
    path.rsplit('/').next().unwrap_or(path)
}

pub(crate) fn extension(path: &str) -> Option<&str> {
    let at = path.bytes().rposition(|byte| byte == b'.' || byte == b'/')?;
    path[at..].strip_prefix('.')
}

/// `check` and `.py` for `check.py`.
pub(crate) fn split_extension(path: &str) -> (&str, &str) {
    path.split_at(path.len() - extension(path).map_or(0, |it| it.len() + 1))
}

pub(crate) fn has_extension(path: &str, wanted: &[&str]) -> bool {
    extension(path).is_some_and(|found| wanted.iter().any(|one| found.eq_ignore_ascii_case(one)))
}

/// What the names inside a folder or archive start with.
pub(crate) fn prefix_of(name: &str) -> String {
    let has_slash = name.is_empty() || name.ends_with(std::path::is_separator);
    [name, if has_slash { "" } else { "/" }].concat()
}

/// Whether a part of a name is digits and nothing else.
pub(crate) fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}
