//! What both of Excel's formats make of a cell.

use std::collections::{HashMap, HashSet};

use calamine::{Data, DataType, Sheet, SheetType, SheetVisible};

use super::number_format::{Form, NumberFormat};
use crate::unpack::document::look::Look;
use crate::unpack::document::merged::Merge;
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
    faint: HashSet<(u32, u32)>,
    /// It holds every cell that a conditional format may hide.
    faint_area: Option<Merge>,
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
        }
        workbook.charge(runs.iter().map(|(_, text)| text.len() as u64).sum())?;
        let kept = || runs.iter().filter(|(font, _)| font.over(cell).counts());
        if runs.is_empty() && cell.is_faint() || kept().any(|(font, _)| font.over(cell).is_faint())
        {
            self.faint.insert(at);
            workbook.charge(size_of::<(u32, u32)>() as u64)?;
        }
        if kept().filter(|(font, _)| font.is_off_the_line != Some(true)).count() == runs.len() {
            return Ok(());
        }
        self.replace(at, &String::from_iter(kept().map(|(font, text)| font.placed(text))), workbook)
    }

    pub(super) fn may_hide(&mut self, cells: Option<Merge>) {
        self.faint_area = self.faint_area.into_iter().chain(cells).reduce(Merge::with);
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
        at: (u32, u32),
        value: &Data,
        workbook: &mut Workbook,
    ) -> Result<(), Error> {
        let (text, shown) = match (self.remains.get(&at), value) {
            (Some(text), _) => (text.to_string(), None),
            // A date's serial number must not pass for a cell's number.
            (_, Data::DateTime(date)) => {
                let (year, month, day, hour, minute, second, _) = date.to_ymd_hms_milli();
                let time = format!(" {hour:02}:{minute:02}:{second:02}");
                let time = if date.as_f64().fract() == 0.0 { "" } else { &time };
                ("date".to_owned(), Some(format!("{year}-{month:02}-{day:02}{time}")))
            }
            // Only 15 digits are kept. Written out, the lost ones would pass for blanks.
            (_, Data::Float(number)) if number.abs() >= 1e15 => (format!("{number:e}"), None),
            _ => (value.to_string(), self.forms.get(&at).and_then(|it| it.show(value.as_f64()?))),
        };
        let is_faint = self.faint.contains(&at) || self.faint_area.is_some_and(|it| it.holds(at));
        workbook.set(at, &text, shown.as_deref(), is_faint)
    }
}
