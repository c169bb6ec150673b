//! The cells of a spreadsheet. Equal neighbours are stored once with a count, across and down.

use std::mem::take;
use std::ops::Range;

use quick_xml::events::BytesStart;

use super::styles::StyleSheet;
use crate::text::is_number;
use crate::unpack::Error;
use crate::unpack::document::colour::Colour;
use crate::unpack::document::flow::Flow;
use crate::unpack::document::look::Look;
use crate::unpack::document::sheet::{SheetView, Workbook};
use crate::unpack::document::{Document, UNCALCULATED, xml};

const SHAPES: [&str; 5] = ["frame", "custom-shape", "rect", "ellipse", "caption"];

#[derive(Default)]
pub(super) struct Sheets {
    workbook: Workbook,
    sheet: Sheet,
    /// The open cell's number, which its text may show rounded.
    number: Option<String>,
    cell_has_paragraph: bool,
    cell_lacks_result: bool,
    cell_is_faint: bool,
    open_shapes: usize,
    /// The open cell's text, set aside while a shape that is anchored to it is read.
    text_before_shape: String,
}

#[derive(Default)]
struct Sheet {
    name: String,
    is_hidden: bool,
    view: SheetView,
    rows: Range<u32>,
    columns: Range<u32>,
    /// The look of cells that name no style: in the open row, and in columns up to each end.
    row_look: Option<Look>,
    column_looks: Vec<(u32, Look)>,
}

impl Sheets {
    /// Returns the look of the text inside, if the element is a cell.
    pub(super) fn open(
        &mut self,
        name: &str,
        tag: &BytesStart,
        styles: &StyleSheet,
        text: &mut Flow,
    ) -> Option<Look> {
        match name {
            _ if SHAPES.contains(&name) => {
                self.open_shapes += 1;
                if self.open_shapes == 1 {
                    self.text_before_shape = take(text).take_text();
                }
            }
            _ if self.open_shapes > 0 => {}
            "p" => self.cell_has_paragraph = true,
            "table-cell" | "covered-table-cell" => {
                let look = self.sheet.open_cell(tag, styles);
                // A merged cell covers whatever its neighbours held.
                let look = if name == "table-cell" { look } else { Look::hidden() };
                self.number = xml::attribute(tag, "value").filter(|_| look.counts());
                let has = |name| xml::attribute(tag, name).is_some();
                self.cell_lacks_result = look.counts() && has("formula") && !has("value-type");
                (self.cell_has_paragraph, *text) = (false, Flow::default());
                self.cell_is_faint = false;
                return Some(look);
            }
            _ => self.sheet.open(name, tag, styles),
        }
        None
    }

    pub(super) fn close(&mut self, name: &str, text: &mut Flow) -> Result<(), Error> {
        match name {
            _ if SHAPES.contains(&name) => {
                self.open_shapes = self.open_shapes.saturating_sub(1);
                if self.open_shapes == 0 {
                    self.sheet.view.text_boxes.extend([&take(text).take_text(), "\n"]);
                    text.push(&take(&mut self.text_before_shape));
                }
            }
            _ if self.open_shapes > 0 => {}
            "table-cell" if !self.sheet.is_hidden => self.end_cell(text.take_text())?,
            "table" => {
                let sheet = take(&mut self.sheet);
                if !sheet.is_hidden {
                    self.workbook.end_sheet(&sheet.name, sheet.view)?;
                }
            }
            _ => {}
        }
        Ok(())
    }

    /// Returns whether text with this look is a cell's, which is faint as a whole or not at all.
    pub(super) fn note_look(&mut self, look: Look) -> bool {
        self.cell_is_faint |= self.open_shapes == 0 && look.is_faint();
        self.open_shapes == 0
    }

    fn end_cell(&mut self, shown: String) -> Result<(), Error> {
        // A column that is too narrow shows `###`.
        let is_concealed =
            self.cell_has_paragraph && !shown.contains(|c: char| c.is_numeric() || c == '#');
        let text = self.number.take().filter(|_| !is_concealed).unwrap_or_else(|| shown.clone());
        let is_formatted =
            shown != text && (shown.ends_with('%') || is_number(&shown) && is_number(&text));
        let is_uncalculated = self.cell_lacks_result && !self.cell_has_paragraph;
        let text = if is_uncalculated && text.is_empty() { UNCALCULATED } else { text.trim() };
        if !text.is_empty() && !self.sheet.columns.is_empty() {
            for row in self.sheet.rows.clone() {
                for column in self.sheet.columns.clone() {
                    let shown = is_formatted.then_some(&*shown);
                    self.workbook.set((row, column), text, shown, self.cell_is_faint)?;
                }
            }
        }
        Ok(())
    }

    pub(super) fn finish(self) -> Document {
        self.workbook.finish()
    }
}

impl Sheet {
    fn open(&mut self, name: &str, tag: &BytesStart, styles: &StyleSheet) {
        let is_hidden = || {
            xml::attribute(tag, "visibility").is_some_and(|it| it != "visible")
                || styles.look(name, tag, "style-name").is_some_and(Look::hides)
        };
        let cell_look = || styles.look("table-cell", tag, "default-cell-style-name");
        match name {
            "table" => {
                self.name = xml::attribute(tag, "name").unwrap_or_default();
                self.is_hidden = is_hidden();
            }
            "table-column" => {
                let start = self.column_looks.last().map_or(0, |&(end, _)| end);
                let columns = repeated(start, tag, "number-columns-repeated");
                self.column_looks.push((columns.end, cell_look().unwrap_or_default()));
                self.view.hidden_columns.extend(is_hidden().then_some(columns));
            }
            "table-row" => {
                self.rows = repeated(self.rows.end, tag, "number-rows-repeated");
                (self.columns, self.row_look) = (0..0, cell_look());
                self.view.hidden_rows.extend(is_hidden().then(|| self.rows.clone()));
                self.view.has_filter |= xml::has(tag, "visibility", "filter");
            }
            _ => {}
        }
    }

    fn open_cell(&mut self, tag: &BytesStart, styles: &StyleSheet) -> Look {
        self.columns = repeated(self.columns.end, tag, "number-columns-repeated");
        let index = self.column_looks.partition_point(|&(end, _)| end <= self.columns.start);
        let of_column = self.column_looks.get(index).map(|&(_, look)| look);
        let own = styles.look("table-cell", tag, "style-name");
        let look = own.or(self.row_look).or(of_column).unwrap_or_default();
        // Whether a format's colour holds for text too is not worked out.
        let of_format = look.number_colour.filter(|&colour| colour != Colour::Clear);
        let is_text = xml::has(tag, "value-type", "string");
        let colour = if is_text { of_format.and(Some(Colour::Unknown)) } else { of_format };
        Look { colour: colour.or(look.colour), ..look }
    }
}

fn repeated(start: u32, tag: &BytesStart, repeats: &str) -> Range<u32> {
    start..start.saturating_add(xml::number(tag, repeats).unwrap_or(1))
}
