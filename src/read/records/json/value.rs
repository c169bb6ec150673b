//! A JSON value that knows its line.

use crate::text::is_number;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    Null,
    Boolean,
    Number,
    Text,
    Array,
    Object,
}

#[derive(Clone, Debug)]
pub(super) struct Value {
    pub kind: Kind,
    /// Empty unless it is a member of an object.
    pub key: Box<str>,
    /// A number as it was written, so that 81 digits stay 81 digits.
    pub text: Box<str>,
    pub children: Vec<Value>,
    pub line: u64,
    pub is_on_one_line: bool,
    /// Its other children are in other pieces, or lost.
    pub is_cut: bool,
}

impl Value {
    pub(super) fn new(kind: Kind, text: Box<str>, line: u64) -> Value {
        let (key, children) = (Box::default(), Vec::new());
        Value { kind, key, text, children, line, is_on_one_line: true, is_cut: false }
    }

    pub(super) fn is_scalar(&self) -> bool {
        !matches!(self.kind, Kind::Array | Kind::Object)
    }

    pub(super) fn is_empty(&self) -> bool {
        self.text.trim().is_empty() && self.children.is_empty()
    }

    /// An array, or an object with numbers for keys, as pandas writes a column.
    pub(super) fn is_list(&self) -> bool {
        let is_numbered = |child: &Value| is_number(&child.key);
        self.kind == Kind::Array
            || !self.children.is_empty() && self.children.iter().all(is_numbered)
    }

    pub(super) fn member(&self, key: &str) -> Option<&Value> {
        let members = if self.kind == Kind::Object { &self.children[..] } else { &[] };
        members.iter().find(|member| *member.key == *key)
    }

    /// The member that the user means: by its name in any case, or by a path like `choices.0.text`.
    pub(super) fn field(&self, name: &str) -> Option<&Value> {
        if self.kind != Kind::Object {
            return None;
        }
        let in_any_case = || self.children.iter().find(|it| it.key.eq_ignore_ascii_case(name));
        self.member(name).or_else(in_any_case).or_else(|| self.at_path(name))
    }

    /// Whether another of its members has this one's key.
    pub(super) fn repeats(&self, member: &Value) -> bool {
        self.children.iter().filter(|other| other.key == member.key).count() > 1
    }

    fn at_path(&self, path: &str) -> Option<&Value> {
        path.split('.').try_fold(self, |value, step| match value.kind {
            Kind::Array => value.children.get(step.parse::<usize>().ok()?),
            _ => value.member(step),
        })
    }
}
