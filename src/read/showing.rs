//! A student's file as a person would see it, to set beside what was read from it.

use super::Turn;
use super::paper::upright;
use crate::unpack::pdf::{OpenPdf, Pdf};
use crate::unpack::{
    self, Allowance, Binary, Bytes, Container, Content, Error, Unpacker, decode, hold,
};

pub(crate) enum Likeness {
    Text(String),
    /// In a format that browsers draw.
    Picture(Vec<u8>),
}

/// The bytes of the file at this path inside any depth of archives. An empty path is the whole.
pub(crate) fn file_inside(bytes: Vec<u8>, path: &str) -> Option<Vec<u8>> {
    if path.is_empty() {
        return Some(bytes);
    }
    let opened = unpack::open(Bytes::in_memory(bytes), None, Allowance::OUTERMOST);
    let Ok(Content::Archive(mut archive)) = opened else { return None };
    let is_on_the_way = |name: &str| {
        path.strip_prefix(name).is_some_and(|rest| rest.is_empty() || rest.starts_with('/'))
    };
    archive.budget(is_on_the_way).ok()?;
    let (member, mut unpacker) = (archive.find(is_on_the_way)?, Unpacker::default());
    let inner = unpacker.unpack(&archive, member).and_then(|it| it.into_whole(Container::ZipEntry));
    file_inside(
        inner.ok()?.into_owned(),
        path[archive.name(member).len()..].trim_start_matches('/'),
    )
}

/// `page` counts from 1. There is none for a file that only another program can show.
pub(crate) fn likeness(
    name: &str,
    bytes: &[u8],
    page: u64,
    turn: Option<Turn>,
) -> Result<Option<Likeness>, Error> {
    Ok(match unpack::open(Bytes::whole(bytes), Some(name), Allowance::OUTERMOST)? {
        Content::Text(text) => Some(Likeness::Text(decode(&text).into_owned())),
        Content::Document(document) => Some(Likeness::Text(document.as_text())),
        Content::Paper(photo, Binary::Image(_)) => {
            let bytes = photo.into_whole(Container::Picture)?;
            // With no grid to go by, the browser turns it as the camera says.
            Some(Likeness::Picture(match turn {
                Some(turn) => upright(&unpack::photo::decode(&bytes)?, turn),
                None => bytes.into_owned(),
            }))
        }
        Content::Paper(bytes, _) => {
            let pdf = Pdf::open(hold(bytes, None)?)?;
            let index = (page as usize).clamp(1, pdf.page_count()) - 1;
            Some(Likeness::Picture(upright(&pdf.page(index)?.photo, turn.unwrap_or_default())))
        }
        Content::Archive(_) | Content::LongText(_) => None,
    })
}
