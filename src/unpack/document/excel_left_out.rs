//! Stands in for `excel` in a build without that feature, so that a workbook is still reported.

use super::Document;
use crate::unpack::{Archive, Error};

pub(super) fn read_xlsx(_: &Archive) -> Result<Document, Error> {
    Err(Error::ExcelLeftOut)
}

pub(crate) fn read_xls(_: &[u8]) -> Result<Document, Error> {
    Err(Error::ExcelLeftOut)
}
