//! Reading one file, whatever it turns out to hold.

use std::fs::File;
use std::io::{self, Cursor, Read, Seek};

use super::stream::{Stream, read_some};
use super::worker::{Task, Worker};
use super::{Collector, Event};
use crate::read::{self, FaultKind, Reader};
use crate::text::has_extension;
use crate::unpack::archive::{Allowance, Archive};
use crate::unpack::content::{Content, sniff};
use crate::unpack::document::{self, Document, Passage};
use crate::unpack::{Container, Damage, Error, read_whole, surviving_panics};

/// Text up to this size is read in one go; anything longer is streamed.
const SMALL_FILE_BYTES: usize = 64 << 10;
/// Enough of a stream to tell what it is, yet little enough not to wait on a slow writer.
const SIGNATURE_BYTES: usize = 16;

/// How a file came to be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Origin {
    Named,
    Listed,
    /// In a folder or an archive.
    Found,
}

#[derive(Clone, Copy)]
pub(super) struct Source<'a> {
    pub name: &'a str,
    pub origin: Origin,
    /// How much of the name is the argument that led here; `None` if all of it is.
    pub argument_length: Option<usize>,
}

/// A document that is partly read.
pub(super) struct OpenDocument {
    name: String,
    reader: Reader,
    /// The last is the one being read.
    passages: Vec<Passage>,
    bytes_read: usize,
    has_picture: bool,
}

impl<C: Collector> Worker<'_, C> {
    pub(super) fn read_file(&mut self, source: Source, mut file: File) -> io::Result<()> {
        self.with_buffer(|worker, buffer| {
            // A short read of a regular file is its end. Asking again would cost a tenth more.
            let count = read_some(&mut file, &mut buffer[..SMALL_FILE_BYTES])?;
            let head = &buffer[..count];
            let is_plainly_a_grid = matches!(head, [b'0'..=b'9', b',', b'0'..=b'9', b',', ..]);
            if !is_plainly_a_grid && worker.settings.own_files.is_redirect(&file) {
                return Ok(());
            }
            if count < SMALL_FILE_BYTES {
                worker.read_bytes(source, head, Allowance::OUTERMOST);
                return Ok(());
            }
            match worker.content_of(source, head) {
                None => {}
                Some(Content::Text) => worker.start_stream(Stream::of_file(source.name, file)?),
                Some(Content::Zip) => worker.read_zip(source, || Archive::in_file(file)),
                Some(_) => {
                    file.rewind()?;
                    worker.read_from(source, head, Box::new(file), Allowance::OUTERMOST);
                }
            }
            Ok(())
        })
    }

    /// Reads what cannot be read twice: a pipe, or a large entry of an archive.
    pub(super) fn read_stream(
        &mut self,
        source: Source,
        mut stream: Box<dyn Read + Send>,
        allowance: Allowance,
    ) {
        let (mut head, mut count) = (vec![0; SMALL_FILE_BYTES], 0);
        while count < SIGNATURE_BYTES {
            match read_some(&mut stream, &mut head[count..]) {
                Ok(0) => return self.read_bytes(source, &head[..count], allowance),
                Ok(more) => count += more,
                Err(error) => return self.fail(source.name, error),
            }
        }
        head.truncate(count);
        self.read_from(source, &head, Box::new(Cursor::new(head.clone()).chain(stream)), allowance);
    }

    /// `all` starts with `head`.
    fn read_from(
        &mut self,
        source: Source,
        head: &[u8],
        all: Box<dyn Read + Send>,
        allowance: Allowance,
    ) {
        let name = source.name;
        match self.content_of(source, head) {
            None => {}
            Some(Content::Text) => self.start_stream(Stream::of_reader(name, all)),
            Some(Content::Utf16Text) => {
                let text = encoding_rs_io::DecodeReaderBytes::new(all);
                self.start_stream(Stream::of_reader(name, Box::new(text)));
            }
            Some(Content::Zip) => self.read_zip(source, || {
                Archive::in_memory(read_whole(all, Container::StreamedZip)?, allowance)
            }),
            Some(Content::Other(binary)) => self.fail(name, Error::NotText(binary)),
            Some(_) => match read_whole(all, Container::Document) {
                Ok(bytes) => self.read_bytes(source, &bytes, allowance),
                Err(fault) => self.fail(name, fault),
            },
        }
    }

    pub(super) fn read_bytes(&mut self, source: Source, bytes: &[u8], allowance: Allowance) {
        let Some(content) = self.content_of(source, bytes) else { return };
        let document = match content {
            Content::Text | Content::Utf16Text => match self.collector().unwrap(source.name, bytes)
            {
                Some(document) => Ok(document),
                None if bytes.len() < SMALL_FILE_BYTES => {
                    return self.read_text(source.name, bytes);
                }
                None => Ok(Document::from_text(read::decode(bytes).into_owned())),
            },
            Content::Zip => {
                return self.read_zip(source, || Archive::in_memory(bytes.to_vec(), allowance));
            }
            Content::OldOffice => document::from_old_office(bytes),
            Content::RichText => Ok(document::from_rtf(bytes)),
            Content::Html => Ok(document::from_html(&read::decode(bytes))),
            Content::Other(binary) => Err(Error::NotText(binary)),
        };
        self.open_document(source.name, document);
    }

    /// What the file holds, or `None` if it is to be passed over.
    fn content_of(&mut self, source: Source, head: &[u8]) -> Option<Content> {
        if source.origin == Origin::Found && (self.settings.is_report)(head) {
            self.event(source.name, Event::EarlierReport);
            return None;
        }
        let reads_html = self.settings.reads_html;
        Some(match sniff(head) {
            Content::Html if !reads_html => Content::Text,
            Content::Text if reads_html && has_extension(source.name, &["html", "htm"]) => {
                Content::Html
            }
            Content::Other(_) if is_named_as_zip(source.name) => {
                self.fail(source.name, not_a_zip());
                return None;
            }
            content => content,
        })
    }

    fn read_text(&mut self, name: &str, bytes: &[u8]) {
        let mut reader = Reader::new(self.settings.shape);
        reader.feed(read::decode(bytes).as_bytes(), true);
        let (answers, passed_over) = reader.finish();
        let has_no_grid = answers[0].grid().is_err_and(|fault| fault.kind() == FaultKind::NoGrid);
        if has_no_grid && is_named_as_zip(name) {
            return self.fail(name, not_a_zip());
        }
        self.finish_file(name, (answers, passed_over));
    }

    fn read_zip(&mut self, source: Source, open: impl FnOnce() -> Result<Archive, Error>) {
        let result = surviving_panics(Container::Zip, open).and_then(|archive| {
            match document::from_package(&archive) {
                Some(document) => self.open_document(source.name, document),
                None => self.open_archive(source, archive)?,
            }
            Ok(())
        });
        result.unwrap_or_else(|fault| self.fail(source.name, fault));
    }

    fn open_document(&mut self, name: &str, document: Result<Document, Error>) {
        let Document { mut passages, has_picture } = match document {
            Ok(document) => document,
            Err(fault) => return self.fail(name, fault),
        };
        if has_picture {
            self.event(name, Event::HasPicture);
        }
        passages.reverse();
        let (name, reader) = (name.to_owned(), Reader::new(self.settings.shape));
        let document = OpenDocument { name, reader, passages, bytes_read: 0, has_picture };
        self.read_document(Box::new(document));
    }

    pub(super) fn read_document(&mut self, mut open: Box<OpenDocument>) {
        while let Some(passage) = open.passages.last() {
            if open.bytes_read == 0 {
                open.reader.go_to_line(passage.first_line);
            }
            let rest = &passage.text.as_bytes()[open.bytes_read..];
            let piece = &rest[..rest.len().min(SMALL_FILE_BYTES)];
            open.reader.feed(piece, piece.len() == rest.len());
            open.bytes_read += piece.len();
            if piece.len() == rest.len() {
                open.passages.pop();
                open.bytes_read = 0;
            }
            self.give(&open.name, open.reader.take_finished());
            if self.should_yield() {
                return self.defer(Task::Document(open));
            }
        }
        let (mut answers, passed_over) = open.reader.finish();
        if let Err(fault) = &mut answers[0].grid
            && fault.kind() == FaultKind::NoGrid
            && open.has_picture
        {
            *fault = read::Cause::OnlyPicture.fault();
        }
        self.finish_file(&open.name, (answers, passed_over));
    }
}

fn is_named_as_zip(name: &str) -> bool {
    has_extension(name, &["zip", "xlsx", "ods", "docx"])
}

fn not_a_zip() -> Error {
    Container::File.damaged(Damage::NotAsNamed)
}
