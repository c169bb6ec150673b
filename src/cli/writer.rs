//! The receiving end of a check: chunks in, reports out.

use std::path::Path;

use super::exit::{Stop, print, tell};
use super::outputs::{self, Destination};
use super::progress::Progress;
use super::staged::Staged;
use crate::report::html::Gallery;
use crate::report::{Chunk, Format, OneFile, Plan, Tally};

/// Takes chunks in order and writes them to every destination. The first is standard output.
pub(super) struct Writer<'a> {
    plan: &'a Plan,
    destinations: Vec<Destination>,
    pub progress: Option<Progress>,
    tally: Tally,
    gallery: Gallery,
    /// While there may yet be only one grid: its one-file form, and its row in case there are more.
    one_file: Option<OneFile>,
    held_rows: Vec<u8>,
}

impl<'a> Writer<'a> {
    pub(super) fn start(
        plan: &'a Plan,
        mut destinations: Vec<Destination>,
    ) -> Result<Writer<'a>, Stop> {
        for (destination, header) in destinations.iter_mut().zip(plan.headers()) {
            destination.write(&header)?;
        }
        let (tally, gallery) = Default::default();
        Ok(Writer {
            plan,
            destinations,
            progress: None,
            tally,
            gallery,
            one_file: None,
            held_rows: Vec::new(),
        })
    }

    pub(super) fn take(&mut self, mut chunk: Chunk) -> Result<(), Stop> {
        if let Some(name) = &chunk.output_among_inputs {
            return Err(outputs::output_is_input(Path::new(name)));
        }
        if let Some(progress) = &self.progress {
            progress.advance(chunk.tally.files, chunk.bytes_read, chunk.archives);
            progress.show_failures(self.tally.failures + chunk.tally.failures);
        }
        self.tally.merge(chunk.tally);
        if let Some(room) = &self.plan.room {
            self.gallery.merge(chunk.gallery, room);
        }
        self.one_file =
            self.one_file.take().or(chunk.one_file).filter(|_| self.tally.checked() == 1);
        if self.one_file.is_some() {
            self.held_rows.append(&mut chunk.rows[0]);
        } else if !self.held_rows.is_empty() {
            chunk.rows[0].splice(..0, std::mem::take(&mut self.held_rows));
        }
        for (destination, rows) in self.destinations.iter_mut().zip(&chunk.rows) {
            match self
                .progress
                .as_ref()
                .filter(|_| destination.style.is_terminal && !rows.is_empty())
            {
                Some(progress) => progress.aside(|| destination.write(rows))?,
                None => destination.write(rows)?,
            }
        }
        self.plan.reuse(chunk.rows);
        Ok(())
    }

    pub(super) fn finish(self) -> Result<Tally, Stop> {
        let Writer { plan, mut destinations, progress, tally, gallery, one_file, .. } = self;
        drop(progress);
        if let Some(OneFile { stdout, stderr }) = one_file {
            print(stdout.as_bytes())?;
            stderr.into_iter().chain(tally.omissions()).for_each(tell);
            return Ok(tally);
        }
        let page = plan.room.as_ref().map(|_| gallery.into_page(&tally, &plan.judge().puzzle));
        let end = |destination: &mut Destination| match (destination.style.format, &page) {
            (Format::Html, Some(page)) => destination.write_with(page),
            (format, _) if format.has_summary() => destination.write(tally.summary().as_bytes()),
            _ => Ok(()),
        };
        let mut files = destinations.split_off(1);
        if tally.checked() > 0 {
            files.iter_mut().try_for_each(end)?;
            Staged::put_in_place(files.into_iter().filter_map(Destination::into_staged).collect())?;
        }
        end(&mut destinations[0])?;
        if !destinations[0].style.format.has_summary() {
            tally.omissions().for_each(tell);
        }
        match tally.checked() {
            0 => Err(Stop::Error("nothing found to check; -g chooses files by pattern".to_owned())),
            _ => Ok(tally),
        }
    }
}
