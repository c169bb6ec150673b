//! The receiving end of a check: chunks in, reports out.

use std::path::Path;

use super::exit::{Stop, print, tell};
use super::outputs::Destination;
use super::progress::Progress;
use super::replacing::output_is_input;
use super::staged::Staged;
use crate::batch::Stretch;
use crate::judge::Tally;
use crate::report::{Listing, OneFile, Plan, Totals, omissions};
use crate::run::Reporting;
use crate::sudoku::Puzzle;

/// Takes chunks in order and writes them to every destination. The first is standard output.
pub(super) struct Writer {
    listing: Listing,
    destinations: Vec<Destination>,
    pub progress: Option<Progress>,
    totals: Totals,
    /// While there may yet be only one grid: its one-file form, and its row in case there are more.
    one_file: Option<OneFile>,
    held_rows: Vec<u8>,
}

impl Writer {
    pub(super) fn start(plan: &Plan, mut destinations: Vec<Destination>) -> Result<Writer, Stop> {
        for (destination, header) in destinations.iter_mut().zip(plan.headers()) {
            destination.write(&header)?;
        }
        Ok(Writer {
            listing: plan.listing,
            destinations,
            progress: None,
            totals: Totals::new(plan),
            one_file: None,
            held_rows: Vec::new(),
        })
    }

    pub(super) fn take(&mut self, stretch: Stretch<Reporting>) -> Result<(), Stop> {
        if let Some(name) = &stretch.output_among_inputs {
            return Err(output_is_input(Path::new(name)));
        }
        let mut chunk = stretch.sink.chunk;
        self.totals.absorb(&mut chunk);
        let tally = &self.totals.tally;
        if let Some(progress) = &self.progress {
            progress.advance(stretch.advance);
            progress.show_failures(self.listing.failures(tally));
        }
        self.one_file =
            self.one_file.take().or(chunk.one_file.take()).filter(|_| tally.checked() == 1);
        if self.one_file.is_some() {
            self.held_rows.append(&mut chunk.rows[0]);
        } else if !self.held_rows.is_empty() {
            chunk.rows[0].splice(..0, std::mem::take(&mut self.held_rows));
        }
        for (destination, rows) in self.destinations.iter_mut().zip(&chunk.rows) {
            let is_on_screen = destination.style.is_terminal && !rows.is_empty();
            match self.progress.as_ref().filter(|_| is_on_screen) {
                Some(progress) => progress.aside(|| destination.write(rows))?,
                None => destination.write(rows)?,
            }
        }
        chunk.recycle();
        Ok(())
    }

    pub(super) fn finish(self, puzzle: &Puzzle) -> Result<Tally, Stop> {
        let Writer { mut destinations, progress, totals, one_file, .. } = self;
        drop(progress);
        if let Some(OneFile { stdout, stderr }) = one_file {
            print(stdout.as_bytes())?;
            stderr.into_iter().chain(omissions(&totals.tally)).for_each(tell);
            return Ok(totals.tally);
        }
        let end = |destination: &mut Destination| {
            let format = destination.style.format;
            destination.write_with(|out| totals.write_end(format, puzzle, out))
        };
        let mut files = destinations.split_off(1);
        if totals.tally.checked() > 0 {
            files.iter_mut().try_for_each(end)?;
            Staged::put_in_place(files.into_iter().filter_map(Destination::into_staged).collect())?;
        }
        end(&mut destinations[0])?;
        if !destinations[0].style.format.has_summary() {
            omissions(&totals.tally).for_each(tell);
        }
        match totals.tally.checked() {
            0 => Err(Stop::Error("nothing found to check; -g chooses files by pattern".to_owned())),
            _ => Ok(totals.tally),
        }
    }
}
