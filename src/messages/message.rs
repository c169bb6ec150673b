//! A message with its variables, and its text in each language.

use std::fmt::{self, Debug, Display, Formatter};
use std::sync::LazyLock;

use intl_pluralrules::{PluralCategory, PluralRuleType, PluralRules};

use crate::text::{Quoted, shortened};

/// Made from the Fluent files by `src/build`.
#[allow(non_camel_case_types, reason = "one search finds a message in Fluent, Rust and TypeScript")]
pub(crate) mod catalogue {
    use super::Part::{Choice, Text, Variable};
    use super::{Message, Value};

    include!(concat!(env!("OUT_DIR"), "/catalogue.rs"));
}

/// The message of this name, with its variables given as the fields of a struct are.
macro_rules! say {
    ($name:ident $({ $($field:ident $(: $value:expr)?),* $(,)? })?) => {
        $crate::messages::catalogue::$name {
            $($($field: $crate::messages::Value::from(say!(@value $field $(: $value)?))),*)?
        }
        .message()
    };
    (@value $field:ident) => { $field };
    (@value $field:ident: $value:expr) => { $value };
}
pub(crate) use say;

pub(super) const TAGS: &[&str] = &catalogue::TAGS;

/// Its `Display` is English.
#[derive(Clone, PartialEq, Eq)]
pub(crate) struct Message {
    /// By language.
    texts: &'static [&'static [Part]; TAGS.len()],
    values: Vec<Value>,
}

/// What has a message of its own.
pub(crate) trait Worded {
    fn message(&self) -> Message;
}

/// A variable goes by its place among the message's values.
#[derive(PartialEq, Eq)]
enum Part {
    Text(&'static str),
    Variable(u8),
    /// By a number or its plural category. The last case is the default.
    Choice(u8, &'static [(&'static str, &'static [Part])]),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Value {
    Number(u64),
    /// Written with a point, which becomes the language's own mark.
    Decimal(String),
    /// A name or the like, which is the same in every language.
    Text(String),
    Message(Message),
    /// With a capital letter and a full stop.
    Sentence(Message),
    /// With this between them.
    List(Vec<Value>, &'static str),
}

impl Value {
    pub(crate) fn plain(text: impl Display) -> Value {
        Value::Text(text.to_string())
    }

    pub(crate) fn list(
        items: impl IntoIterator<Item = impl Into<Value>>,
        between: &'static str,
    ) -> Value {
        Value::List(items.into_iter().map(Into::into).collect(), between)
    }

    /// `a`, `a and b`, `a, b and c`.
    pub(crate) fn all(items: impl IntoIterator<Item = impl Into<Value>>) -> Value {
        Value::linked(items, |most, last| say!(list_and { most, last }))
    }

    /// `a`, `a or b`, `a, b or c`.
    pub(crate) fn any(items: impl IntoIterator<Item = impl Into<Value>>) -> Value {
        Value::linked(items, |most, last| say!(list_or { most, last }))
    }

    /// So many names, and how many more there are.
    pub(crate) fn some_names<'a>(names: impl IntoIterator<Item = &'a str>, most: usize) -> Value {
        let mut names = names.into_iter();
        let shown = Value::list(names.by_ref().take(most).map(|name| shortened(name, 60)), "; ");
        match names.count() {
            0 => shown,
            count => say!(list_more { shown, count }).into(),
        }
    }

    fn linked(
        items: impl IntoIterator<Item = impl Into<Value>>,
        link: fn(Value, Value) -> Message,
    ) -> Value {
        let mut most = Vec::from_iter(items.into_iter().map(Into::into));
        match most.pop() {
            Some(last) if !most.is_empty() => link(Value::List(most, ", "), last).into(),
            only => Value::list(only, ""),
        }
    }

    /// In the language that has this place among [`TAGS`].
    pub(super) fn text_at(&self, language: usize) -> String {
        let mut writer = Writer::new(language);
        writer.value(self);
        writer.text
    }
}

struct Writer {
    language: usize,
    text: String,
    wants_a_capital: bool,
}

impl Writer {
    fn new(language: usize) -> Writer {
        Writer { language, text: String::with_capacity(64), wants_a_capital: false }
    }

    fn message(&mut self, message: &Message) {
        self.parts(message.texts[self.language], &message.values);
    }

    fn parts(&mut self, parts: &[Part], values: &[Value]) {
        for part in parts {
            match *part {
                Part::Text(words) => self.words(words),
                Part::Variable(at) => self.value(&values[usize::from(at)]),
                Part::Choice(at, cases) => {
                    self.parts(self.case_for(&values[usize::from(at)], cases), values);
                }
            }
        }
    }

    fn case_for<'a>(&self, value: &Value, cases: &[(&str, &'a [Part])]) -> &'a [Part] {
        let fits = |key: &str| match *value {
            Value::Number(number) => key.parse() == Ok(number) || key == self.category(number),
            _ => false,
        };
        cases.iter().find(|(key, _)| fits(key)).unwrap_or(&cases[cases.len() - 1]).1
    }

    fn category(&self, number: u64) -> &'static str {
        static RULES: LazyLock<Vec<Option<PluralRules>>> = LazyLock::new(|| {
            let rules = |tag: &&str| {
                let language: unic_langid::LanguageIdentifier = tag.parse().ok()?;
                PluralRules::create(language, PluralRuleType::CARDINAL).ok()
            };
            TAGS.iter().map(rules).collect()
        });
        match RULES[self.language].as_ref().and_then(|rules| rules.select(number).ok()) {
            Some(PluralCategory::ZERO) => "zero",
            Some(PluralCategory::ONE) => "one",
            Some(PluralCategory::TWO) => "two",
            Some(PluralCategory::FEW) => "few",
            Some(PluralCategory::MANY) => "many",
            Some(PluralCategory::OTHER) | None => "other",
        }
    }

    /// A question in Spanish starts with a mark, so the first letter may come later.
    fn words(&mut self, words: &str) {
        let mut letters = words.char_indices().filter(|(_, it)| it.is_alphanumeric());
        match self.wants_a_capital.then(|| letters.next()).flatten() {
            Some((at, first)) => {
                self.text += &words[..at];
                self.text.extend(first.to_uppercase());
                self.verbatim(&words[at + first.len_utf8()..]);
            }
            None => self.text += words,
        }
    }

    /// A file's name keeps its case, even at the start of a sentence.
    fn verbatim(&mut self, text: &str) {
        self.text += text;
        self.wants_a_capital = false;
    }

    fn value(&mut self, value: &Value) {
        match value {
            Value::Number(number) => self.verbatim(itoa::Buffer::new().format(*number)),
            Value::Decimal(digits) => {
                let mark = Value::from(say!(decimal_example)).text_at(self.language);
                self.verbatim(&digits.replace('.', mark.trim_matches(char::is_numeric)));
            }
            Value::Text(text) => self.verbatim(text),
            Value::Message(message) => self.message(message),
            Value::Sentence(message) => {
                self.wants_a_capital = true;
                self.message(message);
                if !self.text.ends_with(['.', '?', '!']) {
                    self.text.push('.');
                }
            }
            Value::List(items, between) => {
                for (index, item) in items.iter().enumerate() {
                    self.text += if index == 0 { "" } else { between };
                    self.value(item);
                }
            }
        }
    }
}

impl Message {
    /// In the language that has this place among [`TAGS`].
    pub(super) fn text_at(&self, language: usize, wants_a_capital: bool) -> String {
        let mut writer = Writer { wants_a_capital, ..Writer::new(language) };
        writer.message(self);
        writer.text
    }

    /// Most have no variables, and so need no room of their own on the way.
    pub(super) fn write_at(&self, language: usize, out: &mut Vec<u8>) {
        match self.texts[language] {
            [Part::Text(words)] => out.extend_from_slice(words.as_bytes()),
            _ => out.extend_from_slice(self.text_at(language, false).as_bytes()),
        }
    }

    /// After a label and a colon, if there is one.
    pub(crate) fn labelled(self, label: Option<impl Into<Value>>) -> Message {
        match label {
            Some(label) => say!(labelled { label: label.into(), text: self }),
            None => self,
        }
    }

    /// With a capital letter and a full stop.
    pub(crate) fn sentence(self) -> Value {
        Value::Sentence(self)
    }
}

/// The value by itself.
impl From<Value> for Message {
    fn from(value: Value) -> Message {
        const ALONE: &[Part] = &[Part::Variable(0)];
        Message { texts: &[ALONE; TAGS.len()], values: vec![value] }
    }
}

impl Display for Message {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text_at(0, false))
    }
}

impl Debug for Message {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        Debug::fmt(&self.to_string(), f)
    }
}

impl Display for Value {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text_at(0))
    }
}

macro_rules! values_from {
    ($($($kind:ty),+ => $convert:expr;)+) => {$($(
        impl From<$kind> for Value {
            fn from(value: $kind) -> Value {
                $convert(value)
            }
        }

        impl From<&$kind> for Value {
            fn from(value: &$kind) -> Value {
                <$kind>::clone(value).into()
            }
        }
    )+)+};
}

values_from! {
    u64 => Value::Number;
    u8, u32 => |number| Value::Number(u64::from(number));
    usize => |number| Value::Number(number as u64);
    String => Value::Text;
    &str, Quoted, std::borrow::Cow<'_, str> => Value::plain;
    Message => Value::Message;
}
