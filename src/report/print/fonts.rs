//! Text as lines: in the teacher's font, else in ours, else in whichever of the computer's has it.

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;

use krilla::geom::Point;
use krilla::surface::Surface;
use unicode_bidi::ParagraphBidiInfo;
use unicode_normalization::UnicodeNormalization;
use unicode_script::{Script, UnicodeScript};
use unicode_segmentation::UnicodeSegmentation;

use super::typeface::{Glyphs, Typeface, is_modifier};

/// Stands for a character that no font has. A question mark would change what a comment says.
const LOST: &str = "\u{FFFD}";

pub(crate) struct Fonts<'a> {
    /// Ours is the last.
    embedded: Vec<Typeface<'a>>,
    others: Option<Box<dyn OtherFonts + 'a>>,
    remembered: RefCell<Remembered>,
}

/// Most lines come again on every page, and in every student's form.
#[derive(Default)]
struct Remembered {
    lines: HashMap<String, Rc<Line>>,
    /// By their text and the bits of their width.
    paragraphs: HashMap<(String, u32), Rc<[Line]>>,
}

/// The bytes are not a TrueType or OpenType font that can go into a PDF.
#[derive(Debug)]
pub(crate) struct FontError;

/// The computer's fonts. Each text is of one script, and widths are in units of the font's size.
pub(super) trait OtherFonts {
    /// There is none if a character is lacking.
    fn width(&self, text: &str, is_backwards: bool) -> Option<f32>;

    fn draw(&self, text: &str, is_backwards: bool, surface: &mut Surface, at: Point, size: f32);
}

/// One line, from left to right. Widths are in units of the font's size.
pub(super) struct Line {
    runs: Vec<Run>,
    pub width: f32,
    /// Whether nothing had to be left out.
    is_whole: bool,
    has_a_letter: bool,
}

enum Run {
    Embedded(Glyphs),
    Other { text: String, is_backwards: bool, width: f32 },
}

/// Text that has been given a font.
enum Piece<'t> {
    /// With the font's place among them.
    Embedded(usize, &'t str),
    /// With its width.
    Other(f32, &'t str),
    Lost,
}

impl<'a> Fonts<'a> {
    pub(crate) fn new(own: Option<&'a [u8]>) -> Result<Fonts<'a>, FontError> {
        let (own, ours) = (
            own.map(|bytes| Typeface::new(bytes, bytes.to_vec().into(), 0)),
            dejavu::sans::regular(),
        );
        let all = own.into_iter().chain([Typeface::new(ours, ours.into(), 0)]);
        Ok(Fonts {
            embedded: all.collect::<Option<_>>().ok_or(FontError)?,
            others: None,
            remembered: RefCell::default(),
        })
    }

    #[cfg(any(feature = "app", feature = "cli"))]
    pub(super) fn with(self, others: impl OtherFonts + 'a) -> Fonts<'a> {
        Fonts { others: Some(Box::new(others)), ..self }
    }

    #[cfg(feature = "cli")]
    pub(crate) fn have_all_of(&self, text: &str) -> bool {
        self.line(text).is_whole
    }

    pub(super) fn line(&self, text: &str) -> Line {
        let tidy = text.nfc().map(|c| if c.is_control() || c.is_whitespace() { ' ' } else { c });
        let text = String::from_iter(tidy.filter(|&c| !is_invisible(c)));
        let bidi = ParagraphBidiInfo::new(&text, None);
        let (levels, stretches) =
            if text.is_empty() { Default::default() } else { bidi.visual_runs(0..text.len()) };
        let (mut runs, mut is_whole, mut has_a_letter) = (Vec::new(), true, false);
        for stretch in stretches {
            let is_backwards = levels[stretch.start].is_rtl();
            let words = words(&text[stretch]).into_iter();
            let pieces = Vec::from_iter(words.flat_map(|word| self.pieces(word, is_backwards)));
            for piece in &pieces {
                match piece {
                    Piece::Embedded(_, text) | Piece::Other(_, text) => {
                        has_a_letter |= text.contains(char::is_alphabetic);
                    }
                    Piece::Lost => is_whole = false,
                }
            }
            runs.extend(self.runs(&pieces, is_backwards));
        }
        let width = runs.iter().map(Run::width).sum();
        Line { runs, width, is_whole, has_a_letter }
    }

    /// Lines of at most this width, broken at spaces where there are any.
    pub(super) fn wrapped(&self, text: &str, width: f32) -> Vec<Line> {
        let (mut lines, mut line, mut used) = (Vec::new(), String::new(), 0.0);
        let measure = |text: &str| self.line(text).width;
        for word in text.split_inclusive(' ') {
            let is_long = measure(word) > width;
            for piece in if is_long { word.graphemes(true).collect() } else { vec![word] } {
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

    /// A line that is set only once.
    pub(super) fn shared_line(&self, text: &str) -> Rc<Line> {
        let lines = &mut self.remembered.borrow_mut().lines;
        lines.entry(text.to_owned()).or_insert_with(|| self.line(text).into()).clone()
    }

    /// The same for wrapped lines, of this size and width in points.
    pub(super) fn paragraph(&self, text: &str, size: f32, width: f32) -> Rc<[Line]> {
        let paragraphs = &mut self.remembered.borrow_mut().paragraphs;
        let key = (text.to_owned(), (width / size).to_bits());
        paragraphs.entry(key).or_insert_with(|| self.wrapped(text, width / size).into()).clone()
    }

    /// `at` is the left end of the baseline.
    pub(super) fn draw(
        &self,
        line: &Line,
        surface: &mut Surface,
        mut at: Point,
        size: f32,
        is_outlined: bool,
    ) {
        for run in &line.runs {
            match run {
                Run::Embedded(glyphs) => glyphs.draw(surface, at, size, is_outlined),
                Run::Other { text, is_backwards, .. } => {
                    if let Some(others) = &self.others {
                        others.draw(text, *is_backwards, surface, at, size);
                    }
                }
            }
            at.x += run.width() * size;
        }
    }

    /// Letters may join, so a word is split only if no font has all of it.
    fn pieces<'t>(&self, text: &'t str, is_backwards: bool) -> Vec<Piece<'t>> {
        if let Some(place) = self.embedded.iter().position(|face| face.has(text)) {
            return vec![Piece::Embedded(place, text)];
        }
        if let Some(width) = self.others.as_ref().and_then(|it| it.width(text, is_backwards)) {
            return vec![Piece::Other(width, text)];
        }
        let letters = Vec::from_iter(text.graphemes(true));
        let characters = Vec::from_iter(text.matches(|c| !is_modifier(c)));
        let parts = if letters.len() > 1 { letters } else { characters };
        if parts == [text] {
            return vec![Piece::Lost];
        }
        parts.into_iter().flat_map(|part| self.pieces(part, is_backwards)).collect()
    }

    /// From left to right. Neighbours of one font and script are shaped together.
    fn runs(&self, pieces: &[Piece], is_backwards: bool) -> Vec<Run> {
        let (mut runs, mut rest) = (Vec::new(), pieces);
        while let [first, others @ ..] = rest {
            rest = others;
            runs.push(match *first {
                Piece::Embedded(place, start) => {
                    let (mut text, mut script) = (start.to_owned(), script_of(start));
                    while let [Piece::Embedded(font, next), others @ ..] = rest
                        && *font == place
                        && script.zip(script_of(next)).is_none_or(|(one, other)| one == other)
                    {
                        (text, script, rest) = (text + next, script.or(script_of(next)), others);
                    }
                    Run::Embedded(self.embedded[place].shape(&text, is_backwards))
                }
                Piece::Other(width, text) => Run::Other { text: text.into(), is_backwards, width },
                Piece::Lost => {
                    Run::Embedded(self.embedded[self.embedded.len() - 1].shape(LOST, is_backwards))
                }
            });
        }
        if is_backwards {
            runs.reverse();
        }
        runs
    }
}

impl Line {
    pub(super) fn is_legible(&self) -> bool {
        self.is_whole || self.has_a_letter
    }
}

impl Run {
    fn width(&self) -> f32 {
        match self {
            Run::Embedded(glyphs) => glyphs.width,
            Run::Other { width, .. } => *width,
        }
    }
}

/// Stretches of one script. Each space, digit, sign or emoji is one by itself.
fn words(text: &str) -> Vec<&str> {
    let (mut starts, mut script) = (Vec::new(), None);
    for (at, letter) in text.grapheme_indices(true) {
        // Some letters, such as the Arabic stroke that lengthens a word, serve several scripts.
        let own = script_of(letter).or(script.filter(|_| letter.starts_with(char::is_alphabetic)));
        if own.is_none() || own != script {
            starts.push(at);
        }
        script = own;
    }
    starts.push(text.len());
    starts.windows(2).map(|ends| &text[ends[0]..ends[1]]).collect()
}

fn script_of(text: &str) -> Option<Script> {
    text.chars().map(|c| c.script()).find(|it| !matches!(it, Script::Common | Script::Inherited))
}

/// Marks of direction and the like.
fn is_invisible(c: char) -> bool {
    matches!(c, '\u{200B}' | '\u{200E}' | '\u{200F}' | '\u{FEFF}')
        || matches!(c, '\u{202A}'..='\u{202E}' | '\u{2060}'..='\u{2069}')
}

#[cfg(test)]
mod tests {
    use super::*;

    fn ours() -> Fonts<'static> {
        Fonts::new(None).unwrap()
    }

    fn texts(line: &Line) -> Vec<&str> {
        let texts = line.runs.iter().map(|run| match run {
            Run::Embedded(glyphs) => &*glyphs.text,
            Run::Other { text, .. } => text,
        });
        texts.collect()
    }

    #[test]
    fn a_character_that_no_font_has_costs_only_itself() {
        for (text, printed, is_whole, is_legible) in [
            ("Zoe\u{308} Дми\u{202E}", "Zoë Дми", true, true),
            ("a\0b ❤\u{FE0F}", "a b ❤\u{FE0F}", true, true),
            ("An李n", "An�n", false, true),
            ("a\u{1AB0}", "a�", false, true),
            ("李明 2", "�� 2", false, false),
            ("", "", true, true),
        ] {
            let line = ours().line(text);
            assert_eq!(texts(&line).concat(), printed);
            assert_eq!((line.is_whole, line.is_legible()), (is_whole, is_legible), "{text}");
        }
        assert!(Fonts::new(Some(b"not a font")).is_err());
    }

    #[test]
    fn each_script_is_shaped_by_itself_and_in_its_own_direction() {
        assert_eq!(texts(&ours().line("Ann Lee, 4b")), ["Ann Lee, 4b"]);
        assert_eq!(texts(&ours().line("Ann: דנה محـمد علي")), ["Ann: ", "محـمد علي", "דנה "]);
    }

    #[test]
    fn no_line_is_too_wide() {
        let lines = ours().wrapped(&format!("a few words and {}", "x".repeat(60)), 10.0);
        assert!(lines.len() > 3 && lines.iter().all(|line| line.width <= 10.0));
    }
}
