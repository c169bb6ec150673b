//! A line of a checker's output as words and numbers, and the places that it names.

use crate::sudoku::Status;
use crate::sudoku::checkers::UnitKind;

pub(super) const STATUSES: [Status; 3] = [Status::Valid, Status::Invalid, Status::Incomplete];
pub(super) const NAMES: [&[&str]; 3] =
    [&["row"], &["col", "column"], &["blk", "block", "box", "square", "subgrid"]];
pub(super) const PLURALS: [&[&str]; 3] =
    [&["rows"], &["cols", "columns"], &["blks", "blocks", "boxes"]];

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Token<'a> {
    Word(&'a str),
    Number(usize),
    /// The end of a clause.
    Stop,
}

impl Token<'_> {
    pub(super) fn is_one_of(self, words: &[&str]) -> bool {
        matches!(self, Token::Word(word) if words.iter().any(|it| word.eq_ignore_ascii_case(it)))
    }

    pub(super) fn is_in_capitals(self) -> bool {
        matches!(self, Token::Word(word) if !word.contains(char::is_lowercase))
    }

    pub(super) fn status(self) -> Option<usize> {
        STATUSES.iter().position(|status| self.is_one_of(&[status.word()]))
    }

    pub(super) fn kind(self, names: [&[&str]; 3]) -> Option<UnitKind> {
        UnitKind::ALL.into_iter().find(|&kind| self.is_one_of(names[kind as usize]))
    }
}

pub(super) fn tokens(line: &str) -> Vec<Token<'_>> {
    let is_letter = |c: char| c.is_alphabetic() || c == '_';
    let (mut rest, mut tokens) = (line, Vec::new());
    while let Some(first) = rest.chars().next() {
        let run = |is_part: &dyn Fn(char) -> bool| rest.find(|c| !is_part(c)).unwrap_or(rest.len());
        let mut length = first.len_utf8();
        if first.is_ascii_digit() {
            length = run(&|c| c.is_ascii_digit());
            tokens.push(Token::Number(rest[..length].parse().unwrap_or(usize::MAX)));
        } else if is_letter(first) {
            length = run(&is_letter);
            let mut contractions = ["'t", "'T", "’t", "’T"].into_iter();
            length += contractions.find(|it| rest[length..].starts_with(it)).map_or(0, str::len);
            // As where a line's end was forgotten: `INVALIDROW 4`.
            if matches!(&rest[..length], "INVALIDROW" | "INVALIDCOL" | "INVALIDBLK") {
                length = "INVALID".len();
            }
            // Or after a prompt: `Enter the nameVALID`.
            let before_capitals = rest[..length].trim_end_matches(char::is_uppercase).len();
            if before_capitals > 0 && length - before_capitals >= "ROW".len() {
                length = before_capitals;
            }
            let word = rest[..length].trim_end_matches('_');
            if word != "and" {
                tokens.push(Token::Word(word));
            }
        } else if ".:?!=>".contains(first) {
            tokens.push(Token::Stop);
        }
        rest = &rest[length..];
    }
    tokens
}

/// A kind's name and the numbers after it.
pub(super) struct Named {
    pub kind: UnitKind,
    pub at: usize,
    pub is_plural: bool,
    pub numbers: Vec<usize>,
}

pub(super) fn named(tokens: &[Token]) -> Vec<Named> {
    let name = |(at, token): (usize, &Token)| {
        let (kind, is_plural) =
            token.kind(NAMES).map(|it| (it, false)).or(token.kind(PLURALS).map(|it| (it, true)))?;
        let rest = tokens[at + 1..].iter().skip_while(|it| **it == Token::Stop);
        let numbers = rest.map_while(|it| if let Token::Number(n) = it { Some(*n) } else { None });
        Some(Named { kind, at, is_plural, numbers: numbers.collect() })
    };
    tokens.iter().enumerate().filter_map(name).collect()
}
