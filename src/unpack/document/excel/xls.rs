//! The format of Excel 97 to 2003.

use std::io::{Cursor, Read};

use calamine::{Data, Reader, Xls};

use super::values::{damaged, is_shown};
use super::xls_view::{Globals, dense_cells};
use crate::unpack::document::Document;
use crate::unpack::document::sheet::Workbook;
use crate::unpack::{Container, Error, MAX_WHOLE_BYTES, surviving_panics};

pub(crate) fn read(bytes: &[u8]) -> Result<Document, Error> {
    surviving_panics(Container::Spreadsheet, || read_unguarded(bytes))
}

fn read_unguarded(bytes: &[u8]) -> Result<Document, Error> {
    let stream = workbook_stream(bytes)?;
    if dense_cells(&stream) * size_of::<Data>() as u64 > MAX_WHOLE_BYTES {
        return Err(Error::TooLarge(Container::Spreadsheet));
    }
    let mut file = Xls::new(Cursor::new(bytes)).map_err(damaged)?;
    let globals = Globals::read(&stream)?;
    let mut workbook = Workbook::default();
    for (index, sheet) in file.sheets_metadata().to_vec().into_iter().enumerate() {
        if is_shown(&sheet) {
            let overlay = globals.overlay(index, &stream, &mut workbook)?;
            let cells = file.worksheet_range(&sheet.name).map_err(damaged)?;
            let (top, left) = cells.start().unwrap_or_default();
            for (row, column, value) in cells.used_cells() {
                overlay.set((top + row as u32, left + column as u32), value, &mut workbook)?;
            }
            workbook.end_sheet(&sheet.name, overlay.view)?;
        }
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
