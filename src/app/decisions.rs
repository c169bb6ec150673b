//! What the teacher has decided, as the app stores it. Unlike a decision in grading, it needs no
//! assignment, and so outlasts one.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::grade::model::{self, Digest, Edit, RowProblem, Score};
use crate::grade::{Assignment, Points, Student};
use crate::messages::{Message, Worded, say};
use crate::sudoku::{BLANK, Cell, Change, Grid};
use crate::text::{quoted, shortened};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(super) struct Decision {
    /// The name of the one whom it was made for, or who then had its piece.
    pub student: String,
    /// It is empty where the decision belongs to a piece, whoever has that.
    pub id: String,
    /// That piece's label.
    #[serde(default)]
    pub piece: Option<String>,
    /// Of the work that it was made about.
    pub digest: String,
    pub ruling: Ruling,
}

/// A puzzle is named only where there are several. Rows, columns and copies count from 0.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub(super) enum Ruling {
    Cell { puzzle: Option<String>, row: usize, column: usize, number: u8 },
    Grid { puzzle: Option<String>, numbers: Vec<u8> },
    Score { score: String, full: String },
    Comment { text: String },
    File { file: String },
    Copy { copy: usize },
    LeaveOut,
    Excuse,
    Looked { doubts: Vec<String> },
}

impl Worded for Ruling {
    fn message(&self) -> Message {
        match self {
            &Ruling::Cell { row, column, number: BLANK, .. } => {
                say!(ruling_blank { cell: Cell::new(row, column) })
            }
            &Ruling::Cell { row, column, number, .. } => {
                say!(ruling_cell { number, cell: Cell::new(row, column) })
            }
            Ruling::Grid { .. } => say!(ruling_grid),
            Ruling::Score { score, .. } => say!(ruling_score { score }),
            Ruling::Comment { text } => say!(ruling_comment { text: shortened(text, 200) }),
            Ruling::File { file } => say!(ruling_file { file }),
            Ruling::Copy { copy } => say!(ruling_copy { number: copy + 1 }),
            Ruling::LeaveOut => say!(ruling_left_out),
            Ruling::Excuse => say!(ruling_excused),
            Ruling::Looked { .. } => say!(ruling_looked),
        }
    }
}

impl Decision {
    /// For one that grading has set aside, and so has tied to nobody.
    pub(super) fn is_about(&self, student: &Student) -> bool {
        match &self.piece {
            Some(label) => student.handle.pieces.iter().any(|piece| piece.label == *label),
            None => [student.handle.id.as_ref(), student.id.as_ref(), Some(&student.name)]
                .contains(&Some(&self.id)),
        }
    }

    /// Whether this one leaves nothing of an earlier one about the same student.
    pub(super) fn supersedes(&self, earlier: &Decision) -> bool {
        use Ruling::{Cell, Comment, Copy, Excuse, Grid, Looked, Score};
        let is_same_grid = |puzzle, other| match (&self.piece, &earlier.piece) {
            (None, None) => puzzle == other,
            _ => {
                self.digest == earlier.digest
                    && (puzzle == other || [puzzle, other].contains(&&None))
            }
        };
        match (&self.ruling, &earlier.ruling) {
            (Cell { puzzle, row, column, .. }, Cell { puzzle: other, row: r, column: c, .. }) => {
                (row, column) == (r, c) && is_same_grid(puzzle, other)
            }
            (Grid { puzzle, .. }, Cell { puzzle: other, .. } | Grid { puzzle: other, .. }) => {
                is_same_grid(puzzle, other)
            }
            (Score { .. } | Excuse, Score { .. } | Excuse)
            | (Comment { .. }, Comment { .. })
            | (Copy { .. }, Copy { .. })
            | (Looked { .. }, Looked { .. }) => true,
            _ => false,
        }
    }

    /// As grading takes it, if it fits this assignment.
    pub(super) fn for_grading(
        &self,
        row: u64,
        assignment: &Assignment,
    ) -> Result<model::Decision, RowProblem> {
        let (shape, mut file) = (assignment.shape(), self.piece.clone().unwrap_or_default());
        let answer = |name: &Option<String>, edit: Option<Edit>| {
            let names = Vec::from_iter(assignment.puzzles.iter().map(|it| it.name.clone()));
            let puzzle = names.iter().position(|it| Some(it) == name.as_ref());
            // A piece's own grid shows which puzzle it answers.
            let is_clear = puzzle.is_some() || name.is_none() || self.piece.is_some();
            let gone = || RowProblem::NoSuchPuzzle {
                named: quoted(name.as_deref().unwrap_or_default()),
                names,
            };
            edit.filter(|_| is_clear)
                .map(|edit| model::Ruling::Answer { puzzle, edit })
                .ok_or_else(gone)
        };
        let ruling = match &self.ruling {
            &Ruling::Cell { ref puzzle, row, column, number } => {
                let fits = row.max(column) < shape.side() && usize::from(number) <= shape.side();
                let change = || Edit::Cells(vec![Change { cell: Cell::new(row, column), number }]);
                answer(puzzle, fits.then(change))?
            }
            Ruling::Grid { puzzle, numbers } => {
                answer(puzzle, Grid::new(shape, numbers).map(|grid| Edit::Grid(Box::new(grid))))?
            }
            Ruling::Score { score, full } => {
                let score = match Score::read(score).ok_or(RowProblem::NotAScore(quoted(score)))? {
                    Score::Points(points, _) => Score::Points(points, Points::of_score(full)),
                    percent => percent,
                };
                model::Ruling::Score { puzzle: None, score }
            }
            Ruling::Comment { text } => model::Ruling::Comment(text.clone()),
            Ruling::File { file: given } => {
                file.clone_from(given);
                model::Ruling::Give
            }
            &Ruling::Copy { copy } => {
                let count = assignment.homework.as_ref().map_or(0, |it| it.copies.len());
                let gone = RowProblem::NoSuchCopy { named: quoted(&(copy + 1).to_string()), count };
                (copy < count).then_some(model::Ruling::Copy(copy)).ok_or(gone)?
            }
            Ruling::Excuse => model::Ruling::Excuse,
            Ruling::LeaveOut => model::Ruling::LeaveOut,
            Ruling::Looked { doubts } => model::Ruling::Looked(doubts.clone()),
        };
        let digest = Digest::read(&self.digest);
        // Format 1 did not hold a student's name against their id.
        let name = if digest.is_some_and(|it| it.is_of_files) { "" } else { &self.student };
        Ok(model::Decision {
            row,
            id: self.id.clone(),
            name: name.to_owned(),
            file,
            digest,
            ruling,
        })
    }
}
