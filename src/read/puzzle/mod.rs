//! Puzzle files, told apart by their content. Each format is read into a `Draft`.

mod fpuzzles;
mod killer_string;
mod label_map;
mod toml_file;

use std::str::FromStr;

use super::grammar::reader::MAX_LINE_BYTES;
use crate::sudoku::{
    Draft, Explanation, Grid, MAX_SIDE, MIN_SIDE, Puzzle, PuzzleError, Shape, check_against,
};

/// The largest plain grid takes a few KiB. Past this, trying every size is not worth the time.
const LARGEST_PLAIN_GRID: usize = 64 << 10;
const MAX_STRUCTURED_BYTES: usize = 2 << 20;

impl FromStr for Puzzle {
    type Err = PuzzleError;

    fn from_str(text: &str) -> Result<Puzzle, PuzzleError> {
        read(text, None)
    }
}

/// `asked` is the shape that the user named, which the puzzle must not contradict.
pub(crate) fn read(text: &str, asked: Option<Shape>) -> Result<Puzzle, PuzzleError> {
    let text = tidied(text);
    let puzzle = draft(&text, asked).and_then(Draft::build).map_err(PuzzleError)?;
    if let Some(asked) = asked.filter(|&asked| asked != puzzle.shape()) {
        return Err(PuzzleError(format!(
            "the puzzle is {}, but --size says {asked}",
            puzzle.shape()
        )));
    }
    let verdict = check_against(puzzle.givens(), &puzzle);
    let explanation = Explanation::new(puzzle.givens(), &puzzle, None, &verdict);
    if let Some((place, reason)) = explanation.reasons().next() {
        return Err(PuzzleError(format!(
            "the givens clash in {place}: {reason} (counting from 0)"
        )));
    }
    Ok(puzzle)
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

fn draft(text: &str, asked: Option<Shape>) -> Result<Draft, String> {
    if let Some(index) = text.lines().position(|line| line.len() > MAX_LINE_BYTES) {
        Err(super::grammar::reader::line_too_long(index as u64 + 1).message)
    } else if toml_file::recognises(text) {
        toml_file::read(text, asked)
    } else if let Some(json) = fpuzzles::json_in(text) {
        fpuzzles::read(&json?, asked)
    } else if let Some(string) = killer_string::find(text) {
        killer_string::read(string)
    } else if label_map::has_sums(text) {
        label_map::read_with_sums(text, asked)
    } else {
        plain_grid(text, asked).map(Draft::new)
    }
}

/// Parsed TOML and JSON take many times the memory of their text.
fn require_modest_size(text: &str) -> Result<(), String> {
    match text.len() {
        0..=MAX_STRUCTURED_BYTES => Ok(()),
        _ => Err("the puzzle is past the limit of 2 MiB of TOML or JSON".to_owned()),
    }
}

/// The shape of a puzzle that states only its side.
fn shape_with_side(side: usize, asked: Option<Shape>) -> Result<Shape, String> {
    match asked {
        Some(shape) if shape.side() == side => Ok(shape),
        _ => Shape::with_side(side).map_err(|error| format!("size {side}: {error}")),
    }
}

/// A grid of givens states its size by having it.
fn plain_grid(text: &str, asked: Option<Shape>) -> Result<Grid, String> {
    one_grid(text, asked.unwrap_or_default()).or_else(|cause| {
        let may_be_another_size = asked.is_none() && text.len() <= LARGEST_PLAIN_GRID;
        let is_9x9 = || super::read(text.as_bytes(), Shape::CLASSIC).iter().any(|a| a.grid.is_ok());
        if !may_be_another_size || is_9x9() {
            return Err(cause);
        }
        let shapes = (MIN_SIDE..=MAX_SIDE).filter_map(|side| Shape::with_side(side).ok());
        shapes.filter_map(|shape| one_grid(text, shape).ok()).next().ok_or(cause)
    })
}

fn one_grid(text: &str, shape: Shape) -> Result<Grid, String> {
    let mut reader = super::Reader::new(shape);
    let mut grids = Vec::new();
    // In pieces, so that a long list of grids is refused at its start.
    for piece in text.as_bytes().chunks(LARGEST_PLAIN_GRID) {
        reader.feed(piece, false);
        grids.extend(reader.take_finished());
        if grids.len() > 1 {
            break;
        }
    }
    grids.extend(reader.finish().0);
    let has_givens = grids[0].givens.is_some();
    let mut grids = grids.into_iter().map(|answer| answer.grid.map_err(|fault| fault.message));
    match (grids.next().transpose()?, grids.next().transpose()?) {
        (Some(grid), None) if !has_givens => Ok(grid),
        _ => Err("it holds several grids, and a puzzle file holds one; to check a list of \
                  solutions against a list of puzzles: paste -d, puzzles.txt solutions.txt | \
                  sudoku-check -"
            .to_owned()),
    }
}

#[cfg(test)]
mod tests;
