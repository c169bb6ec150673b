//! What a checker's output says, among whatever else it prints.

use super::tokens::{NAMES, Named, PLURALS, STATUSES, Token, named, tokens};
use crate::grade::model::Mishap;
use crate::sudoku::checkers::{Claim, UnitKind};
use crate::sudoku::ones;

/// How a verdict or a place is put. A program keeps to one manner, and what is put less formally
/// than that is chatter.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Manner {
    /// On a line that holds nothing else: `INVALID ROW: 4`.
    Bare,
    /// `The result is INVALID`.
    Capitals,
    /// `The grid is not valid`.
    Prose,
    /// Only a status: `Row 8: VALID`, which may follow a prompt or be about that row.
    Aside,
}

impl Manner {
    pub(super) const ALL: [Manner; 4] =
        [Manner::Bare, Manner::Capitals, Manner::Prose, Manner::Aside];
}

/// A place that stands beside one of these, and no complaint, is only being reported on.
const APPROVALS: [&str; 10] =
    ["valid", "ok", "okay", "fine", "good", "correct", "pass", "passed", "checking", "reading"];
const COMPLAINTS: [&str; 12] = [
    "invalid",
    "not",
    "isn't",
    "isn’t",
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

/// The bits of the first two `STATUSES`.
const VALID_OR_INVALID: u8 = 0b11;

/// All that one output says, by manner.
#[derive(Clone, Debug, Default)]
pub(super) struct ParsedOutput {
    /// A bit for each of `STATUSES`.
    statuses: [u8; 4],
    /// Those in small letters before any status, which may be prompts or a heading; and the rest.
    early_places: [[u64; 3]; 4],
    places: [[u64; 3]; 4],
    /// Those that are stated beyond doubt, in whatever manner.
    asserted_statuses: u8,
    asserted_places: [u64; 3],
    /// A bit for each number that follows no name of a place, and is not in a row of the grid.
    spare_numbers: u64,
}

/// Which of a program's words count.
#[derive(Clone, Copy)]
pub(super) struct OutputFilter {
    pub of_status: Manner,
    pub of_places: Manner,
    pub takes_early_places: bool,
}

impl OutputFilter {
    /// From that which passes over most.
    pub(super) fn all() -> impl Iterator<Item = OutputFilter> {
        let manners = Manner::ALL.into_iter().flat_map(|a| Manner::ALL.map(|b| (a, b)));
        manners.flat_map(|(of_status, of_places)| {
            [false, true].map(|takes_early_places| OutputFilter {
                of_status,
                of_places,
                takes_early_places,
            })
        })
    }
}

impl ParsedOutput {
    /// `INCOMPLETE` is a verdict only where some test has blanks.
    pub(super) fn of(output: &str, knows_incomplete: bool) -> ParsedOutput {
        let (mut parsed, output) = (ParsedOutput::default(), console::strip_ansi_codes(output));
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
            parsed.add_line(&tokens);
        }
        if !knows_incomplete {
            parsed.statuses = parsed.statuses.map(|bits| bits & VALID_OR_INVALID);
        }
        parsed
    }

    fn add_line(&mut self, tokens: &[Token]) {
        let names = named(tokens);
        self.spare_numbers |= spare_numbers(tokens);
        let has = |words: &[&str]| tokens.iter().any(|it| it.is_one_of(words));
        let ours = names.iter().map(|it| 1 + it.numbers.len()).sum::<usize>()
            + tokens.iter().filter(|it| **it == Token::Stop || it.status().is_some()).count();
        let is_bare = ours == tokens.len();
        let manner = |token: Token| match (is_bare, token.is_in_capitals()) {
            (true, _) => Manner::Bare,
            (false, true) => Manner::Capitals,
            (false, false) => Manner::Prose,
        };
        let (stated, after_a_prompt) = statuses(tokens, &names);
        self.statuses[Manner::Aside as usize] |= after_a_prompt;
        let bits = stated.iter().fold(0u8, |all, (_, bit)| all | bit);
        let first_place = names.iter().find(|it| !it.numbers.is_empty()).map(|it| it.at);
        let first_status = stated.first().map_or(usize::MAX, |&(at, _)| at);
        // `VALID ROW 4` contradicts itself, but `ROW 4 VALID` is about that row.
        let is_about_a_place = first_place.is_some_and(|first| first < first_status);
        if is_about_a_place && has(&APPROVALS) && !has(&COMPLAINTS) {
            self.statuses[Manner::Aside as usize] |= bits;
            return;
        }
        let is_a_complaint = !is_bare && has(&COMPLAINTS);
        for Named { kind, at, is_plural, numbers } in &names {
            // `Row 0: 5 3 4 ...` shows a unit's cells.
            let is_an_echo =
                numbers.len() > 9 || numbers.len() == 1 && names.len() == 1 && shows_cells(tokens);
            let manner = if *is_plural || is_an_echo { Manner::Prose } else { manner(tokens[*at]) };
            let count = if (is_bare || *is_plural) && !is_an_echo { usize::MAX } else { 1 };
            let units =
                numbers.iter().take(count).fold(0, |all, number| all | 1 << number.min(&63));
            let is_early =
                self.statuses == [0; 4] && *at < first_status && !tokens[*at].is_in_capitals();
            let places = if is_early { &mut self.early_places } else { &mut self.places };
            places[manner as usize][*kind as usize] |= units;
            let may_be_a_prompt = is_early && !stated.is_empty();
            if is_a_complaint && !may_be_a_prompt {
                self.asserted_places[*kind as usize] |= units;
            }
        }
        // A line with both statuses only says what the program is for.
        if bits.is_power_of_two() && !is_about_a_place {
            self.asserted_statuses |= bits;
        }
        for (at, bit) in stated {
            self.statuses[manner(tokens[at]) as usize] |= bit;
        }
    }

    pub(super) fn claim(&self, filter: OutputFilter) -> Result<Claim, Mishap> {
        let statuses =
            self.statuses[..=filter.of_status as usize].iter().fold(0, |all, it| all | it);
        let status = match statuses.count_ones() {
            0 => return Err(Mishap::NoVerdict),
            1 => STATUSES[statuses.ilog2() as usize],
            _ => return Err(Mishap::BothVerdicts),
        };
        let early = self.early_places.iter().filter(|_| filter.takes_early_places);
        let manners = filter.of_places as usize + 1;
        let places = self.places.iter().take(manners).chain(early.take(manners));
        let broken =
            UnitKind::ALL.map(|kind| places.clone().fold(0, |all, it| all | it[kind as usize]));
        Ok(Claim { status, broken })
    }

    /// Whether all of these are there, counted from 0 or from 1.
    pub(super) fn has_spare_numbers(&self, units: u64) -> bool {
        [units, units << 1].into_iter().any(|wanted| wanted & !self.spare_numbers == 0)
    }

    /// The most formal in which it has one.
    pub(super) fn manner_of_status(&self) -> Option<Manner> {
        Manner::ALL.into_iter().find(|&manner| self.statuses[manner as usize] != 0)
    }

    pub(super) fn has_places(&self) -> bool {
        self.places.iter().chain(&self.early_places).flatten().any(|&units| units != 0)
    }

    /// Whether what was passed over as chatter says otherwise.
    pub(super) fn gainsays(&self, claim: Claim) -> bool {
        let (statuses, places) = (self.asserted_statuses & VALID_OR_INVALID, self.asserted_places);
        ones(statuses.into()).any(|it| STATUSES[it] != claim.status)
            || UnitKind::ALL
                .into_iter()
                .any(|kind| places[kind as usize] & !claim.of_kind(kind) != 0)
    }
}

fn spare_numbers(tokens: &[Token]) -> u64 {
    let is_a_number = |token: &Token| matches!(token, Token::Number(_));
    let tokens = Vec::from_iter(tokens.iter().copied().filter(|it| *it != Token::Stop));
    let mut all = 0;
    // Each is a word, or the line's start, with the numbers after it.
    for phrase in tokens.chunk_by(|_, next| is_a_number(next)).filter(|it| it.len() < 9) {
        let is_a_place = phrase[0].kind(NAMES).or(phrase[0].kind(PLURALS)).is_some();
        for token in phrase.iter().filter(|_| !is_a_place) {
            if let Token::Number(number @ ..64) = token {
                all |= 1 << number;
            }
        }
    }
    all
}

fn shows_cells(tokens: &[Token]) -> bool {
    tokens.iter().filter(|it| matches!(it, Token::Number(_))).count() > 9
}

/// Where a line states one, and its bit. With the bits of those in capitals inside a question, which
/// may be a prompt that the answer follows on one line.
fn statuses(tokens: &[Token], names: &[Named]) -> (Vec<(usize, u8)>, u8) {
    let (mut all, mut after_a_prompt, mut is_asking) = (Vec::new(), 0, false);
    let has_numbers = tokens.iter().any(|it| matches!(it, Token::Number(_)));
    for (at, &token) in tokens.iter().enumerate() {
        is_asking = token != Token::Stop && (is_asking || token.is_one_of(&QUESTIONS));
        // As in `Invalid rows: none`.
        let is_a_heading =
            || !has_numbers && names.first().is_some_and(|it| it.is_plural && it.at == at + 1);
        match token.status() {
            Some(status) if is_asking => {
                after_a_prompt |= u8::from(token.is_in_capitals()) << status
            }
            Some(0) if is_denied(tokens, at) => all.push((at, 1 << 1)),
            Some(1) if is_a_heading() => {}
            status => all.extend(status.map(|it| (at, 1 << it))),
        }
    }
    (all, after_a_prompt)
}

/// `not a valid grid`, or `valid: false`.
fn is_denied(tokens: &[Token], at: usize) -> bool {
    let before = tokens[..at].iter().rev().find(|it| !it.is_one_of(&["a"]));
    let after = Vec::from_iter(tokens[at + 1..].iter().filter(|it| **it != Token::Stop).take(2));
    before.is_some_and(|it| it.is_one_of(&["not", "isn't", "isn’t", "non"]))
        || after.first().is_some_and(|it| {
            it.is_one_of(if after.len() == 1 { &["false", "no"] } else { &["false"] })
        })
}
