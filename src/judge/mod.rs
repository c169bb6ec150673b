//! An answer, judged: all that a report can say about it.

use crate::read::Answer;
use crate::sudoku::{Change, Explanation, Grid, Puzzle, Solver, Status, Verdict, check_answer};
use crate::text::joined;

/// What answers are held to.
pub(crate) struct Judge {
    pub puzzle: Puzzle,
    /// Whether the puzzle asks for more than a correct grid.
    pub has_own_rules: bool,
    /// Present with `--explain`.
    pub solver: Option<Solver>,
}

pub(crate) struct Outcome<'a> {
    pub line: Option<u64>,
    pub status: Status,
    /// Has no places where there is no grid.
    pub verdict: &'a Verdict,
    pub message: Option<&'a str>,
    pub note: Option<NoteCheck>,
    /// Present where `--explain` looked for cells to change, and holds them if it found any.
    pub fix: Option<Option<&'a [Change]>>,
    /// Present where a report will draw the grid.
    pub explanation: Option<&'a Explanation>,
}

pub(crate) enum NoteCheck {
    Agrees,
    Differs { says: String },
}

impl NoteCheck {
    pub(crate) fn word(&self) -> &'static str {
        match self {
            NoteCheck::Agrees => "agrees",
            NoteCheck::Differs { .. } => "differs",
        }
    }
}

impl<'a> Outcome<'a> {
    #[inline]
    pub(crate) fn of_verdict(line: Option<u64>, verdict: &'a Verdict) -> Outcome<'a> {
        let status = verdict.status();
        Outcome { line, status, verdict, message: None, note: None, fix: None, explanation: None }
    }

    /// Whether the verdict is what its note says. No note means `VALID`.
    pub(crate) fn is_as_expected(&self) -> bool {
        match self.note {
            Some(NoteCheck::Agrees) => true,
            Some(NoteCheck::Differs { .. }) => false,
            None => self.status == Status::Valid,
        }
    }

    pub(crate) fn changes(&self) -> &'a [Change] {
        self.fix.flatten().unwrap_or_default()
    }
}

impl Judge {
    pub(crate) fn new(puzzle: Puzzle, has_own_rules: bool, explains: bool) -> Judge {
        Judge { solver: explains.then(|| Solver::new(puzzle.clone())), puzzle, has_own_rules }
    }

    /// Lends the outcome to `report`, which says with `draws` whether it needs an explanation.
    pub(crate) fn judge(&self, answer: &Answer, draws: bool, report: impl FnOnce(&Outcome)) {
        let grid = match &answer.grid {
            Ok(grid) => grid,
            Err(fault) => {
                let (status, verdict) = (fault.status(), Verdict::default());
                let text = fault.to_string();
                let (message, note) = (Some(&*text), check_note(answer, status, &verdict));
                return report(&Outcome {
                    status,
                    message,
                    note,
                    ..Outcome::of_verdict(answer.line, &verdict)
                });
            }
        };
        let givens = answer.givens.as_ref();
        let verdict = check_answer(grid, &self.puzzle, givens);
        let solver = self.solver.as_ref().filter(|_| verdict.status() != Status::Valid);
        let own_puzzle = givens.filter(|_| solver.is_some());
        let own_puzzle = own_puzzle.map(|givens| self.puzzle.with_givens(givens));
        let fix = solver.map(|solver| fix(grid, solver, own_puzzle.as_ref()));
        let explanation = draws.then(|| Explanation::new(grid, &self.puzzle, givens, &verdict));
        report(&Outcome {
            note: check_note(answer, verdict.status(), &verdict),
            fix: fix.as_ref().map(Option::as_deref),
            explanation: explanation.as_ref(),
            ..Outcome::of_verdict(answer.line, &verdict)
        });
    }
}

fn fix(grid: &Grid, solver: &Solver, own_puzzle: Option<&Puzzle>) -> Option<Vec<Change>> {
    match own_puzzle {
        Some(puzzle) => Solver::new(puzzle.clone()).fix(grid),
        None => solver.fix(grid),
    }
}

fn check_note(answer: &Answer, status: Status, verdict: &Verdict) -> Option<NoteCheck> {
    let (expected, places) = answer.note.expected()?;
    if expected == status && verdict.places().eq(places.iter().copied()) {
        return Some(NoteCheck::Agrees);
    }
    let says = format!("{expected} {}", joined(places, " ")).trim_end().to_owned();
    Some(NoteCheck::Differs { says })
}
