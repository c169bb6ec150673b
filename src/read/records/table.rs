//! A CSV file of records, a piece at a time.

use super::results::{PIECE_BYTES, Results};
use super::rows::Rows;
use super::window::Window;
use super::{Columns, field_text};
use crate::read::{Notation, Piecewise, Reading, Sink};
use crate::unpack::Stream;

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
    window: Window,
    rows: Rows,
    columns: Columns,
    notation: Notation,
    results: Results,
}

impl TableFile {
    pub(super) fn new(name: &str, text: Stream, header: Header, notation: Notation) -> TableFile {
        let (mut window, mut results) = (Window::new(text), Results::new(name));
        let length = window.peek(header.end).len();
        window.pass(length);
        results.readings = header.above;
        let rows = Rows::new(header.delimiter);
        TableFile { window, rows, columns: header.columns, notation, results }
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

impl Piecewise for TableFile {
    fn advance(mut self: Box<Self>, sink: &mut dyn Sink) -> Option<Box<dyn Piecewise>> {
        let end = self.window.position() + PIECE_BYTES;
        while self.window.position() < end {
            match self.rows.next(&mut self.window) {
                Some((line, Ok(()))) => self.read_row(line),
                Some((line, Err(fault))) => self.results.readings.push(fault.reading(line)),
                None => {
                    self.results.finish(self.window, self.notation, sink);
                    return None;
                }
            }
        }
        self.results.hand_over(sink);
        Some(self)
    }
}
