//! The browser's fonts, for the app. A page cannot have their files, only pictures of text in them.

use std::cell::RefCell;
use std::collections::HashMap;

use krilla::geom::{Point, Rect, Size, Transform};
use krilla::image::Image;
use krilla::surface::Surface;
use serde::Deserialize;
use tsify::Tsify;

use super::fonts::{FontError, Fonts, OtherFonts};

/// The font's size in pixels, which gives a heading over 300 dots an inch.
const SHARP: f32 = 96.0;
/// In pixels. Browsers refuse a much wider picture.
const WIDEST: f32 = 8192.0;
/// Round the ink, in units of the font's size. A large picture would make a page look scanned.
const MARGIN: f32 = 0.1;

/// What writes text in the browser's fonts.
pub trait Painter {
    /// There is none if no font has one of the characters.
    fn text_extent(&self, text: &str) -> Option<Extent>;

    /// Red, green, blue and opacity for each pixel of a picture that holds only the text. All
    /// lengths are in pixels, and `start` is the left end of the baseline.
    fn text_pixels(&self, text: &str, size: f32, start: [f32; 2], picture: [u32; 2]) -> Vec<u8>;
}

/// In units of the font's size.
#[derive(Clone, Copy, Deserialize, Tsify)]
pub struct Extent {
    width: f32,
    /// How far the ink reaches from the left end of the baseline: left, up, right and down.
    ink: [f32; 4],
}

struct Picture {
    image: Image,
    /// From the left end of the baseline, in units of the font's size.
    place: Rect,
}

struct Painted<'a> {
    painter: &'a dyn Painter,
    /// A title comes again on every page.
    pictures: RefCell<HashMap<String, Option<Picture>>>,
}

impl<'a> Fonts<'a> {
    pub(crate) fn painted_by(painter: &'a dyn Painter) -> Result<Fonts<'a>, FontError> {
        Ok(Fonts::new(None)?.with(Painted { painter, pictures: RefCell::default() }))
    }
}

impl Painted<'_> {
    fn paint(&self, text: &str) -> Option<Picture> {
        let [left, up, right, down] = self.painter.text_extent(text)?.ink.map(|it| it + MARGIN);
        let size = SHARP.min(WIDEST / (left + right));
        let [width, height] = [left + right, up + down].map(|length| (length * size).ceil() as u32);
        let place = Rect::from_xywh(-left, -up, width as f32 / size, height as f32 / size)?;
        let pixels =
            self.painter.text_pixels(text, size, [left * size, up * size], [width, height]);
        let is_painted = !pixels.is_empty() && pixels.len() == 4 * width as usize * height as usize;
        is_painted.then(|| Picture { image: Image::from_rgba8(pixels, width, height), place })
    }
}

/// The browser finds the direction of a word by itself.
impl OtherFonts for Painted<'_> {
    fn width(&self, text: &str, _: bool) -> Option<f32> {
        Some(self.painter.text_extent(text)?.width)
    }

    fn draw(&self, text: &str, _: bool, surface: &mut Surface, at: Point, size: f32) {
        let mut pictures = self.pictures.borrow_mut();
        let picture = pictures.entry(text.to_owned()).or_insert_with(|| self.paint(text));
        if let Some(Picture { image, place }) = picture
            && let Some(covered) = Size::from_wh(place.width() * size, place.height() * size)
        {
            let (left, top) = (at.x + place.left() * size, at.y + place.top() * size);
            surface.push_transform(&Transform::from_translate(left, top));
            surface.draw_image(image.clone(), covered);
            surface.pop();
        }
    }
}
