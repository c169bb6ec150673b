//! A photo or a PDF as [`Pages`].

use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, OnceLock};

use super::{page, picture};
use crate::read::originals::give_links;
use crate::read::own_report::OwnPdf;
use crate::read::{
    Cause, Event, Fault, Miss, Notation, OnPaper, PageKey, Pages, PassedOver, ReadPage, Reading,
    Sink, Sought, Spot, digest_of,
};
use crate::unpack::pdf::{OpenPdf, Pdf, PdfOpener};
use crate::unpack::{
    Binary, Bytes, Container, Damage, Error, Spill, hold, photo, surviving_panics,
};

pub(in crate::read) struct Wanted {
    pub notation: Notation,
    pub sought: Sought,
    /// It was only found in a folder, and is skipped if it has no grid.
    pub may_be_skipped: bool,
    /// Its links are then told of, and the codes on several pages say whether it is a pile.
    pub is_graded: bool,
}

struct File {
    name: String,
    wanted: Wanted,
    has_a_grid: OnceLock<bool>,
    body: Body,
    /// Only where pages are remembered.
    digest: Option<u64>,
    /// How many pages have given nothing.
    silent_pages: AtomicUsize,
}

enum Body {
    Photo(Vec<u8>),
    Pdf(Box<dyn OpenPdf>),
}

/// `None` is a key or feedback that this program wrote.
pub(in crate::read) fn open(
    name: &str,
    bytes: Bytes,
    kind: Binary,
    mut wanted: Wanted,
    spill: Option<Spill>,
    pdf_opener: Option<&dyn PdfOpener>,
) -> Result<Option<Arc<dyn Pages>>, Error> {
    let (mut digest, is_remembered) = (None, wanted.sought.memory.is_some());
    let body = match kind {
        Binary::Image(_) => {
            let photo = bytes.into_whole(Container::Picture)?.into_owned();
            digest = is_remembered.then(|| digest_of(&photo));
            Body::Photo(photo)
        }
        _ => {
            let pdf = match pdf_opener {
                Some(opener) => opener.open(bytes)?,
                None => {
                    let held = hold(bytes, spill)?;
                    digest = is_remembered.then(|| digest_of((*held).as_ref()));
                    Box::new(Pdf::open(held)?)
                }
            };
            if let Some(OwnPdf::Key | OwnPdf::Feedback) = OwnPdf::of(&pdf.metadata()) {
                return Ok(None);
            }
            wanted.sought.wants_codes |= wanted.is_graded && pdf.page_count() > 1;
            Body::Pdf(pdf)
        }
    };
    let (name, has_a_grid, silent_pages) = (name.to_owned(), OnceLock::new(), AtomicUsize::new(0));
    Ok(Some(Arc::new(File { name, wanted, has_a_grid, body, digest, silent_pages })))
}

/// For a picture in a document. There is no [`Miss`] for one that cannot be decoded.
pub(in crate::read) fn read_picture(
    bytes: &[u8],
    notation: Notation,
    sought: &Sought,
) -> Result<Vec<Reading>, Option<Miss>> {
    let key = sought.memory.is_some().then(|| (digest_of(bytes), None));
    let read = || Ok(picture::read(&photo::decode(bytes)?, notation, sought));
    remembering(sought, key, &mut String::new(), |_| {
        Ok(surviving_panics(Container::Picture, read).map_err(|_| None)??)
    })
}

/// `read` is called only for a page that is not remembered.
fn remembering<E>(
    sought: &Sought,
    key: Option<PageKey>,
    words: &mut String,
    read: impl FnOnce(&mut String) -> Result<Vec<Reading>, E>,
) -> Result<Vec<Reading>, E> {
    let Some((memory, key)) = sought.memory.as_ref().zip(key) else { return read(words) };
    let page = match memory.recall(key) {
        Some(page) => page,
        None => {
            let page = ReadPage { readings: read(words)?, words: words.clone() };
            memory.remember(key, &page);
            page
        }
    };
    *words = page.words;
    Ok(page.readings)
}

impl Pages for File {
    fn count(&self) -> usize {
        match &self.body {
            Body::Photo(_) => 1,
            Body::Pdf(pdf) => pdf.page_count(),
        }
    }

    fn read(&self, index: usize, sink: &mut dyn Sink) {
        let read = |index, words: &mut String| {
            let key = self.digest.map(|digest| (digest, Some(index)));
            remembering(&self.wanted.sought, key, words, |words| {
                surviving_panics(Container::Picture, || self.readings(index, words))
            })
        };
        let (is_known_to_have_none, mut words) =
            (self.has_a_grid.get() == Some(&false), String::new());
        let own = if is_known_to_have_none { Ok(Vec::new()) } else { read(index, &mut words) };
        if self.wanted.is_graded {
            give_links(&self.name, &words, sink);
        }
        // Beside a page with a grid, one that has only a picture is owed its fault.
        let mut others = (0..self.count()).filter(|&other| other != index);
        let has_a_grid = || others.any(|other| !has_no_grid(&read(other, &mut String::new())));
        if !self.wanted.may_be_skipped
            || !has_no_grid(&own)
            || *self.has_a_grid.get_or_init(has_a_grid)
        {
            self.give(index, own, sink);
        } else if index + 1 == self.count() {
            sink.event(&self.name, Event::Skipped);
        }
    }

    fn give_up(&self, index: usize, sink: &mut dyn Sink) {
        self.give(index, Err(Container::Picture.damaged(Damage::ReaderPanicked)), sink);
    }
}

impl File {
    fn give(&self, index: usize, read: Result<Vec<Reading>, Error>, sink: &mut dyn Sink) {
        let mut readings =
            read.unwrap_or_else(|error| vec![Reading::new(None, Err(Fault::unpacking(error)))]);
        if matches!(self.body, Body::Pdf(_)) {
            for reading in &mut readings {
                put_on_page(reading, index as u64 + 1, self.count() > 1);
            }
        }
        if readings.is_empty()
            && self.silent_pages.fetch_add(1, Ordering::Relaxed) + 1 == self.count()
        {
            readings.push(Reading::new(None, Err(Cause::Picture(Miss::NoGrid).fault())));
        }
        if !readings.is_empty() {
            sink.readings(&self.name, readings.into());
        }
        if index + 1 == self.count() {
            sink.event(&self.name, Event::Finished(PassedOver::default()));
        }
    }

    /// Any text that may hold a web address is added to `words`.
    fn readings(&self, index: usize, words: &mut String) -> Result<Vec<Reading>, Error> {
        let Wanted { notation, sought, .. } = &self.wanted;
        let mut read = |notation| match &self.body {
            Body::Photo(bytes) => read_photo(bytes, notation, sought),
            Body::Pdf(pdf) => page::read(&**pdf, index, notation, sought, words),
        };
        let readings = read(*notation)?;
        let side = readings.iter().find_map(|reading| reading.grid.as_ref().err()?.other_side());
        let own_size = notation.sizes().skip(1).find(|size| Some(size.shape.side()) == side);
        own_size.filter(|_| readings.len() == 1).map_or(Ok(readings), read)
    }
}

fn read_photo(bytes: &[u8], notation: Notation, sought: &Sought) -> Result<Vec<Reading>, Error> {
    let photo = photo::decode(bytes)?;
    let mut readings = picture::read(&photo, notation, sought)
        .unwrap_or_else(|miss| picture::missed(miss, &photo.grey, sought));
    if photo.grey.is_two_tone() {
        picture::note_two_tones(&mut readings);
    }
    Ok(readings)
}

/// A table that is not square is no grid of another size.
fn has_no_grid(page: &Result<Vec<Reading>, Error>) -> bool {
    let is_a_miss = |reading: &Reading| match reading.grid.as_ref().map_err(|fault| &fault.cause) {
        Err(Cause::Picture(Miss::OtherSize { rows, columns, .. })) => rows.abs_diff(*columns) > 1,
        other => matches!(other, Err(Cause::Picture(Miss::NoGrid))),
    };
    match page {
        Ok(readings) => readings.iter().all(is_a_miss),
        Err(error) => matches!(error, Error::Damaged(Container::Picture, _)),
    }
}

fn put_on_page(reading: &mut Reading, page: u64, is_one_of_several: bool) {
    let on_paper: &mut OnPaper = Arc::make_mut(reading.on_paper.get_or_insert_default());
    (reading.line, on_paper.page) = (Some(page), is_one_of_several.then_some(page));
    if let Err(fault) = &mut reading.grid {
        (fault.line, fault.spot) = (Some(page), Some(Box::new(Spot::Page(page))));
    }
}
