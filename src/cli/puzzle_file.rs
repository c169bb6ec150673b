//! Loading what `--puzzle` names.

use std::fs::File;
use std::path::Path;

use super::exit::{Stop, tell};
use crate::read::{self, decode};
use crate::sudoku::{Puzzle, Shape, Solutions, Solver};
use crate::text::{joined, name_as_text};
use crate::unpack::archive::{Allowance, Archive};
use crate::unpack::content::{Content, sniff};
use crate::unpack::{Container, Error, document, read_whole};

pub(super) fn load(path: &Path, size: Option<Shape>) -> Result<Puzzle, Stop> {
    let name = name_as_text(path.as_os_str());
    let text = text_of(path).map_err(|fault| format!("puzzle {name}: {fault}"))?;
    let puzzle =
        read::puzzle::read(&text, size).map_err(|error| format!("puzzle {name}: {error}"))?;
    puzzle
        .warnings()
        .iter()
        .for_each(|warning| tell(format_args!("warning: puzzle {name}: {warning}")));
    Ok(puzzle)
}

/// A puzzle may be saved in anything that an answer may.
fn text_of(path: &Path) -> Result<String, Error> {
    let bytes = read_whole(File::open(path)?, Container::PuzzleFile)?;
    let document = match sniff(&bytes) {
        Content::Text | Content::Utf16Text | Content::Html => {
            return Ok(decode(&bytes).into_owned());
        }
        Content::RichText => document::from_rtf(&bytes),
        Content::OldOffice => document::from_old_office(&bytes)?,
        Content::Zip => {
            let archive = Archive::in_memory(bytes, Allowance::OUTERMOST)?;
            let only_a_zip = Error::Io(crate::PuzzleError(read::puzzle::Problem::Zip).to_string());
            document::from_package(&archive).unwrap_or(Err(only_a_zip))?
        }
        Content::Other(binary) => return Err(Error::NotText(binary)),
    };
    Ok(joined(document.passages.iter().map(|passage| &passage.text), "\n"))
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
