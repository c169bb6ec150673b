//! The only judge.

use std::sync::OnceLock;

use super::outcomes::Form;
use super::{Detail, Fix, NoteCheck, Outcome, Outcomes, Wanted};
use crate::read::{Expectation, Reading, Readings, Table};
use crate::sudoku::check::{Quick, check_answer, check_each};
use crate::sudoku::{Explanation, Grid, Puzzle, Solver, Status, Verdict};

/// Holds answers to one puzzle, and to any givens that stand beside them.
#[derive(Debug)]
pub(crate) struct Judge {
    puzzle: Puzzle,
    /// A verdict never needs it, so none waits for it.
    solver: OnceLock<Solver>,
}

impl Judge {
    pub(crate) fn new(puzzle: Puzzle) -> Judge {
        Judge { puzzle, solver: OnceLock::new() }
    }

    pub(crate) fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    pub(crate) fn solver(&self) -> &Solver {
        self.solver.get_or_init(|| Solver::new(self.puzzle.clone()))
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
            Some(givens) => Solver::new(self.puzzle.with_givens(givens)).fix(grid),
            None => self.solver().fix(grid),
        };
        changes.map_or(Fix::NotFound, Fix::Changes)
    }

    #[inline]
    pub(crate) fn judge(&self, reading: &Reading, wanted: Wanted) -> Outcome {
        let (grid, beside) = (reading.grid.as_ref(), reading.givens.as_ref());
        let verdict = grid.map(|grid| self.verdict(grid, beside)).map_err(Clone::clone);
        let mut outcome = Outcome::new(reading.line, verdict);
        (outcome.sheet, outcome.id) = (reading.sheet.clone(), reading.id.clone());
        if let (Ok(grid), Ok(verdict)) = (grid, &outcome.verdict) {
            if wanted.fixes {
                outcome.fix = self.fix(grid, beside, verdict);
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

    /// Gives what [`Judge::judge`] gives for each, but takes one-line grids straight from their
    /// text where no more than the verdict is wanted.
    pub(crate) fn judge_all(
        &self,
        readings: Readings,
        wanted: Wanted,
        mut take: impl FnMut(Outcomes),
    ) {
        let is_plain = self.puzzle.is_blank() && !wanted.fixes;
        match (readings.as_table().filter(|_| is_plain), wanted.detail) {
            (Some((line, table)), Detail::Counts) => self.count_table(line, table, wanted, take),
            (Some((line, table)), Detail::Places) => self.list_table(line, table, wanted, take),
            _ => readings.for_each(|reading| take((&self.judge(&reading, wanted)).into())),
        }
    }

    fn count_table(
        &self,
        first_line: u64,
        table: Table,
        wanted: Wanted,
        mut take: impl FnMut(Outcomes),
    ) {
        let (mut full, mut valid) = (0, 0);
        check_each(
            table.lines(),
            #[inline(always)]
            |position, quick| match quick {
                Some(quick) => (full, valid) = (full + 1, valid + u64::from(quick.is_valid())),
                None => take((&self.judge(&table.reading(position, first_line), wanted)).into()),
            },
        );
        take(Outcomes(Form::Counted { valid, invalid: full - valid }));
    }

    fn list_table(
        &self,
        first_line: u64,
        table: Table,
        wanted: Wanted,
        mut take: impl FnMut(Outcomes),
    ) {
        let mut brief = Vec::with_capacity(table.len());
        check_each(
            table.lines(),
            #[inline(always)]
            |position, quick| {
                if let Some(units) = quick.and_then(Quick::units) {
                    return brief.push(units);
                }
                let line = first_line + position as u64;
                if !brief.is_empty() {
                    take(Outcomes::in_lines(line - brief.len() as u64, &brief));
                    brief.clear();
                }
                let outcome = match quick {
                    Some(quick) => Outcome::new(Some(line), Ok(quick.verdict())),
                    None => self.judge(&table.reading(position, first_line), wanted),
                };
                take((&outcome).into());
            },
        );
        take(Outcomes::in_lines(first_line + (table.len() - brief.len()) as u64, &brief));
    }
}

fn check_note(expected: Expectation, outcome: &Outcome) -> NoteCheck {
    let places = outcome.verdict().into_iter().flat_map(Verdict::places);
    match expected.status == outcome.status() && places.eq(expected.places.iter().copied()) {
        true => NoteCheck::Agrees,
        false => NoteCheck::Differs(expected),
    }
}
