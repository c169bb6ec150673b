//! What the opener finds.

use std::sync::Arc;

use super::{Cause, Fault, FaultKind, Note, OnPaper, RecordFault};
use crate::sudoku::Grid;

/// One grid, or one thing that should have been a grid.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Reading {
    /// Where it starts. There is none for a fault of the whole file.
    pub line: Option<u64>,
    pub grid: Result<Grid, Fault>,
    /// The puzzle that stood on the same line, or in the same record.
    pub givens: Option<Grid>,
    /// What its record calls the solution.
    pub solution: Option<Box<Grid>>,
    pub note: Note,
    /// Its sheet, in a workbook that has several.
    pub sheet: Option<Arc<str>>,
    /// Its record's id, where one was asked for.
    pub id: Option<Box<str>>,
    /// Present if it is from a picture or a PDF.
    pub on_paper: Option<Arc<OnPaper>>,
}

impl RecordFault {
    pub(super) fn reading(self, line: u64) -> Reading {
        Reading::new(Some(line), Err(Cause::Record(self).at(line)))
    }
}

impl Reading {
    pub(crate) fn new(line: Option<u64>, grid: Result<Grid, Fault>) -> Reading {
        Reading {
            line,
            grid,
            givens: None,
            solution: None,
            note: Note::default(),
            sheet: None,
            id: None,
            on_paper: None,
        }
    }

    /// The same, from a text that stands at this line of a file.
    pub(super) fn moved_to(mut self, line: u64) -> Reading {
        if let Err(fault) = &mut self.grid {
            (fault.line, fault.spot) = (Some(line), None);
        }
        Reading { line: Some(line), ..self }
    }

    #[inline]
    pub(super) fn move_down(&mut self, lines: u64) {
        self.line = self.line.map(|line| line + lines);
        if let Err(fault) = &mut self.grid {
            fault.move_down(lines);
        }
    }

    /// Whether it only says that the text has nothing like a grid.
    pub(super) fn found_nothing(&self) -> bool {
        self.grid.as_ref().is_err_and(|fault| fault.kind() == FaultKind::NoGrid)
    }
}
