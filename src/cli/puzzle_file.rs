//! Loading what `--puzzle` names.

use std::fmt::Display;
use std::fs::File;
use std::path::{Path, PathBuf};

use super::exit::{Stop, tell};
use crate::grade::SetPuzzle;
use crate::read::{self, Symbols};
use crate::sudoku::{Puzzle, Shape, Solutions, Solver};
use crate::text::{name_as_text, plain_words};

pub(super) fn load(
    path: &Path,
    size: Option<Shape>,
    symbols: Option<Symbols>,
) -> Result<Puzzle, Stop> {
    let name = name_as_text(path.as_os_str());
    let refuse = |cause: &dyn Display| Stop::Error(format!("puzzle {name}: {cause}"));
    let file = File::open(path).map_err(|error| refuse(&plain_words(&error)))?;
    let puzzle = read::puzzle::open(file, size, symbols).map_err(|error| refuse(&error))?;
    for warning in puzzle.warnings() {
        tell(format_args!("warning: puzzle {name}: {warning}"));
    }
    Ok(puzzle)
}

/// Each is named after its file, and solved.
pub(super) fn set_puzzles(
    paths: &[PathBuf],
    size: Option<Shape>,
    symbols: Option<Symbols>,
) -> Result<Vec<SetPuzzle>, Stop> {
    let set = |path: &PathBuf| {
        let name = name_as_text(path.file_stem().unwrap_or_default()).into_owned();
        let set = SetPuzzle::new(name, load(path, size, symbols)?);
        warn_of_solutions(path, set.judge.solver());
        Ok(set)
    };
    paths.iter().map(set).collect()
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
    tell(format_args!("warning: puzzle {}: {finding}", name_as_text(path.as_os_str())));
}
