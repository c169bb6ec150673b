//! What an `.xls` hides or strikes out, and its text boxes. The records are those of [MS-XLS].

use std::collections::HashMap;

use super::number_format::NumberFormat;
use super::palette::Palette;
use super::values::{CellStyle, Overlay, Run};
use super::xls_strings::{RichString, Strings};
use crate::unpack::Error;
use crate::unpack::document::budget::require_few;
use crate::unpack::document::colour::Colour;
use crate::unpack::document::look::Look;
use crate::unpack::document::merged::Merge;
use crate::unpack::document::sheet::Workbook;

const FORMULA: u16 = 0x6;
const END: u16 = 0xA;
const FONT: u16 = 0x31;
const CONTINUE: u16 = 0x3C;
const OBJECT: u16 = 0x5D;
const COLUMNS: u16 = 0x7D;
const SHEET: u16 = 0x85;
const PALETTE: u16 = 0x92;
const FILTER: u16 = 0x9D;
const MANY_NUMBERS: u16 = 0xBD;
const CELL_STYLE: u16 = 0xE0;
const MERGES: u16 = 0xE5;
const SHARED_STRINGS: u16 = 0xFC;
const SHARED_STRING_CELL: u16 = 0xFD;
const CONDITIONAL_CELLS: u16 = 0x1B0;
const CONDITION: u16 = 0x1B1;
const OBJECT_TEXT: u16 = 0x1B6;
const ROW: u16 = 0x208;
const NUMBER_FORMAT: u16 = 0x41E;
const START: u16 = 0x809;
/// Formula, MulRk, RString, LabelSst, Number, Label, BoolErr and RK.
const CELLS: [u16; 8] =
    [FORMULA, MANY_NUMBERS, 0xD6, SHARED_STRING_CELL, 0x203, 0x204, 0x205, 0x27E];
/// RString, LabelSst and Label.
const TEXT_CELLS: [u16; 3] = [0xD6, SHARED_STRING_CELL, 0x204];
/// Rectangles, ovals and text boxes, but not comments or buttons.
const SHAPES: [u16; 4] = [2, 3, 6, 0x1E];

/// Each record's kind and body.
#[derive(Clone)]
struct Records<'a>(&'a [u8]);

impl<'a> Iterator for Records<'a> {
    type Item = (u16, &'a [u8]);

    fn next(&mut self) -> Option<Self::Item> {
        let (header, rest) = self.0.split_at_checked(4)?;
        let (body, rest) = rest.split_at(rest.len().min(word(header, 2).into()));
        self.0 = rest;
        Some((word(header, 0), body))
    }
}

impl<'a> Records<'a> {
    fn strings(&self, bytes: &'a [u8]) -> Strings<'a, impl Iterator<Item = &'a [u8]> + use<'a>> {
        let more = self.clone().take_while(|&(kind, _)| kind == CONTINUE).map(|(_, body)| body);
        Strings { bytes, more }
    }
}

/// Past the end of a record, it is 0.
fn word(bytes: &[u8], at: usize) -> u16 {
    bytes.get(at..).and_then(<[u8]>::first_chunk).map_or(0, |pair| u16::from_le_bytes(*pair))
}

fn double_word(bytes: &[u8], at: usize) -> usize {
    usize::from(word(bytes, at)) | usize::from(word(bytes, at + 2)) << 16
}

/// What all sheets share.
#[derive(Default)]
pub(super) struct Globals {
    palette: Palette,
    sheet_starts: Vec<usize>,
    fonts: Vec<Look>,
    formats: HashMap<u16, NumberFormat>,
    /// The font, the number format and the fill of each.
    cell_styles: Vec<(u16, u16, Colour)>,
    /// The shared strings that change font, by their index.
    rich_strings: HashMap<usize, RichString>,
}

impl Globals {
    pub(super) fn read(stream: &[u8]) -> Result<Globals, Error> {
        let (mut globals, mut records) = (Globals::default(), Records(stream));
        let palette = palette(stream);
        while let Some((kind, body)) = records.next().filter(|&(kind, _)| kind != END) {
            let after = |skipped| body.get(skipped..).unwrap_or_default();
            match kind {
                SHEET => globals.sheet_starts.push(double_word(body, 0)),
                FONT => globals.fonts.push(Look {
                    is_struck: Some(word(body, 2) & 8 != 0),
                    colour: Some(palette.colour(word(body, 4).into())),
                    ..Look::default()
                }),
                CELL_STYLE => {
                    globals.cell_styles.push((word(body, 0), word(body, 2), fill(body, &palette)))
                }
                NUMBER_FORMAT => {
                    let code = records.strings(after(2)).rich_string().unwrap_or_default();
                    let format =
                        NumberFormat::parse(&String::from_utf16_lossy(&code.units), &palette);
                    globals.formats.insert(word(body, 0), format);
                }
                SHARED_STRINGS => {
                    let mut strings = records.strings(after(8));
                    let all = std::iter::from_fn(|| strings.rich_string()).enumerate();
                    for (index, string) in all.filter(|(_, it)| !it.runs.is_empty()) {
                        globals.rich_strings.insert(index, string);
                        require_few(globals.rich_strings.len())?;
                    }
                }
                _ => {}
            }
        }
        Ok(Globals { palette, ..globals })
    }

    pub(super) fn overlay(
        &self,
        sheet: usize,
        stream: &[u8],
        workbook: &mut Workbook,
    ) -> Result<Overlay, Error> {
        let start = self.sheet_starts.get(sheet).and_then(|&start| stream.get(start..));
        let mut records = Records(start.unwrap_or_default());
        let (mut overlay, mut depth, mut is_shape) = (Overlay::default(), 0, false);
        let mut conditional = None;
        while let Some((kind, body)) = records.next() {
            let (view, first) = (&mut overlay.view, u32::from(word(body, 0)));
            match kind {
                // A chart has a start and an end of its own within the sheet's.
                START => depth += 1,
                END if depth <= 1 => break,
                END => depth -= 1,
                _ if depth > 1 => {}
                ROW if is_hidden_row(body) => view.hidden_rows.push(first..first + 1),
                COLUMNS if word(body, 8) & 1 != 0 || word(body, 4) == 0 => {
                    view.hidden_columns.push(first..u32::from(word(body, 2)) + 1);
                }
                MERGES => {
                    view.merges
                        .extend(body.get(2..).unwrap_or_default().chunks_exact(8).map(merge));
                    workbook.charge(2 * body.len() as u64)?;
                }
                FILTER => view.has_filter = true,
                CONDITIONAL_CELLS => conditional = body.get(4..).map(merge),
                CONDITION if self.conditional_look(body).hides_plain_text() => {
                    overlay.may_hide(conditional)
                }
                OBJECT => is_shape = SHAPES.contains(&word(body, 4)),
                OBJECT_TEXT if is_shape => {
                    let units = records.strings(&[]).characters(word(body, 10), 0);
                    view.text_boxes += &String::from_utf16_lossy(&units.unwrap_or_default());
                    view.text_boxes += "\n\n";
                }
                _ if CELLS.contains(&kind) => {
                    self.read_cells(kind, body, &mut overlay, workbook)?
                }
                _ => {}
            }
        }
        Ok(overlay)
    }

    fn read_cells(
        &self,
        kind: u16,
        body: &[u8],
        overlay: &mut Overlay,
        workbook: &mut Workbook,
    ) -> Result<(), Error> {
        let rich =
            self.rich_strings.get(&double_word(body, 6)).filter(|_| kind == SHARED_STRING_CELL);
        let gives_text = kind == FORMULA && word(body, 6) & 0xFF == 0 && word(body, 12) == 0xFFFF;
        let is_text = gives_text || TEXT_CELLS.contains(&kind);
        for index in 0..cell_count(kind, body) {
            let at = (word(body, 0).into(), u32::from(word(body, 2)) + index as u32);
            let style = self.cell_styles.get(usize::from(word(body, 4 + 6 * index)));
            let (font, format, fill) = style.copied().unwrap_or((0, 0, Colour::Clear));
            let look = Look { background: Some(fill), ..self.font(font) };
            let format =
                *self.formats.get(&format).unwrap_or(&NumberFormat::built_in(format.into()));
            workbook
                .charge(rich.map_or(0, |string| string.units.len() + string.runs.len()) as u64)?;
            let runs = rich.map(|string| self.runs(string, font)).unwrap_or_default();
            overlay.apply(at, CellStyle { look, format }, is_text, &runs, workbook)?;
        }
        Ok(())
    }

    /// `font` is the cell's, which holds until the first run.
    fn runs(&self, string: &RichString, mut font: u16) -> Vec<Run> {
        let (mut runs, mut start) = (Vec::new(), 0);
        for &(end, next_font) in string.runs.iter().chain(&[(u16::MAX, 0)]) {
            let end = usize::from(end).clamp(start, string.units.len());
            runs.push((self.font(font), String::from_utf16_lossy(&string.units[start..end])));
            (start, font) = (end, next_font);
        }
        runs
    }

    /// The record's flags say which of a number format, a font, an alignment, a border and a fill follow.
    fn conditional_look(&self, body: &[u8]) -> Look {
        let has = |bit: u32| double_word(body, 6) >> bit & 1 == 1;
        let format = if word(body, 10) & 1 == 1 { word(body, 12).into() } else { 2 };
        let length = |bit, bytes: usize| if has(bit) { bytes } else { 0 };
        let font = 12 + length(25, format);
        let fill = font + length(26, 118) + length(27, 8) + length(28, 8);
        let colour = |number: u16| {
            Some(self.palette.colour(number.into())).filter(|&it| it != Colour::Automatic)
        };
        Look {
            colour: colour(word(body, font + 80)).filter(|_| has(26)),
            background: colour(word(body, fill + 2) >> 7 & 0x7F).filter(|_| has(29) && !has(18)),
            ..Look::default()
        }
    }

    /// No font has the number 4.
    fn font(&self, font: u16) -> Look {
        self.fonts.get(usize::from(font - u16::from(font > 4))).copied().unwrap_or_default()
    }
}

/// The record comes after the fonts that use it, and starts at number 8.
fn palette(stream: &[u8]) -> Palette {
    let mut globals = Records(stream).take_while(|&(kind, _)| kind != END);
    let own = globals.find(|&(kind, _)| kind == PALETTE).and_then(|(_, body)| body.get(2..));
    let own =
        own.unwrap_or_default().as_chunks::<4>().0.iter().map(|&[rgb @ .., _]| Colour::Rgb(rgb));
    Palette((0..8).map(|number| Palette::default().colour(number)).chain(own).collect())
}

/// Only a solid one counts. Before Excel 97 a style's record was shorter, and has none here.
fn fill(style: &[u8], palette: &Palette) -> Colour {
    let is_solid = word(style, 16) >> 10 == 1;
    if is_solid { palette.colour((word(style, 18) & 0x7F).into()) } else { Colour::Clear }
}

/// It is marked so, or was given a height of 0.
fn is_hidden_row(body: &[u8]) -> bool {
    let (height, flags) = (word(body, 6), word(body, 12));
    flags & 0x20 != 0 || height == 0 && flags & 0x40 != 0
}

fn merge(bytes: &[u8]) -> Merge {
    let [top, bottom, left, right] = [0, 2, 4, 6].map(|at| word(bytes, at).into());
    Merge { first: (top, left), last: (bottom, right) }
}

fn cell_count(kind: u16, body: &[u8]) -> usize {
    if kind == MANY_NUMBERS { body.len().saturating_sub(6) / 6 } else { 1 }
}

/// How many cells calamine will allocate: for each sheet, the whole rectangle around its values.
pub(super) fn dense_cells(stream: &[u8]) -> u64 {
    let (mut total, mut rows, mut columns) = (0, 0, 0);
    for (kind, body) in Records(stream) {
        if CELLS.contains(&kind) {
            rows = rows.max(u64::from(word(body, 0)) + 1);
            columns = columns.max(u64::from(word(body, 2)) + cell_count(kind, body) as u64);
        } else if kind == END {
            total += std::mem::take(&mut rows) * std::mem::take(&mut columns);
        }
    }
    total + rows * columns
}
