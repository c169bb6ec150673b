//! The fast twin of [`Judge::judge`], for grids that are still text.

use super::outcomes::{Form, Lines};
use super::{Detail, Judge, Outcome, Outcomes, Wanted};
use crate::read::{Readings, Repeats};
use crate::sudoku::check::Quick;

impl Judge {
    /// Gives what [`Judge::judge`] gives for each, but checks repeats straight from their text.
    pub(crate) fn judge_all(
        &self,
        readings: Readings,
        wanted: Wanted,
        mut take: impl FnMut(Outcomes),
    ) {
        let repeats = readings.as_repeats().filter(|_| self.puzzle().is_blank());
        match repeats.map(|repeats| (repeats, repeats.lines_apart())) {
            Some((repeats, _)) if wanted.of_valid == Detail::Counts => {
                self.count(repeats, wanted, take);
            }
            Some((repeats, Some(apart)))
                if wanted.of_valid == Detail::Places && !repeats.has_ids() =>
            {
                self.list(repeats, apart, wanted, take);
            }
            _ => readings.for_each(|reading| take((&self.judge(&reading, wanted)).into())),
        }
    }

    fn count(&self, repeats: Repeats, wanted: Wanted, mut take: impl FnMut(Outcomes)) {
        let (mut counted, mut valid) = (0, 0);
        let counts_wrong = wanted.detail == Detail::Counts;
        repeats.check(
            #[inline(always)]
            |index, quick| match quick.map(Quick::is_valid) {
                Some(is_valid) if counts_wrong | is_valid => {
                    (counted, valid) = (counted + 1, valid + u64::from(is_valid));
                }
                _ => take((&self.one(repeats, index, quick, wanted)).into()),
            },
        );
        take(Outcomes(Form::Counted { valid, invalid: counted - valid }));
    }

    fn list(&self, repeats: Repeats, apart: u64, wanted: Wanted, mut take: impl FnMut(Outcomes)) {
        let mut brief = Vec::with_capacity(repeats.len());
        let lists_wrong = wanted.is_verdict_enough();
        let mut hand_over = |brief: &mut Vec<_>, end: usize, next: Option<Outcome>| {
            if !brief.is_empty() {
                let first = repeats.line(end - brief.len());
                take(Lines { first, apart, verdicts: brief }.into());
                brief.clear();
            }
            next.inspect(|next| take(next.into()));
        };
        repeats.check(
            #[inline(always)]
            |index, quick| match quick.and_then(Quick::units) {
                Some(units) if lists_wrong | units.is_valid() => brief.push(units),
                _ => hand_over(&mut brief, index, Some(self.one(repeats, index, quick, wanted))),
            },
        );
        hand_over(&mut brief, repeats.len(), None);
    }

    #[inline(never)]
    fn one(&self, repeats: Repeats, index: usize, quick: Option<Quick>, wanted: Wanted) -> Outcome {
        match quick.filter(|_| wanted.is_verdict_enough() && !repeats.has_ids()) {
            Some(quick) => Outcome::new(Some(repeats.line(index)), Ok(quick.verdict())),
            None => self.judge(&repeats.reading(index), wanted),
        }
    }
}
