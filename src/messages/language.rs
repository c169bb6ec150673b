//! The languages that there are, and what each does besides its words.

use std::fmt;
use std::str::FromStr;

use unicode_normalization::UnicodeNormalization;

use super::message::{Message, TAGS, Value, say};
use crate::text::{joined, printable, without_accents};

/// What worksheets, letters, pages and [plain wording](crate::Wording) are written in. It is read
/// from its tag: `en`, `de`, `es`, `fr` or `pt`. A report's columns are always English.
///
/// ```
/// use sudoku_check::{Checker, Format, Input, Wording};
///
/// let input = Input::bytes("a.txt", std::fs::read("fixtures/Suduko-bad-1.txt")?);
/// let checker = Checker::default().explain(true).wording(Wording::Plain).language("de".parse()?);
/// let mut text = Vec::new();
/// checker.write_report(input, Format::Text, &mut text)?;
/// assert!(String::from_utf8(text)?.contains("Zeile 5"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "app", derive(serde::Deserialize), serde(try_from = "String"))]
pub struct Language(u8);

/// Text that is the tag of no [`Language`].
///
/// ```
/// assert!("xx".parse::<sudoku_check::Language>().is_err());
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct LanguageError;

impl Language {
    pub(crate) const ENGLISH: Language = Language(0);

    pub(crate) fn all() -> impl Iterator<Item = Language> + Clone {
        (0..TAGS.len() as u8).map(Language)
    }

    pub(crate) fn tag(self) -> &'static str {
        TAGS[usize::from(self.0)]
    }

    /// In this language, and with nothing in it that could steer a terminal or turn a line round.
    pub(crate) fn shown(self, words: impl Into<Value>) -> String {
        printable(&words.into().text(self)).into_owned()
    }

    #[cfg(feature = "app")]
    pub(crate) fn has_a_decimal_comma(self) -> bool {
        say!(decimal_example).text(self).contains(',')
    }

    /// Gives what a name sorts by. Case is ignored, and so is an accent that makes no letter of its own.
    /// A number goes by its value.
    pub(crate) fn order(self) -> impl Fn(&str) -> Vec<u32> {
        let alphabet = say!(alphabet);
        let alphabet = Vec::from_iter(alphabet.text(self).chars());
        move |name| {
            let place = |letter: char| alphabet.iter().position(|&it| it == letter);
            let rank = |letter: char| match place(letter) {
                Some(place) => u32::from('a') + place as u32,
                None if letter.is_alphabetic() => alphabet.len() as u32 + u32::from(letter),
                None => letter.into(),
            };
            let mut key = Vec::new();
            let letters = Vec::from_iter(name.to_lowercase().nfc());
            for run in letters.chunk_by(|a, b| a.is_ascii_digit() && b.is_ascii_digit()) {
                let letter = run[0];
                if letter.is_ascii_digit() {
                    let digits = run.iter().skip_while(|&&it| it == '0').map(|&it| u32::from(it));
                    key.extend([u32::from('0'), digits.clone().count() as u32]);
                    key.extend(digits);
                    continue;
                }
                match place(letter) {
                    Some(_) => key.push(rank(letter)),
                    None => key.extend(without_accents(&letter.to_string()).chars().map(rank)),
                }
            }
            key
        }
    }
}

impl Message {
    pub(crate) fn text(&self, language: Language) -> String {
        self.text_at(language.0.into(), false)
    }

    pub(crate) fn write(&self, language: Language, out: &mut Vec<u8>) {
        self.write_at(language.0.into(), out);
    }

    /// With a capital letter.
    pub(crate) fn title(&self, language: Language) -> String {
        self.text_at(language.0.into(), true)
    }
}

impl Value {
    pub(crate) fn text(&self, language: Language) -> String {
        self.text_at(language.0.into())
    }
}

impl FromStr for Language {
    type Err = LanguageError;

    fn from_str(tag: &str) -> Result<Language, LanguageError> {
        Language::all().find(|it| it.tag().eq_ignore_ascii_case(tag)).ok_or(LanguageError)
    }
}

#[cfg(feature = "app")]
#[doc(hidden)]
impl TryFrom<String> for Language {
    type Error = LanguageError;

    fn try_from(tag: String) -> Result<Language, LanguageError> {
        tag.parse()
    }
}

impl fmt::Display for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.tag())
    }
}

impl fmt::Debug for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Language").field(&self.tag()).finish()
    }
}

impl fmt::Display for LanguageError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "a language is one of {}", joined(TAGS, ", "))
    }
}

impl std::error::Error for LanguageError {}

#[cfg(test)]
mod tests {
    use super::*;

    fn language(tag: &str) -> Language {
        tag.parse().unwrap()
    }

    #[test]
    fn names_sort_by_the_languages_own_alphabet() {
        let sorted = |tag| {
            let mut names = ["Zoe", "李", "Ñato", "Nuria", "de la Cruz", "Émile", "Özil", "Ana"];
            names.sort_by_key(|name| language(tag).order()(name));
            names.join(",")
        };
        assert_eq!(sorted("de"), "Ana,de la Cruz,Émile,Ñato,Nuria,Özil,Zoe,李");
        assert_eq!(sorted("es"), "Ana,de la Cruz,Émile,Nuria,Ñato,Özil,Zoe,李");
        let mut pages = ["a#10", "a#2", "a#03", "a"];
        pages.sort_by_key(|name| Language::ENGLISH.order()(name));
        assert_eq!(pages, ["a", "a#2", "a#03", "a#10"]);
    }

    #[test]
    fn plurals_and_decimal_marks_are_the_languages_own() {
        let is_singular = |tag, count: u8| {
            let text = |count: u8| say!(students { count }).text(language(tag));
            text(count)[1..] == text(1)[1..]
        };
        assert!(!is_singular("en", 0) && is_singular("fr", 0) && !is_singular("fr", 2));
        let mark = Value::Decimal("7.50".into());
        assert_eq!([mark.text(language("en")), mark.text(language("pt"))], ["7.50", "7,50"]);
    }

    #[test]
    fn a_sentence_gets_its_capital_but_a_name_keeps_its_case() {
        let sentence = |message: Message| message.sentence().text(Language::ENGLISH);
        assert_eq!(sentence(say!(file_is_empty)), "The file is empty.");
        assert_eq!(sentence(say!(list_or { most: "a.txt", last: "b?" })), "a.txt or b?");
    }
}
