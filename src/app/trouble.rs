//! Why something that was asked for cannot be done, in words for a teacher.

use std::fmt::{self, Display, Formatter};

use super::work::{Role, Unopened};
use crate::grade::Points;
use crate::grade::model::{Refusal, RowProblem};
use crate::read::{Fault, PuzzleError};
use crate::report::plain;
use crate::report::print::FontError;
use crate::text::{printable, shortened};

#[derive(Debug)]
pub struct Trouble(pub(super) Box<Why>);

/// A source is known by its place among all.
#[derive(Debug)]
pub(super) enum Why {
    Refused(Refusal),
    Unopened(Unopened),
    /// The host no longer has a file's bytes.
    Lost,
    NotAPuzzle {
        source: Option<(usize, String)>,
        error: PuzzleError,
    },
    NotAGrid(Fault),
    SeveralGrids,
    RulesInADocument,
    EmptyPuzzle,
    NoSolution,
    UnsureCells,
    NotAFont,
    /// Only one source may have this role.
    Several(Role),
    MayBeThePuzzle,
    SameName {
        names: Vec<String>,
        later: usize,
        is_of_an_lms: bool,
    },
    OneOrMany {
        source: usize,
        name: String,
    },
    NewerDownload {
        name: String,
        source: usize,
        earlier: Vec<usize>,
    },
    AboveFullMarks(Points),
    NoAnswers,
    StudentGone,
    /// No id or name means this student alone.
    Nameless,
    /// A decision fits nothing in the class.
    Unclear(RowProblem),
}

impl From<Why> for Trouble {
    fn from(why: Why) -> Trouble {
        Trouble(Box::new(why))
    }
}

impl From<Refusal> for Trouble {
    fn from(refusal: Refusal) -> Trouble {
        Why::Refused(refusal).into()
    }
}

impl From<Unopened> for Trouble {
    fn from(cause: Unopened) -> Trouble {
        Why::Unopened(cause).into()
    }
}

impl From<FontError> for Trouble {
    fn from(_: FontError) -> Trouble {
        Why::NotAFont.into()
    }
}

impl Display for Trouble {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let text = match &*self.0 {
            Why::Refused(refusal) => &plain::refusal(refusal),
            Why::Unopened(Unopened::Newer) => {
                "That work was saved by a newer version of this app. Open it with that one."
            }
            Why::Unopened(Unopened::Damaged) => "That saved work is damaged, and cannot be opened.",
            Why::Lost => {
                "The browser has lost one of the files. Remove it and add it again: your changes are kept."
            }
            Why::NotAPuzzle { source, error } => {
                let name = source.as_ref().map_or("This", |(_, name)| name);
                &format!("{name} cannot be the puzzle: {}.", plain::puzzle_error(error))
            }
            Why::NotAGrid(fault) => &plain::sentence(plain::fault(fault)),
            Why::SeveralGrids => "That holds several grids. Give just one.",
            Why::RulesInADocument => {
                "Copy the puzzle’s text out of that document, and paste it here."
            }
            Why::EmptyPuzzle => "The puzzle has no numbers yet.",
            Why::NoSolution => "This puzzle has no solution. Check its numbers.",
            Why::UnsureCells => "Check the marked cells first: they could not be read for sure.",
            Why::NotAFont => "That is not a font that can go into a PDF. Use a .ttf or .otf file.",
            Why::Several(Role::Roster) => "Which of these is the class list to use?",
            Why::Several(Role::Assignment) => "Which of these is the assignment to use?",
            Why::Several(_) => "Which of these is the one to use?",
            Why::MayBeThePuzzle => "Is one of these a puzzle that you set?",
            Why::SameName { names, .. } => &format!(
                "Other work is here already under the same name: {}.",
                shortened(&names.join("; "), 400)
            ),
            Why::OneOrMany { name, .. } => {
                &format!("Is {name} one student’s work, or that of several?")
            }
            Why::NewerDownload { name, .. } => {
                &format!("Is {name} a newer download of the whole class?")
            }
            Why::AboveFullMarks(full) => {
                &format!("That is more than the full marks, {}.", full.as_f64())
            }
            Why::NoAnswers => "Now add the students’ answers.",
            Why::StudentGone => "That student is no longer in the class.",
            Why::Nameless => {
                "Nothing tells this student from another of the same name. Add a class list that has ids."
            }
            Why::Unclear(problem) => &plain::of_change(problem),
        };
        f.write_str(&printable(text))
    }
}

impl std::error::Error for Trouble {}
