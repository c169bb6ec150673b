//! A CSV file of records, a row at a time.

use std::io;
use std::mem::take;

use super::rows::Rows;
use super::{Columns, field_text};
use crate::read::steps::{Leeway, Results, Step, Stepwise, Window};
use crate::read::{Notation, Reading};

/// The header of a CSV file.
pub(super) struct Header {
    pub columns: Columns,
    pub delimiter: u8,
    /// Where the line after it starts.
    pub end: usize,
    /// Any grids among the title lines.
    pub above: Vec<Reading>,
}

pub(super) struct TableFile {
    rows: Rows,
    columns: Columns,
    notation: Notation,
    results: Results,
}

impl TableFile {
    pub(super) fn new(header: Header, notation: Notation) -> TableFile {
        let results = Results { readings: header.above, ..Results::default() };
        TableFile { rows: Rows::new(header.delimiter), columns: header.columns, notation, results }
    }

    fn read_row(&mut self, line: u64) {
        let fields = self.rows.fields();
        let cells = Vec::from_iter(fields.iter().map(|field| &**field));
        let readings = match (&cells[..], self.columns.only_title()) {
            // In a table of one column, an empty answer is written `""`.
            ([""], Some(title)) => vec![field_text::no_grid(title, true, line)],
            ([only], None) if only.starts_with('#') || only.starts_with("```") => return,
            _ => self.columns.read(line, &cells, self.notation),
        };
        if readings.len() > 1 {
            self.results.several_answers.push(line);
        }
        self.results.readings.extend(readings);
    }
}

impl Stepwise for TableFile {
    fn step(&mut self, window: &mut Window) -> Step {
        match self.rows.next(window) {
            Some((line, Ok(()))) => self.read_row(line),
            Some((line, Err(fault))) => self.results.readings.push(fault.reading(line)),
            None => return Step::End,
        }
        Step::Seam(Some(Leeway::ALL_BUT_THE_LAST))
    }

    fn take_finished(&mut self) -> Results {
        self.results.take_finished()
    }

    fn settle(&mut self) -> Results {
        take(&mut self.results)
    }

    fn afresh(&self, _: u64) -> Box<dyn Stepwise> {
        let (rows, columns) = (Rows::new(self.rows.delimiter()), self.columns.clone());
        Box::new(TableFile { rows, columns, notation: self.notation, results: Results::default() })
    }

    fn finish(self: Box<Self>, error: Option<io::Error>) -> Results {
        self.results.ended(error, self.notation)
    }
}
