//! What is said of a file that is not a puzzle.

use std::fmt::{self, Display, Formatter};

use crate::read::puzzle::{MAX_PAYLOAD, Problem, PuzzleError};
use crate::sudoku::{Impossible, ShapeError};
use crate::text::{counted, joined};

impl Display for PuzzleError {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(&sentence(&self.0))
    }
}

fn sentence(problem: &Problem) -> String {
    match problem {
        Problem::Unread(fault) => fault.to_string(),
        Problem::Zip => "it is a zip or a tar; name the puzzle's own file".to_owned(),
        Problem::SeveralGrids => "it holds several grids, and a puzzle file holds one; to check a \
            list of solutions against a list of puzzles: paste -d, puzzles.txt solutions.txt | \
            sudoku-check -"
            .to_owned(),
        Problem::TooLarge => "the puzzle is past the limit of 2 MiB of TOML or JSON".to_owned(),
        Problem::NoSuchSide(side) => format!("size {side}: {ShapeError}"),
        Problem::NoSuchShape => format!("size: {ShapeError}"),
        Problem::OtherShape { found, asked } => {
            format!("the puzzle is {found}, but --size says {asked}")
        }
        Problem::Impossible(why) => impossible(why),
        Problem::GivensClash(place, reason) => {
            format!("the givens clash in {place}: {reason} (counting from 0)")
        }
        Problem::UncheckedRules(rules) => format!(
            "it uses {}, which is not checked, so wrong answers would pass",
            joined(rules, ", ")
        ),

        Problem::Toml { line, message } => format!("line {line}: {message}"),
        Problem::UnderKey(key, problem) => format!("{key}: {}", sentence(problem)),

        Problem::LabelsInRow { line, count, wanted } => {
            format!("line {line}: {}, expected {wanted}", counted(*count, "label"))
        }
        Problem::TooManyRows { line, side } => {
            format!("line {line}: more than {side} rows of labels")
        }
        Problem::TooFewRows { count, side } => {
            format!("{} of labels, expected {side}", counted(*count, "row"))
        }
        Problem::NotASum { line, text } => format!("line {line}: {text} is not a sum such as A=3"),
        Problem::SumRepeated { line, label } => format!("line {line}: cage {label} has two sums"),
        Problem::SumWithoutCage(label) => format!("there is a sum for {label}, but no such cage"),
        Problem::TooManySums => "there are more sums than any grid has cells".to_owned(),

        Problem::OnlineLink => "this link names a puzzle that is stored online; open it in \
            f-puzzles, choose Export, then Open With Link, and save that long link instead"
            .to_owned(),
        Problem::LongLink => {
            format!("the link is past the limit of {MAX_PAYLOAD} characters; use JSON")
        }
        Problem::DamagedLink => {
            "the link is cut short or damaged; copy it again, on one line".to_owned()
        }
        Problem::Json(message) => format!("this is not f-puzzles JSON: {message}"),
        Problem::JsonGridSize { side } => format!("\"grid\" must have {side} rows of {side} cells"),
        Problem::JsonGiven(cell, text) => format!("cell {cell}: {text} is not a whole number"),
        Problem::JsonSum { cage, text } => format!("cage {cage}: {text} is not a whole number"),
        Problem::JsonCell(name) => format!("a cage holds {name}, which is not a cell of the grid"),

        Problem::KillerKind(start) => {
            format!("only 3x3::k: and 3x3:d:k: puzzles are checked, not {start}")
        }
        Problem::KillerLength(count) => format!("the 3x3 string has {count} numbers, expected 81"),
        Problem::KillerNumber(text) => format!("{text} is not a number"),
        Problem::KillerSums { cage } => format!("cage {cage} has two sums"),
    }
}

fn impossible(why: &Impossible) -> String {
    match why {
        Impossible::RegionSize { region, size, side } => {
            format!("region {region} has {}, expected {side}", counted(*size, "cell"))
        }
        Impossible::RegionCount { count, side } => {
            format!("{}, expected {side}", counted(*count, "region"))
        }
        Impossible::CellTwice { cage, cell } => format!("cage {cage} lists cell {cell} twice"),
        Impossible::CageSize { cage, size, side } => {
            format!("cage {cage} has {size} cells, but a cage holds 1 to {side} different numbers")
        }
        Impossible::CageSum { cage, sum, size, possible } => format!(
            "cage {cage} cannot add up to {sum}: with {} its sum is from {} to {}",
            counted(*size, "cell"),
            possible.start(),
            possible.end()
        ),
    }
}
