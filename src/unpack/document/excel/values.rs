//! What both of Excel's formats make of a cell.

use std::collections::HashMap;

use calamine::{Data, DataType, Sheet, SheetType, SheetVisible};

use super::number_format::{Form, NumberFormat};
use crate::unpack::document::look::Look;
use crate::unpack::document::sheet::{SheetView, Workbook};
use crate::unpack::{Container, Error};

pub(super) fn damaged(cause: impl std::fmt::Display) -> Error {
    Container::Spreadsheet.rejected(cause)
}

pub(super) fn is_shown(sheet: &Sheet) -> bool {
    sheet.typ == SheetType::WorkSheet && sheet.visible == SheetVisible::Visible
}

#[derive(Clone, Copy, Default)]
pub(super) struct CellStyle {
    pub look: Look,
    pub format: NumberFormat,
}

/// Part of a string, with its font. What that leaves open is as the cell has it.
pub(super) type Run = (Look, String);

/// How a sheet differs on the screen from its values.
#[derive(Default)]
pub(super) struct Overlay {
    pub view: SheetView,
    /// What is left of each cell that is hidden or struck out, wholly or in part.
    pub remains: HashMap<(u32, u32), Box<str>>,
    pub forms: HashMap<(u32, u32), Form>,
}

impl Overlay {
    /// Notes what the style leaves of a cell. Only a string with fonts of its own has runs.
    pub(super) fn apply(
        &mut self,
        at: (u32, u32),
        style: CellStyle,
        is_text: bool,
        runs: &[Run],
        workbook: &mut Workbook,
    ) -> Result<(), Error> {
        if let Some(form) = style.format.form.filter(|_| !is_text) {
            self.forms.insert(at, form);
            workbook.charge(size_of::<((u32, u32), Form)>() as u64)?;
        }
        let cell =
            Look { colour: style.format.colour(is_text).or(style.look.colour), ..style.look };
        if style.format.hides(is_text) || runs.is_empty() && !cell.counts() {
            return self.replace(at, "", workbook);
        } else if runs.is_empty() {
            return if cell.blends_in() { workbook.blend(at, "") } else { Ok(()) };
        }
        let (mut kept, mut seen) = (String::new(), String::new());
        for (font, text) in runs {
            workbook.charge(text.len() as u64)?;
            let look = font.over(cell);
            if look.counts() {
                kept.push_str(text);
                seen.push_str(&look.seen(text));
            }
        }
        if seen != kept {
            workbook.blend(at, &seen)?;
        }
        if runs.iter().all(|(font, _)| font.over(cell).counts()) {
            Ok(())
        } else {
            self.replace(at, &kept, workbook)
        }
    }

    pub(super) fn replace(
        &mut self,
        at: (u32, u32),
        text: &str,
        workbook: &mut Workbook,
    ) -> Result<(), Error> {
        self.remains.insert(at, text.into());
        workbook.charge((text.len() + size_of::<((u32, u32), Box<str>)>()) as u64)
    }

    pub(super) fn set(
        &self,
        (row, column): (u32, u32),
        value: &Data,
        workbook: &mut Workbook,
    ) -> Result<(), Error> {
        match (self.remains.get(&(row, column)), value) {
            (Some(text), _) => workbook.set(row, column, text),
            // A date's serial number must not pass for a cell's number.
            (_, Data::DateTime(date)) => {
                let (year, month, day, hour, minute, second, _) = date.to_ymd_hms_milli();
                let time = format!(" {hour:02}:{minute:02}:{second:02}");
                let time = if date.as_f64().fract() == 0.0 { "" } else { &time };
                workbook.format((row, column), &format!("{year}-{month:02}-{day:02}{time}"))?;
                workbook.set(row, column, "date")
            }
            // Only 15 digits are kept. Written out, the lost ones would pass for blanks.
            (_, Data::Float(number)) if number.abs() >= 1e15 => {
                workbook.set(row, column, &format!("{number:e}"))
            }
            _ => {
                let form = self.forms.get(&(row, column));
                if let Some(shown) = form.and_then(|form| form.show(value.as_f64()?)) {
                    workbook.format((row, column), &shown)?;
                }
                workbook.set(row, column, &value.to_string())
            }
        }
    }
}
