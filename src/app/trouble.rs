//! Why something that was asked for cannot be done, in words for a teacher.

use super::work::Role;
use crate::grade::Points;
use crate::grade::model::{Refusal, RowProblem};
use crate::messages::{Language, Message, Worded, say};
use crate::read::{Fault, PuzzleError};
use crate::report::print::FontError;
use crate::text::shortened;

#[derive(Debug)]
pub struct Trouble(pub(super) Box<Why>);

/// A source is known by its place among all.
#[derive(Debug)]
pub(super) enum Why {
    Refused(Refusal),
    NewerWork,
    DamagedWork,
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
    NoPdf,
    RegisterTooLarge,
    /// Only one source may have this role.
    Several(Role),
    MayBeThePuzzle,
    SecondPuzzle {
        source: usize,
        name: String,
        earlier: String,
    },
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

impl From<FontError> for Trouble {
    fn from(_: FontError) -> Trouble {
        Why::NoPdf.into()
    }
}

impl Trouble {
    pub fn text(&self, language: Language) -> String {
        language.shown(self.message().sentence())
    }
}

impl Worded for Trouble {
    fn message(&self) -> Message {
        match &*self.0 {
            Why::Refused(refusal) => refusal.message(),
            Why::NewerWork => say!(work_newer),
            Why::DamagedWork => say!(work_damaged),
            Why::Lost => say!(file_lost),
            Why::NotAPuzzle { source: Some((_, file)), error } => {
                say!(file_is_no_puzzle { file, cause: error.0.message() })
            }
            Why::NotAPuzzle { error, .. } => say!(this_is_no_puzzle { cause: error.0.message() }),
            Why::NotAGrid(fault) => fault.message(),
            Why::SeveralGrids => say!(give_one_grid),
            Why::RulesInADocument => say!(paste_the_puzzle),
            Why::EmptyPuzzle => say!(puzzle_is_empty),
            Why::NoSolution => say!(puzzle_unsolvable),
            Why::UnsureCells => say!(check_marked_cells),
            Why::RegisterTooLarge => say!(register_too_large),
            Why::NoPdf => say!(no_pdf),
            Why::Several(Role::Roster) => say!(which_list),
            Why::Several(Role::Assignment) => say!(which_assignment),
            Why::Several(_) => say!(which_one),
            Why::MayBeThePuzzle => say!(is_one_the_puzzle),
            Why::SecondPuzzle { name, earlier, .. } => say!(is_second_puzzle { name, earlier }),
            Why::SameName { names, .. } => {
                say!(same_name_is_here { names: shortened(&names.join("; "), 400) })
            }
            Why::OneOrMany { name, .. } => say!(one_or_many { name }),
            Why::NewerDownload { name, .. } => say!(is_newer_download { name }),
            Why::AboveFullMarks(full) => say!(above_full_marks { most: full.brief() }),
            Why::NoAnswers => say!(add_answers),
            Why::StudentGone => say!(student_gone),
            Why::Nameless => say!(student_nameless),
            Why::Unclear(problem) => problem.message(),
        }
    }
}
