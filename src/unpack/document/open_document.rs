//! OpenDocument spreadsheets and texts.
//!
//! calamine reads `.ods` only into a dense range, which two far-apart cells blow up to gigabytes.

use std::io::BufRead;

use quick_xml::events::BytesStart;

use super::Document;
use super::flow::Flow;
use super::sheet::Workbook;
use super::xml::{self, Node};
use crate::unpack::Error;

const SKIPPED: [&str; 3] = ["annotation", "tracked-changes", "automatic-styles"];

pub(crate) fn read(part: impl BufRead) -> Result<Document, Error> {
    let mut flow = Flow::default();
    let mut sheets: Option<Sheets> = None;
    let mut open_paragraphs = 0;
    xml::walk(part, &SKIPPED, |node| {
        match node {
            Node::Open("spreadsheet", _) => sheets = Some(Sheets::default()),
            Node::Open("p" | "h", _) => open_paragraphs += 1,
            Node::Close("p" | "h") => {
                open_paragraphs -= 1;
                flow.end_line();
            }
            Node::Text(text) if open_paragraphs > 0 => flow.push(&text.replace(['\n', '\r'], " ")),
            Node::Open("s", _) => flow.push(" "),
            Node::Open("tab", _) => flow.push("\t"),
            Node::Open("line-break", _) => flow.end_line(),
            _ => match (&mut sheets, node) {
                (Some(sheets), node) => sheets.visit(node, &mut flow)?,
                (None, Node::Open("table-row", _)) => flow.start_row(),
                (None, Node::Close("table-cell")) => flow.end_cell(),
                (None, Node::Close("table-row")) => flow.end_row(),
                _ => {}
            },
        }
        Ok(())
    })?;
    Ok(sheets.map_or_else(|| flow.finish(), |sheets| sheets.workbook.finish()))
}

/// Equal neighbours are stored once with a count, both across and down.
#[derive(Default)]
struct Sheets {
    workbook: Workbook,
    rows: std::ops::Range<u32>,
    columns: std::ops::Range<u32>,
    /// The open cell's number, which its text may show rounded.
    number: Option<String>,
}

impl Sheets {
    fn visit(&mut self, node: Node, cell_text: &mut Flow) -> Result<(), Error> {
        let next = |last: &std::ops::Range<u32>, tag: &BytesStart, repeats: &str| {
            let count = xml::attribute(tag, repeats).and_then(|count| count.parse().ok());
            last.end..last.end.saturating_add(count.unwrap_or(1))
        };
        match node {
            Node::Open("table-row", tag) => {
                self.rows = next(&self.rows, tag, "number-rows-repeated");
                self.columns = 0..0;
            }
            Node::Open("table-cell" | "covered-table-cell", tag) => {
                self.columns = next(&self.columns, tag, "number-columns-repeated");
                self.number = xml::attribute(tag, "value");
                *cell_text = Flow::default();
            }
            Node::Close("table-cell" | "covered-table-cell") => {
                let text = self.number.take().unwrap_or_else(|| cell_text.take_text());
                if !text.trim().is_empty() && !self.columns.is_empty() {
                    for row in self.rows.clone() {
                        let mut columns = self.columns.clone();
                        columns
                            .try_for_each(|column| self.workbook.set(row, column, text.trim()))?;
                    }
                }
            }
            Node::Close("table") => {
                self.rows = 0..0;
                self.workbook.end_sheet()?;
            }
            _ => {}
        }
        Ok(())
    }
}
