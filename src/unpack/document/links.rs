//! Where the links of an Office file lead. Their words, such as "here", do not say.

use super::xml::{self, Node};
use crate::unpack::Error;
use crate::unpack::archive::Archive;

/// They are listed beside the part that has them.
pub(super) fn targets(archive: &Archive) -> Result<Vec<String>, Error> {
    let mut targets = Vec::new();
    for entry in archive.entries.iter().filter(|entry| archive.name(entry).ends_with(".xml.rels")) {
        xml::walk(xml::part(archive, entry)?, &[], |node| {
            if let Node::Open(_, tag) = node
                && xml::attribute(tag, "Type").is_some_and(|kind| kind.ends_with("/hyperlink"))
            {
                targets.extend(xml::attribute(tag, "Target"));
            }
            Ok(())
        })?;
    }
    Ok(targets)
}
