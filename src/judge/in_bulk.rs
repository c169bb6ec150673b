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
        let repeats = readings.as_repeats().filter(|_| self.puzzle().is_blank() && !wanted.grids);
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
        let found = repeats.check();
        let count = |is: fn(Quick) -> bool| found.iter().filter(|&&quick| is(quick)).count();
        let valid = count(Quick::is_valid);
        let (mut invalid, counts_wrong) = (found.len() - valid, wanted.detail == Detail::Counts);
        if !counts_wrong || count(Quick::needs_a_look) > 0 {
            for (index, &quick) in found.iter().enumerate() {
                if quick.needs_a_look() || !counts_wrong && !quick.is_valid() {
                    invalid -= 1;
                    take((&self.one(repeats, index, quick, wanted)).into());
                }
            }
        }
        take(Outcomes(Form::Counted { valid: valid as u64, invalid: invalid as u64 }));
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
            if let Some(next) = &next {
                take(next.into());
            }
        };
        for (index, quick) in repeats.check().into_iter().enumerate() {
            match quick.units() {
                Some(units) if lists_wrong | quick.is_valid() => brief.push(units),
                _ => hand_over(&mut brief, index, Some(self.one(repeats, index, quick, wanted))),
            }
        }
        hand_over(&mut brief, repeats.len(), None);
    }

    #[inline(never)]
    fn one(&self, repeats: Repeats, index: usize, quick: Quick, wanted: Wanted) -> Outcome {
        match quick.units().filter(|_| wanted.is_verdict_enough() && !repeats.has_ids()) {
            Some(units) => Outcome::new(Some(repeats.line(index)), Ok(units.into())),
            None => self.judge(&repeats.reading(index), wanted),
        }
    }
}
