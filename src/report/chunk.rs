//! One stretch of a run, judged and rendered on a worker thread.

use std::sync::{Mutex, PoisonError};

use super::html::{Gallery, Room};
use super::{Format, OneFile, RowFormat, Style, Tally, rows_one_by_one};
use crate::batch::{Collector, Event};
use crate::judge::{Judge, NoteCheck, Outcome};
use crate::read::{Answer, Table};
use crate::sudoku::Status;
use crate::sudoku::check::simd::{self, BrokenUnits, Quick};

/// What every chunk of a run is to produce.
pub(crate) struct Plan {
    judge: Judge,
    /// One for each destination; `None` where it gets no rows.
    formats: Vec<Option<Box<dyn RowFormat>>>,
    /// Present if any destination is a page.
    pub room: Option<Room>,
    draws_text: bool,
    pub only_failures: bool,
    expects_notes: bool,
    /// The name of the only argument, and whether to use colour, if the one-file form may apply.
    pub one_file: Option<(String, bool)>,
    /// Row buffers that have been written out. Fresh ones would spend a fifth of a run faulting in.
    spare_rows: Mutex<Vec<Vec<Vec<u8>>>>,
}

impl Plan {
    pub(crate) fn new(judge: Judge, styles: &[Style], expects_notes: bool) -> Plan {
        let has = |format| styles.iter().any(|style| style.format == format);
        Plan {
            formats: styles.iter().map(|style| style.row_format(expects_notes)).collect(),
            room: has(Format::Html).then(Room::default),
            draws_text: judge.solver.is_some() && has(Format::Text),
            judge,
            only_failures: false,
            expects_notes,
            one_file: None,
            spare_rows: Mutex::default(),
        }
    }

    pub(crate) fn judge(&self) -> &Judge {
        &self.judge
    }

    /// What each destination starts with.
    pub(crate) fn headers(&self) -> impl Iterator<Item = Vec<u8>> {
        self.formats.iter().map(|format| format.as_ref().map_or_else(Vec::new, |f| f.header()))
    }

    /// Takes back a chunk's rows once they are written.
    pub(crate) fn reuse(&self, mut rows: Vec<Vec<u8>>) {
        rows.iter_mut().for_each(Vec::clear);
        self.spare_rows.lock().unwrap_or_else(PoisonError::into_inner).push(rows);
    }

    pub(crate) fn new_chunk(&self) -> Chunk<'_> {
        let spare = self.spare_rows.lock().unwrap_or_else(PoisonError::into_inner).pop();
        Chunk {
            plan: self,
            tally: Tally::default(),
            rows: spare.unwrap_or_else(|| vec![Vec::new(); self.formats.len()]),
            labels: vec![Vec::new(); self.formats.len()],
            gallery: Gallery::default(),
            one_file: None,
            bytes_read: 0,
            archives: (0, 0),
            output_among_inputs: None,
        }
    }
}

pub(crate) struct Chunk<'a> {
    plan: &'a Plan,
    pub tally: Tally,
    /// For each destination.
    pub rows: Vec<Vec<u8>>,
    /// For each destination, the open file's label; empty until a row needs it.
    labels: Vec<Vec<u8>>,
    pub gallery: Gallery,
    /// This chunk's first answer in the one-file form.
    pub one_file: Option<OneFile>,
    pub bytes_read: u64,
    /// How many archives were opened, and how many files they hold.
    pub archives: (u64, u64),
    pub output_among_inputs: Option<String>,
}

impl Chunk<'_> {
    /// Calls `write` for each destination that gets rows, with the file's label there.
    fn write_to_each(&mut self, file: &str, write: impl Fn(&dyn RowFormat, &[u8], &mut Vec<u8>)) {
        for ((format, rows), label) in
            self.plan.formats.iter().zip(&mut self.rows).zip(&mut self.labels)
        {
            let Some(format) = format else { continue };
            if label.is_empty() {
                format.label(file, label);
            }
            write(&**format, label, rows);
        }
    }

    fn add(&mut self, file: &str, outcome: &Outcome) {
        let is_valid = outcome.status == Status::Valid;
        let passes = if self.plan.expects_notes { outcome.is_as_expected() } else { is_valid };
        self.tally.statuses[outcome.status as usize] += 1;
        self.tally.failures += u64::from(!passes);
        if !(self.plan.only_failures && is_valid && passes) {
            self.write_to_each(file, |format, label, out| {
                if !passes || format.lists_passes() {
                    format.row(label, outcome, out);
                }
            });
        }
    }

    /// Adds the lines that come just before `next_line`, and empties their list.
    fn add_lines(&mut self, file: &str, next_line: u64, lines: &mut Vec<BrokenUnits>) {
        let (first_line, only_failures) = (next_line - lines.len() as u64, self.plan.only_failures);
        let valid = lines.iter().filter(|line| line.is_valid()).count();
        self.tally.add_full_grids(lines.len() as u64, valid as u64);
        self.write_to_each(file, |format, label, out| {
            if format.lists_passes() && !only_failures {
                format.rows(label, first_line, lines, out);
            } else {
                let failures = (first_line..).zip(&*lines).filter(|(_, line)| !line.is_valid());
                rows_one_by_one(format, label, failures, out);
            }
        });
        lines.clear();
    }

    fn count_table(&mut self, file: &str, first_line: u64, table: Table) {
        let (mut full, mut valid) = (0, 0);
        simd::check_each(
            table.lines(),
            #[inline(always)]
            |position, quick| match quick {
                Some(quick) => (full, valid) = (full + 1, valid + u64::from(quick.is_valid())),
                None => self.answer(file, table.answer(position, first_line)),
            },
        );
        self.tally.add_full_grids(full, valid);
    }

    fn list_table(&mut self, file: &str, first_line: u64, table: Table) {
        let mut lines = Vec::with_capacity(table.len());
        simd::check_each(
            table.lines(),
            #[inline(always)]
            |position, quick| {
                if let Some(units) = quick.and_then(Quick::units) {
                    return lines.push(units);
                }
                let line = first_line + position as u64;
                self.add_lines(file, line, &mut lines);
                match quick {
                    Some(quick) => {
                        self.add(file, &Outcome::of_verdict(Some(line), &quick.verdict()))
                    }
                    None => self.answer(file, table.answer(position, first_line)),
                }
            },
        );
        self.add_lines(file, first_line + table.len() as u64, &mut lines);
    }
}

impl Collector for Chunk<'_> {
    fn answer(&mut self, file: &str, answer: Answer) {
        let plan = self.plan;
        plan.judge.judge(&answer, plan.draws_text || plan.room.is_some(), |outcome| {
            if let Some(NoteCheck::Differs { .. }) = outcome.note {
                self.tally.note_differs(file, outcome.line);
            }
            if let Some((_, has_color)) = plan.one_file.as_ref().filter(|(name, _)| name == file) {
                self.one_file.get_or_insert_with(|| OneFile::new(file, outcome, *has_color));
            }
            if let Some(room) = &plan.room
                && !(plan.only_failures && outcome.status == Status::Valid)
            {
                self.gallery.add(file, outcome, room);
            }
            self.add(file, outcome);
        });
    }

    /// Judges full grids straight from their text, where no more than the verdict is needed.
    fn table(&mut self, file: &str, first_line: u64, table: Table) {
        let Plan { judge, room, formats, .. } = self.plan;
        if judge.has_own_rules || judge.solver.is_some() || room.is_some() {
            table.answers(first_line).for_each(|answer| self.answer(file, answer));
        } else if formats.iter().all(Option::is_none) {
            self.count_table(file, first_line, table);
        } else {
            self.list_table(file, first_line, table);
        }
    }

    fn event(&mut self, name: &str, event: Event) {
        match event {
            Event::Finished(passed_over) => {
                self.tally.finish_file(name, passed_over);
                self.labels.iter_mut().for_each(Vec::clear);
            }
            Event::Advanced(bytes) => self.bytes_read += bytes,
            Event::Opened(files) => self.archives = (self.archives.0 + 1, self.archives.1 + files),
            Event::Skipped => self.tally.skip(name),
            Event::IsOutput => self.output_among_inputs = Some(name.to_owned()),
            Event::HasPicture | Event::Hidden | Event::EarlierReport | Event::Folder => {}
        }
    }
}
