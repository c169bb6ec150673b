//! Outcomes that follow each other in one file.

use super::Outcome;
use crate::sudoku::BrokenUnits;

/// Millions of one-line grids would take longer to turn into [`Outcome`]s than to check, so they
/// may be held more briefly in here.
#[derive(Clone, Copy)]
pub(crate) struct Outcomes<'a>(pub(super) Form<'a>);

#[derive(Clone, Copy)]
pub(super) enum Form<'a> {
    One(&'a Outcome),
    /// Full 9x9s with no note, one to a line, that break no more than rows, columns and blocks.
    Lines {
        first_line: u64,
        verdicts: &'a [BrokenUnits],
    },
    /// Where only counts were wanted.
    Counted {
        valid: u64,
        invalid: u64,
    },
}

impl<'a> Outcomes<'a> {
    pub(crate) fn in_lines(first_line: u64, verdicts: &'a [BrokenUnits]) -> Outcomes<'a> {
        Outcomes(Form::Lines { first_line, verdicts })
    }

    pub(crate) fn for_each(self, take: impl FnMut(&Outcome)) {
        self.visit(|_| true, take);
    }

    /// Like `for_each`, but may leave out those that are valid and have no note.
    pub(crate) fn for_each_remarkable(self, take: impl FnMut(&Outcome)) {
        self.visit(|verdict| !verdict.is_valid(), take);
    }

    fn visit(self, is_wanted: impl Fn(BrokenUnits) -> bool, mut take: impl FnMut(&Outcome)) {
        match self.0 {
            Form::One(outcome) => take(outcome),
            Form::Lines { first_line, verdicts } => {
                for (line, &verdict) in (first_line..).zip(verdicts) {
                    if is_wanted(verdict) {
                        take(&Outcome::new(Some(line), Ok(verdict.into())));
                    }
                }
            }
            Form::Counted { .. } => {}
        }
    }

    /// The outcome, where it comes alone, as the first of any file does.
    pub(crate) fn only(self) -> Option<&'a Outcome> {
        match self.0 {
            Form::One(outcome) => Some(outcome),
            Form::Lines { .. } | Form::Counted { .. } => None,
        }
    }

    /// The number of the first line and a verdict for each, if that is all there is to them.
    pub(crate) fn as_lines(self) -> Option<(u64, &'a [BrokenUnits])> {
        match self.0 {
            Form::Lines { first_line, verdicts } => Some((first_line, verdicts)),
            Form::One(_) | Form::Counted { .. } => None,
        }
    }
}

impl<'a> From<&'a Outcome> for Outcomes<'a> {
    fn from(outcome: &'a Outcome) -> Outcomes<'a> {
        Outcomes(Form::One(outcome))
    }
}
