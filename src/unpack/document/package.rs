//! Office and OpenDocument files, which are zips of parts.

use super::{Document, docx, excel, links, open_document, pictures, xml};
use crate::unpack::archive::Archive;
use crate::unpack::{Container, Error, MAX_WHOLE_BYTES, surviving_panics};

/// Reads a zip that is an Office or OpenDocument file. `None` means that it is just a zip.
pub(crate) fn read(archive: &Archive) -> Option<Result<Document, Error>> {
    let part = |name: &str| archive.find(|found| found == name);
    let is_office = part("[Content_Types].xml").is_some();
    let word_part =
        archive.find(|name| name.starts_with("word/document") && name.ends_with(".xml"));
    let open_part = part("content.xml").filter(|_| part("mimetype").is_some());
    let is_excel = part("xl/workbook.xml").is_some();
    if !is_office && !is_excel && word_part.is_none() && open_part.is_none() {
        return None;
    }
    Some(surviving_panics(Container::Document, || {
        require_within_limits(archive)?;
        let mut document = match (word_part, open_part) {
            (Some(part), _) => {
                docx::read(xml::part(archive, part)?, xml::part_named(archive, "word/styles.xml")?)?
            }
            (_, Some(part)) => open_document::read(
                xml::part(archive, part)?,
                xml::part_named(archive, "styles.xml")?,
            )?,
            _ if is_excel => excel::read_xlsx(archive)?,
            _ => return Err(Error::UnsupportedOffice),
        };
        document.pictures = pictures::outside_margins(archive)?;
        document.has_picture |= !document.pictures.is_empty();
        document.link_targets.extend(links::targets(archive)?.into_iter().map(|it| it + "\n"));
        Ok(document)
    }))
}

fn require_within_limits(archive: &Archive) -> Result<(), Error> {
    match archive.total_cost() {
        size if size > MAX_WHOLE_BYTES => Err(Error::TooLarge(Container::Document)),
        size if size > archive.allowance.bytes => Err(Error::OverBudget),
        _ => archive.damage.clone().map_or(Ok(()), Err),
    }
}
