//! The app's words, where the command's would name an option, a file's row or a cell from 0.

pub(crate) use super::hint::{hint_line, nudge};
use crate::grade::model::{
    HomeworkProblem, ImportProblem, Notice, Refusal, RosterProblem, RowProblem,
};
use crate::grade::{GradeError, Review};
use crate::read::puzzle::Problem;
use crate::read::{Cause, Defect, Fault, PuzzleError};
use crate::sudoku::{Impossible, OutOfReach, plain_cell};
use crate::text::{counted, printable};

/// With a capital letter and a full stop.
pub(crate) fn sentence(text: impl ToString) -> String {
    let text = printable(&text.to_string()).into_owned();
    let mut letters = text.chars();
    let first = letters.next().into_iter().flat_map(char::to_uppercase);
    first.chain(letters).chain((!text.ends_with(['.', '?'])).then_some('.')).collect()
}

pub(crate) fn fault(fault: &Fault) -> String {
    match (&fault.cause, fault.other_side()) {
        (_, Some(side)) => format!("it looks like a grid of another size, {side}×{side}"),
        (Cause::Unsure(unsure), _) => {
            format!("{} cannot be read for sure", counted(unsure.glimpses.len(), "cell"))
        }
        (Cause::Broken(Defect::UnclearSymbols), _) => {
            "it is not clear what its letters and digits stand for".to_owned()
        }
        _ => fault.to_string(),
    }
}

pub(crate) fn review(review: &Review) -> String {
    sentence(match review {
        Review::NotScored { file, fault: why } => format!("no mark yet. In {file}, {}", fault(why)),
        Review::UnsureCells { file, fault: why } => {
            format!("the mark may change. In {file}, {}", fault(why))
        }
        Review::BelongsToNobody => "nothing says whose this is".to_owned(),
        Review::NotOnRoster => "nobody on the class list has this name".to_owned(),
        Review::SeveralOnRoster { lines } => {
            format!("this could be any of {lines} students on the class list")
        }
        Review::RosterLineDisputed => "other work has as good a claim to this name".to_owned(),
        Review::CorrectionStale { .. } => {
            "their work has changed since you changed something, so that is not applied".to_owned()
        }
        _ => review.to_string(),
    })
}

pub(crate) fn notice(notice: &Notice) -> String {
    match notice {
        Notice::GuessedColumn(title) => format!("The marks go into the column {title}."),
        Notice::ProgramsNotRun => {
            "Most students handed in programs. Only the command can run those.".to_owned()
        }
        _ => sentence(notice),
    }
}

pub(crate) fn puzzle_error(error: &PuzzleError) -> String {
    let mut problem = &error.0;
    while let Problem::UnderKey(_, inner) = problem {
        problem = inner;
    }
    match problem {
        Problem::Unread(why) => fault(why),
        Problem::Zip => "it is a zip, not one puzzle".to_owned(),
        Problem::SeveralGrids => "it holds several grids, and a puzzle is one".to_owned(),
        Problem::OtherShape { found, asked } => format!("the puzzle is {found}, not {asked}"),
        Problem::GivensClash(place, _) => {
            format!("its numbers clash in {}", place.plain_name().to_lowercase())
        }
        Problem::JsonGiven(cell, text) => {
            format!("{text} in {} is not a whole number", plain_cell(*cell))
        }
        Problem::Impossible(Impossible::CellTwice { cage, cell }) => {
            format!("cage {cage} lists {} twice", plain_cell(*cell))
        }
        _ => error.to_string(),
    }
}

pub(crate) fn refusal(refusal: &Refusal) -> String {
    match refusal {
        Refusal::CellsWithoutPuzzle => {
            "Marking by right cells needs the puzzle that you set.".to_owned()
        }
        Refusal::CellsWithoutSolution { .. } => "Marking by right cells needs a puzzle with \
                                                 exactly one solution. Check its numbers."
            .to_owned(),
        Refusal::SameName { puzzle } => format!("Two puzzles are called {puzzle}. Remove one."),
        Refusal::MixedShapes { puzzle, shape, first } => {
            format!("{puzzle} is {shape}, unlike {first}. Mark each size by itself.")
        }
        Refusal::PointsOutOfRange => "Full marks must be a number from 0.01 to 1000000.".to_owned(),
        Refusal::PuzzleBesideHomework => {
            "The assignment has its own puzzles, so it needs no others.".to_owned()
        }
        Refusal::Damaged { download, fault: why } => {
            format!("{download} cannot be opened: {}.", fault(why))
        }
        Refusal::NothingToGrade { download } => format!("There are no answers in {download}."),
        Refusal::OutOfReach(OutOfReach { shape, hardest }) => {
            format!("A {0}×{0} puzzle can be no harder than {1}.", shape.side(), hardest.word())
        }
        Refusal::Homework { file, problem: HomeworkProblem::NotAnAssignment } => {
            format!("{file} is not the assignment file that came with the worksheets.")
        }
        Refusal::Homework { file, problem: HomeworkProblem::Newer { .. } } => {
            format!("{file} is from a newer version of this app.")
        }
        Refusal::Homework { file, .. } => {
            format!("{file} has been changed or damaged since it was made. Use the original.")
        }
        Refusal::Roster { roster, problem } => of_roster(roster, problem),
        Refusal::Import { download, problem } => of_download(download, problem),
        Refusal::WrongPuzzle { misfits, answers, is_homework } => {
            let what = if *is_homework { "assignment" } else { "puzzle" };
            format!(
                "{misfits} of {answers} answers do not fit the {what}. Is it the wrong {what}, or \
                 are they the wrong answers?"
            )
        }
        _ => sentence(GradeError(refusal.clone())),
    }
}

fn of_roster(name: &str, problem: &RosterProblem) -> String {
    match problem {
        RosterProblem::SeveralColumns { .. } | RosterProblem::NoSuchColumn { .. } => {
            format!("Which column of {name} takes the marks?")
        }
        RosterProblem::Scale => format!("{name} takes words, not points."),
        RosterProblem::WorthNothing | RosterProblem::UnclearMaximum(_) => {
            format!("{name} does not say what this is worth. Fill in the full marks.")
        }
        RosterProblem::PastMaximum { points, maximum } => {
            format!("{name} takes no mark above {maximum}, so it would skip one of {points}.")
        }
        RosterProblem::NoMaximum(title) => {
            format!("What is the column {title} of {name} out of? Fill in the full marks.")
        }
        RosterProblem::WhichNames { .. }
        | RosterProblem::NoNames { .. }
        | RosterProblem::NoSuchNameColumn { .. } => {
            format!("Which column of {name} has the students’ names?")
        }
        RosterProblem::NewColumnInAnExport => {
            format!("{name} is from your school’s system, which takes no new column.")
        }
        RosterProblem::ColumnIsThere(title) => format!("{name} has a column {title} already."),
        _ => format!("{name} cannot be used: {problem}."),
    }
}

fn of_download(name: &str, problem: &ImportProblem) -> String {
    match problem {
        ImportProblem::WhichTask { .. } => format!("Which assignment in {name} is the Sudoku?"),
        ImportProblem::WhichIdField { .. } => {
            format!("Which column of {name} says who each student is?")
        }
        ImportProblem::WhichAnswerField { .. } => {
            format!("Which column of {name} holds the answers?")
        }
        _ => format!("{name} cannot be marked: {problem}."),
    }
}

pub(crate) fn of_change(problem: &RowProblem) -> String {
    sentence(match problem {
        RowProblem::Nobody(_) => "they are no longer in the class".to_owned(),
        RowProblem::Several { .. } => "several students now have that name".to_owned(),
        RowProblem::NotAScore(text) | RowProblem::Rounded(text) => {
            format!("{text} is not a mark, such as 7.5")
        }
        RowProblem::NoSuchPuzzle { .. }
        | RowProblem::WhichPuzzle
        | RowProblem::NotACell { .. }
        | RowProblem::NoSuchCopy { .. } => "the puzzles have changed".to_owned(),
        RowProblem::NoGridToChange => "there is no grid of theirs to change".to_owned(),
        RowProblem::NoSuchFile(_) | RowProblem::SeveralFiles(_) => {
            "that file is no longer there".to_owned()
        }
        RowProblem::Contradicts => "another of your changes says otherwise".to_owned(),
        RowProblem::NotAGrid(why) => fault(why),
        _ => problem.to_string(),
    })
}
