//! A source as words, marks and strings, without its comments. That is all that the languages here
//! need, and they differ only in how a comment starts.

use std::ops::Range;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Token<'a> {
    Word(&'a str),
    Mark(char),
    /// Where its characters are, between the quotes.
    String(Range<usize>),
}

pub(super) fn tokens<'a>(text: &'a str, line_comment: &str) -> Vec<Token<'a>> {
    let is_of_a_word = |c: char| c.is_alphanumeric() || c == '_' || c == '$';
    let mut passed_over = vec![(line_comment, "\n"), ("\"\"\"", "\"\"\""), ("'''", "'''")];
    passed_over.extend((line_comment == "//").then_some(("/*", "*/")));
    let (mut at, mut all) = (0, Vec::new());
    while let Some(first) = text[at..].chars().next() {
        let rest = &text[at..];
        at += if let Some((start, end)) = passed_over.iter().find(|it| rest.starts_with(it.0)) {
            rest[start.len()..].find(end).map_or(rest.len(), |it| start.len() + it + end.len())
        } else if first == '"' || first == '\'' {
            let is_verbatim = text[..at].ends_with('@') || text[..at].ends_with("@$");
            let length = string_length(&rest[1..], first, is_verbatim);
            all.push(Token::String(at + 1..at + 1 + length));
            rest.len().min(length + 2)
        } else if is_of_a_word(first) {
            let length = rest.find(|c| !is_of_a_word(c)).unwrap_or(rest.len());
            all.push(Token::Word(&rest[..length]));
            length
        } else {
            all.extend((!first.is_whitespace()).then_some(Token::Mark(first)));
            first.len_utf8()
        };
    }
    all
}

/// One that is not closed ends with its line, so that a stray quote spoils no more.
fn string_length(rest: &str, quote: char, is_verbatim: bool) -> usize {
    let mut characters = rest.char_indices();
    while let Some((at, c)) = characters.next() {
        if c == quote || c == '\n' {
            return at;
        } else if c == '\\' && !is_verbatim {
            characters.next();
        }
    }
    rest.len()
}
