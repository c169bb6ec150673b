//! A photo or a PDF as [`Pages`].

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use super::{page, picture};
use crate::read::own_report::OwnPdf;
use crate::read::{
    Cause, Event, Fault, Miss, Notation, Pages, PassedOver, Reading, Sight, Sink, Sought, Spot,
};
use crate::unpack::pdf::{OpenPdf, Pdf, PdfOpener};
use crate::unpack::{
    Binary, Bytes, Container, Damage, Error, Spill, hold, photo, surviving_panics,
};

struct File {
    name: String,
    notation: Notation,
    sought: Sought,
    body: Body,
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
    notation: Notation,
    sought: &Sought,
    spill: Option<Spill>,
    pdf_opener: Option<&dyn PdfOpener>,
) -> Result<Option<Arc<dyn Pages>>, Error> {
    let body = match kind {
        Binary::Image(_) => Body::Photo(bytes.into_whole(Container::Picture)?.into_owned()),
        _ => {
            let pdf = match pdf_opener {
                Some(opener) => opener.open(bytes)?,
                None => Box::new(Pdf::open(hold(bytes, spill)?)?),
            };
            if let Some(OwnPdf::Key | OwnPdf::Feedback) = OwnPdf::of(&pdf.metadata()) {
                return Ok(None);
            }
            Body::Pdf(pdf)
        }
    };
    let (name, sought) = (name.to_owned(), sought.clone());
    Ok(Some(Arc::new(File { name, notation, sought, body, silent_pages: AtomicUsize::new(0) })))
}

/// For a picture in a document. There is no [`Miss`] for one that cannot be decoded.
pub(in crate::read) fn read_picture(
    bytes: &[u8],
    notation: Notation,
    sought: &Sought,
) -> Result<Vec<Reading>, Option<Miss>> {
    let read = || Ok(picture::read(&photo::decode(bytes)?, notation, sought));
    Ok(surviving_panics(Container::Picture, read).map_err(|_| None)??)
}

impl Pages for File {
    fn count(&self) -> usize {
        match &self.body {
            Body::Photo(_) => 1,
            Body::Pdf(pdf) => pdf.page_count(),
        }
    }

    fn read(&self, index: usize, sink: &mut dyn Sink) {
        self.give(index, surviving_panics(Container::Picture, || self.readings(index)), sink);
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

    fn readings(&self, index: usize) -> Result<Vec<Reading>, Error> {
        let photo = match &self.body {
            Body::Photo(bytes) => photo::decode(bytes)?,
            Body::Pdf(pdf) => return page::read(&**pdf, index, self.notation, &self.sought),
        };
        let mut readings = picture::read(&photo, self.notation, &self.sought)
            .unwrap_or_else(|miss| vec![picture::missed(miss, &photo, &self.sought)]);
        if photo.is_two_tone() {
            picture::note_two_tones(&mut readings);
        }
        Ok(readings)
    }
}

fn put_on_page(reading: &mut Reading, page: u64, is_one_of_several: bool) {
    let sight: &mut Sight = Arc::make_mut(reading.sight.get_or_insert_default());
    (reading.line, sight.page) = (Some(page), is_one_of_several.then_some(page));
    if let Err(fault) = &mut reading.grid {
        (fault.line, fault.spot) = (Some(page), Some(Box::new(Spot::Page(page))));
    }
}
