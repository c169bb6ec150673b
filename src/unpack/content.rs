//! The one place where bytes are told apart and decoded. What they are decides how, never how many
//! there are or how they arrived.

use std::borrow::Cow;
use std::io::Read;

use super::bytes::read_head;
use super::document::{self, Document, receipt};
use super::gzip::{Gunzipped, without_gz};
use super::signature::{Signature, sniff};
use super::{
    Allowance, Archive, Binary, Bytes, Container, Error, HEAD_BYTES, Source, decode, read_whole,
    surviving_panics, tarball, zip,
};
use crate::text::has_extension;

pub(crate) enum Content<'a> {
    /// All in hand, for [`decode`].
    Text(Cow<'a, [u8]>),
    /// UTF-8 of any length.
    LongText(Source),
    Document(Document),
    Archive(Box<Archive>),
    /// A PDF or a photo, still to be opened.
    Paper(Bytes<'a>, Binary),
}

/// `page_name` is the file's name where an LMS's pages are read as they are shown, not as text.
pub(crate) fn open<'a>(
    bytes: Bytes<'a>,
    page_name: Option<&str>,
    allowance: Allowance,
) -> Result<Content<'a>, Error> {
    let is_named_as_html = page_name.is_some_and(|name| has_extension(name, &["html", "htm"]));
    let signature = match sniff(bytes.head()) {
        Signature::Html if page_name.is_none() => Signature::Text,
        Signature::Text if is_named_as_html => Signature::Html,
        signature => signature,
    };
    let whole = |bytes: Bytes<'a>| bytes.into_whole(Container::Document);
    Ok(match signature {
        Signature::Text | Signature::Utf16Text if page_name.is_some_and(receipt::is_named) => {
            let text = whole(bytes)?;
            receipt::read(&decode(&text)).map_or(Content::Text(text), Content::Document)
        }
        Signature::Text | Signature::Utf16Text => text(bytes, signature),
        Signature::Html => Content::Document(document::from_html(&decode(&whole(bytes)?))?),
        Signature::RichText => Content::Document(document::from_rtf(&whole(bytes)?)?),
        Signature::OldOffice => Content::Document(document::from_old_office(&whole(bytes)?)?),
        Signature::Zip => open_zip(bytes, allowance)?,
        Signature::Gzip => open_gzip(bytes, page_name.map(without_gz), allowance)?,
        Signature::Tar => open_tar(bytes, allowance)?,
        Signature::Other(binary) if binary.is_paper() => Content::Paper(bytes, binary),
        Signature::Other(binary) => return Err(Error::NotText(binary)),
    })
}

fn text(bytes: Bytes, signature: Signature) -> Content {
    match bytes.source {
        None => Content::Text(bytes.head),
        Some(source) if signature == Signature::Utf16Text => {
            let decoded = encoding_rs_io::DecodeReaderBytes::new(source.into_stream());
            Content::LongText(Source::Streamed(Box::new(decoded)))
        }
        Some(source) => Content::LongText(source),
    }
}

fn open_zip(bytes: Bytes, allowance: Allowance) -> Result<Content, Error> {
    let store = match bytes.source {
        Some(Source::Stored(store)) => store,
        _ => bytes.into_whole(Container::StreamedZip)?.into_owned().into(),
    };
    let archive = surviving_panics(Container::Zip, || zip::open(store, allowance))?;
    match document::from_package(&archive) {
        Some(document) => document.map(Content::Document),
        None => Ok(Content::Archive(Box::new(archive))),
    }
}

fn open_tar(bytes: Bytes, allowance: Allowance) -> Result<Content, Error> {
    let archive = surviving_panics(Container::Tar, || match bytes.into_source() {
        Source::Stored(store) => Ok(tarball::open_stored(store, allowance)),
        stream => Ok(tarball::open_streamed(stream.into_stream(), allowance)),
    })?;
    Ok(Content::Archive(Box::new(archive)))
}

/// A gzip file stands for what it holds. It counts as an archive, and with its tar as one.
fn open_gzip<'a>(
    bytes: Bytes,
    page_name: Option<&str>,
    allowance: Allowance,
) -> Result<Content<'a>, Error> {
    let may_stream = bytes.source.is_some();
    let mut rest = Gunzipped::new(bytes.into_source().into_stream(), allowance)?;
    let (head, failure) = read_head(&mut rest);
    let has_more = head.len() == HEAD_BYTES || failure.is_some();
    match sniff(&head) {
        Signature::Tar => {
            let archive = surviving_panics(Container::Tar, || tarball::open_gzipped(&head, rest))?;
            Ok(Content::Archive(Box::new(archive)))
        }
        Signature::Other(binary) if !binary.is_paper() => {
            Err(failure.unwrap_or(Error::NotText(binary)))
        }
        Signature::Text | Signature::Utf16Text | Signature::Html if has_more && may_stream => {
            open(Bytes::resumed(head, Box::new(rest)), page_name, allowance)
        }
        _ => {
            let whole = read_whole(head.chain(&mut rest), Container::Gzip)?;
            let left = rest.allowance_left();
            open(Bytes::whole(whole), page_name, left.inside(left.bytes))
        }
    }
}
