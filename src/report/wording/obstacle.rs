//! What the app says of a class that cannot be marked. It names no option.

use crate::grade::model::{
    CorrectionProblem, HomeworkProblem, ImportProblem, Refusal, RosterProblem, RowProblem,
};
use crate::messages::{Message, Worded, say};
use crate::sudoku::OutOfReach;
use crate::unpack::{MOST_CELLS, MOST_ROWS, TableError};

impl Worded for Refusal {
    fn message(&self) -> Message {
        match self {
            Refusal::CellsWithoutPuzzle => say!(cells_need_puzzle),
            Refusal::CellsWithoutSolution { .. } => say!(cells_need_solution),
            Refusal::SameName { puzzle } => say!(same_puzzle_name { puzzle }),
            Refusal::MixedShapes { puzzle, shape, first } => {
                say!(mixed_shapes { puzzle, first, shape: shape.message() })
            }
            Refusal::PointsOutOfRange => say!(points_out_of_range),
            Refusal::PuzzleBesideHomework => say!(puzzle_beside_homework),
            Refusal::Damaged { download, fault } => {
                say!(cannot_open { file: download, cause: fault.message() })
            }
            Refusal::NothingToGrade { download } => say!(nothing_to_mark { file: download }),
            Refusal::OtherLayout { described_as } => say!(other_layout { layout: described_as }),
            Refusal::OutOfReach(OutOfReach { shape, hardest }) => {
                say!(level_out_of_reach { side: shape.side(), level: hardest.message() })
            }
            Refusal::TooManyPuzzles { most, side } => say!(too_many_puzzles { most, side }),
            Refusal::Setting(problem) => problem.message(),
            Refusal::HomeworkTooLarge => say!(homework_too_large),
            Refusal::Homework { file, problem } => match problem {
                HomeworkProblem::NotAnAssignment => say!(not_an_assignment { file }),
                HomeworkProblem::Newer { .. } => say!(newer_assignment { file }),
                _ => say!(changed_assignment { file }),
            },
            Refusal::Roster { roster, problem } => of_list(roster, problem),
            Refusal::Import { download, problem } => of_download(download, problem),
            Refusal::Corrections { problem: CorrectionProblem::InRow(_, problem), .. } => {
                problem.message()
            }
            Refusal::Corrections { .. } => say!(change_unclear),
            Refusal::WrongPuzzle { misfits, answers, is_homework: true } => {
                say!(wrong_assignment { misfits, answers })
            }
            Refusal::WrongPuzzle { misfits, answers, .. } => {
                say!(wrong_puzzle { misfits, answers })
            }
        }
    }
}

fn of_list(file: &str, problem: &RosterProblem) -> Message {
    use RosterProblem::*;
    let unusable = |cause: Message| say!(cannot_use { file, cause });
    match problem {
        SeveralColumns { .. } | NoSuchColumn { .. } => say!(which_mark_column { file }),
        Scale => say!(list_takes_words { file }),
        WorthNothing | UnclearMaximum(_) => say!(list_has_no_worth { file }),
        &PastMaximum { points, maximum } => say!(list_past_maximum { file, maximum, points }),
        NoMaximum(title) => say!(list_has_no_maximum { title, file }),
        WhichNames { .. } | NoNames { .. } | NoSuchNameColumn { .. } => {
            say!(which_name_column { file })
        }
        NewColumnInAnExport => say!(list_takes_no_column { file }),
        ColumnIsThere(title) => say!(list_has_column { file, title }),
        Table(error) => unusable(error.message()),
        Percentage => unusable(say!(list_shows_percentage)),
        TakenForATotal(title) => unusable(say!(list_column_is_total { title })),
        SideBySide(title) => unusable(say!(list_side_by_side { title })),
        SecondTable(row) => unusable(say!(list_second_table { row })),
        Nobody => unusable(say!(list_is_empty)),
        NoColumn => unusable(say!(list_lacks_column)),
    }
}

fn of_download(file: &str, problem: &ImportProblem) -> Message {
    use ImportProblem::*;
    let cause = match problem {
        WhichTask { .. } => return say!(which_task { file }),
        WhichIdField { .. } => return say!(which_id_field { file }),
        WhichAnswerField { .. } => return say!(which_answer_field { file }),
        OtherLayout | NeedlessTask | NeedlessField | NoSuchField { .. } => {
            say!(download_unlike_choices)
        }
        DraftsUnclear => say!(download_drafts),
        Metadata { .. } | MetadataTooLarge => say!(download_metadata),
        Table(error) => error.message(),
        NoResponses => say!(download_no_responses),
    };
    say!(cannot_mark { file, cause })
}

impl Worded for TableError {
    fn message(&self) -> Message {
        match self {
            TableError::Unread(error) => error.message(),
            TableError::NotCsv => say!(table_not_csv),
            TableError::UnclosedQuote(row) => say!(table_unclosed_quote { row }),
            TableError::LongLine => say!(table_long_line),
            TableError::TooLarge => say!(table_too_large { rows: MOST_ROWS, cells: MOST_CELLS }),
            TableError::SeveralSheets([first, second]) => {
                say!(table_several_sheets { first, second })
            }
        }
    }
}

/// Why a change that was made in the app no longer fits.
impl Worded for RowProblem {
    fn message(&self) -> Message {
        use RowProblem::*;
        match self {
            Nobody(_) => say!(change_nobody),
            Several { .. } => say!(change_several),
            NotAScore(text) | Rounded(text) => say!(change_not_a_mark { text }),
            NoSuchPuzzle { .. } | WhichPuzzle | NotACell { .. } | NoSuchCopy { .. } => {
                say!(change_other_puzzles)
            }
            NoGridToChange => say!(change_no_grid),
            NoSuchFile(_) | SeveralFiles(_) => say!(change_no_file),
            Contradicts => say!(change_contradicts),
            NotAGrid(fault) => fault.message(),
            OtherFullMarks { then, now } => {
                say!(change_other_full_marks { then: then.brief(), now: now.brief() })
            }
            TooManyCells | NoId | SeveralGrids | AnswerForAProgram | NoFileToLeaveOut
            | NotYesOrNo(_) => say!(change_unclear),
        }
    }
}
