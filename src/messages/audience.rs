//! Whom the words are for.

use std::fmt::Display;

use super::{Language, Value, Worded};

/// How explanations, pages and feedback are put. A report's columns are the same in both.
///
/// ```
/// use sudoku_check::{Checker, Format, Input, Wording};
///
/// let input = Input::bytes("a.txt", std::fs::read("fixtures/Suduko-bad-1.txt")?);
/// let checker = Checker::default().explain(true).wording(Wording::Plain);
/// let mut text = Vec::new();
/// checker.write_report(input, Format::Text, &mut text)?;
/// assert!(String::from_utf8(text)?.contains("Row 5 has two 8s and no 9."));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Wording {
    /// `ROW 4: 8 twice, no 9`, counted from 0. Such reasons are in English, as verdicts are.
    #[default]
    Technical,
    /// `Row 5 has two 8s and no 9.`, counted from 1.
    Plain,
}

impl Wording {
    pub(crate) const ALL: [Wording; 2] = [Wording::Technical, Wording::Plain];

    pub(crate) fn word(self) -> &'static str {
        match self {
            Wording::Technical => "technical",
            Wording::Plain => "plain",
        }
    }

    /// The number of the first row or column.
    pub(crate) fn first(self) -> usize {
        match self {
            Wording::Technical => 0,
            Wording::Plain => 1,
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Audience {
    pub wording: Wording,
    pub language: Language,
}

impl Audience {
    pub(crate) fn plain(language: Language) -> Audience {
        Audience { wording: Wording::Plain, language }
    }

    /// With whatever was chosen. Only plain wording is translated, so another language brings it.
    pub(crate) fn with(self, wording: Option<Wording>, language: Option<Language>) -> Audience {
        let implied = language.filter(|&it| it != Language::ENGLISH).map(|_| Wording::Plain);
        Audience {
            wording: wording.or(implied).unwrap_or(self.wording),
            language: language.unwrap_or(self.language),
        }
    }

    pub(crate) fn is_plain(self) -> bool {
        self.wording == Wording::Plain
    }

    /// Its message, or else its words as the command has them.
    pub(crate) fn words_for(self, it: &(impl Worded + Display)) -> Value {
        if self.is_plain() { it.message().into() } else { Value::plain(it) }
    }
}
