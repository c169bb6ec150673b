//! One source file, and the sources that make a program.

use super::lexer::{Token, tokens};
use crate::grade::model::TextFile;
use crate::text::{file_name, split_extension, word_keys};

/// A source that names one of these tests the program, and needs a library that is not here.
const TEST_LIBRARIES: [&str; 6] = ["junit", "pytest", "unittest", "NUnit", "Xunit", "UnitTesting"];
/// Of two versions, one with such a word in its path is the less likely.
const OLD: [&str; 4] = ["old", "copy", "backup", "bak"];

pub(super) struct Source<'a> {
    pub path: &'a str,
    pub text: &'a str,
    pub tokens: Vec<Token<'a>>,
    pub is_a_start: bool,
    is_named_as_a_test: bool,
    pub has_a_test_library: bool,
}

/// The sources of one program, all in one language.
pub(super) struct Project<'a> {
    pub tool: &'static str,
    pub main: &'a Source<'a>,
    pub others: Vec<&'a Source<'a>>,
    /// All of the student's.
    pub files: &'a [TextFile],
}

impl Project<'_> {
    pub(super) fn without_other_starts(&self) -> impl Iterator<Item = &Source<'_>> {
        [self.main].into_iter().chain(self.others.iter().copied().filter(|it| !it.is_a_start))
    }
}

impl<'a> Source<'a> {
    pub(super) fn new(
        TextFile { path, text }: &'a TextFile,
        line_comment: &str,
        is_a_start: fn(&[Token]) -> bool,
    ) -> Source<'a> {
        let tokens = tokens(text, line_comment);
        let stem = split_extension(file_name(path)).0.to_lowercase();
        let is_named_as_a_test = stem.split('_').any(|word| word == "test" || word == "tests");
        let has_a_test_library = TEST_LIBRARIES.iter().any(|it| tokens.contains(&Token::Word(it)));
        let is_a_start = is_a_start(&tokens);
        Source { path, text, tokens, is_a_start, is_named_as_a_test, has_a_test_library }
    }

    pub(super) fn is_a_test(&self) -> bool {
        self.is_named_as_a_test || self.has_a_test_library
    }

    pub(super) fn is_named_as_old(&self) -> bool {
        word_keys(self.path).iter().any(|word| OLD.contains(&&**word))
    }

    pub(super) fn words(&self) -> impl Iterator<Item = &'a str> {
        self.tokens
            .iter()
            .filter_map(|it| if let Token::Word(word) = it { Some(*word) } else { None })
    }
}
