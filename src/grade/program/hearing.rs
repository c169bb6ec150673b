//! What a checker's output says, among whatever else it prints.

use crate::grade::model::Mishap;
use crate::sudoku::Status;
use crate::sudoku::checkers::{Claim, Kind};

/// How a verdict or a place is put. A program keeps to one manner, and what is put less formally
/// than that is chatter.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Manner {
    /// On a line that holds nothing else: `INVALID ROW: 4`.
    Bare,
    /// `The result is INVALID`.
    Capitals,
    /// `The grid is not valid`.
    Prose,
}

impl Manner {
    pub(super) const ALL: [Manner; 3] = [Manner::Bare, Manner::Capitals, Manner::Prose];
}

const STATUSES: [Status; 3] = [Status::Valid, Status::Invalid, Status::Incomplete];
const NAMES: [&[&str]; 3] = [&["row"], &["col", "column"], &["blk", "block", "box"]];
const PLURALS: [&[&str]; 3] = [&["rows"], &["cols", "columns"], &["blks", "blocks", "boxes"]];
/// A place that stands beside one of these, and no complaint, is only being reported on.
const APPROVALS: [&str; 10] =
    ["valid", "ok", "okay", "fine", "good", "correct", "pass", "passed", "checking", "reading"];
const COMPLAINTS: [&str; 11] = [
    "invalid",
    "not",
    "isn't",
    "bad",
    "wrong",
    "error",
    "fail",
    "failed",
    "false",
    "duplicate",
    "broken",
];
/// After these, and to the end of the clause, "valid" states nothing.
const QUESTIONS: [&str; 3] = ["if", "whether", "enter"];

/// All that one output says, by manner.
#[derive(Clone, Debug, Default)]
pub(super) struct Heard {
    /// A bit for each of `STATUSES`.
    statuses: [u8; 3],
    places: [[u64; 3]; 3],
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Token<'a> {
    Word(&'a str),
    Number(usize),
    /// The end of a clause.
    Stop,
}

impl Token<'_> {
    fn is_one_of(self, words: &[&str]) -> bool {
        matches!(self, Token::Word(word) if words.iter().any(|it| word.eq_ignore_ascii_case(it)))
    }

    fn is_in_capitals(self) -> bool {
        matches!(self, Token::Word(word) if !word.contains(char::is_lowercase))
    }

    fn status(self) -> Option<usize> {
        STATUSES.iter().position(|status| self.is_one_of(&[status.word()]))
    }

    fn kind(self, names: [&[&str]; 3]) -> Option<Kind> {
        Kind::ALL.into_iter().find(|&kind| self.is_one_of(names[kind as usize]))
    }
}

fn tokens(line: &str) -> Vec<Token<'_>> {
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
            length += if rest[length..].starts_with("'t") { 2 } else { 0 };
            tokens.push(Token::Word(&rest[..length]));
        } else if ".:?!=".contains(first) {
            tokens.push(Token::Stop);
        }
        rest = &rest[length..];
    }
    tokens
}

/// A kind's name and the numbers after it.
struct Named {
    kind: Kind,
    at: usize,
    is_plural: bool,
    numbers: Vec<usize>,
}

fn named(tokens: &[Token]) -> Vec<Named> {
    let name = |(at, token): (usize, &Token)| {
        let (kind, is_plural) =
            token.kind(NAMES).map(|it| (it, false)).or(token.kind(PLURALS).map(|it| (it, true)))?;
        let rest = tokens[at + 1..].iter().skip_while(|it| **it == Token::Stop);
        let numbers = rest.map_while(|it| if let Token::Number(n) = it { Some(*n) } else { None });
        Some(Named { kind, at, is_plural, numbers: numbers.collect() })
    };
    tokens.iter().enumerate().filter_map(name).collect()
}

impl Heard {
    /// `INCOMPLETE` is a verdict only where some test has blanks.
    pub(super) fn of(output: &str, knows_incomplete: bool) -> Heard {
        let (mut heard, output) = (Heard::default(), console::strip_ansi_codes(output));
        // A kind's name that ends a line has its numbers on those below.
        let mut heading = None;
        for mut tokens in output.split(['\n', '\r']).map(tokens).filter(|it| !it.is_empty()) {
            match tokens.iter().all(|it| matches!(it, Token::Number(_))) {
                true if tokens.len() < 9 => _ = tokens.splice(..0, heading),
                _ => {
                    let last = tokens.iter().rfind(|it| **it != Token::Stop).copied();
                    heading = last.filter(|it| it.kind(NAMES).or(it.kind(PLURALS)).is_some());
                }
            }
            heard.add_line(&tokens);
        }
        heard.statuses =
            heard.statuses.map(|bits| if knows_incomplete { bits } else { bits & 0b11 });
        heard
    }

    fn add_line(&mut self, tokens: &[Token]) {
        let names = named(tokens);
        let has = |words: &[&str]| tokens.iter().any(|it| it.is_one_of(words));
        let first_place = names.iter().find(|it| !it.numbers.is_empty()).map(|it| it.at);
        // `VALID ROW 4` contradicts itself, but `ROW 4 VALID` is about that row.
        let leads_with_verdict =
            tokens[..first_place.unwrap_or(0)].iter().any(|it| it.status().is_some());
        if first_place.is_some() && !leads_with_verdict && has(&APPROVALS) && !has(&COMPLAINTS) {
            return;
        }
        let ours = names.iter().map(|it| 1 + it.numbers.len()).sum::<usize>()
            + tokens.iter().filter(|it| **it == Token::Stop || it.status().is_some()).count();
        let is_bare = ours == tokens.len();
        let manner = |token: Token| match (is_bare, token.is_in_capitals()) {
            (true, _) => Manner::Bare,
            (false, true) => Manner::Capitals,
            (false, false) => Manner::Prose,
        };
        let numbers = tokens.iter().filter(|it| matches!(it, Token::Number(_))).count();
        for Named { kind, at, is_plural, numbers: own } in &names {
            // `Row 0: 5 3 4 ...` shows the grid.
            let is_an_echo = names.len() == 1 && numbers > 9;
            let manner = if *is_plural || is_an_echo { Manner::Prose } else { manner(tokens[*at]) };
            for &number in own.iter().take(if is_bare || *is_plural { usize::MAX } else { 1 }) {
                self.places[manner as usize][*kind as usize] |= 1 << number.min(63);
            }
        }
        let mut is_asking = false;
        for (at, &token) in tokens.iter().enumerate() {
            is_asking = token != Token::Stop && (is_asking || token.is_one_of(&QUESTIONS));
            // As in `Invalid rows: none`.
            let is_a_heading =
                numbers == 0 && names.iter().any(|it| it.is_plural && it.at == at + 1);
            if let Some(status) = token.status().filter(|_| !is_asking && !is_a_heading) {
                let status = if status == 0 && is_denied(tokens, at) { 1 } else { status };
                self.statuses[manner(token) as usize] |= 1 << status;
            }
        }
    }

    /// What it says to one who listens only for statuses and places put at least so formally.
    pub(super) fn claim(&self, of_status: Manner, of_places: Manner) -> Result<Claim, Mishap> {
        let statuses = self.statuses[..=of_status as usize].iter().fold(0, |all, it| all | it);
        let status = match statuses.count_ones() {
            0 => return Err(Mishap::NoVerdict),
            1 => STATUSES[statuses.ilog2() as usize],
            _ => return Err(Mishap::BothVerdicts),
        };
        let places = &self.places[..=of_places as usize];
        let broken = Kind::ALL.map(|kind| places.iter().fold(0, |all, it| all | it[kind as usize]));
        Ok(Claim { status, broken })
    }
}

/// `not a valid grid`, or `valid: false`.
fn is_denied(tokens: &[Token], at: usize) -> bool {
    let before = tokens[..at].iter().rev().find(|it| !it.is_one_of(&["a"]));
    let after = Vec::from_iter(tokens[at + 1..].iter().filter(|it| **it != Token::Stop).take(2));
    before.is_some_and(|it| it.is_one_of(&["not", "isn't", "non"]))
        || matches!(after[..], [only] if only.is_one_of(&["false", "no"]))
}
