//! Notes what a page draws, and draws nothing.

use std::panic::resume_unwind;

use hayro::hayro_interpret::font::{Glyph, GlyphRun};
use hayro::hayro_interpret::hayro_cmap::BfString;
use hayro::hayro_interpret::{
    BlendMode, ClipPath, Device, DrawMode, DrawProps, Image, ImageDrawProps, Paint, SoftMask,
};
use kurbo::{Affine, BezPath, PathEl, Point, Rect, Shape};

use super::Letter;

/// Glyphs are measured in thousandths of their font's size.
const EM: f64 = 1000.0;
/// A form may draw itself twice over, and so on down. These stop it, and bound a page's time.
const MOST_STEPS: usize = 500_000;
const MOST_COVERS: usize = 5_000;
/// Less of a page than this is a logo, and fewer curves or slants are an ornament.
const LEAST_ARTWORK: f64 = 0.04;
const FEWEST_PEN_STROKES: usize = 200;

/// What may hide or strike out the letters that were drawn before it.
struct Cover {
    area: Rect,
    letters_before: usize,
    is_opaque: bool,
}

pub(super) struct Recorder {
    letters: Vec<Letter>,
    covers: Vec<Cover>,
    /// The first is the page.
    clips: Vec<Rect>,
    /// For each open group, whether what is under it shows through.
    groups: Vec<bool>,
    steps: usize,
    image_area: f64,
    pen_strokes: usize,
    /// In pixels.
    pub largest_image: u64,
    pub has_drawing: bool,
}

impl Recorder {
    pub(super) fn new(page: Rect) -> Recorder {
        let (letters, covers, groups, steps, image_area, pen_strokes, largest_image, has_drawing) =
            Default::default();
        Recorder {
            letters,
            covers,
            clips: vec![page],
            groups,
            steps,
            image_area,
            pen_strokes,
            largest_image,
            has_drawing,
        }
    }

    pub(super) fn has_artwork(&self) -> bool {
        self.image_area > LEAST_ARTWORK * self.clips[0].area()
            || self.pen_strokes > FEWEST_PEN_STROKES
    }

    /// Those that nothing hides. A scanner's guesses at the text lie under its picture.
    pub(super) fn into_letters(self) -> Vec<Letter> {
        let is_hidden = |index: usize, letter: &Letter| {
            self.covers.iter().any(|Cover { area, letters_before, is_opaque }| {
                let strikes = area.height() < 0.15 * letter.size
                    && area.inflate(0.0, 0.17 * letter.size).contains(letter.middle)
                    && area.width() > 0.3 * letter.size;
                strikes || *is_opaque && index < *letters_before && area.contains(letter.middle)
            })
        };
        let shown = self.letters.iter().enumerate().filter(|(index, it)| !is_hidden(*index, it));
        shown.map(|(_, letter)| letter.clone()).collect()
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

    fn cover(&mut self, area: Rect, is_opaque: bool) {
        let (area, is_opaque) =
            (area.intersect(self.clip()), is_opaque && !self.groups.contains(&true));
        if self.covers.len() < MOST_COVERS {
            self.covers.push(Cover { area, letters_before: self.letters.len(), is_opaque });
        }
        self.has_drawing = true;
    }
}

impl<'a> Device<'a> for Recorder {
    fn draw_path(&mut self, path: &BezPath, props: DrawProps<'a>, mode: &DrawMode) {
        self.step(1);
        let (area, parts) = (path.bounding_box(), path.elements());
        let is_box = parts.len() <= 6 && path.area().abs() >= 0.95 * area.area();
        let is_solid =
            matches!(&props.paint, Paint::Color(color) if color.to_rgba().to_rgba8()[3] == 255);
        let is_filled = matches!(mode, DrawMode::Fill(_) | DrawMode::FillAndStroke(..));
        let is_plain = props.blend_mode == BlendMode::Normal && props.soft_mask.is_none();
        self.cover(
            props.transform.transform_rect_bbox(area),
            is_box && is_solid && is_filled && is_plain,
        );
        let is_bent = |pair: &&[PathEl]| match (pair[0].end_point(), pair[1]) {
            (Some(from), PathEl::LineTo(to)) => from.x != to.x && from.y != to.y,
            (_, part) => matches!(part, PathEl::CurveTo(..) | PathEl::QuadTo(..)),
        };
        self.pen_strokes += parts.windows(2).filter(is_bent).count();
    }

    fn draw_glyph_run(&mut self, run: &GlyphRun<'_, 'a>, props: DrawProps<'a>, mode: &DrawMode) {
        self.step(run.glyphs().len() * 5);
        if !matches!(mode, DrawMode::Invisible) {
            let clip = self.clip();
            let letters =
                run.glyphs().iter().flat_map(|it| letter(it, props.transform * it.transform()));
            self.letters.extend(letters.filter(|it| clip.overlaps(it.bounds)));
        }
    }

    fn draw_image(&mut self, image: Image<'a, '_>, props: ImageDrawProps<'a>) {
        self.step(25);
        let pixels = Rect::new(0.0, 0.0, image.width().into(), image.height().into());
        let area = props.transform.transform_rect_bbox(pixels);
        self.largest_image = self.largest_image.max(pixels.area() as u64);
        self.image_area += area.intersect(self.clip()).area();
        self.cover(area, matches!(image, Image::Raster(_)));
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
        self.groups.push(opacity < 1.0 || mask.is_some() || blend != BlendMode::Normal);
    }

    fn pop_transparency_group(&mut self) {
        self.groups.pop();
    }
}

/// There is none for a space, or for a glyph that does not say what it is.
fn letter(glyph: &Glyph, transform: Affine) -> Option<Letter> {
    let character = match glyph.as_unicode()? {
        BfString::Char(character) => character,
        BfString::String(ligature) => ligature.chars().next()?,
    };
    (!character.is_whitespace() && !character.is_control()).then_some(())?;
    let (width, ink) = match glyph {
        Glyph::Outline(it) => (it.advance_width(), Some(it.outline().bounding_box())),
        Glyph::Type3(it) => (it.advance_width(), None),
    };
    let (width, start) = (width.map_or(0.55 * EM, f64::from), transform * Point::ZERO);
    Some(Letter {
        character,
        middle: transform * Point::new(width / 2.0, 0.34 * EM),
        advance: transform * Point::new(width, 0.0) - start,
        size: start.distance(transform * Point::new(0.0, EM)),
        bounds: transform.transform_rect_bbox(ink.unwrap_or(Rect::new(
            0.0,
            -0.1 * EM,
            width,
            0.8 * EM,
        ))),
        is_entered: false,
    })
}
