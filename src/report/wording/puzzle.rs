//! What is said of a file that is not a puzzle.

use std::fmt::{self, Display, Formatter};

use crate::read::puzzle::{MAX_PAYLOAD, Problem, PuzzleError, SoloPart};
use crate::sudoku::variants::{Form, Unfit};
use crate::sudoku::{Impossible, MOST_CLUES, ShapeError};
use crate::text::{counted, joined, quoted};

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
                                  list of solutions against a list of puzzles: paste -d, \
                                  puzzles.txt solutions.txt | sudoku-check -"
            .to_owned(),
        Problem::TooLarge => "the puzzle is past the limit of 2 MiB of text".to_owned(),
        Problem::NoSuchSide(side) => format!("size {side}: {ShapeError}"),
        Problem::NoSuchShape => format!("size: {ShapeError}"),
        Problem::OtherShape { found, asked } => {
            format!("the puzzle is {found}, but --size says {asked}")
        }
        Problem::Impossible(why) => impossible(why),
        Problem::GivensClash(place, reason) => {
            format!("the givens clash in {place}: {reason} (counting from 0)")
        }
        Problem::CannotHold(place, reason) => {
            format!("no answer could keep {place}: {reason} (counting from 0)")
        }
        Problem::UncheckedRules(rules) => format!(
            "it uses {}, which is not checked, so wrong answers would pass",
            joined(rules, ", ")
        ),

        Problem::Toml { line, message } => format!("line {line}: {message}"),
        Problem::UnderKey(key, problem) => match **problem {
            // This one quotes its key itself, since other formats have none to stand under.
            Problem::Impossible(Impossible::Clue { .. }) => sentence(problem),
            _ => format!("{key}: {}", sentence(problem)),
        },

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

        Problem::NotACell(word) => {
            format!("{word} is no cell of this grid, such as r1c5, and no number after an =")
        }
        Problem::NotAList => "expected a list of texts, such as [\"r1c1 r1c2\"]".to_owned(),
        Problem::NotAFlag => "expected true or false".to_owned(),

        Problem::OnlyDrawings => "this is SudokuPad's own format, in which thermometers, dots and \
                                  the like are only shapes, so its rules cannot be known; use the \
                                  setter's f-puzzles link, or type the rules as TOML"
            .to_owned(),
        Problem::OnlineLink => "this link names a puzzle that is stored online; open it in \
                                f-puzzles, choose Export, then Open With Link, and save that long \
                                link instead"
            .to_owned(),
        Problem::BesideALink => "it holds a link and more of a puzzle beside it; keep only the \
                                 one that is meant"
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

        Problem::JsonClue(entry) => {
            format!("{entry} is not as f-puzzles writes it, or leaves the grid")
        }

        Problem::IssItem(item) => {
            format!("{item} is not as the Interactive Sudoku Solver writes it, or leaves the grid")
        }

        Problem::SoloSeed => "a Solo random seed holds no puzzle; copy the game ID, from Specific \
                              in its Game menu"
            .to_owned(),
        Problem::Solo(part) => {
            let part = match part {
                SoloPart::Parameters => "parameters",
                SoloPart::Givens => "givens",
                SoloPart::Regions => "regions",
                SoloPart::Cages => "cages",
                SoloPart::Sums => "sums",
            };
            format!("the {part} of this Solo game ID do not fit the rest; is it cut short?")
        }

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
        Impossible::TooManyClues => format!("it is past the limit of {MOST_CLUES} clues"),
        Impossible::Clue { variant, terms, unfit: why } => {
            format!("{} {}", quoted(&format!("{}{terms}", variant.key)), unfit(*why))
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

fn unfit(why: Unfit) -> String {
    match why {
        Unfit::Cells(Form::Grid) => "takes no cells".into(),
        Unfit::Cells(Form::Cell) => "needs one cell".into(),
        Unfit::Cells(Form::Neighbours) => "needs two cells that share an edge".into(),
        Unfit::Cells(Form::Line) => "needs two or more cells".into(),
        Unfit::Cells(Form::Arrow) => "needs a circle or a pill, and then a shaft".into(),
        Unfit::Cells(Form::Square) => {
            "needs the top left cell of a square of four, or all four".into()
        }
        Unfit::Cells(Form::Across) => {
            "needs a whole row or column, such as r3 left or c5 bottom".into()
        }
        Unfit::Cells(Form::Diagonal) => {
            "needs a diagonal from edge to edge, such as r1c5 down-left".into()
        }
        Unfit::Numbers { most: 0, .. } => "takes no number".into(),
        Unfit::Numbers { fewest: 0, most: 1 } => "takes one number at most".into(),
        Unfit::Numbers { most: 1, .. } => "needs one number, after an =".into(),
        Unfit::Numbers { fewest, most } => {
            format!("needs {fewest} to {most} numbers, after an = and with spaces between")
        }
        Unfit::NotInGrid { side } => format!("has a number that is not from 1 to {side}"),
        Unfit::Pill => "has a pill, which may have four cells at most, on a grid up to 9x9".into(),
        Unfit::NoRegions => "needs boxes or regions".into(),
    }
}
