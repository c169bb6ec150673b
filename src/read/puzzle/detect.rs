//! A puzzle from its file, whose content says which format it is.

use std::io::Read;
use std::str::FromStr;

use super::error::require_modest_size;
use super::{
    Problem, PuzzleError, fpuzzles, iss, killer_string, label_map, plain_grid, solo, toml_file,
};
use crate::read::{Cause, Fault, Notation, Symbols};
use crate::sudoku::{Draft, Explanation, Grid, Place, Puzzle, Shape, check_against};
use crate::unpack::document::Document;
use crate::unpack::{
    self, Allowance, Bytes, Container, Content, MAX_LINE_BYTES, decode, read_whole,
};

impl FromStr for Puzzle {
    type Err = PuzzleError;

    fn from_str(text: &str) -> Result<Puzzle, PuzzleError> {
        read(text, None)
    }
}

/// A puzzle may be saved in anything that an answer may. `symbols` are those of a plain grid of
/// givens, and come with their shape.
pub(crate) fn open(
    file: impl Read,
    asked: Option<Shape>,
    symbols: Option<Symbols>,
) -> Result<Puzzle, PuzzleError> {
    let unread = |error| PuzzleError(Problem::Unread(Fault::unpacking(error)));
    let bytes = read_whole(file, Container::PuzzleFile).map_err(unread)?;
    let notation =
        asked.filter(|_| symbols.is_some()).map(|shape| Notation { symbols, ..shape.into() });
    let is_plain = |text: &str| require_modest_size(text).is_ok() && !has_rules(&tidied(text));
    let read_text = |text: &str| match notation.filter(|_| is_plain(text)) {
        Some(notation) => plain_grid::one_grid(&tidied(text), notation)
            .and_then(|givens| sound_puzzle(Draft::new(givens), asked))
            .map_err(PuzzleError),
        None => read(text, asked),
    };
    match unpack::open(Bytes::whole(bytes), None, Allowance::OUTERMOST).map_err(unread)? {
        Content::Text(text) => read_text(&decode(&text)),
        Content::Document(document) => read_document(document, asked, symbols),
        Content::Paper(_, kind) => Err(unread(unpack::Error::NotText(kind))),
        Content::Archive(_) => Err(PuzzleError(Problem::Zip)),
        Content::LongText(_) => unreachable!("bytes that are all in hand are never streamed"),
    }
}

/// A grid of givens states its size by having it.
fn read_document(
    document: Document,
    asked: Option<Shape>,
    symbols: Option<Symbols>,
) -> Result<Puzzle, PuzzleError> {
    let text = document.as_text();
    if has_rules(&tidied(&text)) || require_modest_size(&text).is_err() {
        return read(&text, asked);
    }
    let is_any_size = asked.is_none() && text.len() <= plain_grid::LARGEST_PLAIN_GRID;
    let notation = Notation { shape: asked.unwrap_or_default(), symbols, is_any_size };
    let givens = plain_grid::the_only(crate::read::read_document(document, notation));
    givens.and_then(|it| sound_puzzle(plain_grid::draft(it, &text), asked)).map_err(PuzzleError)
}

/// The puzzles of a list's file, unless they are plain givens. Links, game IDs and killer strings
/// may stand one a line, and then come with their lines.
pub(crate) fn all_with_rules(
    text: &str,
) -> impl Iterator<Item = (Option<u64>, Result<Puzzle, PuzzleError>)> + use<> {
    let text = tidied(text);
    let is_one = |line: &str| {
        killer_string::find(line).is_some()
            || solo::read(line).is_some()
            || line.contains("?q=")
            || !line.contains('{') && fpuzzles::json_in(line).is_some()
    };
    let lines = (1..).zip(text.lines()).filter(|(_, line)| !line.trim().is_empty());
    let texts = match lines.clone().filter(|(_, line)| is_one(line)).nth(1) {
        Some(_) => lines.map(|(number, line)| (Some(number), line.to_owned())).collect(),
        // Other JSON than an editor's is a list of records.
        None if text.trim_start().starts_with(['{', '['])
            && text.contains("\":")
            && !text.contains("\"size\"") =>
        {
            Vec::new()
        }
        None => Vec::from_iter(has_rules(&text).then(|| (None, text.clone()))),
    };
    texts.into_iter().map(|(line, text)| (line, read(&text, None)))
}

pub(crate) fn of_givens(givens: Grid) -> Result<Puzzle, PuzzleError> {
    sound_puzzle(Draft::new(givens), None).map_err(PuzzleError)
}

/// Whether the text is in a format that says more than the givens.
fn has_rules(text: &str) -> bool {
    reader_of(text, None).is_some()
}

/// `asked` is the shape that the user named, which the puzzle must not contradict.
pub(super) fn read(text: &str, asked: Option<Shape>) -> Result<Puzzle, PuzzleError> {
    require_modest_size(text).map_err(PuzzleError)?;
    let text = &tidied(text);
    let draft = match reader_of(text, asked) {
        Some(read) => read(),
        None => plain_grid::read(text, asked).map(|givens| plain_grid::draft(givens, text)),
    };
    draft.and_then(|draft| sound_puzzle(draft, asked)).map_err(PuzzleError)
}

fn sound_puzzle(draft: Draft, asked: Option<Shape>) -> Result<Puzzle, Problem> {
    let puzzle = draft.build().map_err(Problem::Impossible)?;
    if let Some(asked) = asked.filter(|&asked| asked != puzzle.shape()) {
        return Err(Problem::OtherShape { found: puzzle.shape(), asked });
    }
    let verdict = check_against(puzzle.givens(), &puzzle);
    let explanation = Explanation::new(puzzle.givens(), &puzzle, None, &verdict);
    match explanation.reasons().first().cloned() {
        Some((place @ Place::Clue(..), reason)) => Err(Problem::CannotHold(place, reason.into())),
        Some((place, reason)) => Err(Problem::GivensClash(place, reason.into())),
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

type ReadDraft<'a> = Box<dyn FnOnce() -> Result<Draft, Problem> + 'a>;

/// How to read the text, unless it can only be a plain grid.
fn reader_of(text: &str, asked: Option<Shape>) -> Option<ReadDraft<'_>> {
    Some(if let Some(index) = text.lines().position(|line| line.len() > MAX_LINE_BYTES) {
        Box::new(move || Err(Problem::Unread(Cause::LineTooLong.at(index as u64 + 1))))
    } else if toml_file::recognises(text) {
        Box::new(move || toml_file::read(text, asked))
    } else if let Some(json) = fpuzzles::json_in(text) {
        Box::new(move || fpuzzles::read(&json?, asked))
    } else if let Some(string) = killer_string::find(text) {
        Box::new(move || killer_string::read(string))
    } else if let Some(items) = iss::find(text) {
        Box::new(move || iss::read(&items?, asked))
    } else if let Some(draft) = solo::read(text) {
        Box::new(move || draft)
    } else if label_map::has_sums(text) {
        Box::new(move || label_map::read_with_sums(text, asked))
    } else {
        return None;
    })
}
