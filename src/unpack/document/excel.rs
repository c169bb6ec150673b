//! Excel workbooks, through calamine.

use std::io::{self, Cursor, Read};

use calamine::{Data, Reader, SheetType, Xls, Xlsx};
use rawzip::RangeReader;

use super::Document;
use super::sheet::Workbook;
use crate::unpack::archive::Archive;
use crate::unpack::{Container, Error, MAX_WHOLE_BYTES, inflate, read_whole, surviving_panics};

fn damaged(cause: impl std::fmt::Display) -> Error {
    Container::Spreadsheet.rejected(cause)
}

fn text_of(value: &Data) -> String {
    match value {
        // A date's serial number must not pass for a cell's number.
        Data::DateTime(_) => "date".to_owned(),
        // Only 15 digits are kept. Written out, the lost ones would pass for blanks.
        Data::Float(number) if number.abs() >= 1e15 => format!("{number:e}"),
        _ => value.to_string(),
    }
}

pub(super) fn read_xlsx(archive: &Archive) -> Result<Document, Error> {
    // calamine unpacks the parts itself, with no limit: see first that they keep their sizes.
    for entry in &archive.entries {
        io::copy(&mut inflate::stream(archive, entry)?, &mut io::sink())?;
    }
    let bytes = read_whole(
        RangeReader::new(archive.zip.get_ref(), 0..archive.size),
        Container::Spreadsheet,
    )?;
    let mut file = Xlsx::new(Cursor::new(bytes)).map_err(damaged)?;
    let mut workbook = Workbook::default();
    for sheet in file.sheets_metadata().to_vec() {
        if sheet.typ == SheetType::WorkSheet {
            let mut cells = file.worksheet_cells_reader(&sheet.name).map_err(damaged)?;
            while let Some(cell) = cells.next_cell().map_err(damaged)? {
                let (row, column) = cell.get_position();
                workbook.set(row, column, &text_of(&cell.get_value().clone().into()))?;
            }
            workbook.end_sheet()?;
        }
    }
    Ok(workbook.finish())
}

pub(crate) fn read_xls(bytes: &[u8]) -> Result<Document, Error> {
    surviving_panics(Container::Spreadsheet, || read_xls_unguarded(bytes))
}

fn read_xls_unguarded(bytes: &[u8]) -> Result<Document, Error> {
    let records = workbook_stream(bytes)?;
    if dense_cells(&records) * size_of::<Data>() as u64 > MAX_WHOLE_BYTES {
        return Err(Error::TooLarge(Container::Spreadsheet));
    }
    let mut file = Xls::new(Cursor::new(bytes)).map_err(damaged)?;
    let mut workbook = Workbook::default();
    for name in file.sheet_names() {
        let cells = file.worksheet_range(&name).map_err(damaged)?;
        let (top, left) = cells.start().unwrap_or_default();
        for (row, column, value) in cells.used_cells() {
            workbook.set(top + row as u32, left + column as u32, &text_of(value))?;
        }
        workbook.end_sheet()?;
    }
    Ok(workbook.finish())
}

fn workbook_stream(bytes: &[u8]) -> Result<Vec<u8>, Error> {
    let mut container = cfb::CompoundFile::open(Cursor::new(bytes)).map_err(damaged)?;
    if container.exists("EncryptedPackage") {
        return Err(Error::EncryptedDocument);
    }
    let name = ["Workbook", "Book"].into_iter().find(|name| container.exists(name));
    let stream = container.open_stream(name.ok_or(Error::UnsupportedOffice)?).map_err(damaged)?;
    let mut records = Vec::new();
    stream.take(bytes.len() as u64).read_to_end(&mut records).map_err(damaged)?;
    Ok(records)
}

/// How many cells calamine will allocate: for each sheet, the whole rectangle around its values.
fn dense_cells(mut records: &[u8]) -> u64 {
    /// Formula, MulRk, RString, LabelSst, Number, Label, BoolErr and RK, in [MS-XLS].
    const CELL_RECORDS: [u16; 8] = [0x6, 0xBD, 0xD6, 0xFD, 0x203, 0x204, 0x205, 0x27E];
    const MANY_NUMBERS: u16 = 0xBD;
    const END_OF_SHEET: u16 = 0xA;
    let word = |bytes: &[u8], at: usize| Some(u16::from_le_bytes(*bytes.get(at..)?.first_chunk()?));

    let (mut total, mut rows, mut columns) = (0, 0, 0);
    while let (Some(kind), Some(length)) = (word(records, 0), word(records, 2)) {
        if CELL_RECORDS.contains(&kind)
            && let (Some(row), Some(column)) = (word(records, 4), word(records, 6))
        {
            let width = if kind == MANY_NUMBERS { u64::from(length) / 6 } else { 1 };
            rows = rows.max(u64::from(row) + 1);
            columns = columns.max(u64::from(column) + width);
        } else if kind == END_OF_SHEET {
            total += std::mem::take(&mut rows) * std::mem::take(&mut columns);
        }
        records = records.get(4 + usize::from(length)..).unwrap_or_default();
    }
    total + rows * columns
}
