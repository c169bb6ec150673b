//! One page, drawn once to learn its letters and once for its picture.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use hayro::hayro_interpret::util::TransformExt;
use hayro::hayro_interpret::{
    Context, InterpreterCache, InterpreterSettings, InterpreterWarning, interpret_page,
};
use hayro::hayro_syntax::object::Array;
use hayro::hayro_syntax::page::Page as Source;
use hayro::vello_cpu::color::palette::css::WHITE;
use hayro::{PixmapSettings, RenderCache, RenderSettings};
use kurbo::{Affine, Rect};

use super::recorder::Recorder;
use super::{Letter, Page, annotations, ruling};
use crate::unpack::document::colour::Colour;
use crate::unpack::limits::require_few_pixels;
use crate::unpack::photo::{Photo, colour_of, to_grey};
use crate::unpack::{Container, Damage, Error, Picture};

/// About 190 dots an inch on A4, at which a worksheet's code has six to a square.
const PAGE_LENGTH: f32 = 2200.0;
/// A letter is lost if this much of the edge round it has its own colour. Lines and neighbours that
/// touch a letter which can be read take up less.
const MOST_OF_THE_EDGE: f64 = 0.7;
/// What drawing a picture takes at its peak.
const BYTES_A_PIXEL: u64 = 10;

/// `make_room` is told how many bytes the largest picture will take, before that is decoded.
pub(super) fn draw<'a, R>(
    page: &'a Source<'a>,
    make_room: impl FnOnce(u64) -> Result<R, Error>,
) -> Result<Page, Error> {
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
        if matches!(warning, InterpreterWarning::ImageDecodeFailure) {
            sink.store(true, Ordering::Relaxed);
        }
    };
    let settings = InterpreterSettings { warning_sink: Arc::new(warn), ..Default::default() };
    let record = |may_decode| {
        let (mut recorder, cache) = (Recorder::new(area, may_decode), InterpreterCache::new());
        let mut context = Context::new(transform, area, &cache, page.xref(), settings.clone());
        interpret_page(page, &mut context, &mut recorder);
        recorder
    };
    let mut recorder = record(false);
    require_few_pixels(recorder.largest_image)?;
    let _room = make_room(recorder.largest_image * BYTES_A_PIXEL)?;
    if recorder.needs_decoding {
        recorder = record(true);
    }

    let pixels = PixmapSettings { x_scale: scale, y_scale: scale, bg_color: WHITE };
    let drawn =
        hayro::render(page, &RenderCache::new(), &settings, &RenderSettings::default(), &pixels);
    if has_failed.load(Ordering::Relaxed) {
        return Err(Container::Page.rejected("a picture on it cannot be decoded"));
    }
    let (width, height) = (usize::from(drawn.width()), usize::from(drawn.height()));
    let grey = Picture { width, height, pixels: greys(drawn.data_as_u8_slice(), width) };

    let has_artwork = recorder.has_artwork();
    let has_drawing = recorder.has_drawing;
    let has_dashes = recorder.has_dashes;
    let is_two_tone = recorder.is_two_tone();
    let rulings = ruling::rulings(std::mem::take(&mut recorder.lines));
    let rgba = drawn.data_as_u8_slice().as_chunks().0;
    let (letters, unseen, marks) = recorder.finish(|letter, ink| shows(letter, ink, rgba, width));
    // Nothing is read from the picture of a page that has only letters and lines.
    let colour = (!marks.is_empty()).then(|| colour_of::<4>(rgba.as_flattened(), width, 1));
    let mut seen = Page {
        photo: Photo { grey, colour: colour.flatten() },
        letters,
        rulings,
        marks,
        has_artwork,
        has_drawing,
        has_dashes,
        is_two_tone,
        link_targets: String::new(),
    };
    annotations::add_undrawn(page, transform, &unseen, &mut seen);
    Ok(seen)
}

/// Most rows of a typed page repeat the one above, and comparing is quicker than converting.
fn greys(rgba: &[u8], width: usize) -> Vec<u8> {
    let mut all = Vec::with_capacity(rgba.len() / 4);
    let (mut above, mut greys) = (None, vec![0; width]);
    for row in rgba.chunks(4 * width) {
        if above.replace(row) != Some(row) {
            to_grey(row, 4, 255, &mut greys);
        }
        all.extend_from_slice(&greys);
    }
    all
}

/// An empty list of contents is a blank page.
fn is_lost(page: &Source) -> bool {
    let is_empty =
        page.raw().get::<Array>(b"Contents").is_some_and(|it| it.raw_iter().next().is_none());
    !is_empty && page.page_stream().is_none()
}

/// Whether the letter stands out on the page as it was drawn.
fn shows(letter: &Letter, ink: Colour, rgba: &[[u8; 4]], width: usize) -> bool {
    let span = |from: f64, to: f64, count: usize| {
        ((from - 2.0) as usize).min(count)..((to + 3.0) as usize).min(count)
    };
    let Rect { x0, y0, x1, y1 } = letter.bounds;
    let (columns, rows) = (span(x0, x1, width), span(y0, y1, rgba.len() / width.max(1)));
    if ink == Colour::Clear || columns.is_empty() || rows.is_empty() {
        return false;
    }
    let at = |x: usize, y: usize| {
        let [rgb @ .., _] = rgba[y * width + x];
        Colour::Rgb(rgb)
    };
    let corner = at(columns.start, rows.start);
    let is_blank = rows.clone().all(|y| columns.clone().all(|x| at(x, y).is_lost_on(corner)));
    // Another letter may stand where a white one does, so the paper round it must differ from it too.
    let across = columns.clone().flat_map(|x| [at(x, rows.start), at(x, rows.end - 1)]);
    let down = rows.clone().flat_map(|y| [at(columns.start, y), at(columns.end - 1, y)]);
    let alike = across.chain(down).filter(|&paper| ink.is_lost_on(paper)).count();
    !is_blank && (alike as f64) < MOST_OF_THE_EDGE * (2 * (columns.len() + rows.len())) as f64
}
