//! One XML part of a package, as a stream of tags and text.

use std::io::{BufRead, BufReader};
use std::str::FromStr;

use quick_xml::events::{BytesStart, Event};

use crate::unpack::archive::{Archive, Entry};
use crate::unpack::{Container, Damage, Error, inflate};

/// Each open tag is remembered, so nesting costs memory.
const MAX_DEPTH: usize = 1_000;

pub(super) enum Node<'a> {
    Open(&'a str, &'a BytesStart<'a>),
    Close(&'a str),
    Text(&'a str),
}

pub(super) fn part(archive: &Archive, entry: &Entry) -> Result<impl BufRead + use<>, Error> {
    inflate::stream(archive, entry).map(BufReader::new)
}

/// A part that a package need not have. It is then empty.
pub(super) fn part_named(archive: &Archive, name: &str) -> Result<Box<dyn BufRead>, Error> {
    Ok(match archive.find(|found| found.eq_ignore_ascii_case(name)) {
        Some(entry) => Box::new(part(archive, entry)?),
        None => Box::new(std::io::empty()),
    })
}

/// Tags are given by their local names. Those in `skipped` are left out with all they hold.
pub(super) fn walk(
    xml: impl BufRead,
    skipped: &[&str],
    mut visit: impl FnMut(Node) -> Result<(), Error>,
) -> Result<(), Error> {
    let damaged = |cause: &dyn std::fmt::Display| Container::Document.rejected(cause);
    let mut reader = quick_xml::Reader::from_reader(xml);
    reader.config_mut().expand_empty_elements = true;
    let (mut buffer, mut depth, mut skipped_depth) = (Vec::new(), 0, 0);
    loop {
        buffer.clear();
        match reader.read_event_into(&mut buffer).map_err(|error| damaged(&error))? {
            Event::Start(_) if depth == MAX_DEPTH => {
                return Err(Container::Document.damaged(Damage::NestsTooDeeply));
            }
            Event::Start(tag) => {
                depth += 1;
                let name = tag.local_name().into_inner();
                if skipped_depth > 0 || skipped.contains(&name) {
                    skipped_depth += 1;
                } else {
                    visit(Node::Open(name, &tag))?;
                }
            }
            Event::End(tag) => {
                depth -= 1;
                match skipped_depth {
                    0 => visit(Node::Close(tag.local_name().into_inner()))?,
                    _ => skipped_depth -= 1,
                }
            }
            Event::Eof if depth > 0 => return Err(Container::Document.damaged(Damage::CutShort)),
            Event::Eof => return Ok(()),
            _ if skipped_depth > 0 => {}
            Event::Text(text) => visit(Node::Text(&text))?,
            Event::CData(text) => visit(Node::Text(&text))?,
            Event::GeneralRef(name) => {
                let escaped = format!("&{};", &*name);
                visit(Node::Text(
                    &quick_xml::escape::unescape(&escaped).map_err(|e| damaged(&e))?,
                ))?;
            }
            _ => {}
        }
    }
}

pub(super) fn attribute(tag: &BytesStart, local_name: &str) -> Option<String> {
    let mut attributes = tag.attributes();
    let mut attributes = attributes.with_checks(false).map_while(Result::ok);
    let found = attributes.find(|found| found.key.local_name().into_inner() == local_name)?;
    Some(quick_xml::escape::unescape(&found.value).as_deref().unwrap_or(&found.value).to_owned())
}

pub(super) fn number<T: FromStr>(tag: &BytesStart, local_name: &str) -> Option<T> {
    attribute(tag, local_name)?.parse().ok()
}

pub(super) fn has(tag: &BytesStart, local_name: &str, value: &str) -> bool {
    attribute(tag, local_name).is_some_and(|found| found == value)
}

pub(super) fn is_set(tag: &BytesStart, local_name: &str) -> bool {
    matches!(attribute(tag, local_name).as_deref(), Some("1" | "true" | "on"))
}

/// For a switch such as `<strike/>`, which is on unless it says otherwise.
pub(super) fn is_on(tag: &BytesStart) -> bool {
    !matches!(attribute(tag, "val").as_deref(), Some("0" | "false" | "off"))
}
