//! The fast twin of [`Judge::judge`], for grids that are still text.

use super::outcomes::Form;
use super::{Detail, Judge, Outcome, Outcomes, Wanted};
use crate::read::{Readings, Table};
use crate::sudoku::check::{Quick, check_each};

impl Judge {
    /// Gives what [`Judge::judge`] gives for each, but takes one-line grids straight from their
    /// text where no more than the verdict is wanted.
    pub(crate) fn judge_all(
        &self,
        readings: Readings,
        wanted: Wanted,
        mut take: impl FnMut(Outcomes),
    ) {
        let is_plain = self.puzzle().is_blank() && !wanted.fixes;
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
