//! One grid with its board, for the app to draw as the page does.

use std::hash::{DefaultHasher, Hash, Hasher};

use askama::Template;
use serde::Serialize;
use tsify::Tsify;

use super::picture::Sentence;
use super::{Board, Drawing, Heat};
use crate::judge::Fix;
use crate::messages::{Audience, Language};
use crate::sudoku::{Cell, Explanation, Puzzle};

#[derive(Serialize, Tsify)]
pub(crate) struct Sketch {
    /// The SVG that `board` refers to.
    definitions: String,
    board: String,
    values: String,
    marks: String,
    changes: String,
    margin: isize,
    sentences: Vec<Sentence>,
    side: usize,
    /// As `values`, to be edited. 0 is a blank.
    numbers: Vec<u8>,
}

#[derive(Template)]
#[template(path = "board.html", config = "src/report/html/askama.toml")]
struct Definitions {
    board: Board,
    id: u64,
    audience: Audience,
}

impl Sketch {
    pub(crate) fn new(puzzle: &Puzzle, of: &Explanation, fix: &Fix, language: Language) -> Sketch {
        // Two boards in one document may share an id only if they look alike.
        let mut hasher = DefaultHasher::new();
        (puzzle.shape(), puzzle.statements()).hash(&mut hasher);
        let (id, audience) = (hasher.finish(), Audience::plain(language));
        let board = Board::new(None, puzzle, &Heat::default(), audience);
        let Drawing { values, marks, changes, margin, sentences, .. } =
            Drawing::new(0, of, fix, audience);
        Sketch {
            definitions: Definitions { board, id, audience }.to_string(),
            board: id.to_string(),
            values,
            marks,
            changes,
            margin,
            sentences,
            side: puzzle.shape().side(),
            numbers: of.grid.values().to_vec(),
        }
    }

    pub(crate) fn with_lit(self, cells: &[Cell]) -> Sketch {
        let is_lit = |at: usize| cells.contains(&Cell::new(at / self.side, at % self.side));
        let marks = self.marks.bytes().enumerate();
        let marks = marks.map(|(at, mark)| char::from(mark + 4 * u8::from(is_lit(at)))).collect();
        Sketch { marks, ..self }
    }
}
