//! Loading what `--puzzle` names.

use std::fmt::Display;
use std::fs::File;
use std::path::{Path, PathBuf};

use super::exit::{Stop, warn};
use super::lists::{self, Asked};
use crate::grade::SetPuzzle;
use crate::read::list::Listed;
use crate::read::{self, Notation};
use crate::run::Input;
use crate::sudoku::{Puzzle, Solutions, Solver};
use crate::text::name_as_text;
use crate::unpack::{Container, Error, read_whole};

pub(super) fn load(path: &Path, asked: Asked) -> Result<Puzzle, Stop> {
    parse(path, &bytes(path)?, asked)
}

/// With its givens laid out as in its file. That is read only once, since it may be a pipe.
pub(super) fn listed(path: &Path, asked @ (_, symbols): Asked) -> Result<Listed<Puzzle>, Stop> {
    let bytes = bytes(path)?;
    let entry = parse(path, &bytes, asked)?;
    let notation = Notation { symbols, ..entry.shape().into() };
    let as_list = lists::read(Input::bytes(name_as_text(path.as_os_str()), bytes), notation);
    let as_written = as_list.and_then(|mut list| list.puzzles(notation)).unwrap_or_default().pop();
    let text = as_written.map_or_else(|| entry.givens().as_rows(), |it| it.text);
    Ok(Listed { name: puzzle_name(path), entry, text })
}

/// Each is named after its file, and solved.
pub(super) fn set_puzzles(paths: &[PathBuf], asked: Asked) -> Result<Vec<SetPuzzle>, Stop> {
    let set = |path: &PathBuf| {
        let set = SetPuzzle::new(puzzle_name(path), load(path, asked)?);
        warn_of_solutions(path, set.judge.solver());
        Ok(set)
    };
    paths.iter().map(set).collect()
}

fn bytes(path: &Path) -> Result<Vec<u8>, Stop> {
    let file = File::open(path).map_err(Error::from);
    let bytes = file.and_then(|file| read_whole(file, Container::PuzzleFile));
    bytes.map_err(|error| Stop::Error(about(path, error)))
}

fn parse(path: &Path, bytes: &[u8], (size, symbols): Asked) -> Result<Puzzle, Stop> {
    let puzzle = read::puzzle::open(bytes, size, symbols);
    let puzzle = puzzle.map_err(|error| Stop::Error(about(path, error)))?;
    for warning in puzzle.warnings() {
        warn(about(path, warning));
    }
    Ok(puzzle)
}

fn puzzle_name(path: &Path) -> String {
    name_as_text(path.file_stem().unwrap_or_default()).into_owned()
}

fn about(path: &Path, message: impl Display) -> String {
    format!("puzzle {}: {message}", name_as_text(path.as_os_str()))
}

/// Tells the teacher if the puzzle turned out not to have exactly one solution.
pub(super) fn warn_of_solutions(path: &Path, solver: &Solver) {
    let finding = match solver.solutions {
        Solutions::One(_) => return,
        Solutions::None => "it has no solution, so no answer can be VALID",
        Solutions::Several => "it has several solutions; any of them is VALID",
        Solutions::GaveUp => {
            "the solver gave up on it; any answer that keeps the rules is still VALID"
        }
    };
    warn(about(path, finding));
}
