//! An LMS may show feedback under the extension of the file that it answers.

use crate::text::{extension, has_extension};

const PLAIN: [&str; 13] =
    ["txt", "text", "csv", "tsv", "md", "log", "sdk", "sdm", "ss", "sol", "ans", "out", "sudoku"];
const SOURCES: [&str; 20] = [
    "py", "c", "h", "cc", "cpp", "hpp", "java", "js", "ts", "rs", "go", "rb", "cs", "kt", "hs",
    "ml", "rkt", "r", "m", "sh",
];

/// The types that a letter can be written as.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum LetterKind {
    Text,
    Word,
    Page,
    Zip,
}

impl LetterKind {
    /// What a letter at this path must be, if we can write that.
    pub(crate) fn at(path: &[String]) -> Option<LetterKind> {
        let name = path.last()?;
        let is = |extensions: &[&str]| has_extension(name, extensions);
        if extension(name).is_none() || is(&PLAIN) || is(&SOURCES) {
            Some(LetterKind::Text)
        } else if is(&["docx"]) {
            Some(LetterKind::Word)
        } else if is(&["html", "htm"]) {
            Some(LetterKind::Page)
        } else {
            is(&["zip"]).then_some(LetterKind::Zip)
        }
    }
}
