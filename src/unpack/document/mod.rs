//! Spreadsheets and documents as lines of text. A table row is a line with tabs between cells.

pub(crate) mod docx;
mod excel;
mod flow;
mod html;
pub(crate) mod open_document;
mod rtf;
mod sheet;
mod xml;

use std::cell::Cell;
use std::panic::{self, AssertUnwindSafe};

use super::archive::{Archive, over_budget};
use super::{MAX_WHOLE_BYTES, too_large};
use crate::read::{Fault, FaultKind};

pub(crate) use html::read as from_html;
pub(crate) use rtf::read as from_rtf;

#[derive(Debug, Default)]
pub(crate) struct Document {
    pub passages: Vec<Passage>,
    /// A picture may be the answer, so its presence matters for grading.
    pub has_picture: bool,
}

/// Lines that follow each other. No grid runs from one passage into the next.
#[derive(Debug)]
pub(crate) struct Passage {
    pub first_line: u64,
    pub text: String,
}

impl Document {
    pub(crate) fn from_text(text: String) -> Document {
        let passage = Passage { first_line: 1, text };
        Document { passages: vec![passage], has_picture: false }
    }
}

/// Reads an `.xls` workbook.
pub(crate) fn from_old_office(bytes: &[u8]) -> Result<Document, Fault> {
    surviving_panics("spreadsheet", || excel::read_xls(bytes))
}

/// Reads a zip that is an Office or OpenDocument file. `None` means that it is just a zip.
pub(crate) fn from_package(archive: &Archive) -> Option<Result<Document, Fault>> {
    let part = |name: &str| archive.find(|found| found == name);
    let is_office = part("[Content_Types].xml").is_some();
    let word_part =
        archive.find(|name| name.starts_with("word/document") && name.ends_with(".xml"));
    let open_part = part("content.xml").filter(|_| part("mimetype").is_some());
    let is_excel = part("xl/workbook.xml").is_some();
    if !is_office && !is_excel && word_part.is_none() && open_part.is_none() {
        return None;
    }
    Some(surviving_panics("document", || {
        require_within_limits(archive)?;
        let mut document = match (word_part, open_part) {
            (Some(part), _) => docx::read(xml::part(archive, part)?)?,
            (_, Some(part)) => open_document::read(xml::part(archive, part)?)?,
            _ if is_excel => excel::read_xlsx(archive)?,
            _ => return Err(unsupported_office_file()),
        };
        let is_picture = |name: &str| {
            let folders = ["word/media/", "xl/media/", "Pictures/"];
            folders.iter().any(|folder| name.len() > folder.len() && name.starts_with(folder))
        };
        document.has_picture = archive.find(is_picture).is_some();
        Ok(document)
    }))
}

fn require_within_limits(archive: &Archive) -> Result<(), Fault> {
    match archive.total_cost() {
        size if size > MAX_WHOLE_BYTES => Err(too_large("document")),
        size if size > archive.allowance.bytes => Err(over_budget()),
        _ => archive.damage.clone().map_or(Ok(()), Err),
    }
}

fn unsupported_office_file() -> Fault {
    let message = "this kind of Office file cannot be read; save it as .docx, .xlsx or plain text";
    Fault::new(FaultKind::NotText, message)
}

thread_local! {
    static IS_GUARDED: Cell<bool> = const { Cell::new(false) };
}

/// Whether a panic on this thread would only cost one file its row, and so needs no backtrace.
pub(crate) fn panic_is_expected() -> bool {
    IS_GUARDED.get()
}

/// Turns a library's panic on a damaged file into that file's fault.
pub(crate) fn surviving_panics<T>(
    what: &str,
    read: impl FnOnce() -> Result<T, Fault>,
) -> Result<T, Fault> {
    let was_guarded = IS_GUARDED.replace(true);
    let result = panic::catch_unwind(AssertUnwindSafe(read));
    IS_GUARDED.set(was_guarded);
    result.unwrap_or_else(|_| Err(Fault::damaged(what, "its reader gave up")))
}

#[cfg(test)]
mod tests;
