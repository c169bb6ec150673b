//! Notes what a page draws, and draws nothing.

use std::panic::resume_unwind;

use hayro::hayro_interpret::font::{Glyph, GlyphRun};
use hayro::hayro_interpret::hayro_cmap::BfString;
use hayro::hayro_interpret::{
    BlendMode, ClipPath, Device, DrawMode, DrawProps, Image, ImageDrawProps, LumaData, Paint,
    RasterImage, SoftMask,
};
use kurbo::{Affine, BezPath, Line, ParamCurve, PathEl, PathSeg, Point, Rect, Shape};

use super::Letter;
use crate::unpack::document::colour::{Colour, FAINTEST};
use crate::unpack::photo::{pixel_count, to_grey};

/// Glyphs are measured in thousandths of their font's size.
const EM: f64 = 1000.0;
/// A form may draw itself twice over, and so on down. These stop it, and bound a page's time.
const MOST_STEPS: usize = 500_000;
const MOST_COVERS: usize = 5_000;
/// Less of a page than this is a logo, and fewer curves or slants are an ornament.
const LEAST_ARTWORK: f64 = 0.04;
const FEWEST_PEN_STROKES: usize = 200;
const OPAQUE: (f32, bool) = (1.0, false);

/// What may hide or strike out letters.
struct Cover {
    area: Rect,
    letters_before: usize,
    is_opaque: bool,
}

#[derive(Default)]
pub(super) struct Recorder {
    /// Each with its ink, and whether a picture with a mask covers it.
    letters: Vec<(Letter, Colour, bool)>,
    /// Whether there is room to decode pictures, and whether one's mask lies over a letter.
    pub may_decode: bool,
    pub needs_decoding: bool,
    covers: Vec<Cover>,
    marks: Vec<Rect>,
    /// The first is the page.
    clips: Vec<Rect>,
    /// For each open group, its opacity on the page, and whether it or one around it has a mask or
    /// a blend mode.
    groups: Vec<(f32, bool)>,
    steps: usize,
    image_area: f64,
    /// The part of that which has greys or colours.
    shaded_area: f64,
    pen_strokes: usize,
    /// In pixels.
    pub largest_image: u64,
    pub has_drawing: bool,
    pub has_dashes: bool,
    /// Those that are solid, and level or upright.
    pub lines: Vec<Rect>,
}

impl Recorder {
    pub(super) fn new(page: Rect, may_decode: bool) -> Recorder {
        Recorder { clips: vec![page], may_decode, ..Recorder::default() }
    }

    pub(super) fn has_artwork(&self) -> bool {
        self.image_area > LEAST_ARTWORK * self.clips[0].area()
            || self.pen_strokes > FEWEST_PEN_STROKES
    }

    pub(super) fn is_two_tone(&self) -> bool {
        self.image_area > self.clips[0].area() / 4.0 && self.shaded_area == 0.0
    }

    /// The letters that are seen, those whose ink does not show, and the marks. A letter that is
    /// covered, as a scanner's guess at the text is by the scan, is only a mark.
    pub(super) fn finish(
        mut self,
        shows: impl Fn(&Letter, Colour) -> bool,
    ) -> (Vec<Letter>, Vec<Letter>, Vec<Rect>) {
        let (mut shown, mut unseen) = (Vec::new(), Vec::new());
        for (index, (letter, ink, is_covered)) in
            std::mem::take(&mut self.letters).into_iter().enumerate()
        {
            let hides = |it: &Cover| {
                it.is_opaque && index < it.letters_before && it.area.contains(letter.middle)
            };
            let strikes = |Cover { area, .. }: &Cover| {
                area.height() < 0.15 * letter.size
                    && area.width() > 0.3 * letter.size
                    && area.inflate(0.0, 0.17 * letter.size).contains(letter.middle)
            };
            if is_covered || self.covers.iter().any(hides) {
                self.mark(letter.bounds);
            } else if shows(&letter, ink) {
                shown.push(Letter { is_struck: self.covers.iter().any(strikes), ..letter });
            } else {
                unseen.push(letter);
            }
        }
        (shown, unseen, self.marks)
    }

    fn group(&self) -> (f32, bool) {
        self.groups.last().copied().unwrap_or(OPAQUE)
    }

    /// It is clear if it is too thin to be seen on anything.
    fn ink(&self, props: &DrawProps) -> Colour {
        let (opacity, is_blended) = self.group();
        let Paint::Color(color) = &props.paint else { return Colour::Unknown };
        match color.to_rgba().to_rgba8() {
            [.., alpha] if f32::from(alpha) * opacity < f32::from(FAINTEST) => Colour::Clear,
            _ if is_blended || props.blend_mode != BlendMode::Normal => Colour::Unknown,
            [rgb @ .., _] => Colour::Rgb(rgb),
        }
    }

    fn mark(&mut self, area: Rect) {
        match self.marks.len() < MOST_COVERS {
            true => self.marks.push(area),
            false => self.marks[0] = self.marks[0].union(area),
        }
    }

    fn step(&mut self, count: usize) {
        self.steps += count;
        if self.steps > MOST_STEPS {
            // The library offers no other way to stop.
            resume_unwind(Box::new(()));
        }
    }

    fn clip(&self) -> Rect {
        self.clips[self.clips.len() - 1]
    }

    fn note_lines(&mut self, path: &BezPath, transform: Affine) {
        let (clip, room) = (self.clip(), MOST_COVERS.saturating_sub(self.lines.len()));
        let straight = path.segments().filter(is_level_or_upright);
        let lines =
            straight.map(|it| Rect::from_points(transform * it.start(), transform * it.end()));
        let shown = lines.filter(|it| it.size().min_side() < 1.0 && it.overlaps(clip));
        self.lines.extend(shown.map(|it| it.intersect(clip)).take(room));
    }

    fn cover(&mut self, area: Rect, is_opaque: bool) {
        let area = area.intersect(self.clip());
        let is_opaque = is_opaque && self.group() == OPAQUE;
        if self.covers.len() < MOST_COVERS {
            self.covers.push(Cover { area, letters_before: self.letters.len(), is_opaque });
        }
        self.has_drawing = true;
    }

    /// Notes the letters that lie wholly under the opaque parts of a picture with a mask.
    fn cover_in_part(&mut self, image: &RasterImage, area: Rect, to_page: Affine) {
        let is_over_letters = self.letters.iter().any(|(letter, ..)| area.contains(letter.middle));
        self.needs_decoding |= is_over_letters;
        let note = |_, mask: Option<LumaData>| {
            let Some(LumaData { data, width, height, .. }) = mask else { return };
            let to_mask =
                Affine::scale_non_uniform(width.into(), height.into()) * to_page.inverse();
            let is_opaque = |point: Point| {
                let Point { x, y } = to_mask * point;
                let at = (y as usize).saturating_mul(width as usize).saturating_add(x as usize);
                area.contains(point) && data.get(at).is_some_and(|alpha| u8::MAX - alpha < FAINTEST)
            };
            for (Letter { bounds, middle, .. }, _, is_covered) in &mut self.letters {
                let points = [bounds.origin(), *middle, Point::new(bounds.x1, bounds.y1)];
                *is_covered |= points.into_iter().all(is_opaque);
            }
        };
        if is_over_letters && self.may_decode {
            image.with_rgba(note, None);
        }
    }
}

impl<'a> Device<'a> for Recorder {
    fn draw_path(&mut self, path: &BezPath, props: DrawProps<'a>, mode: &DrawMode) {
        self.step(1);
        let is_clear =
            matches!(&props.paint, Paint::Color(color) if color.to_rgba().to_rgba8()[3] == 0);
        if is_clear || self.group().0 == 0.0 {
            return;
        }
        let is_dashed = matches!(mode, DrawMode::Stroke(pen) if !pen.dash_array.is_empty());
        self.has_dashes |= is_dashed;
        let (area, parts) = (path.bounding_box(), path.elements());
        let is_box = parts.len() <= 6 && path.area().abs() >= 0.95 * area.area();
        let is_solid =
            matches!(&props.paint, Paint::Color(color) if color.to_rgba().to_rgba8()[3] == 255);
        let is_filled = matches!(mode, DrawMode::Fill(_) | DrawMode::FillAndStroke(..));
        let is_plain = props.blend_mode == BlendMode::Normal && props.soft_mask.is_none();
        let on_the_page = props.transform.transform_rect_bbox(area);
        self.cover(on_the_page, is_box && is_solid && is_filled && is_plain);
        if !is_dashed {
            self.note_lines(path, props.transform);
        }
        let length = |it: PathSeg| it.start().distance(it.end());
        let whole = path.segments().map(length).sum::<f64>();
        let bent = path.segments().filter(|it| !is_level_or_upright(it));
        let is_closed = is_filled || parts.last() == Some(&PathEl::ClosePath);
        // A frame may have round or mitred corners.
        if !is_closed || bent.clone().map(length).sum::<f64>() > 0.6 * whole {
            self.pen_strokes += bent.count();
            self.mark(on_the_page.inflate(1.0, 1.0));
        }
    }

    fn draw_glyph_run(&mut self, run: &GlyphRun<'_, 'a>, props: DrawProps<'a>, mode: &DrawMode) {
        self.step(run.glyphs().len() * 5);
        let grey = match &props.paint {
            Paint::Color(color) => {
                let mut grey = [0];
                to_grey(&color.to_rgba().to_rgba8(), 4, 255, &mut grey);
                Some(grey[0])
            }
            Paint::Pattern(_) => None,
        };
        let ink = self.ink(&props);
        for glyph in run.glyphs().iter().filter(|_| !matches!(mode, DrawMode::Invisible)) {
            match letter(glyph, props.transform * glyph.transform()) {
                it if !self.clip().overlaps(it.bounds) || it.character.is_whitespace() => {}
                it if it.character.is_control() || it.character == char::REPLACEMENT_CHARACTER => {
                    if ink != Colour::Clear {
                        self.mark(it.bounds);
                        self.pen_strokes += 3;
                    }
                }
                it => self.letters.push((Letter { grey, ..it }, ink, false)),
            }
        }
    }

    fn draw_image(&mut self, image: Image<'a, '_>, props: ImageDrawProps<'a>) {
        self.step(25);
        let pixels = Rect::new(0.0, 0.0, image.width().into(), image.height().into());
        let area = props.transform.transform_rect_bbox(pixels);
        let shown = area.intersect(self.clip()).area();
        self.image_area += shown;
        self.largest_image = self.largest_image.max(pixels.area() as u64);
        if let Image::Raster(raster) = &image {
            // A JPEG is decoded at its own size, whatever the page says.
            let own_size = pixel_count(&raster.stream().raw_data()).unwrap_or(0);
            self.largest_image = self.largest_image.max(own_size);
            if raster.stream().dict().get::<u8>(b"BitsPerComponent") != Some(1) {
                self.shaded_area += shown;
            }
        }
        self.mark(area);
        let Image::Raster(image) = image else { return self.cover(area, false) };
        let keys: [&[u8]; 3] = [b"SMask", b"Mask", b"SMaskInData"];
        let has_mask = keys.iter().any(|&key| image.stream().dict().contains_key(key));
        self.cover(area, !has_mask);
        if has_mask && self.group() == OPAQUE && self.covers.len() < MOST_COVERS {
            let to_page = props.transform * Affine::scale_non_uniform(pixels.x1, pixels.y1);
            self.cover_in_part(&image, area.intersect(self.clip()), to_page);
        }
    }

    fn push_clip_path(&mut self, clip: &ClipPath) {
        self.step(1);
        self.clips.push(clip.path.bounding_box().intersect(self.clip()));
    }

    fn pop_clip(&mut self) {
        self.clips.truncate((self.clips.len() - 1).max(1));
    }

    fn push_transparency_group(
        &mut self,
        opacity: f32,
        mask: Option<SoftMask<'a>>,
        blend: BlendMode,
    ) {
        self.step(25);
        let (outer_opacity, is_blended) = self.group();
        let is_blended = is_blended || mask.is_some() || blend != BlendMode::Normal;
        self.groups.push((opacity * outer_opacity, is_blended));
    }

    fn pop_transparency_group(&mut self) {
        self.groups.pop();
    }
}

fn is_level_or_upright(segment: &PathSeg) -> bool {
    matches!(segment, PathSeg::Line(Line { p0, p1 }) if p0.x == p1.x || p0.y == p1.y)
}

/// Its character is the replacement one if the glyph does not say what it is.
fn letter(glyph: &Glyph, transform: Affine) -> Letter {
    let character = glyph.as_unicode().and_then(|text| match text {
        BfString::Char(character) => Some(character),
        BfString::String(ligature) => ligature.chars().next(),
    });
    let (width, ink) = match glyph {
        Glyph::Outline(it) => (it.advance_width(), Some(it.outline().bounding_box())),
        Glyph::Type3(it) => (it.advance_width(), None),
    };
    let (width, start) = (width.map_or(0.55 * EM, f64::from), transform * Point::ZERO);
    let ink = ink.unwrap_or(Rect::new(0.0, -0.1 * EM, width, 0.8 * EM));
    Letter {
        character: character.unwrap_or(char::REPLACEMENT_CHARACTER),
        middle: transform * Point::new(width / 2.0, 0.34 * EM),
        advance: transform * Point::new(width, 0.0) - start,
        size: start.distance(transform * Point::new(0.0, EM)),
        bounds: transform.transform_rect_bbox(ink),
        grey: None,
        is_struck: false,
        is_entered: false,
    }
}
