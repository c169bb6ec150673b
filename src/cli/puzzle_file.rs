//! Loading what `--puzzle` names.

use std::fmt::Display;
use std::fs::File;
use std::path::Path;

use super::args::CommonArgs;
use super::exit::{Stop, tell};
use crate::read;
use crate::sudoku::{Puzzle, Solutions, Solver};
use crate::text::{name_as_text, plain_words};

pub(super) fn load(path: &Path, args: &CommonArgs) -> Result<Puzzle, Stop> {
    let name = name_as_text(path.as_os_str());
    let refuse = |cause: &dyn Display| Stop::Error(format!("puzzle {name}: {cause}"));
    let file = File::open(path).map_err(|error| refuse(&plain_words(&error)))?;
    let puzzle =
        read::puzzle::open(file, args.size()?, args.symbols).map_err(|error| refuse(&error))?;
    for warning in puzzle.warnings() {
        tell(format_args!("warning: puzzle {name}: {warning}"));
    }
    Ok(puzzle)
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
