//! The pictures in a package that may be the answer. A logo in a header is none.

use std::collections::HashSet;

use super::xml::{self, Node};
use crate::text::file_name;
use crate::unpack::archive::Archive;
use crate::unpack::{Container, Error, read_whole};

/// An embedded sheet or equation is shown as a picture, and may be the answer just as well.
const FOLDERS: [&str; 5] = ["media", "embeddings", "ink", "Pictures", "ObjectReplacements"];
/// How the names start of the parts that say what headers, footers, bullets and themes show.
const MARGIN_PARTS: [&str; 6] = [
    "word/_rels/header",
    "word/_rels/footer",
    "word/_rels/numbering",
    "word/theme/_rels/",
    "xl/drawings/_rels/vmlDrawing",
    "styles.xml",
];

/// A picture that the body shows too is for the body's reader to find.
pub(super) fn outside_margins(archive: &Archive) -> Result<Vec<Vec<u8>>, Error> {
    let is_picture = |name: &&str| {
        name.rsplit_once('/').is_some_and(|(folder, own_name)| {
            !own_name.is_empty() && FOLDERS.contains(&file_name(folder))
        })
    };
    let names = archive.entries.iter().map(|entry| archive.name(entry));
    let mut pictures: HashSet<&str> = names.filter(is_picture).map(file_name).collect();
    for entry in &archive.entries {
        let is_margin = MARGIN_PARTS.iter().any(|start| archive.name(entry).starts_with(start));
        if is_margin && !pictures.is_empty() {
            xml::walk(xml::part(archive, entry)?, &[], |node| {
                if let Node::Open(_, tag) = node
                    && let Some(target) =
                        xml::attribute(tag, "Target").or(xml::attribute(tag, "href"))
                {
                    pictures.remove(file_name(&target));
                }
                Ok(())
            })?;
        }
    }
    let is_wanted = |name: &str| is_picture(&name) && pictures.contains(file_name(name));
    let wanted = archive.entries.iter().filter(|entry| is_wanted(archive.name(entry)));
    // One that is damaged is still a picture that could not be read.
    let bytes = |entry| read_whole(xml::part(archive, entry)?, Container::Document);
    Ok(wanted.map(|entry| bytes(entry).unwrap_or_default()).collect())
}
