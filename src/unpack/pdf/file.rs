//! Opening a PDF within the limits, and drawing a page of it.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use hayro::hayro_interpret::util::TransformExt;
use hayro::hayro_interpret::{
    Context, InterpreterCache, InterpreterSettings, InterpreterWarning, interpret_page,
};
use hayro::hayro_syntax::object::Dict;
use hayro::hayro_syntax::{self, LoadPdfError};
use hayro::vello_cpu::color::palette::css::WHITE;
use hayro::{PixmapSettings, RenderCache, RenderSettings};
use kurbo::{Affine, Rect};

use super::recorder::Recorder;
use super::{Letter, annotations, streams};
use crate::unpack::limits::require_room;
use crate::unpack::photo::on_white;
use crate::unpack::{Container, Damage, Error, Held, MAX_PAGES, Picture, surviving_panics};

/// About 190 dots an inch on A4, at which a worksheet's code has six to a square.
const PAGE_LENGTH: f32 = 2200.0;
/// A letter whose ink differs from its paper by less cannot be seen.
const FAINTEST_LETTER: u8 = 24;

pub(crate) struct Pdf {
    inner: hayro_syntax::Pdf,
    bytes: Arc<Bytes>,
}

struct Bytes(Box<dyn Held>);

impl AsRef<[u8]> for Bytes {
    fn as_ref(&self) -> &[u8] {
        (*self.0).as_ref()
    }
}

pub(crate) struct Page {
    /// With its annotations.
    pub picture: Picture,
    pub letters: Vec<Letter>,
    /// Whether pictures or a pen cover enough of it to be an answer.
    pub has_artwork: bool,
    /// Whether it has anything but letters.
    pub has_drawing: bool,
}

impl Pdf {
    pub(crate) fn open(held: Box<dyn Held>) -> Result<Pdf, Error> {
        let bytes = Arc::new(Bytes(held));
        let inner = surviving_panics(Container::Pdf, || {
            // Pages that are lost with a file's end would otherwise go unnoticed.
            if !has_its_end((*bytes).as_ref()) {
                return Err(Container::Pdf.damaged(Damage::CutShort));
            }
            let inner = hayro_syntax::Pdf::new(bytes.clone()).map_err(|error| match error {
                LoadPdfError::Decryption(_) => Error::EncryptedDocument,
                LoadPdfError::Invalid => Container::Pdf.damaged(Damage::NoContents),
            })?;
            match (inner.pages().len(), declared_pages(&inner).unwrap_or(0)) {
                (found, _) if found > MAX_PAGES => return Err(Error::TooManyPages),
                (found, declared) if found < declared.max(1) => {
                    return Err(Container::Pdf.damaged(Damage::ContentsPartlyLost));
                }
                _ => streams::require_within_limits(&inner, || bytes.0.ease())?,
            }
            Ok(inner)
        })?;
        Ok(Pdf { inner, bytes })
    }

    pub(crate) fn page_count(&self) -> usize {
        self.inner.pages().len()
    }

    /// The title, if this program made the file.
    pub(crate) fn title_from(&self, program: &str) -> Option<String> {
        let about = self.inner.metadata();
        (annotations::text_of(about.creator.as_ref()?) == program).then_some(())?;
        about.title.as_deref().map(annotations::text_of)
    }

    pub(crate) fn page(&self, index: usize) -> Result<Page, Error> {
        let page = surviving_panics(Container::Page, || draw(&self.inner.pages()[index]));
        self.bytes.0.ease();
        page
    }
}

fn has_its_end(bytes: &[u8]) -> bool {
    let end = bytes.iter().rposition(|&byte| byte > b' ').unwrap_or(0) + 1;
    memchr::memmem::find(&bytes[end.saturating_sub(2048)..end.min(bytes.len())], b"%%EOF").is_some()
}

fn declared_pages(pdf: &hayro_syntax::Pdf) -> Option<usize> {
    pdf.xref().get::<Dict>(pdf.xref().root_id())?.get::<Dict>(b"Pages")?.get(b"Count")
}

fn draw<'a>(page: &'a hayro_syntax::page::Page<'a>) -> Result<Page, Error> {
    let (width, height) = page.render_dimensions();
    let scale = PAGE_LENGTH / width.max(height);
    let transform = Affine::scale(scale.into()) * page.initial_transform(true).to_kurbo();
    let area = Rect::new(0.0, 0.0, (width * scale).into(), (height * scale).into());
    if area.size().min_side() < 1.0 || page.raw().contains_key(b"Contents") && is_lost(page) {
        return Err(Container::Page.damaged(Damage::NoContents));
    }

    let has_failed = Arc::new(AtomicBool::new(false));
    let sink = has_failed.clone();
    let warn = move |warning| {
        _ = sink
            .fetch_or(matches!(warning, InterpreterWarning::ImageDecodeFailure), Ordering::Relaxed)
    };
    let settings = InterpreterSettings { warning_sink: Arc::new(warn), ..Default::default() };
    let (mut recorder, cache) = (Recorder::new(area), InterpreterCache::new());
    interpret_page(
        page,
        &mut Context::new(transform, area, &cache, page.xref(), settings.clone()),
        &mut recorder,
    );
    require_room(recorder.largest_image, recorder.largest_image.saturating_mul(7))?;

    let pixels = PixmapSettings { x_scale: scale, y_scale: scale, bg_color: WHITE };
    let drawn =
        hayro::render(page, &RenderCache::new(), &settings, &RenderSettings::default(), &pixels);
    if has_failed.load(Ordering::Relaxed) {
        return Err(Container::Page.rejected("a picture on it cannot be decoded"));
    }
    let (width, height) = (usize::from(drawn.width()), usize::from(drawn.height()));
    let mut picture = Picture { width, height, pixels: vec![0; width * height] };
    on_white(drawn.data_as_u8_slice(), 4, &mut picture.pixels);

    let (has_artwork, has_drawing) = (recorder.has_artwork(), recorder.has_drawing);
    let mut letters = recorder.into_letters();
    letters.retain(|letter| is_visible(letter, &picture));
    let mut page_seen = Page { picture, letters, has_artwork, has_drawing };
    let has_ink =
        annotations::add_undrawn(page, transform, &mut page_seen.picture, &mut page_seen.letters);
    page_seen.has_artwork |= has_ink;
    page_seen.has_drawing |= has_ink;
    Ok(page_seen)
}

/// An empty list of contents is a blank page.
fn is_lost(page: &hayro_syntax::page::Page) -> bool {
    let is_empty = page
        .raw()
        .get::<hayro_syntax::object::Array>(b"Contents")
        .is_some_and(|it| it.raw_iter().next().is_none());
    !is_empty && page.page_stream().is_none()
}

fn is_visible(letter: &Letter, picture: &Picture) -> bool {
    let span = |from: f64, to: f64, count: usize| {
        ((from - 1.0) as usize).min(count)..((to + 2.0) as usize).min(count)
    };
    let Rect { x0, y0, x1, y1 } = letter.bounds;
    let rows = span(y0, y1, picture.height)
        .map(|row| &picture.pixels[row * picture.width..][span(x0, x1, picture.width)]);
    let (darkest, lightest) =
        rows.flatten().fold((255, 0), |(low, high), &it| (it.min(low), it.max(high)));
    lightest.saturating_sub(darkest) >= FAINTEST_LETTER
}
