//! What the teacher set, and what it is worth.

use super::points::Points;
use super::scoring::Scoring;
use crate::sudoku::{Puzzle, Shape, Solver};

pub(crate) struct SetPuzzle {
    /// The stem of its file.
    pub name: String,
    pub solver: Solver,
}

pub(crate) struct Assignment {
    /// All of one shape. Where none was set, this holds the blank puzzle.
    pub puzzles: Vec<SetPuzzle>,
    pub has_set_puzzles: bool,
    pub scoring: Scoring,
    pub points: Points,
}

impl Assignment {
    /// `shape` is used where there are no puzzles.
    pub(crate) fn new(
        mut puzzles: Vec<SetPuzzle>,
        shape: Shape,
        scoring: Scoring,
    ) -> Result<Assignment, String> {
        let has_set_puzzles = !puzzles.is_empty();
        if !has_set_puzzles && scoring == Scoring::Cells {
            return Err("--scoring cells needs the puzzle that was set: pass --puzzle".to_owned());
        }
        for (index, SetPuzzle { name, solver }) in puzzles.iter().enumerate() {
            let (first, shape) = (&puzzles[0], solver.puzzle.shape());
            if puzzles[..index].iter().any(|earlier| earlier.name == *name) {
                return Err(format!("two puzzle files have the same stem, {name}; rename one"));
            } else if shape != first.solver.puzzle.shape() {
                let cause = format!("{name} is {shape}, unlike {}", first.name);
                return Err(format!("{cause}; grade puzzles of each size in a run of their own"));
            } else if scoring == Scoring::Cells && solver.solution().is_none() {
                let advice = "check the puzzle, or use --scoring units";
                return Err(format!(
                    "--scoring cells needs {name} to have exactly one solution; {advice}"
                ));
            }
        }
        if !has_set_puzzles {
            puzzles
                .push(SetPuzzle { name: String::new(), solver: Solver::new(Puzzle::blank(shape)) });
        }
        Ok(Assignment { puzzles, has_set_puzzles, scoring, points: Points::HUNDRED })
    }

    pub(crate) fn shape(&self) -> Shape {
        self.puzzles[0].solver.puzzle.shape()
    }

    /// A remark, which names its puzzle if there are several.
    pub(crate) fn about(&self, puzzle: &SetPuzzle, remark: &str) -> String {
        if self.puzzles.len() > 1 {
            format!("{}: {remark}", puzzle.name)
        } else {
            remark.to_owned()
        }
    }
}
