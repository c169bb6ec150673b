//! One grid with its board, for the app to draw as the page does.

use std::hash::{DefaultHasher, Hash, Hasher};

use askama::Template;
use serde::Serialize;
use tsify::Tsify;

use super::picture::Sentence;
use super::{Board, Drawing, Heat};
use crate::judge::Fix;
use crate::sudoku::{Explanation, Puzzle, Wording};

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
    wording: Wording,
}

impl Sketch {
    pub(crate) fn new(puzzle: &Puzzle, of: &Explanation, fix: &Fix) -> Sketch {
        // Two boards in one document may share an id only if they look alike.
        let mut hasher = DefaultHasher::new();
        (puzzle.shape(), puzzle.statements(), of.wording).hash(&mut hasher);
        let (id, wording) = (hasher.finish(), of.wording);
        let board = Board::new("", puzzle, &Heat::default(), wording);
        let Drawing { values, marks, changes, margin, sentences, .. } = Drawing::new(0, of, fix);
        Sketch {
            definitions: Definitions { board, id, wording }.to_string(),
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
}
