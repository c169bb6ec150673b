//! One font, which turns text into glyphs.

use krilla::Data;
use krilla::geom::Point;
use krilla::surface::Surface;
use krilla::text::{Font, GlyphId, KrillaGlyph, Tag};
use rustybuzz::ttf_parser;
use rustybuzz::{Direction, Face, UnicodeBuffer};

/// A font whose weight can vary often starts at its thinnest.
const REGULAR_WEIGHT: (&[u8; 4], f32) = (b"wght", 400.0);

pub(super) struct Typeface<'a> {
    shaper: Face<'a>,
    font: Font,
}

pub(super) struct Glyphs {
    font: Font,
    glyphs: Vec<KrillaGlyph>,
    pub text: String,
    /// In units of the font's size.
    pub width: f32,
}

impl<'a> Typeface<'a> {
    /// `data` holds the same bytes, for the PDF. `index` chooses among the fonts of a collection.
    pub(super) fn new(bytes: &'a [u8], data: Data, index: u32) -> Option<Typeface<'a>> {
        let (mut shaper, (axis, weight)) = (Face::from_slice(bytes, index)?, REGULAR_WEIGHT);
        let varied = shaper.set_variation(ttf_parser::Tag::from_bytes(axis), weight);
        let axes = varied.map(|()| (Tag::new(axis), weight));
        Some(Typeface { shaper, font: Font::new_variable(data, index, axes.as_slice())? })
    }

    pub(super) fn has(&self, text: &str) -> bool {
        glyphs_for(&self.shaper, text).all(|glyph| glyph.is_some())
    }

    pub(super) fn shape(&self, text: &str, is_backwards: bool) -> Glyphs {
        let mut buffer = UnicodeBuffer::new();
        buffer.push_str(text);
        buffer.set_direction(if is_backwards {
            Direction::RightToLeft
        } else {
            Direction::LeftToRight
        });
        let shaped = rustybuzz::shape(&self.shaper, &[], buffer);
        let starts = shaped.glyph_infos().iter().map(|glyph| glyph.cluster as usize);
        let scaled = |units: i32| units as f32 / self.font.units_per_em();
        let glyphs =
            shaped.glyph_infos().iter().zip(shaped.glyph_positions()).map(|(glyph, at)| {
                let start = glyph.cluster as usize;
                let end = starts.clone().filter(|&other| other > start).min().unwrap_or(text.len());
                let (advance, x, y) =
                    (scaled(at.x_advance), scaled(at.x_offset), scaled(at.y_offset));
                KrillaGlyph::new(GlyphId::new(glyph.glyph_id), advance, x, y, 0.0, start..end, None)
            });
        let width = shaped.glyph_positions().iter().map(|at| scaled(at.x_advance)).sum();
        Glyphs { font: self.font.clone(), text: text.to_owned(), glyphs: glyphs.collect(), width }
    }
}

impl Glyphs {
    pub(super) fn draw(&self, surface: &mut Surface, at: Point, size: f32, is_outlined: bool) {
        surface.draw_glyphs(at, &self.glyphs, self.font.clone(), &self.text, size, is_outlined);
    }
}

/// For each character that needs a glyph, the font's, if it has one. Glyph 0 is an empty box.
pub(super) fn glyphs_for(
    face: &ttf_parser::Face,
    text: &str,
) -> impl Iterator<Item = Option<ttf_parser::GlyphId>> {
    let needy = text.chars().filter(|&c| !is_modifier(c));
    needy.map(|c| face.glyph_index(c).filter(|glyph| glyph.0 != 0))
}

/// Joiners, variation selectors and the tags of flags only change the shapes beside them.
pub(super) fn is_modifier(c: char) -> bool {
    matches!(c, '\u{200C}' | '\u{200D}' | '\u{FE00}'..='\u{FE0F}' | '\u{E0020}'..='\u{E01EF}')
}
