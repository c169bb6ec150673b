//! Outcomes that follow each other in one file.

use super::Outcome;
use crate::sudoku::BrokenUnits;

/// Millions of grids would take longer to turn into [`Outcome`]s than to check, so they
/// may be held more briefly in here.
#[derive(Clone, Copy)]
pub(crate) struct Outcomes<'a>(pub(super) Form<'a>);

#[derive(Clone, Copy)]
pub(super) enum Form<'a> {
    One(&'a Outcome),
    Lines(Lines<'a>),
    /// Where only counts were wanted.
    Counted(Counts),
}

#[derive(Clone, Copy, Default)]
pub(super) struct Counts {
    pub valid: u64,
    pub invalid: u64,
    /// Those of the invalid whose notes say just that.
    pub expected_invalid: u64,
}

/// Full 9x9s with no note or id, that break no more than rows, columns and blocks.
#[derive(Clone, Copy)]
pub(crate) struct Lines<'a> {
    pub first: u64,
    /// How many lines there are from each to the next.
    pub apart: u64,
    pub verdicts: &'a [BrokenUnits],
}

impl<'a> Outcomes<'a> {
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
            Form::Lines(Lines { first, apart, verdicts }) => {
                for (index, &verdict) in (0..).zip(verdicts) {
                    if is_wanted(verdict) {
                        take(&Outcome::new(Some(first + index * apart), Ok(verdict.into())));
                    }
                }
            }
            Form::Counted(_) => {}
        }
    }

    /// The outcome, where it comes alone, as the first of any file does.
    pub(crate) fn only(self) -> Option<&'a Outcome> {
        match self.0 {
            Form::One(outcome) => Some(outcome),
            Form::Lines(_) | Form::Counted(_) => None,
        }
    }

    /// Their lines and verdicts, if that is all there is to them.
    pub(crate) fn as_lines(self) -> Option<Lines<'a>> {
        match self.0 {
            Form::Lines(lines) => Some(lines),
            Form::One(_) | Form::Counted(_) => None,
        }
    }
}

impl<'a> From<&'a Outcome> for Outcomes<'a> {
    fn from(outcome: &'a Outcome) -> Outcomes<'a> {
        Outcomes(Form::One(outcome))
    }
}

impl<'a> From<Lines<'a>> for Outcomes<'a> {
    fn from(lines: Lines<'a>) -> Outcomes<'a> {
        Outcomes(Form::Lines(lines))
    }
}
