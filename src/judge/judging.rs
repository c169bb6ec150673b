//! The only judge.

use std::sync::OnceLock;

use super::{AsRead, Detail, Fix, NoteCheck, Outcome, Wanted};
use crate::read::{Cause, Expectation, Reading, Unsure};
use crate::sudoku::check::check_answer;
use crate::sudoku::logic::{Hint, Map, Technique};
use crate::sudoku::{
    BLANK, Cell, Explanation, Grid, MAX_SIDE, Puzzle, Shape, Solutions, Solver, Status, Verdict,
};

/// With more broken places, a search for a small fix takes long and seldom finds one.
const MOST_PLACES_WORTH_A_GLANCE: usize = 9;

/// Holds answers to one puzzle, and to any givens that stand beside them.
#[derive(Debug)]
pub(crate) struct Judge {
    puzzle: Puzzle,
    /// A verdict never needs it, so none waits for it.
    solver: OnceLock<Solver>,
    /// What a search came to before, if there was one.
    known: Option<Solutions>,
    map: OnceLock<Map>,
    /// By their sides.
    other_sizes: OnceLock<Vec<OnceLock<Judge>>>,
}

impl Judge {
    pub(crate) fn new(puzzle: Puzzle) -> Judge {
        Judge {
            puzzle,
            solver: OnceLock::new(),
            known: None,
            map: OnceLock::new(),
            other_sizes: OnceLock::new(),
        }
    }

    /// For a puzzle that has been searched already, and found to have this one solution or not.
    pub(crate) fn knowing(puzzle: Puzzle, solution: Option<Grid>) -> Judge {
        Judge {
            known: Some(solution.map_or(Solutions::GaveUp, Solutions::One)),
            ..Judge::new(puzzle)
        }
    }

    pub(crate) fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    pub(crate) fn solver(&self) -> &Solver {
        self.solver.get_or_init(|| match self.known.clone() {
            Some(solutions) => Solver::knowing(self.puzzle.clone(), solutions),
            None => Solver::new(self.puzzle.clone()),
        })
    }

    #[inline]
    pub(crate) fn verdict(&self, grid: &Grid, beside: Option<&Grid>) -> Verdict {
        check_answer(grid, Some(&self.puzzle), beside)
    }

    pub(crate) fn explain(
        &self,
        grid: &Grid,
        beside: Option<&Grid>,
        verdict: &Verdict,
    ) -> Explanation {
        Explanation::new(grid, &self.puzzle, beside, verdict)
    }

    pub(crate) fn fix(&self, grid: &Grid, beside: Option<&Grid>, verdict: &Verdict) -> Fix {
        let changes = match beside {
            _ if verdict.status() == Status::Valid => return Fix::NotSought,
            Some(givens) => Solver::fix_with_givens(&self.puzzle, givens, grid),
            None => self.solver().fix(grid),
        };
        changes.map_or(Fix::NotFound, Fix::Changes)
    }

    /// There is one only for a grid that is unfinished, and breaks no rule.
    pub(crate) fn hint(
        &self,
        grid: &Grid,
        beside: Option<&Grid>,
        verdict: &Verdict,
    ) -> Option<Hint> {
        if verdict.status() != Status::Incomplete {
            return None;
        }
        let givens = self.puzzle.givens().or(beside.unwrap_or(self.puzzle.givens()));
        let solutions = self.solver().solutions_keeping(&givens.or(grid));
        Some(self.map().hint(grid, &givens, &solutions))
    }

    /// The cells that the grid has filled in wrongly, if the puzzle has one solution. No given is among them.
    pub(crate) fn slips(&self, grid: &Grid) -> Option<Vec<Cell>> {
        let (solution, givens) = (self.solver().solution()?, self.puzzle.givens());
        let is_a_slip =
            |&cell: &Cell| givens[cell] == BLANK && ![BLANK, solution[cell]].contains(&grid[cell]);
        Some(grid.shape().cells().filter(is_a_slip).collect())
    }

    /// The technique that the first of those cells needs.
    pub(crate) fn stumbling_block(&self, grid: &Grid) -> Option<Technique> {
        self.map().stumbling_block(grid, self.puzzle.givens())
    }

    fn map(&self) -> &Map {
        self.map.get_or_init(|| Map::new(&self.puzzle))
    }

    pub(super) fn is_soon_fixed(&self, beside: Option<&Grid>, verdict: &Verdict) -> bool {
        // With every row and column right, the blocks are wrong in many cells.
        let breaks_a_line = !verdict.rows.is_empty() || !verdict.columns.is_empty();
        let is_near = (breaks_a_line || !verdict.others.is_empty())
            && verdict.places().count() <= MOST_PLACES_WORTH_A_GLANCE;
        is_near || beside.is_none() && self.solver().solution().is_some()
    }

    #[inline]
    pub(crate) fn judge(&self, reading: &Reading, wanted: Wanted) -> Outcome {
        let (grid, beside) = (reading.grid.as_ref(), reading.givens.as_ref());
        if let Some(shape) = grid.ok().map(Grid::shape).filter(|&it| it != self.puzzle.shape()) {
            return self.for_size(shape).judge(reading, wanted);
        }
        let verdict = grid.map(|grid| self.verdict(grid, beside)).map_err(Clone::clone);
        let mut outcome = Outcome::new(reading.line, verdict);
        (outcome.sheet, outcome.id) = (reading.sheet.clone(), reading.id.clone());
        if let Ok(grid) = grid
            && (reading.on_paper.is_some() || wanted.grids)
        {
            self.weigh_on_paper(grid, reading, wanted, &mut outcome);
        }
        if let (Ok(grid), Ok(verdict)) = (grid, &outcome.verdict) {
            outcome.differs_from_solution =
                reading.solution.as_deref().is_some_and(|it| it != grid)
                    && verdict.status() == Status::Valid;
            if wanted.fixes {
                outcome.fix = self.fix(grid, beside, verdict);
            } else if wanted.mistakes && self.is_soon_fixed(beside, verdict) {
                outcome.unshown_fix = self.fix(grid, beside, verdict);
            }
            if wanted.hints {
                outcome.hint = self.hint(grid, beside, verdict).map(Box::new);
            }
            if wanted.detail == Detail::Explanations {
                outcome.explanation = Some(Box::new(self.explain(grid, beside, verdict)));
            }
        }
        if let Some(expected) = reading.note.expectation() {
            outcome.note = Some(check_note(expected, &outcome));
        }
        outcome
    }

    /// Where grids give their own sizes, there is no puzzle but the plain rules.
    #[inline(never)]
    fn for_size(&self, shape: Shape) -> &Judge {
        let judges =
            self.other_sizes.get_or_init(|| (0..=MAX_SIDE).map(|_| OnceLock::new()).collect());
        judges[shape.side()].get_or_init(|| Judge::new(Puzzle::blank(shape)))
    }

    /// A verdict that rests on a doubtful cell is withheld.
    #[inline(never)]
    fn weigh_on_paper(
        &self,
        grid: &Grid,
        reading: &Reading,
        wanted: Wanted,
        outcome: &mut Outcome,
    ) {
        let doubtful_cells =
            Vec::from_iter(reading.on_paper.iter().flat_map(|it| &it.doubtful_cells));
        let doubts = outcome
            .verdict
            .as_ref()
            .map_or(Vec::new(), |it| self.doubts(grid, it, &doubtful_cells));
        let unsure = doubtful_cells
            .iter()
            .filter(|it| it.is_unsure || doubts.contains(it))
            .map(|it| it.cell);
        outcome.as_read = wanted.grids.then(|| {
            let mut grid = grid.clone();
            doubtful_cells
                .iter()
                .for_each(|it| grid[it.cell] = it.likeliest.unwrap_or(grid[it.cell]));
            Box::new(AsRead { grid, unsure: unsure.collect() })
        });
        if !doubts.is_empty() {
            outcome.verdict = Err(Cause::Unsure(Unsure::new(grid, &doubts)).fault());
        }
    }
}

fn check_note(expected: Expectation, outcome: &Outcome) -> NoteCheck {
    let places = outcome.verdict().into_iter().flat_map(Verdict::places);
    match expected.status == outcome.status() && places.eq(expected.places.iter().copied()) {
        true => NoteCheck::Agrees,
        false => NoteCheck::Differs(expected),
    }
}
