//! Text as glyphs, from the teacher's font where it has them and else from ours.

use std::ops::Range;

use krilla::text::{Font, GlyphId, KrillaGlyph};
use rustybuzz::{Direction, Face, UnicodeBuffer};
use unicode_bidi::ParagraphBidiInfo;
use unicode_normalization::UnicodeNormalization;

pub(crate) struct Fonts<'a>(Vec<Typeface<'a>>);

/// The bytes are not a TrueType or OpenType font that can go into a PDF.
#[derive(Debug)]
pub(crate) struct FontError;

struct Typeface<'a> {
    shaper: Face<'a>,
    font: Font,
}

/// One line, from left to right. Widths are in units of the font's size.
pub(super) struct Line {
    pub runs: Vec<Run>,
    pub width: f32,
    /// Whether nothing had to be left out.
    pub is_whole: bool,
}

pub(super) struct Run {
    pub font: Font,
    pub text: String,
    pub glyphs: Vec<KrillaGlyph>,
    pub width: f32,
}

impl<'a> Fonts<'a> {
    pub(crate) fn new(own: Option<&'a [u8]>) -> Result<Fonts<'a>, FontError> {
        let typeface = |bytes, data| {
            Some(Typeface { shaper: Face::from_slice(bytes, 0)?, font: Font::new(data, 0)? })
        };
        let (own, ours) =
            (own.map(|bytes| typeface(bytes, bytes.to_vec().into())), dejavu::sans::regular());
        let all = own.into_iter().chain([typeface(ours, ours.into())]);
        all.collect::<Option<_>>().map(Fonts).ok_or(FontError)
    }

    /// What no font has becomes `?`, never a box.
    pub(super) fn line(&self, text: &str) -> Line {
        let tidy = text.nfc().map(|c| if c.is_control() || c.is_whitespace() { ' ' } else { c });
        let (mut text, mut is_whole) = (String::new(), true);
        for c in tidy.filter(|&c| !is_invisible(c) || self.having(c).is_some() && is_joiner(c)) {
            is_whole &= self.having(c).is_some();
            text.push(if self.having(c).is_some() { c } else { '?' });
        }
        let (bidi, mut runs) = (ParagraphBidiInfo::new(&text, None), Vec::new());
        let (levels, stretches) = match text.is_empty() {
            true => Default::default(),
            false => bidi.visual_runs(0..text.len()),
        };
        for stretch in stretches {
            let (is_backwards, text) = (levels[stretch.start].is_rtl(), &text[stretch]);
            let mut pieces = self.pieces(text);
            if is_backwards {
                pieces.reverse();
            }
            runs.extend(
                pieces.into_iter().map(|(face, at)| self.0[face].run(&text[at], is_backwards)),
            );
        }
        Line { width: runs.iter().map(|run| run.width).sum(), runs, is_whole }
    }

    /// Lines of at most this width, broken at spaces where there are any.
    pub(super) fn wrapped(&self, text: &str, width: f32) -> Vec<Line> {
        let (mut lines, mut line, mut used) = (Vec::new(), String::new(), 0.0);
        let measure = |text: &str| self.line(text).width;
        for word in text.split_inclusive(' ') {
            let is_long = measure(word) > width;
            for piece in word.split_inclusive(|_| is_long) {
                if used + measure(piece.trim_end()) > width && !line.is_empty() {
                    lines.push(self.line(line.trim_end()));
                    (line, used) = (String::new(), 0.0);
                }
                (line, used) = (line + piece, used + measure(piece));
            }
        }
        lines.push(self.line(line.trim_end()));
        lines
    }

    fn having(&self, c: char) -> Option<usize> {
        self.0.iter().position(|face| face.shaper.glyph_index(c).is_some_and(|glyph| glyph.0 != 0))
    }

    /// Stretches that each have one font. Letters may join, so one font for all is best.
    fn pieces(&self, text: &str) -> Vec<(usize, Range<usize>)> {
        let has_all = |face: &Typeface| text.chars().all(|c| face.shaper.glyph_index(c).is_some());
        let (for_all, mut pieces) =
            (self.0.iter().position(has_all), Vec::<(usize, Range<usize>)>::new());
        for (at, c) in text.char_indices() {
            let (face, end) =
                (for_all.or_else(|| self.having(c)).unwrap_or_default(), at + c.len_utf8());
            match pieces.last_mut() {
                Some((last, range)) if *last == face => range.end = end,
                _ => pieces.push((face, at..end)),
            }
        }
        pieces
    }
}

/// Marks of direction, joiners and the like.
fn is_invisible(c: char) -> bool {
    matches!(c, '\u{200B}'..='\u{200F}' | '\u{202A}'..='\u{202E}' | '\u{2060}'..='\u{2069}')
        || matches!(c, '\u{FE00}'..='\u{FE0F}' | '\u{FEFF}')
}

/// These change the shapes of the letters beside them.
fn is_joiner(c: char) -> bool {
    matches!(c, '\u{200C}' | '\u{200D}')
}

impl Typeface<'_> {
    fn run(&self, text: &str, is_backwards: bool) -> Run {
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
        Run { font: self.font.clone(), text: text.to_owned(), glyphs: glyphs.collect(), width }
    }
}
