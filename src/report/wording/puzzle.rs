//! What is said of a file that is not a puzzle.

use std::fmt::{self, Display, Formatter};

use crate::messages::{Message, Value, Worded, say};
use crate::read::puzzle::{MAX_PAYLOAD, Problem, PuzzleError, SoloPart};
use crate::sudoku::variants::{Form, Unfit};
use crate::sudoku::{Impossible, MOST_CLUES, ShapeError};
use crate::text::quoted;

impl Display for PuzzleError {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl Display for Problem {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Problem::Unread(fault) => fault.fmt(f),
            Problem::Zip => f.write_str("it is a zip or a tar; name the puzzle's own file"),
            Problem::SeveralGrids => f.write_str(
                "it holds several grids, and a puzzle file holds one; to check a list of solutions \
                 against a list of puzzles: paste -d, puzzles.txt solutions.txt | sudoku-check -",
            ),
            Problem::OtherShape { found, asked } => {
                write!(f, "the puzzle is {found}, but --size says {asked}")
            }
            Problem::GivensClash(place, reason) => {
                write!(f, "the givens clash in {place}: {reason} (counting from 0)")
            }
            Problem::CannotHold(place, reason) => {
                write!(f, "no answer could keep {place}: {reason} (counting from 0)")
            }
            Problem::UnderKey(key, problem) if !names_its_key(problem) => {
                write!(f, "{key}: {problem}")
            }
            Problem::JsonGiven(cell, text) => {
                write!(f, "cell {cell}: {text} is not a whole number")
            }
            Problem::Impossible(Impossible::CellTwice { cage, cell }) => {
                write!(f, "cage {cage} lists cell {cell} twice")
            }
            _ => self.message().fmt(f),
        }
    }
}

/// A clue does, since other formats have no key for it to stand under.
fn names_its_key(problem: &Problem) -> bool {
    matches!(problem, Problem::Impossible(Impossible::Clue { .. }))
}

impl Worded for Problem {
    fn message(&self) -> Message {
        let in_line = |line, message: Message| message.labelled(Some(say!(at_line { line })));
        let not_whole = |text| say!(not_a_whole_number { text });
        match self {
            Problem::Unread(fault) => fault.message(),
            Problem::Zip => say!(puzzle_is_zip),
            Problem::SeveralGrids => say!(puzzle_has_several_grids),
            Problem::TooLarge => say!(puzzle_too_large),
            Problem::NoSuchSide(side) => {
                ShapeError.message().labelled(Some(format!("size {side}")))
            }
            Problem::NoSuchShape => ShapeError.message().labelled(Some("size")),
            Problem::OtherShape { found, asked } => {
                say!(puzzle_other_shape { found: found.message(), asked: asked.message() })
            }
            Problem::Impossible(why) => why.message(),
            Problem::GivensClash(place, _) => say!(givens_clash { place: place.message() }),
            Problem::CannotHold(place, _) => say!(clue_cannot_hold { place: place.message() }),
            Problem::UncheckedRules(rules) => {
                say!(unchecked_rules { rules: Value::list(rules, ", ") })
            }

            Problem::Toml { line, message } => in_line(line, Value::plain(message).into()),
            Problem::UnderKey(key, problem) => {
                problem.message().labelled(Some(key).filter(|_| !names_its_key(problem)))
            }

            Problem::LabelsInRow { line, count, wanted } => {
                in_line(line, say!(labels_in_row { count, wanted }))
            }
            Problem::TooManyRows { line, side } => {
                in_line(line, say!(too_many_label_rows { side }))
            }
            Problem::TooFewRows { count, side } => say!(too_few_label_rows { count, side }),
            Problem::NotASum { line, text } => in_line(line, say!(not_a_sum { text })),
            Problem::SumRepeated { line, label } => in_line(line, say!(two_sums { cage: label })),
            Problem::SumWithoutCage(label) => say!(sum_without_cage { label }),
            Problem::TooManySums => say!(too_many_sums),

            Problem::NotACell(word) => say!(not_a_cell { word }),
            Problem::NotAList => say!(not_a_list),
            Problem::NotAFlag => say!(not_a_flag),

            Problem::OnlyDrawings => say!(only_drawings),
            Problem::OnlineLink => say!(online_link),
            Problem::BesideALink => say!(beside_a_link),
            Problem::LongLink => say!(long_link { most: MAX_PAYLOAD }),
            Problem::DamagedLink => say!(damaged_link),
            Problem::Json(words) => say!(not_fpuzzles { words }),
            Problem::JsonGridSize { side } => say!(fpuzzles_size { side }),
            Problem::JsonGiven(cell, text) => not_whole(text).labelled(Some(*cell)),
            Problem::JsonSum { cage, text } => {
                not_whole(text).labelled(Some(say!(place_cage { name: cage })))
            }
            Problem::JsonCell(name) => say!(fpuzzles_cell { name }),
            Problem::JsonClue(entry) => say!(fpuzzles_clue { entry }),
            Problem::IssItem(item) => say!(iss_item { item }),

            Problem::SoloSeed => say!(solo_seed),
            Problem::Solo(SoloPart::Parameters) => say!(solo_parameters),
            Problem::Solo(SoloPart::Givens) => say!(solo_givens),
            Problem::Solo(SoloPart::Regions) => say!(solo_regions),
            Problem::Solo(SoloPart::Cages) => say!(solo_cages),
            Problem::Solo(SoloPart::Sums) => say!(solo_sums),

            Problem::KillerKind(start) => say!(killer_kind { start }),
            Problem::KillerLength(count) => say!(killer_length { count }),
            Problem::KillerNumber(word) => say!(not_a_number { word }),
            Problem::KillerSums { cage } => say!(two_sums { cage }),
        }
    }
}

impl Worded for Impossible {
    fn message(&self) -> Message {
        match self {
            Impossible::RegionSize { region, size, side } => {
                say!(region_size { size, region, side })
            }
            Impossible::TooManyClues => say!(too_many_clues { most: MOST_CLUES }),
            Impossible::Clue { variant, terms, unfit } => {
                unfit_clue(quoted(&format!("{}{terms}", variant.key)).into(), *unfit)
            }
            Impossible::RegionCount { count, side } => say!(region_count { count, side }),
            Impossible::CellTwice { cage, cell } => say!(cell_twice { cage, cell }),
            Impossible::CageSize { cage, size, side } => say!(cage_size { cage, size, side }),
            Impossible::CageSum { cage, sum, size, possible } => {
                say!(cage_sum { size, cage, sum, least: possible.start(), most: possible.end() })
            }
        }
    }
}

fn unfit_clue(clue: Value, why: Unfit) -> Message {
    match why {
        Unfit::Cells(Form::Grid) => say!(clue_takes_no_cells { clue }),
        Unfit::Cells(Form::Cell) => say!(clue_needs_cell { clue }),
        Unfit::Cells(Form::Neighbours) => say!(clue_needs_neighbours { clue }),
        Unfit::Cells(Form::Line) => say!(clue_needs_line { clue }),
        Unfit::Cells(Form::Arrow) => say!(clue_needs_arrow { clue }),
        Unfit::Cells(Form::Square) => say!(clue_needs_square { clue }),
        Unfit::Cells(Form::Across) => say!(clue_needs_whole_line { clue }),
        Unfit::Cells(Form::Diagonal) => say!(clue_needs_diagonal { clue }),
        Unfit::Numbers { most: 0, .. } => say!(clue_takes_no_number { clue }),
        Unfit::Numbers { fewest: 0, most: 1 } => say!(clue_takes_one_number { clue }),
        Unfit::Numbers { most: 1, .. } => say!(clue_needs_number { clue }),
        Unfit::Numbers { fewest, most } => say!(clue_needs_numbers { clue, fewest, most }),
        Unfit::NotInGrid { side } => say!(clue_out_of_range { clue, side }),
        Unfit::Pill => say!(clue_long_pill { clue }),
        Unfit::NoRegions => say!(clue_needs_regions { clue }),
    }
}
