//! What the teacher has decided, kept so that each decision is one row of corrections.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::grade::Assignment;
use crate::report::class::corrections_file;
use crate::report::plain::from_one;
use crate::report::{Format, Style};
use crate::sudoku::{BLANK, Cell, plain_cell};
use crate::text::{joined, printable, shortened};

/// The header is row 1.
pub(super) const FIRST_ROW: u64 = 2;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(super) struct Decision {
    /// Their name, for messages.
    pub student: String,
    pub id: String,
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
}

impl Ruling {
    /// Whether this one leaves nothing of an earlier one about the same student.
    pub(super) fn supersedes(&self, earlier: &Ruling) -> bool {
        use Ruling::{Cell, Comment, Copy, Grid, Score};
        match (self, earlier) {
            (Cell { puzzle, row, column, .. }, Cell { puzzle: p, row: r, column: c, .. }) => {
                (puzzle, row, column) == (p, r, c)
            }
            (Grid { puzzle, .. }, Cell { puzzle: other, .. } | Grid { puzzle: other, .. }) => {
                puzzle == other
            }
            (Score { .. }, Score { .. })
            | (Comment { .. }, Comment { .. })
            | (Copy { .. }, Copy { .. }) => true,
            _ => false,
        }
    }

    pub(super) fn in_words(&self) -> String {
        match self {
            Ruling::Cell { row, column, number, .. } => {
                let number = if *number == BLANK { "blank".to_owned() } else { number.to_string() };
                format!("{} is {number}", plain_cell(Cell::new(*row, *column)))
            }
            Ruling::Grid { .. } => "their grid, typed in".to_owned(),
            Ruling::Score { score, .. } => format!("a mark of {score}"),
            Ruling::Comment { text } => format!("the comment “{}”", shortened(text, 200)),
            Ruling::File { file } => format!("{} is theirs", printable(file)),
            Ruling::Copy { copy } => format!("they had copy {}", copy + 1),
        }
    }
}

impl Decision {
    fn as_row(&self) -> [String; 11] {
        let mut row = <[String; 11]>::default();
        let [id, answer, file, which, score, comment, digest, _, student, _, copy] = &mut row;
        (*id, *digest, *student) = (self.id.clone(), self.digest.clone(), self.student.clone());
        match self.ruling.clone() {
            Ruling::Cell { puzzle, row, column, number } => {
                *answer = format!("{}={number}", from_one(Cell::new(row, column)));
                *which = puzzle.unwrap_or_default();
            }
            Ruling::Grid { puzzle, numbers } => {
                *answer = grid_text(&numbers);
                *which = puzzle.unwrap_or_default();
            }
            Ruling::Score { score: given, .. } => *score = given,
            Ruling::Comment { text } => *comment = text,
            Ruling::File { file: given } => *file = given,
            Ruling::Copy { copy: index } => *copy = (index + 1).to_string(),
        }
        row
    }
}

pub(super) fn as_corrections<'a>(
    decisions: impl Iterator<Item = &'a Decision>,
    assignment: &Assignment,
) -> Vec<u8> {
    let style = Style { is_file: true, ..Style::plain(Format::Csv) };
    corrections_file(decisions.map(Decision::as_row), assignment, style)
}

/// A line for each row.
pub(super) fn grid_text(numbers: &[u8]) -> String {
    joined(numbers.chunks(numbers.len().isqrt().max(1)).map(|row| joined(row, " ")), "\n")
}
