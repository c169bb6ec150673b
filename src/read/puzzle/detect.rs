//! A puzzle from its file, whose content says which format it is.

use std::io::Read;
use std::str::FromStr;

use super::{Problem, PuzzleError, fpuzzles, killer_string, label_map, plain_grid, toml_file};
use crate::read::{Cause, Fault};
use crate::sudoku::{Draft, Explanation, Puzzle, Shape, check_against};
use crate::text::joined;
use crate::unpack::{
    self, Allowance, Bytes, Container, Content, MAX_LINE_BYTES, decode, read_whole,
};

impl FromStr for Puzzle {
    type Err = PuzzleError;

    fn from_str(text: &str) -> Result<Puzzle, PuzzleError> {
        read(text, None)
    }
}

/// A puzzle may be saved in anything that an answer may.
pub(crate) fn open(file: impl Read, asked: Option<Shape>) -> Result<Puzzle, PuzzleError> {
    let unread = |error| PuzzleError(Problem::Unread(Fault::unpacking(error)));
    let bytes = read_whole(file, Container::PuzzleFile).map_err(unread)?;
    match unpack::open(Bytes::whole(bytes), None, Allowance::OUTERMOST).map_err(unread)? {
        Content::Text(text) => read(&decode(&text), asked),
        Content::Document(document) => {
            read(&joined(document.passages.iter().map(|passage| &passage.text), "\n"), asked)
        }
        Content::Archive(_) => Err(PuzzleError(Problem::Zip)),
        Content::LongText(_) => unreachable!("bytes that are all in hand are never streamed"),
    }
}

/// `asked` is the shape that the user named, which the puzzle must not contradict.
pub(super) fn read(text: &str, asked: Option<Shape>) -> Result<Puzzle, PuzzleError> {
    let draft = draft(&tidied(text), asked).map_err(PuzzleError)?;
    sound_puzzle(draft, asked).map_err(PuzzleError)
}

fn sound_puzzle(draft: Draft, asked: Option<Shape>) -> Result<Puzzle, Problem> {
    let puzzle = draft.build().map_err(Problem::Impossible)?;
    if let Some(asked) = asked.filter(|&asked| asked != puzzle.shape()) {
        return Err(Problem::OtherShape { found: puzzle.shape(), asked });
    }
    let verdict = check_against(puzzle.givens(), &puzzle);
    let explanation = Explanation::new(puzzle.givens(), &puzzle, None, &verdict);
    match explanation.reasons().next() {
        Some((place, reason)) => Err(Problem::GivensClash(place, reason)),
        None => Ok(puzzle),
    }
}

/// The text with plain line ends and spaces, and with comments and code fences emptied. Each
/// format then sees only its own lines, under their own numbers.
fn tidied(text: &str) -> String {
    let text = text.trim_start_matches('\u{FEFF}').replace("\r\n", "\n").replace('\u{A0}', " ");
    let is_aside =
        |line: &str| ["#", "//", "```"].iter().any(|mark| line.trim_start().starts_with(mark));
    text.split(['\n', '\r'])
        .flat_map(|line| [if is_aside(line) { "" } else { line }, "\n"])
        .collect()
}

fn draft(text: &str, asked: Option<Shape>) -> Result<Draft, Problem> {
    if let Some(index) = text.lines().position(|line| line.len() > MAX_LINE_BYTES) {
        Err(Problem::Unread(Cause::LineTooLong.at(index as u64 + 1)))
    } else if toml_file::recognises(text) {
        toml_file::read(text, asked)
    } else if let Some(json) = fpuzzles::json_in(text) {
        fpuzzles::read(&json?, asked)
    } else if let Some(string) = killer_string::find(text) {
        killer_string::read(string)
    } else if label_map::has_sums(text) {
        label_map::read_with_sums(text, asked)
    } else {
        plain_grid::read(text, asked).map(Draft::new)
    }
}
