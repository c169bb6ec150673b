//! The fast twin of [`Judge::judge`], for grids that are still text or need only be counted.

use super::outcomes::{Counts, Form, Lines};
use super::{Detail, Judge, Outcome, Outcomes, Wanted};
use crate::read::{Reading, Readings, Repeats};
use crate::sudoku::check::{Quick, check, keeps_the_rules};
use crate::sudoku::{Grid, Status};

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
            _ if wanted.of_valid == Detail::Counts && !wanted.grids => {
                self.count_readings(readings, wanted, take);
            }
            _ => readings.for_each(|reading| take((&self.judge(reading, wanted)).into())),
        }
    }

    /// The first is always given in full, since it may be its file's only one.
    fn count_readings(&self, readings: Readings, wanted: Wanted, mut take: impl FnMut(Outcomes)) {
        let (mut counts, mut last_valid) = (Counts::default(), None);
        let counts_wrong = wanted.detail == Detail::Counts;
        let mut is_first = readings.as_repeats().is_none();
        let mut count = |reading: &Reading| {
            let is_counted = !std::mem::take(&mut is_first)
                && self.count_one(reading, counts_wrong, &mut last_valid, &mut counts).is_some();
            if !is_counted {
                take((&self.judge(reading, wanted)).into());
            }
        };
        let mut broken = 0;
        match readings.as_repeats().filter(|_| counts_wrong && !self.puzzle().is_jigsaw()) {
            // Whatever breaks a row, a column or a block is invalid under any further rules.
            Some(repeats) => {
                for (index, quick) in repeats.check().into_iter().enumerate() {
                    match quick.is_valid() || quick.needs_a_look() {
                        true => count(&repeats.reading(index)),
                        false => broken += 1,
                    }
                }
            }
            None => readings.for_each(count),
        }
        counts.invalid += broken;
        if counts.valid + counts.invalid > 0 {
            take(Outcomes(Form::Counted(counts)));
        }
    }

    /// `None` if there is more to say of it than its status.
    #[inline]
    fn count_one(
        &self,
        reading: &Reading,
        counts_wrong: bool,
        last_valid: &mut Option<Grid>,
        counts: &mut Counts,
    ) -> Option<()> {
        let (puzzle, beside) = (self.puzzle(), reading.givens.as_ref());
        let grid = reading.grid.as_ref().ok().filter(|grid| grid.shape() == puzzle.shape())?;
        if reading.on_paper.is_some() || reading.solution.as_deref().is_some_and(|it| it != grid) {
            return None;
        }
        let is_valid = if reading.note.is_stated() || puzzle.is_jigsaw() {
            let verdict = self.verdict(grid, beside);
            let is_valid = verdict.status() == Status::Valid;
            let is_plain =
                grid.is_full() && (!reading.note.is_stated() || reading.note.spells(&verdict));
            is_plain.then_some(is_valid)?
        } else {
            // A puzzle has few solutions, so most answers that pass are the same.
            let mut keeps_the_puzzle = || {
                let keeps = last_valid.as_ref() == Some(grid) || keeps_the_rules(grid, puzzle);
                *last_valid = keeps.then(|| grid.clone()).or(last_valid.take());
                keeps
            };
            let status = Some(check(grid)).filter(|it| !it.has_blanks)?.status();
            status == Status::Valid
                && beside.is_none_or(|givens| grid.keeps(givens))
                && (puzzle.is_blank() || keeps_the_puzzle())
        };
        (is_valid || counts_wrong).then_some(())?;
        counts.valid += u64::from(is_valid);
        counts.invalid += u64::from(!is_valid);
        counts.expected_invalid += u64::from(!is_valid && reading.note.is_stated());
        Some(())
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
        take(Outcomes(Form::Counted(Counts {
            valid: valid as u64,
            invalid: invalid as u64,
            expected_invalid: 0,
        })));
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
