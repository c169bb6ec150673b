//! The format of Excel 2007 and later.

use std::io::{self, Cursor};

use calamine::{Reader, Xlsx};
use rawzip::RangeReader;

use super::values::{damaged, is_shown};
use super::xlsx_view::Package;
use crate::unpack::archive::Archive;
use crate::unpack::document::Document;
use crate::unpack::document::sheet::Workbook;
use crate::unpack::{Container, Error, inflate, read_whole};

pub(crate) fn read(archive: &Archive) -> Result<Document, Error> {
    // calamine unpacks the parts itself, with no limit: see first that they keep their sizes.
    for entry in &archive.entries {
        io::copy(&mut inflate::stream(archive, entry)?, &mut io::sink())?;
    }
    let bytes = read_whole(
        RangeReader::new(archive.storage.get_ref(), 0..archive.size),
        Container::Spreadsheet,
    )?;
    let mut file = Xlsx::new(Cursor::new(bytes)).map_err(damaged)?;
    let mut package = Package::open(archive)?;
    let mut workbook = Workbook::default();
    for sheet in file.sheets_metadata().to_vec().into_iter().filter(is_shown) {
        let overlay = package.overlay(&sheet.name, &mut workbook)?;
        let mut cells = file.worksheet_cells_reader(&sheet.name).map_err(damaged)?;
        while let Some(cell) = cells.next_cell().map_err(damaged)? {
            overlay.set(cell.get_position(), &cell.get_value().clone().into(), &mut workbook)?;
        }
        workbook.end_sheet(&sheet.name, overlay.view)?;
    }
    Ok(workbook.finish())
}
